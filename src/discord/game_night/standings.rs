//! A tournament's message: it is edited at most every five seconds, and posted afresh if it is gone.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use crate::contest::{Finish, Pairing, Stage, Tournament};
use crate::discord::api::{Address, Compose, Failure, Message, code};
use crate::discord::services::Services;
use crate::discord::settings::NOTIFY;
use crate::discord::views::markup;
use crate::discord::views::tournament::TournamentView;
use crate::session::{HOUR, MINUTE, MessageId};
use crate::store::StoredTournament;
use crate::support::backoff::Backoff;
use crate::support::text::{Lang, say};
use crate::support::time::until_ok;
use crate::tournaments::LiveTournament;

/// Results come in bursts, and the channel's limit may be needed for boards.
const PACE: Duration = Duration::from_secs(5);

const BACKOFF: Backoff = Backoff::up_to(Duration::from_secs(16));

/// The final standings are given up after this many failures in a row, which take some hours.
const MAX_FAILURES: u32 = 1000;

/// Gathers what it takes to render a tournament in the language of its place.
pub async fn view<'a>(services: &'a Services, tournament: &'a Tournament) -> TournamentView<'a> {
    let (scope, players) = (tournament.plan.server.into(), tournament.players());
    TournamentView {
        lang: lang(services, tournament),
        tournament,
        // If the store fails, mentions stand in for the names.
        names: services
            .records
            .names(scope, &players)
            .await
            .unwrap_or_default(),
        links: links(services, tournament),
        notify: services
            .servers
            .settings_of(tournament.plan.server)
            .get(&NOTIFY),
    }
}

pub fn lang<'a>(services: &'a Services, tournament: &Tournament) -> Lang<'a> {
    services
        .styles
        .public_lang(tournament.plan.place(), &tournament.plan.locale)
}

/// Links each pairing's thread, or else its board once that has been posted.
fn links(services: &Services, tournament: &Tournament) -> Vec<Option<String>> {
    let link = |pairing: &Pairing| {
        let place = tournament.place_of(pairing)?;
        Some(if place.channel == tournament.plan.channel {
            markup::link(place, Some(services.boards.last_message_of(pairing.game)?))
        } else {
            markup::channels(&[place.channel])
        })
    };
    tournament.pairings.iter().map(link).collect()
}

/// Keeps the message true until it shows the tournament's end. `posted` is a message that shows the
/// first revision, and that the store does not know of yet.
pub(super) async fn keep_true(
    services: &Services,
    live: &LiveTournament,
    posted: Option<MessageId>,
) {
    // The calls are boxed, which keeps a waiting tournament's task small.
    if posted.is_some() {
        Box::pin(until_ok(|| {
            services.tournaments.note_shown(live, posted, Some(0))
        }))
        .await;
    }
    let mut changes = live.changes();
    let (mut shown_links, mut failures) = (Vec::new(), 0);
    let mut next_check = Instant::now() + time_to_check(services, &live.stored().tournament);
    loop {
        let stored = changes.borrow_and_update().clone();
        let tournament = &stored.tournament;
        let links = links(services, tournament);
        let is_behind = stored.shown_revision != Some(stored.revision) || links != shown_links;
        if !is_behind && !tournament.is_over() && Instant::now() < next_check {
            // A board that is posted in the tournament's own channel changes its link, and nothing else.
            let has_board_here = tournament
                .pairings
                .iter()
                .any(|it| it.table == Some(tournament.plan.channel));
            let wait = if has_board_here {
                PACE
            } else {
                next_check - Instant::now()
            };
            let _ = timeout(wait, changes.changed()).await;
            continue;
        }
        if !is_behind {
            // A crash can lose the news that another process has erased a player. If this fails, the
            // next check tries again.
            let _ = Box::pin(services.tournaments.reload(live)).await;
        }
        match Box::pin(show(services, live, &stored)).await {
            Ok(()) => (shown_links, failures) = (links, 0),
            Err(wait) => {
                failures += 1;
                sleep(BACKOFF.after(failures).max(wait)).await;
            }
        }
        let is_last = tournament.is_over() && live.stored().revision == stored.revision;
        if is_last && !(1..MAX_FAILURES).contains(&failures) {
            return;
        }
        // Whether it is the time or an erasure that ends the wait, the loop goes on.
        let _ = timeout(PACE, live.player_erased.notified()).await;
        next_check = Instant::now() + time_to_check(services, tournament);
    }
}

/// Discord does not say when a message is deleted, so it is written again now and then, and more
/// often as the start draws near. The time is uneven, so that no restart has them all written at once.
fn time_to_check(services: &Services, tournament: &Tournament) -> Duration {
    let to_the_start = tournament.starts.since(services.time.now());
    let longest = match tournament.stage {
        Stage::Open => (to_the_start / 60).clamp(MINUTE, HOUR),
        _ => 10 * MINUTE,
    };
    longest.mul_f64(rand::random_range(0.5..1.0))
}

/// Writes the message and stores what came of that. An error has the wait before another try.
async fn show(
    services: &Services,
    live: &LiveTournament,
    stored: &StoredTournament,
) -> Result<(), Duration> {
    let (tournament, tournaments) = (&stored.tournament, &services.tournaments);
    let message = || async {
        let newest = live.stored();
        Ok(Some(view(services, &newest.tournament).await.message()))
    };
    let note_failure = |failure: Failure| {
        tracing::warn!(tournament = %tournament.id, %failure, "could not update a message");
        failure.retry_after().map_or(Ok(()), Err)
    };
    match write(services, stored, &message).await {
        Ok(None) => {}
        // The nonce may have returned an earlier post whose answer was lost, so the post is written over.
        Ok(Some(posted)) => {
            until_ok(|| tournaments.note_shown(live, Some(posted), None)).await;
            let (rest, at) = (
                services.rest.in_background(),
                Address::Channel(tournament.plan.place(), posted),
            );
            rest.edit(at, &message, None).await.or_else(note_failure)?;
        }
        Err(failure) => {
            note_failure(failure)?;
            until_ok(|| tournaments.stop(live, Finish::Unreachable)).await;
        }
    }
    until_ok(|| tournaments.note_shown(live, None, Some(stored.revision))).await;
    Ok(())
}

/// Edits the message, or else posts it afresh and returns the new one. A refusal is an error only if
/// it leaves the tournament with no message that anyone can see.
async fn write(
    services: &Services,
    stored: &StoredTournament,
    message: &impl Compose,
) -> Result<Option<MessageId>, Failure> {
    let (tournament, rest) = (&stored.tournament, services.rest.in_background());
    let place = tournament.plan.place();
    let mut old = None;
    if let Some(known) = stored.message {
        match rest
            .edit(Address::Channel(place, known), message, None)
            .await
        {
            Ok(()) => return Ok(None),
            Err(failure) if failure.retry_after().is_some() || failure.ends_play() => {
                return Err(failure);
            }
            Err(failure)
                if failure.is(code::UNKNOWN_MESSAGE)
                    || services.servers.has_left(tournament.plan.server) => {}
            // The message is still there, and can be pressed, but the bot may not edit it.
            Err(_) => old = Some(known),
        }
    }
    if tournament.is_over() && !tournament.is_won() {
        return Ok(None);
    }
    let nonce = format!(
        "b{:x}",
        stored.message.map_or(tournament.id.0, |known| known.0)
    );
    let posted = match rest.post(place, message, &nonce).await {
        Err(failure)
            if old.is_some() && failure.retry_after().is_none() && !failure.ends_play() =>
        {
            return Ok(None);
        }
        posted => posted?,
    };
    if let Some(old) = old
        && rest.delete(Address::Channel(place, old)).await.is_err()
    {
        let link = markup::link(place, Some(posted));
        let moved = say!(lang(services, tournament), "tournament-moved", link = link);
        // If this fails too, the old message stays behind, and its buttons still work.
        let _ = rest
            .edit(Address::Channel(place, old), &Message::from(moved), None)
            .await;
    }
    Ok(Some(posted))
}
