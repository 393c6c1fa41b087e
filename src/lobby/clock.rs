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
use crate::session::{Action, Change, Moment, Session, SessionId};

/// The longest sleep, which bounds how long a jump of the wall clock goes unnoticed.
const TICK: Duration = Duration::from_secs(1);

/// Waking this late means that the machine was asleep, which is an outage like any other.
const OVERSLEPT: Duration = Duration::from_secs(5);

const RECHECK_DELAY: Duration = Duration::from_millis(200);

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

    /// Stops a session's clock for as long as it takes to show it.
    pub async fn with_clock_held<T>(
        self: &Arc<Self>,
        session: &Session,
        showing: impl Future<Output = T>,
    ) -> T {
        let Some(table) = self.tables.get(session.place.channel, session.id) else {
            return showing.await;
        };
        table.is_held.store(true, Ordering::Relaxed);
        let began = Moment::now();
        let shown = showing.await;
        let lag = Moment::now().since(began);
        if lag >= TICK {
            let gate = table.gate.lock().await;
            let session = table.session();
            if let Some(renewed) = session
                .renewed(Moment::now())
                .filter(|_| session.end.is_none() && !gate.suspect)
            {
                self.adopt(
                    &table,
                    Session {
                        deadline: renewed.deadline.min(session.deadline + lag),
                        ..renewed
                    },
                );
            }
        }
        table.is_held.store(false, Ordering::Relaxed);
        shown
    }

    /// Puts off a reminder or a time-out until the players can see the board, and a time-out until they can be heard.
    pub(super) fn puts_off(&self, table: &Arc<Table>, change: Change) -> bool {
        let must_wait = table.is_held.load(Ordering::Relaxed)
            || (change == Change::Ended
                && !self.outages.confirm_deadline(&table.session(), self.shards));
        if must_wait {
            self.clock.set(
                table,
                Some(table.session().wake().max(Moment::now() + RECHECK_DELAY)),
            );
        }
        must_wait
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
                    let _ = lobby
                        .act_at(&table, Action::CheckClock)
                        .await
                        .map(|update| lobby.publish(update));
                    drop(permit);
                })),
                Break(sleep) => {
                    drop(tokio::time::timeout(sleep, self.clock.sooner.notified()).await)
                }
            }
        }
    }
}
