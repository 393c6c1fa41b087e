//! `/ttt history`: a player's past games, in pages.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::arguments::User;
use crate::discord::context::Context;
use crate::discord::views;
use crate::session::PlayerId;

command! {
    "history" => pub struct History {
        player: Option<User>,
    }
}

impl Command for History {
    async fn run(self, cx: &Context) -> Handled {
        show(cx, self.player.map_or(cx.asker.id, |player| player.id), 0).await
    }
}

/// Pages count from 0.
pub async fn show(cx: &Context, player: PlayerId, page: u32) -> Handled {
    let ledger = cx.ledger_of(player)?;
    let games = cx
        .database
        .query(|store| store.history(ledger, player, page))
        .await?;
    Ok(cx.page(views::records::history(cx.lang(), player, &games)))
}
