//! One queue of the moments at which sessions need attention.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, Semaphore};

use super::Lobby;
use super::tables::Table;
use crate::session::{Action, Moment, Session, SessionId};

/// The longest sleep, which bounds how long a jump of the wall clock goes unnoticed.
const TICK: Duration = Duration::from_secs(1);

/// Waking this late means that the machine was asleep, which is an outage like any other.
const OVERSLEPT: Duration = Duration::from_secs(5);

/// So that a wave of time-outs leaves the database free for moves.
const CHECKS_AT_ONCE: usize = 4;

#[derive(Default)]
pub struct Clock {
    queue: Mutex<BTreeMap<(Moment, SessionId), Arc<Table>>>,
    sooner: Notify,
    is_stopped: AtomicBool,
}

impl Clock {
    /// Replaces a table's entry.
    pub fn set(&self, table: &Arc<Table>, wake: Option<Moment>) {
        let (id, mut queue) = (table.session().id, self.queue.lock());
        if let Some(old) = std::mem::replace(&mut *table.wake.lock(), wake) {
            queue.remove(&(old, id));
        }
        if let Some(wake) = wake {
            queue.insert((wake, id), table.clone());
            if wake < Moment::now() + TICK {
                self.sooner.notify_one();
            }
        }
    }

    /// Every session that is going on has an entry, but for the moment in which it is checked.
    pub fn len(&self) -> usize {
        self.queue.lock().len()
    }

    /// A table that is due, or else how long to sleep.
    fn next(&self, now: Moment) -> ControlFlow<Duration, Arc<Table>> {
        match self.queue.lock().first_entry() {
            Some(first) if first.key().0 <= now => Continue(first.remove()),
            first => Break(first.map_or(TICK, |first| first.key().0.since(now).min(TICK))),
        }
    }
}

impl Lobby {
    /// For a shutdown, during which no move can arrive.
    pub fn stop_clocks(&self) {
        self.clock.is_stopped.store(true, Ordering::Relaxed);
    }

    /// Gives the player to move their full time again from `since`.
    pub async fn renew(self: &Arc<Self>, game: &Session, since: Moment) {
        let Some(table) = self.tables.get(game.place.channel, game.id) else { return };
        let gate = table.gate.lock().await;
        let session = table.session();
        if let Some(renewed) = session.renewed(since).filter(|_| session.end.is_none() && !gate.suspect) {
            self.adopt(&table, renewed);
        }
    }

    pub(super) async fn keep_time(self: Arc<Self>) {
        let (checks, mut last) = (Arc::new(Semaphore::new(CHECKS_AT_ONCE)), Moment::now());
        while let Ok(permit) = checks.clone().acquire_owned().await
            && !self.clock.is_stopped.load(Ordering::Relaxed)
        {
            let now = Moment::now();
            if now.since(std::mem::replace(&mut last, now)) > OVERSLEPT {
                self.outages.note_everything();
            }
            let lobby = self.clone();
            match self.clock.next(now) {
                Continue(table) => drop(tokio::spawn(async move {
                    // A failed check has set the table's next one.
                    let _ = lobby.act_at(&table, Action::CheckClock).await.map(|update| lobby.publish(update));
                    drop(permit);
                })),
                Break(sleep) => drop(tokio::time::timeout(sleep, self.clock.sooner.notified()).await),
            }
        }
    }
}
