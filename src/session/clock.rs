//! When the players' time stands still, and why.
//!
//! A pause has a scope and a reason. No time runs out under it, and once it ends the player to move
//! has a full move's time again. Nothing here walks over the sessions: each one is given its time
//! when it is next looked at.

use std::collections::HashMap;
use std::time::Duration;

use super::{HOUR, MINUTE, Moment, ServerId, Session, SessionId};

/// Pauses that are closer together than this are one outage.
const GAP: Duration = Duration::from_secs(15);

/// An outage shorter than this does not renew a deadline that is still [`FAR_OFF`]. Discord asks
/// for a reconnection every few hours, and a slow game would otherwise never time out.
const BRIEF: Duration = MINUTE;
const FAR_OFF: Duration = HOUR;

/// Whose time stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Scope {
    Process,
    Shard(u16),
    Server(ServerId),
    Game(SessionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Starting,
    Stopping,
    DatabaseDown,
    Disconnected,
    /// Discord refuses the bot's REST calls.
    TokenRefused,
    /// Discord refuses every call from the bot's address.
    Banned,
    /// A server is having an outage of its own.
    Unavailable,
    /// A game's write failed, so it is not known what is stored.
    Unsaved,
    /// A game's message does not show its turn yet.
    NotShown,
}

impl Reason {
    /// A pause that is over sooner than this has cost no one any time.
    fn grace(self) -> Duration {
        match self {
            Self::NotShown => Duration::from_secs(1),
            _ => Duration::ZERO,
        }
    }
}

#[derive(Default)]
pub struct Clock {
    scopes: HashMap<Scope, Pauses>,
}

#[derive(Default)]
struct Pauses {
    /// Each open pause comes with the moment at which it began.
    open: Vec<(Reason, Moment)>,
    last_outage: Option<Outage>,
}

#[derive(Clone, Copy)]
struct Outage {
    began: Moment,
    ended: Moment,
    /// The last outage that was not [`BRIEF`] ended at this moment. It may be this outage.
    long_one_ended: Moment,
}

impl Outage {
    /// Returns the latest outage, once there has also been a pause from `from` until `until`.
    fn after(earlier: Option<Self>, from: Moment, until: Moment) -> Self {
        let mut outage = earlier.unwrap_or(Self {
            began: from,
            ended: from,
            long_one_ended: Moment::LONG_AGO,
        });
        if from.since(outage.ended) > GAP {
            outage.began = from;
        }
        outage.began = outage.began.min(from);
        outage.ended = outage.ended.max(until);
        if outage.ended.since(outage.began) >= BRIEF {
            outage.long_one_ended = outage.ended;
        }
        outage
    }
}

impl Pauses {
    /// Returns the latest outage, as it would be if every pause ended now.
    fn outage(&self, now: Moment) -> Option<Outage> {
        let mut outage = self.last_outage;
        for &(reason, since) in &self.open {
            if now.since(since) >= reason.grace() {
                outage = Some(Outage::after(outage, since, now));
            }
        }
        outage
    }
}

impl Clock {
    /// Begins a pause, and says whether it is new.
    pub fn pause(&mut self, scope: Scope, reason: Reason, now: Moment) -> bool {
        let is_new = !self.is_paused(scope, reason);
        if is_new {
            self.scopes
                .entry(scope)
                .or_default()
                .open
                .push((reason, now));
        }
        is_new
    }

    /// Ends a pause, and says whether there was one.
    pub fn resume(&mut self, scope: Scope, reason: Reason, now: Moment) -> bool {
        let Some(pauses) = self.scopes.get_mut(&scope) else {
            return false;
        };
        let Some((_, since)) = pauses.open.extract_if(.., |open| open.0 == reason).next() else {
            return false;
        };
        if now.since(since) >= reason.grace() {
            self.interrupt(scope, since, now);
        } else if pauses.open.is_empty() && pauses.last_outage.is_none() {
            self.forget(scope);
        }
        true
    }

    /// Notes an outage that came to light only when it was over.
    pub fn interrupt(&mut self, scope: Scope, from: Moment, until: Moment) {
        let outage = &mut self.scopes.entry(scope).or_default().last_outage;
        *outage = Some(Outage::after(*outage, from, until));
    }

    /// Forgets the pauses of a game that has ended.
    pub fn forget(&mut self, scope: Scope) {
        self.scopes.remove(&scope);
    }

    pub fn has_had_outage(&self, scope: Scope) -> bool {
        let pauses = self.scopes.get(&scope);
        pauses.is_some_and(|pauses| pauses.last_outage.is_some())
    }

    pub fn is_paused(&self, scope: Scope, reason: Reason) -> bool {
        let pauses = self.scopes.get(&scope);
        pauses.is_some_and(|pauses| pauses.open.iter().any(|open| open.0 == reason))
    }

    /// Returns a session's deadline, with the time that outages give back. Its moves come by `shard`.
    pub fn deadline_of(&self, session: &Session, shard: u16, now: Moment) -> Option<Moment> {
        let deadline = session.deadline()?;
        let outages = self
            .pauses_over(session, shard)
            .filter_map(|pauses| pauses.outage(now));
        let ends = outages.map(|outage| {
            if deadline < outage.ended + FAR_OFF {
                outage.ended
            } else {
                outage.long_one_ended
            }
        });
        let renewed = ends.max().filter(|_| session.origin.has_clock());
        Some(renewed.map_or(deadline, |since| deadline.max(since + session.full_time())))
    }

    /// Returns the session with its full time again, if an outage took some of it.
    pub fn renewed(&self, session: &Session, shard: u16, now: Moment) -> Option<Session> {
        let deadline = self.deadline_of(session, shard, now)?;
        (Some(deadline) != session.deadline()).then(|| session.with_deadline(deadline))
    }

    /// Says whether any pause covers a session, whose moves come by `shard`.
    pub fn is_paused_for(&self, session: &Session, shard: u16) -> bool {
        self.pauses_over(session, shard)
            .any(|pauses| !pauses.open.is_empty())
    }

    /// Returns when a server's last outage ended, or `None` while one goes on. Its events come by `shard`.
    pub fn up_since(&self, server: ServerId, shard: u16) -> Option<Moment> {
        let mut since = Moment::LONG_AGO;
        for scope in [Scope::Process, Scope::Shard(shard), Scope::Server(server)] {
            match self.scopes.get(&scope) {
                Some(pauses) if !pauses.open.is_empty() => return None,
                Some(pauses) => since = pauses.last_outage.map_or(since, |it| since.max(it.ended)),
                None => {}
            }
        }
        Some(since)
    }

    fn pauses_over(&self, session: &Session, shard: u16) -> impl Iterator<Item = &Pauses> {
        let scopes = [Scope::Process, Scope::Shard(shard), Scope::Game(session.id)];
        let scopes = scopes
            .into_iter()
            .chain(session.place.server.map(Scope::Server));
        scopes.filter_map(|scope| self.scopes.get(&scope))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{NOON, game, terms};
    use crate::session::{DAY, Pace, Terms};

    const SHARD: u16 = 4;
    const SECOND: Duration = Duration::from_secs(1);

    fn after_pause(scope: Scope, reason: Reason, from: Moment, length: Duration) -> Clock {
        let mut clock = Clock::default();
        assert!(clock.pause(scope, reason, from));
        assert!(clock.resume(scope, reason, from + length));
        clock
    }

    fn renewed_deadline(clock: &Clock, session: &Session, now: Moment) -> Option<Moment> {
        clock.renewed(session, SHARD, now)?.deadline()
    }

    #[test]
    fn a_pause_gives_full_time_to_the_games_in_its_scope_and_no_others() {
        let live = game(terms(), &[1, 5]);
        let server = live.place.server.unwrap();
        let is_renewed = |scope| {
            let clock = after_pause(scope, Reason::Disconnected, NOON, MINUTE);
            renewed_deadline(&clock, &live, NOON + HOUR) == Some(NOON + 4 * MINUTE)
        };
        let own = [
            Scope::Process,
            Scope::Shard(SHARD),
            Scope::Server(server),
            Scope::Game(live.id),
        ];
        let others = [
            Scope::Shard(5),
            Scope::Server(ServerId(99)),
            Scope::Game(SessionId(99)),
        ];
        assert_eq!(own.map(is_renewed), [true; 4]);
        assert_eq!(others.map(is_renewed), [false; 3]);
    }

    #[test]
    fn time_stands_still_until_every_reason_has_passed() {
        let live = game(terms(), &[1, 5]);
        let mut clock = Clock::default();
        clock.pause(Scope::Process, Reason::DatabaseDown, NOON);
        clock.pause(Scope::Process, Reason::Starting, NOON);
        clock.resume(Scope::Process, Reason::Starting, NOON + SECOND);
        assert!(clock.is_paused_for(&live, SHARD));
        assert_eq!(
            renewed_deadline(&clock, &live, NOON + DAY),
            Some(NOON + DAY + 3 * MINUTE)
        );
        clock.resume(Scope::Process, Reason::DatabaseDown, NOON + 2 * SECOND);
        assert!(!clock.is_paused_for(&live, SHARD));
    }

    #[test]
    fn a_board_that_catches_up_within_a_second_gives_no_time_and_leaves_nothing() {
        let live = game(terms(), &[1, 5]);
        let behind_for = |length| after_pause(Scope::Game(live.id), Reason::NotShown, NOON, length);
        assert!(behind_for(SECOND / 2).scopes.is_empty());
        assert!(
            behind_for(SECOND)
                .renewed(&live, SHARD, NOON + MINUTE)
                .is_some()
        );
    }

    #[test]
    fn a_slow_game_is_renewed_by_a_long_outage_or_by_one_near_its_deadline() {
        let slow = game(
            Terms {
                pace: Pace::Slow,
                ..terms()
            },
            &[],
        );
        let is_renewed = |left: Duration, length| {
            let from = NOON + DAY - left;
            let clock = after_pause(Scope::Process, Reason::DatabaseDown, from, length);
            clock.renewed(&slow, SHARD, from + length).is_some()
        };
        assert!(!is_renewed(10 * HOUR, 2 * SECOND));
        assert!(is_renewed(10 * HOUR, 90 * SECOND));
        assert!(is_renewed(MINUTE, 2 * SECOND));
    }

    #[test]
    fn a_connection_that_keeps_dropping_is_one_long_outage() {
        let slow = game(
            Terms {
                pace: Pace::Slow,
                ..terms()
            },
            &[],
        );
        let mut clock = Clock::default();
        for drop in 0..=6 {
            let at = NOON + HOUR + 10 * drop * SECOND;
            assert!(clock.renewed(&slow, SHARD, at).is_none());
            clock.interrupt(Scope::Shard(SHARD), at, at);
        }
        assert!(clock.renewed(&slow, SHARD, NOON + 2 * HOUR).is_some());
    }
}
