//! `/ttt leaderboard`: a server's ratings in one variant, in pages.

use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::context::Context;
use crate::discord::message::Audience;
use crate::discord::{members, views};
use crate::game::Variant;
use crate::session::Refusal;

/// How long a page waits to hear who has left. What is heard later counts for the next.
const LOOKUP_TIME: Duration = Duration::from_millis(1500);

command! {
    "leaderboard" => pub struct Leaderboard {
        variant: Option<Variant>,
    }
}

impl Command for Leaderboard {
    async fn run(self, cx: &Context) -> Handled {
        show(cx, cx.variant_or_usual(self.variant), 0).await
    }
}

/// Pages count from 0.
pub async fn show(cx: &Context, variant: Variant, page: u32) -> Handled {
    let asker = cx.asker.id;
    let server = cx.asker.place.home().ok_or(Refusal::OnlyInServer)?;
    cx.check_cost()?;
    let enough = Instant::now() + LOOKUP_TIME;
    let (table, players) = loop {
        let table = cx
            .database
            .query(|store| store.leaderboard(server.into(), variant, page, asker))
            .await?;
        let players: Vec<_> = table.page.lines.iter().map(|line| line.player).collect();
        let lookup = tokio::spawn(members::look_up(cx.bot.clone(), server, players.clone()));
        let has_any_left = matches!(timeout_at(enough, lookup).await, Ok(Ok(Ok(true))));
        if !has_any_left {
            break (table, players);
        }
    };
    let names = members::names(cx, &players, None).await?;

    let (audience, lang) = cx.audience_for_records();
    let message = views::records::leaderboard(lang, &names, variant, asker, &table);
    Ok(match audience {
        Audience::Everyone => Answer::Say(message, audience),
        Audience::Asker => cx.page(message),
    })
}
