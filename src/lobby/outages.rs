//! When players last could not move, so that no one loses on time for it.

use std::time::Duration;

use dashmap::DashMap;
use parking_lot::Mutex;

use crate::session::{Moment, Session};
use crate::shards::Shards;

/// Failures closer together than this are one outage.
const GAP: Duration = Duration::from_secs(15);

/// A shorter outage does not renew a deadline that is still [`FAR_OFF`]. Discord asks for a reconnection every few
/// hours, and a slow game would otherwise never time out.
const BRIEF: Duration = Duration::from_secs(60);
const FAR_OFF: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy, Default)]
struct Trouble {
    began: Moment,
    last: Moment,
    last_long: Moment,
}

impl Trouble {
    fn note(&mut self, now: Moment) {
        if now.since(self.last) > GAP {
            self.began = now;
        }
        self.last = now;
        if now.since(self.began) >= BRIEF {
            self.last_long = now;
        }
    }

    fn last_affecting(self, session: &Session) -> Moment {
        if session.deadline < self.last + FAR_OFF {
            self.last
        } else {
            self.last_long
        }
    }
}

/// One shard's connection.
#[derive(Default)]
struct Line {
    trouble: Trouble,
    heard: Moment,
    /// A time-out is waiting for a sign of life.
    is_doubted: bool,
}

/// An outage is noted again and again while it lasts.
#[derive(Default)]
pub struct Outages {
    everywhere: Mutex<Trouble>,
    shards: DashMap<u16, Line>,
}

impl Outages {
    pub fn note_shard(&self, shard: u16) {
        self.shards
            .entry(shard)
            .or_default()
            .trouble
            .note(Moment::now());
    }

    /// A connected shard has had a heartbeat answered, and so has got every earlier move. Any other event may be
    /// part of a replay, in which a move is still to come.
    pub fn note_heard(&self, shard: u16) {
        let mut line = self.shards.entry(shard).or_default();
        (line.heard, line.is_doubted) = (Moment::now(), false);
    }

    pub fn is_doubted(&self, shard: u16) -> bool {
        self.shards.get(&shard).is_some_and(|line| line.is_doubted)
    }

    /// Whether a move made at the last moment would have arrived. A connection can die without closing, so its silence
    /// proves nothing.
    pub(super) fn confirm_deadline(&self, session: &Session, shards: Shards) -> bool {
        let mut line = self
            .shards
            .entry(shards.hearing(session.place.server))
            .or_default();
        line.is_doubted |= line.heard < session.deadline;
        line.heard >= session.deadline
    }

    pub(super) fn note_store(&self) {
        self.everywhere.lock().note(Moment::now());
    }

    /// For an outage of unknown length, which has just ended.
    pub(super) fn note_everything(&self) {
        let now = Moment::now();
        *self.everywhere.lock() = Trouble {
            began: now,
            last: now,
            last_long: now,
        };
    }

    /// The session with its full time again, if an outage took some of it.
    pub(super) fn renew(&self, session: &Session, shards: Shards) -> Option<Session> {
        let gateway = self
            .shards
            .entry(shards.hearing(session.place.server))
            .or_default()
            .trouble;
        session.renewed(
            gateway
                .last_affecting(session)
                .max(self.everywhere.lock().last_affecting(session)),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{game, terms};
    use crate::session::{Pace, Terms};

    #[test]
    fn a_slow_game_is_renewed_by_a_long_outage_or_by_one_near_its_deadline() {
        let slow = game(
            Terms {
                pace: Pace::Slow,
                ..terms()
            },
            &[],
        );
        let renewed_by = |hours_left: u64, seconds: u64| {
            let (mut trouble, start) = (
                Trouble::default(),
                slow.deadline - Duration::from_secs(hours_left * 3600),
            );
            (0..=seconds).for_each(|second| trouble.note(start + Duration::from_secs(second)));
            slow.renewed(trouble.last_affecting(&slow)).is_some()
        };
        assert_eq!(
            [renewed_by(10, 2), renewed_by(10, 90), renewed_by(0, 2)],
            [false, true, true]
        );
    }
}
