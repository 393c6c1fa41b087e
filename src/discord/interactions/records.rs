//! Profiles, histories and leaderboards. Their pages count from 0.

use std::time::Duration;

use serenity::all::Permissions;
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};
use tokio::time::{Instant, timeout_at};

use super::answer::{Answer, Handled};
use super::arguments::{User, options};
use super::context::Context;
use crate::discord::api::{Audience, Message};
use crate::discord::views;
use crate::discord::views::markup::listed;
use crate::game::Variant;
use crate::rating::Month;
use crate::session::{PlayerId, ServerId, Session};
use crate::store::MonthTable;
use crate::support::pool::Effort;
use crate::support::text::Lang;

/// A page waits this long to hear who has left. What is heard later counts for the next.
const LOOKUP_TIME: Duration = Duration::from_millis(1500);

options! {
    pub struct Whose {
        player: Option<User>,
    }
}

options! {
    pub struct Table {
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

pub async fn profile(cx: &Context, Whose { player: picked }: Whose) -> Handled {
    let asker = cx.asker.id;
    let player = picked.as_ref().map_or(asker, |player| player.id);
    let scope = cx.scope_of(player)?;
    cx.check_cost()?;
    let profile = cx.records.profile(scope, player, asker).await?;
    let progress = cx.records.progress(player).await?;
    let names = cx.names(&[], picked.as_ref()).await?;
    let (audience, lang) = cx.audience_for_records();
    let mut message = views::records::profile(lang, &names, player, asker, &profile, &progress);
    if cx.asker.bot_may(Permissions::ATTACH_FILES) && !profile.ratings.is_empty() {
        let (texts, tag) = (cx.options.texts.clone(), lang.tag());
        let render = move || views::chart::ratings(texts.lang(&tag), &profile.ratings);
        message.file = cx
            .searches
            .pool
            .run(asker, Effort::Quick, render)
            .await
            .flatten();
    }
    Ok(Answer::Say(message, audience))
}

pub async fn history(cx: &Context, Whose { player: picked }: Whose) -> Handled {
    let player = picked.as_ref().map_or(cx.asker.id, |player| player.id);
    history_page(cx, player, 0, picked.as_ref()).await
}

pub async fn history_page(
    cx: &Context,
    player: PlayerId,
    page: u32,
    picked: Option<&User>,
) -> Handled {
    let games = cx
        .records
        .history(cx.scope_of(player)?, player, cx.asker.id, page)
        .await?;
    let players: Vec<_> = games.lines.iter().flat_map(Session::people).collect();
    let names = cx.names(&players, picked).await?;
    Ok(cx.page(views::records::history(cx.lang(), &names, player, &games)))
}

pub async fn leaderboard(cx: &Context, Table { variant, period }: Table) -> Handled {
    let this_month = Month::of(cx.time.now());
    match period {
        None | Some(Period::Ratings) => ratings_page(cx, cx.variant_or_usual(variant), 0).await,
        Some(Period::Month) => month_page(cx, this_month, variant, 0).await,
        Some(Period::LastMonth) => month_page(cx, this_month.previous(), variant, 0).await,
    }
}

pub async fn ratings_page(cx: &Context, variant: Variant, page: u32) -> Handled {
    let (asker, server) = (cx.asker.id, cx.server()?);
    cx.check_cost()?;
    let enough = Instant::now() + LOOKUP_TIME;
    loop {
        let table = cx.records.leaderboard(server, variant, page, asker).await?;
        let players: Vec<_> = table.page.lines.iter().map(|line| line.player).collect();
        if !has_waited(cx, server, &players, enough).await {
            let names = cx.names(&players, None).await?;
            return Ok(answer(cx, |lang| {
                views::records::leaderboard(lang, &names, variant, asker, &table)
            }));
        }
    }
}

pub async fn month_page(
    cx: &Context,
    month: Month,
    variant: Option<Variant>,
    page: u32,
) -> Handled {
    let server = cx.server()?;
    cx.check_cost()?;
    let (table, enough) = (
        MonthTable {
            server,
            month,
            variant,
        },
        Instant::now() + LOOKUP_TIME,
    );
    loop {
        let (page, own) = cx.records.month(table, page, cx.asker.id).await?;
        let players: Vec<_> = page.lines.iter().map(|line| line.player).collect();
        if !has_waited(cx, server, &players, enough).await {
            let names = cx.names(&players, None).await?;
            return Ok(answer(cx, |lang| {
                views::months::table(lang, &names, table, &page, own)
            }));
        }
    }
}

/// Has a page's players looked up, until `enough`. It says whether it has waited for Discord, so that
/// the page must be read again: someone may have left, or been erased meanwhile.
async fn has_waited(cx: &Context, server: ServerId, players: &[PlayerId], enough: Instant) -> bool {
    let (records, players) = (cx.records.clone(), players.to_vec());
    let lookup = tokio::spawn(async move { records.look_up_members(server, players).await });
    Instant::now() < enough && matches!(timeout_at(enough, lookup).await, Ok(Ok(Ok(true))) | Err(_))
}

fn answer(cx: &Context, render: impl FnOnce(Lang) -> Message) -> Answer {
    match cx.audience_for_records() {
        (Audience::Everyone, lang) => Answer::Say(render(lang), Audience::Everyone),
        (Audience::Asker, lang) => cx.page(render(lang)),
    }
}
