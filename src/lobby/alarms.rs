//! One queue of the moments at which sessions need attention.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use tokio::sync::Notify;

use super::live::LiveSession;
use crate::session::{Moment, SessionId};

/// No sleep is longer, which bounds how long a jump of the wall clock goes unnoticed.
const TICK: Duration = Duration::from_secs(1);

const OVERSLEPT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Alarms {
    queue: Mutex<Queue>,
    /// This is notified of an alarm that may be due before the sleep under way ends.
    sooner: Notify,
}

#[derive(Default)]
struct Queue {
    by_moment: BTreeMap<(Moment, SessionId), Arc<LiveSession>>,
    by_session: FxHashMap<SessionId, Moment>,
    last_awake: Option<Moment>,
}

impl Alarms {
    /// Replaces a session's alarm.
    pub fn set(&self, live: &Arc<LiveSession>, at: Moment, now: Moment) {
        let id = live.session().id;
        let mut queue = self.queue.lock();
        if let Some(old) = queue.by_session.insert(id, at) {
            queue.by_moment.remove(&(old, id));
        }
        queue.by_moment.insert((at, id), live.clone());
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

    /// Counts the sessions that are going on, each of which has an alarm until it ends.
    pub fn session_count(&self) -> usize {
        self.queue.lock().by_session.len()
    }

    /// Takes the first session whose alarm is due. Whoever takes it must set its next alarm.
    pub fn take_due(&self, now: Moment) -> Option<Arc<LiveSession>> {
        let mut queue = self.queue.lock();
        let first = queue.by_moment.first_entry()?;
        (first.key().0 <= now).then(|| first.remove())
    }

    /// Notes that the process is running. If it has not been for a while, the machine was asleep,
    /// and this returns since when.
    pub fn note_awake(&self, now: Moment) -> Option<Moment> {
        let before = self.queue.lock().last_awake.replace(now)?;
        (now.since(before) > OVERSLEPT).then_some(before)
    }

    /// Sleeps until an alarm may be due.
    pub async fn wait(&self, now: Moment) {
        let first = self.queue.lock().by_moment.keys().next().copied();
        let sleep = first.map_or(TICK, |(at, _)| at.since(now).min(TICK));
        let _ = tokio::time::timeout(sleep, self.sooner.notified()).await;
    }
}
