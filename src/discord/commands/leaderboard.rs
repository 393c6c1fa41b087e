//! `/ttt leaderboard`: a server's ratings in one variant, in pages.

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::message::Audience;
use crate::discord::views;
use crate::game::Variant;
use crate::session::Refusal;

command! {
    "leaderboard" => pub struct Leaderboard {
        variant: Option<Variant>,
    }
}

impl Command for Leaderboard {
    async fn run(self, cx: &Context) -> Handled {
        show(cx, self.variant.unwrap_or_default(), 0).await
    }
}

/// Pages count from 0.
pub async fn show(cx: &Context, variant: Variant, page: u32) -> Handled {
    let asker = cx.asker.id;
    let server = cx.asker.place.home().ok_or(Refusal::OnlyInServer)?;
    cx.check_cost()?;
    let table = cx
        .database
        .query(|store| store.leaderboard(server.into(), variant, page, asker))
        .await?;

    let (audience, lang) = cx.audience_for_records();
    let message = views::records::leaderboard(lang, variant, asker, &table);
    Ok(match audience {
        Audience::Everyone => Answer::Say(message, audience),
        Audience::Asker => cx.page(message),
    })
}
