//! `/ttt-admin export` and `/ttt-admin check`.

use std::collections::BTreeSet;

use serenity::all::{ChannelType, CreateAttachment, Permissions};

use super::answer::{Answer, Handled};
use super::context::Context;
use crate::discord::api::permissions::{NEEDED, TEXT_CHANNELS};
use crate::discord::api::{Message, code};
use crate::discord::game_night::months::{MonthPost, MonthRole, last_month};
use crate::discord::game_night::roles;
use crate::discord::settings;
use crate::discord::views::{Unfit, notices, spreadsheet};
use crate::lobby::Allowance;
use crate::session::{ServerId, Session};
use crate::support::text::{key, say};

/// Discord takes 10 MiB, but the upload must also be done in a few seconds.
const EXPORT_MAX_BYTES: usize = 8 << 20;

/// Attaches the server's results, as a file for a spreadsheet.
pub async fn export(cx: &Context) -> Handled {
    let (server, lang) = (cx.managed_server()?, cx.lang());
    if !cx.asker.bot_may(Permissions::ATTACH_FILES) {
        return Ok(Answer::private(say!(lang, "admin-export-needs-files")));
    }
    cx.lobby.spend(cx.asker.id, Allowance::Export)?;
    let (mut file, mut rows, mut last) = (spreadsheet::heading(), 0, None);
    let is_whole = 'reading: loop {
        let games = cx.records.games_before(server, last).await?;
        if games.is_empty() {
            break true;
        }
        last = games.last().map(|game| game.id);
        let players: Vec<_> = games.iter().flat_map(Session::people).collect();
        let names = cx.records.names(server.into(), &players).await?;
        for row in games
            .iter()
            .filter_map(|game| spreadsheet::row(game, &names))
        {
            if file.len() + row.len() > EXPORT_MAX_BYTES {
                break 'reading false;
            }
            file.extend(row);
            rows += 1;
        }
    };
    let mut message = Message::from(if is_whole {
        say!(lang, "admin-exported", count = rows)
    } else {
        say!(lang, "admin-exported-newest", count = rows)
    });
    message.file = Some(CreateAttachment::bytes(file, "results.csv"));
    Ok(Answer::private(message))
}

/// Names the permissions that the bot lacks in this channel, and the work that it cannot get done.
pub async fn check(cx: &Context) -> Handled {
    let server = cx.managed_server()?;
    let is_needed = |permission| match permission {
        // A thread needs only the threads' own permission to post.
        Permissions::SEND_MESSAGES => cx.asker.parent.is_none(),
        Permissions::CREATE_PUBLIC_THREADS => cx
            .asker
            .channel_kind
            .is_some_and(|kind| TEXT_CHANNELS.contains(&kind)),
        _ => true,
    };
    let mut missing: Vec<_> = NEEDED
        .into_iter()
        .filter(|&(permission, _)| is_needed(permission) && !cx.asker.bot_may(permission))
        .map(|(_, purpose)| purpose)
        .collect();
    match cx.asker.channel_kind {
        Some(ChannelType::Voice | ChannelType::Stage)
            if !cx.asker.bot_may(Permissions::CONNECT) =>
        {
            missing.push(key!("permission-connect"))
        }
        Some(ChannelType::PrivateThread) if is_outside_thread(cx).await => {
            missing.push(key!("permission-private-thread"))
        }
        _ => {}
    }
    if cannot_give_a_role(cx, server).await {
        missing.push(key!("permission-roles"));
    }
    let mut notes = Vec::new();
    let month = last_month(cx.time.now());
    // If the store fails, the rest of the answer is still worth giving.
    if cx.settings().get(&settings::RESULTS).is_some()
        && let Ok(true) = cx.jobs.is_failing(server, &MonthPost(month)).await
    {
        notes.push(key!("admin-check-month-post"));
    }
    if cx.settings().get(&settings::CHAMPION).is_some()
        && let Ok(true) = cx.jobs.is_failing(server, &MonthRole(month)).await
    {
        notes.push(key!("admin-check-month-role"));
    }
    if cx.asker.place_locale.is_empty() && cx.settings().get(&settings::LANGUAGE).is_none() {
        notes.push(key!("admin-check-language"));
    }
    Ok(Answer::private(notices::checked(
        cx.lang(),
        &missing,
        &notes,
    )))
}

/// Says whether there is a role for winners that the bot cannot give.
async fn cannot_give_a_role(cx: &Context, server: ServerId) -> bool {
    let mut for_winners = BTreeSet::from_iter(cx.settings().get(&settings::CHAMPION));
    for live in cx.tournaments.in_server(server) {
        let tournament = &live.stored().tournament;
        for_winners.extend(tournament.plan.prize.filter(|_| !tournament.is_over()));
    }
    for role in for_winners {
        if let Ok(Err(Unfit::BeyondBot)) = roles::check(cx, server, role, None).await {
            return true;
        }
    }
    false
}

/// Says whether the bot is missing from the private thread that the command came from. Commands reach
/// it from there all the same.
async fn is_outside_thread(cx: &Context) -> bool {
    let Some(&bot) = cx
        .servers
        .bot_user
        .get()
        .filter(|_| !cx.asker.bot_may(Permissions::MANAGE_THREADS))
    else {
        return false;
    };
    let found = cx.rest.thread_member(cx.asker.place, bot).await;
    found.is_err_and(|failure| failure.is(code::UNKNOWN_MEMBER) || failure.is(code::MISSING_ACCESS))
}
