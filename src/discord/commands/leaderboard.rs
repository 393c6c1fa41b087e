//! `/ttt leaderboard`: a server's ratings in one variant, or a month's points, in pages.

use std::time::Duration;

use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use tokio::time::{Instant, timeout_at};

use super::command::{Command, command};
use crate::discord::answer::{Answer, Handled};
use crate::discord::arguments::listed;
use crate::discord::context::Context;
use crate::discord::message::{Audience, Message};
use crate::discord::{members, views};
use crate::game::Variant;
use crate::rating::Month;
use crate::session::{PlayerId, Refusal, ServerId};
use crate::store::{MonthTable, Names};
use crate::support::text::Lang;

/// How long a page waits to hear who has left. What is heard later counts for the next.
const LOOKUP_TIME: Duration = Duration::from_millis(1500);

command! {
    "leaderboard" => pub struct Leaderboard {
        variant: Option<Variant>,
        period: Option<Period>,
    }
}

#[derive(Clone, Copy, EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
enum Period {
    Ratings,
    Month,
    LastMonth,
}

listed!(Period => "period-");

impl Command for Leaderboard {
    async fn run(self, cx: &Context) -> Handled {
        let this_month = Month::of(cx.time.now());
        match self.period {
            None | Some(Period::Ratings) => ratings(cx, cx.variant_or_usual(self.variant), 0).await,
            Some(Period::Month) => month(cx, this_month, self.variant, 0).await,
            Some(Period::LastMonth) => month(cx, this_month.previous(), self.variant, 0).await,
        }
    }
}

/// Pages count from 0.
pub async fn ratings(cx: &Context, variant: Variant, page: u32) -> Handled {
    let (asker, server) = (cx.asker.id, cx.server()?);
    let read = || async move {
        let table = cx
            .database
            .query(|store| store.leaderboard(server.into(), variant, page, asker))
            .await?;
        Ok((
            table.page.lines.iter().map(|line| line.player).collect(),
            table,
        ))
    };
    let (names, table) = of_members(cx, server, read).await?;
    Ok(answer(cx, |lang| {
        views::records::leaderboard(lang, &names, variant, asker, &table)
    }))
}

pub async fn month(cx: &Context, month: Month, variant: Option<Variant>, page: u32) -> Handled {
    let (asker, server) = (cx.asker.id, cx.server()?);
    let table = MonthTable {
        server,
        month,
        variant,
    };
    let read = || async move {
        let (page, own) = tokio::try_join!(
            cx.database.query(|store| store.month_page(table, page)),
            cx.database.query(|store| store.month_place(table, asker)),
        )?;
        Ok((
            page.lines.iter().map(|line| line.player).collect(),
            (page, own),
        ))
    };
    let (names, (page, own)) = of_members(cx, server, read).await?;
    Ok(answer(cx, |lang| {
        views::months::table(lang, &names, table, &page, own)
    }))
}

/// Reads a page with its players, and again for as long as any of them turn out to have left.
async fn of_members<T, Reading>(
    cx: &Context,
    server: ServerId,
    read: impl Fn() -> Reading,
) -> Result<(Names, T), Refusal>
where
    Reading: Future<Output = Result<(Vec<PlayerId>, T), Refusal>>,
{
    cx.check_cost()?;
    let enough = Instant::now() + LOOKUP_TIME;
    loop {
        let (players, page) = read().await?;
        let lookup = tokio::spawn(cx.roll.clone().look_up(server, players.clone()));
        let has_any_left = matches!(timeout_at(enough, lookup).await, Ok(Ok(Ok(true))));
        if !has_any_left {
            return Ok((members::names(cx, &players, None).await?, page));
        }
    }
}

fn answer(cx: &Context, draw: impl FnOnce(Lang) -> Message) -> Answer {
    match cx.audience_for_records() {
        (Audience::Everyone, lang) => Answer::Say(draw(lang), Audience::Everyone),
        (Audience::Asker, lang) => cx.page(draw(lang)),
    }
}
