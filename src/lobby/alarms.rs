//! One queue of the moments at which sessions need attention.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::table::Table;
use crate::session::{Moment, SessionId};

/// The longest sleep, which bounds how long a jump of the wall clock goes unnoticed.
const TICK: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Alarms {
    queue: Mutex<Queue>,
    /// Told of an alarm that may be due before the sleep under way ends.
    sooner: Notify,
}

#[derive(Default)]
struct Queue {
    by_moment: BTreeMap<(Moment, SessionId), Arc<Table>>,
    by_session: FxHashMap<SessionId, Moment>,
}

impl Alarms {
    /// Replaces a table's alarm.
    pub fn set(&self, table: &Arc<Table>, at: Moment, now: Moment) {
        let id = table.session().id;
        let mut queue = self.queue.lock();
        if let Some(old) = queue.by_session.insert(id, at) {
            queue.by_moment.remove(&(old, id));
        }
        queue.by_moment.insert((at, id), table.clone());
        if at < now + TICK {
            self.sooner.notify_one();
        }
    }

    pub fn cancel(&self, id: SessionId) {
        let mut queue = self.queue.lock();
        if let Some(old) = queue.by_session.remove(&id) {
            queue.by_moment.remove(&(old, id));
        }
    }

    /// How many sessions are going on, since each has an alarm until it ends.
    pub fn session_count(&self) -> usize {
        self.queue.lock().by_session.len()
    }

    /// Takes the first table whose alarm is due. Whoever takes it must set its next.
    pub fn take_due(&self, now: Moment) -> Option<Arc<Table>> {
        let mut queue = self.queue.lock();
        let first = queue.by_moment.first_entry()?;
        (first.key().0 <= now).then(|| first.remove())
    }

    /// Sleeps until an alarm may be due.
    pub async fn wait(&self, now: Moment) {
        let first = self.queue.lock().by_moment.keys().next().copied();
        let sleep = first.map_or(TICK, |(at, _)| at.since(now).min(TICK));
        let _ = tokio::time::timeout(sleep, self.sooner.notified()).await;
    }
}
