//! `/ttt-admin end`: calls off a player's games in this channel or, if there are none, in the server.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::User;
use crate::discord::context::Context;
use crate::discord::views::markup::mention;
use crate::session::{Action, Cause};
use crate::support::text::say;

command! {
    "end" => pub struct End {
        player: User = "option-whose-game",
    }
}

impl Command for End {
    async fn run(self, cx: &Context) -> Handled {
        let server = cx.managed_server()?;
        let player = self.player.id;
        let mut games = cx.lobby.sessions_with(cx.asker.place, player).await?;
        games.retain(|game| game.holds(player));
        if games.is_empty() {
            games = cx
                .lobby
                .matching(|game| game.place.home() == Some(server) && game.holds(player));
        }
        for game in &games {
            cx.lobby
                .act_and_publish(game, Action::CallOff(Cause::Admin))
                .await?;
        }
        let done = say!(
            cx.lang(),
            "admin-ended",
            count = games.len(),
            player = mention(player)
        );
        Ok(Answer::private(done))
    }
}
