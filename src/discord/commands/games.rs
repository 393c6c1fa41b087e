//! `/ttt games`: one's games and challenges in this server, or outside any.

use super::command::{Command, command};
use crate::discord::answer::Handled;
use crate::discord::context::Context;
use crate::discord::views::games;

command! { "games" => pub struct Games {} }

impl Command for Games {
    async fn run(self, cx: &Context) -> Handled {
        show(cx, 0).await
    }
}

/// Pages count from 0.
pub async fn show(cx: &Context, page: u32) -> Handled {
    let player = cx.asker.id;
    let everywhere = cx.database.query(|store| store.sessions_of(player)).await?;
    let sessions = everywhere.into_iter().map(|stored| stored.session);
    let here = Vec::from_iter(sessions.filter(|session| {
        session.place.server == cx.asker.place.server && !session.origin.is_exercise()
    }));
    cx.boards.until_posted(&here).await;
    Ok(cx.page(games::list(cx.lang(), player, here, page, |game| {
        cx.link(game)
    })))
}
