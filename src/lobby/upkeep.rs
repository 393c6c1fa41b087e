//! What the lobby does with no one asking: loading its sessions, ringing their alarms, and tidying.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;

use super::{Lobby, Surroundings, Update};
use crate::rating::RANK_LASTS_DAYS;
use crate::session::clock::{Reason, Scope};
use crate::session::{Change, DAY, HOUR};
use crate::store::{self, Stored};
use crate::support::time::every;

const WATCH_EVERY: Duration = Duration::from_secs(1);
const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(20);

/// Waking this late means that the machine was asleep, which is an outage like any other.
const OVERSLEPT: Duration = Duration::from_secs(5);

/// So that a wave of time-outs leaves the database free for moves.
const CHECKS_AT_ONCE: usize = 4;

/// How long an ended session that is in no one's history is kept, for its Rematch and Review buttons.
const UNRECORDED_LIFE: Duration = DAY.saturating_mul(30);

/// How long after its end a session's message is still worth bringing up to date.
const UNSHOWN_LIFE: Duration = DAY;

/// Loads the sessions of this process's shards, and publishes those whose messages may be behind.
pub async fn restore(lobby: &Lobby) -> store::Result<()> {
    let Surroundings {
        database,
        health,
        shards,
        ..
    } = &lobby.around;
    let restore = |stored: Stored| {
        if !shards.serve(stored.session.place.server) {
            return;
        }
        let is_shown = stored.is_shown;
        let session = lobby.referee.restore(stored).session();
        if !is_shown {
            lobby.referee.publish(Update {
                session,
                change: Change::Restored,
            });
        }
    };
    database.unlimited().each_open(restore).await?;
    health.resume(Scope::Process, Reason::Starting);
    let games = session_count(lobby);
    tracing::info!(games, "restored the games that were going on");
    Ok(())
}

/// How many challenges and games are going on in this process.
pub fn session_count(lobby: &Lobby) -> usize {
    lobby.referee.alarms.session_count()
}

/// Starts the work that goes on in the background.
pub fn start(lobby: &Arc<Lobby>) {
    tokio::spawn(ring_alarms(lobby.clone()));
    every(WATCH_EVERY, lobby, watch_database);
    every(HOUR, lobby, tidy);
    every(SWEEP_EVERY, lobby, async |lobby| {
        lobby.referee.limits.sweep(lobby.around.time.now());
    });
    every(CHECKPOINT_EVERY, lobby, async |lobby| {
        // A failure here is found, and logged, by the watch or by the next move.
        let _ = lobby.around.database.unlimited().checkpoint().await;
    });
}

async fn ring_alarms(lobby: Arc<Lobby>) {
    let Surroundings { health, time, .. } = &lobby.around;
    let checks = Arc::new(Semaphore::new(CHECKS_AT_ONCE));
    let mut last_awake = time.now();
    while let Ok(permit) = checks.clone().acquire_owned().await {
        let now = time.now();
        if now.since(last_awake) > OVERSLEPT {
            health.interrupt(Scope::Process, last_awake);
        }
        last_awake = now;
        let Some(table) = lobby.referee.alarms.take_due(now) else {
            lobby.referee.alarms.wait(now).await;
            continue;
        };
        let referee = lobby.referee.clone();
        tokio::spawn(async move {
            referee.check_clock(&table).await;
            drop(permit);
        });
    }
}

/// Notices when the database goes and comes back, and the games that another process has ended.
async fn watch_database(lobby: Arc<Lobby>) {
    let Surroundings {
        database,
        health,
        time,
        ..
    } = &lobby.around;
    database.check().await;
    if !health.is_database_up() {
        return;
    }
    let ended = database.query(|store| store.ended_unshown(time.now() - HOUR));
    for stored in ended.await.unwrap_or_default() {
        // A failure sets the session's alarm, to try again.
        let _ = lobby.referee.learn(stored).await;
    }
}

async fn tidy(lobby: Arc<Lobby>) {
    let store = lobby.around.database.unlimited();
    let now = lobby.around.time.now();
    let tidy = async {
        store.erase_unrecorded(now - UNRECORDED_LIFE).await?;
        store.erase_traces(now - DAY).await?;
        store.erase_shares(now.day().previous()).await?;
        store.unrank_idle(now - RANK_LASTS_DAYS * DAY).await?;
        store.abandon_unshown(now - UNSHOWN_LIFE).await
    };
    if let Err(error) = tidy.await {
        tracing::warn!(%error, "could not erase old games; trying again in an hour");
    }
}
