//! `/ttt history`: a player's past games, in pages.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::arguments::User;
use crate::discord::context::Context;
use crate::discord::{members, views};
use crate::session::{PlayerId, Session};

command! {
    "history" => pub struct History {
        player: Option<User>,
    }
}

impl Command for History {
    async fn run(self, cx: &Context) -> Handled {
        let picked = self.player.as_ref();
        show(
            cx,
            picked.map_or(cx.asker.id, |player| player.id),
            0,
            picked,
        )
        .await
    }
}

/// Pages count from 0.
pub async fn show(cx: &Context, player: PlayerId, page: u32, picked: Option<&User>) -> Handled {
    let scope = cx.scope_of(player)?;
    let mut games = cx
        .database
        .query(|store| store.history(scope, player, page))
        .await?;
    games
        .lines
        .retain(|game| player == cx.asker.id || !game.terms.is_private);
    let players: Vec<_> = games.lines.iter().flat_map(Session::people).collect();
    let names = members::names(cx, &players, picked).await?;
    Ok(cx.page(views::records::history(cx.lang(), &names, player, &games)))
}
