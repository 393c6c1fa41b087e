//! `/ttt-admin unlist`: takes a player off this server's leaderboards, or puts them back.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::User;
use crate::discord::context::Context;
use crate::discord::views::markup::mention;
use crate::support::text::say;

command! {
    "unlist" => pub struct Unlist {
        player: User = "option-whom-to-unlist",
    }
}

impl Command for Unlist {
    async fn run(self, cx: &Context) -> Handled {
        let (server, player) = (cx.managed_server()?, self.player.id);
        cx.servers.enrol(server).await?;
        let is_off = cx
            .database
            .query(|store| store.toggle_unlisted(server.into(), player))
            .await?;
        Ok(Answer::private(if is_off {
            say!(cx.lang(), "admin-unlisted", player = mention(player))
        } else {
            say!(cx.lang(), "admin-listed", player = mention(player))
        }))
    }
}
