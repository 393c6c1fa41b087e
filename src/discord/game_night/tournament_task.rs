//! Each tournament's task, which sees it through from its first message to its last.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::{standings, tables};
use crate::contest::{Dropped, Tournament};
use crate::discord::services::Services;
use crate::session::{MINUTE, MessageId};
use crate::store;
use crate::support::time::until_ok;
use crate::tournaments::LiveTournament;

/// No sleep is longer, which bounds how long a jump of the wall clock goes unnoticed.
const LONGEST_SLEEP: Duration = MINUTE;

/// The task looks again this soon after the store has failed, or during an outage.
const RETRY_AFTER: Duration = Duration::from_secs(1);

/// A start waits this long to hear who has left the server. Whoever is heard of later is dropped then.
const LOOKUP_TIME: Duration = Duration::from_secs(3);

/// Starts the task of a tournament that is new to this process. `posted` is a message of its that
/// the store does not know of yet.
pub fn spawn(services: &Arc<Services>, live: Arc<LiveTournament>, posted: Option<MessageId>) {
    let services = services.clone();
    tokio::spawn(async move {
        tokio::join!(
            play(&services, &live),
            standings::keep_true(&services, &live, posted)
        );
        Box::pin(until_ok(|| services.tournaments.finish(&live))).await;
    });
}

/// Moves the tournament on at each change and whenever it asks to be woken, until it is over.
async fn play(services: &Arc<Services>, live: &Arc<LiveTournament>) {
    let mut changes = live.changes();
    // The steps are boxed, which keeps a waiting tournament's task small.
    while !changes.borrow_and_update().tournament.is_over() {
        let wait = Box::pin(step(services, live)).await.unwrap_or(RETRY_AFTER);
        // Whether it is the time or a change that ends the wait, the loop takes another step.
        let _ = timeout(wait, changes.changed()).await;
    }
    let tournament = &live.stored().tournament;
    Box::pin(until_ok(|| services.tournaments.call_off_games(tournament))).await;
}

/// Does what is due, and returns how long the tournament can then be left alone.
async fn step(services: &Arc<Services>, live: &Arc<LiveTournament>) -> store::Result<Duration> {
    let began = services.time.now();
    if live.stored().tournament.is_due(began) && !begin(services, live).await? {
        return Ok(RETRY_AFTER);
    }
    services.tournaments.advance(live).await?;
    let tournament = &live.stored().tournament;
    if tournament.needs_table() {
        // Under a ban each try would count as a failure, and a few of those end the use of threads.
        if !services.rest.is_banned() {
            tables::make(services, live, tournament).await;
        }
        return Ok(RETRY_AFTER);
    }
    let wait = tournament
        .next_wake(began)
        .map(|wake| wake.since(services.time.now()));
    Ok(wait.map_or(LONGEST_SLEEP, |wait| wait.min(LONGEST_SLEEP)))
}

/// Starts a tournament that is due, and returns false if that has to wait out an outage.
async fn begin(services: &Arc<Services>, live: &Arc<LiveTournament>) -> store::Result<bool> {
    let tournament = &live.stored().tournament;
    let (server, servers) = (tournament.plan.server, &services.servers);
    // Until the gateway has listed a shard's servers, it is not known which of them have an outage.
    let is_listed = servers.is_presence_known(server);
    let Some(outage_ended) = services.health.up_since(server).filter(|_| is_listed) else {
        return Ok(false);
    };
    // Whether or not the lookups are done by then, the tournament starts.
    let _ = timeout(
        LOOKUP_TIME,
        tokio::spawn(drop_gone(services.clone(), live.clone())),
    )
    .await;
    services.tournaments.begin(live, outage_ended).await?;
    Ok(true)
}

/// Drops the entrants who have left the server. When many tournaments start at once, that takes a while.
async fn drop_gone(services: Arc<Services>, live: Arc<LiveTournament>) {
    let tournament = &live.stored().tournament;
    for player in tournament.players_in() {
        if live.stored().tournament.is_over() {
            return;
        }
        if services
            .records
            .has_left(tournament.plan.server, player)
            .await
        {
            let drop = |it: &mut Tournament, _| it.drop_player(player, Dropped::Gone);
            // If this fails, the player runs out of time instead.
            let _ = services.tournaments.change(&live, drop).await;
        }
    }
}
