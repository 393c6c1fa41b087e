//! What is known of one board's message, and so what must be done to it next. This does no I/O.
//!
//! A click's own answer writes the message at once, so writes can overlap and land in any order.
//! Whenever an older write was still in flight when a newer one began, the message is written again
//! once all is quiet. A request that timed out, or that a killed process sent, may land later
//! still, so it is written over once its time has passed.

use std::time::Duration;

use super::events::{
    Alarm, Effect, Event, Method, Notice, Obstacle, Outcome, Progress, Revision, Ticket,
};
use crate::discord::api::ATTEMPT_TIME_LIMIT;
use crate::session::{MessageId, Moment};
use crate::support::backoff::Backoff;

/// A request is taken to land within this time of being sent, or never.
pub const LANDING_TIME: Duration = Duration::from_secs(10);

/// A final revision is remembered this long, so that an update that comes late cannot undo it.
const AFTERLIFE: Duration = Duration::from_secs(10);

/// The longest wait is the most that a board lags once Discord is well again.
const BACKOFF: Backoff = Backoff::up_to(Duration::from_secs(16));

/// This many tries last through five minutes of errors, or twelve of no answers.
pub const MAX_FAILURES: u32 = 20;

/// The state machine for one board. Every live game has one, so its lists keep no spare room.
pub struct SyncState {
    newest: Revision,
    message: Option<MessageId>,
    last_write: Option<LastWrite>,
    in_flight: Vec<Write>,
    holds: u32,
    placement: Placement,
    retry: RetryState,
    /// Whether [`Progress::FellBehind`] has been reported since the message fell behind.
    has_reported_lag: bool,

    /// No request whose fate will never be known can have been sent later than this.
    last_unanswered_write: Moment,
    /// The message will be written again, once no such request can land on it.
    awaits_rewrite: bool,

    notices: Vec<Notice>,
    notices_under_way: u32,
}

/// The newest write that has begun.
#[derive(Clone, Copy)]
struct LastWrite {
    revision: u32,
    began: Moment,
    trust: Trust,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Trust {
    /// The write has landed, or is on its way.
    Trusted,
    /// The write has landed, and is done again only to be sure, so no one is waiting for it.
    Aged,
    /// The write was a post, and is followed by an edit. Its nonce may have returned an earlier post
    /// that got through unseen, and only an edit can name players without notifying them.
    Posted,
    /// The write must be done again.
    Doubted,
    /// The write was refused, and there is no other way to make it.
    Abandoned,
}

struct Write {
    ticket: Ticket,
    revision: u32,
    began: Moment,
    /// Only the state's own writes have a placement. An answer goes where its interaction came from.
    placement: Option<Placement>,
}

/// Where the next write goes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Placement {
    InPlace,
    /// The write edits a message that was just posted. If that has gone already, it is not posted
    /// again.
    OverPost,
    /// The write makes a new message, though the old one may be fine.
    Afresh,
    /// The write makes a new message, because this obstacle kept the old one from being edited.
    Instead(Obstacle),
}

/// How the state's own writes are going.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RetryState {
    Idle,
    Trying {
        failures: u32,
    },
    /// The next try waits until [`Alarm::Retry`] rings.
    Resting {
        failures: u32,
    },
    GaveUp,
}

impl SyncState {
    /// Makes the state for a board. One that exists already may yet get the requests of the process
    /// before this one.
    pub fn new(revision: Revision, process_began: Moment) -> Self {
        let is_inherited = revision.message.is_some();
        Self {
            newest: revision,
            message: revision.message,
            last_write: None,
            in_flight: Vec::new(),
            holds: 0,
            placement: Placement::InPlace,
            retry: RetryState::Idle,
            has_reported_lag: false,
            last_unanswered_write: if is_inherited {
                process_began
            } else {
                Moment::LONG_AGO
            },
            awaits_rewrite: false,

            notices: Vec::new(),
            notices_under_way: 0,
        }
    }

    /// Returns the newest message that is known.
    pub fn message(&self) -> Option<MessageId> {
        self.message
    }

    /// Says whether the message shows a revision, or soon will.
    pub fn shows(&self, revision: u32) -> bool {
        self.last_write
            .is_some_and(|write| write.revision == revision && write.trust == Trust::Trusted)
    }

    /// Says whether every try has failed, so that the message is behind though the clock runs.
    pub fn has_given_up(&self) -> bool {
        self.retry == RetryState::GaveUp
    }

    /// Says whether writing the message has been tried in every way, and in vain.
    pub fn is_unwritable(&self) -> bool {
        self.has_given_up() || self.last_write_is(Trust::Abandoned)
    }

    pub fn handle(&mut self, event: Event, now: Moment) -> Vec<Effect> {
        let mut effects = Vec::new();
        match event {
            Event::Revised(revision) => self.revise(revision, &mut effects),
            Event::Doubted => {
                self.doubt();
                self.try_again();
            }
            Event::PostAfresh => self.placement = Placement::Afresh,
            Event::NoticeWanted(notice) => self.notices.push(notice),
            Event::NoticeDone => self.notices_under_way = self.notices_under_way.saturating_sub(1),
            Event::Held => self.holds += 1,
            Event::Released => self.holds -= 1,
            Event::AnswerBegan(ticket) => {
                effects.push(Effect::Withdraw);
                self.try_again();
                self.begin(ticket, None, now);
            }
            Event::Finished(ticket, outcome) => self.finish(ticket, outcome, now, &mut effects),
            Event::Rang(Alarm::Retry) => {
                if let RetryState::Resting { failures } = self.retry {
                    self.retry = RetryState::Trying { failures };
                }
            }
            Event::Rang(Alarm::Rewrite) => {
                self.awaits_rewrite = false;
                self.doubt();
            }
            Event::Rang(Alarm::Forget) if self.is_done() => return vec![Effect::Forget],
            Event::Rang(Alarm::Forget) => {}
        }
        if self.is_quiet() {
            self.advance(now, &mut effects);
        }
        effects
    }

    /// Starts whatever comes next, now that nothing is in flight.
    fn advance(&mut self, now: Moment, effects: &mut Vec<Effect>) {
        if !self.needs_write() {
            if self.is_writing() {
                effects.push(Effect::Report(Progress::StoppedWaiting));
            }
            self.retry = RetryState::Idle;
            self.settle(effects);
        } else if self.retry == RetryState::Idle {
            self.retry = RetryState::Trying { failures: 0 };
            self.has_reported_lag = false;
        }
        if self.is_writing() && !self.has_reported_lag && !self.last_write_is(Trust::Aged) {
            self.has_reported_lag = true;
            effects.push(Effect::Report(Progress::FellBehind));
        }
        match self.retry {
            RetryState::Trying { .. } => effects.push(Effect::Write(self.begin_own(now))),
            RetryState::Resting { .. } => {}
            RetryState::GaveUp | RetryState::Idle => {
                // A live game's notices wait for the click or the revision that repairs the message.
                if self.newest.is_final {
                    self.notices.clear();
                }
                if self.is_done() {
                    effects.push(Effect::SetAlarm(Alarm::Forget, AFTERLIFE));
                }
            }
        }
    }

    /// Gives the notices and reports the revision as shown, now that the message is as up to date as it
    /// can be.
    fn settle(&mut self, effects: &mut Vec<Effect>) {
        self.notices_under_way += self.notices.len() as u32;
        effects.extend(
            std::mem::take(&mut self.notices)
                .into_iter()
                .map(Effect::Notify),
        );
        if !self.awaits_rewrite && self.is_exposed() {
            self.awaits_rewrite = true;
            effects.push(Effect::SetAlarm(Alarm::Rewrite, LANDING_TIME));
        }
        if !self.awaits_rewrite && self.notices_under_way == 0 {
            effects.push(Effect::Report(Progress::Settled(self.newest.number)));
        }
    }

    fn revise(&mut self, revision: Revision, effects: &mut Vec<Effect>) {
        self.message = self.message.max(revision.message);
        if revision.number > self.newest.number {
            self.newest = revision;
            self.try_again();
            effects.push(Effect::Withdraw);
        }
    }

    fn begin_own(&mut self, now: Moment) -> Method {
        let placement = match std::mem::replace(&mut self.placement, Placement::InPlace) {
            _ if self.message.is_none() && self.newest.is_worth_posting => Placement::Afresh,
            Placement::Afresh if self.newest.is_final => Placement::InPlace,
            Placement::Instead(_) if !self.newest.is_worth_posting => Placement::InPlace,
            Placement::InPlace if self.last_write_is(Trust::Posted) => Placement::OverPost,
            wanted => wanted,
        };
        self.begin(Ticket::Own, Some(placement), now);
        match placement {
            Placement::InPlace | Placement::OverPost => Method::Edit,
            Placement::Afresh | Placement::Instead(_) => Method::Post,
        }
    }

    fn begin(&mut self, ticket: Ticket, placement: Option<Placement>, now: Moment) {
        let revision = self.newest.number;
        self.in_flight.push(Write {
            ticket,
            revision,
            began: now,
            placement,
        });
        self.last_write = Some(LastWrite {
            revision,
            began: now,
            trust: Trust::Trusted,
        });
    }

    fn finish(&mut self, ticket: Ticket, outcome: Outcome, now: Moment, effects: &mut Vec<Effect>) {
        let Some(index) = self
            .in_flight
            .iter()
            .position(|write| write.ticket == ticket)
        else {
            return;
        };
        let write = self.in_flight.swap_remove(index);
        self.in_flight.shrink_to_fit();
        if now.since(write.began) >= ATTEMPT_TIME_LIMIT {
            self.last_unanswered_write = now;
        }
        let trust = match (outcome, write.placement) {
            (Outcome::Landed(message), placement) => self.landed(message, placement),
            (_, None) if self.message.is_none() => {
                effects.push(Effect::Report(Progress::Stranded));
                Trust::Abandoned
            }
            (_, None) => Trust::Doubted,
            (Outcome::Unsure(wait), Some(placement)) => self.failed(placement, wait, effects),
            (Outcome::Refused(obstacle), Some(placement)) => {
                self.refused(placement, obstacle, effects)
            }
        };
        let may_have_landed_on_newer = self
            .last_write
            .is_some_and(|last| write.revision < last.revision);
        if may_have_landed_on_newer {
            self.set_trust(Trust::Doubted);
        } else if trust != Trust::Trusted {
            self.set_trust(trust);
        }
    }

    fn landed(&mut self, message: MessageId, placement: Option<Placement>) -> Trust {
        if Some(message) < self.message {
            // The message was replaced while this write was being decided.
            return Trust::Doubted;
        }
        self.message = Some(message);
        match placement {
            None if matches!(self.placement, Placement::Instead(_)) => {
                self.placement = Placement::InPlace
            }
            Some(Placement::Afresh | Placement::Instead(_)) => return Trust::Posted,
            _ => {}
        }
        Trust::Trusted
    }

    /// Plans the next try, after one of the state's own writes may or may not have happened.
    fn failed(&mut self, placement: Placement, wait: Duration, effects: &mut Vec<Effect>) -> Trust {
        let failures = match self.retry {
            RetryState::Trying { failures } => MAX_FAILURES.min(failures + 1),
            _ => 1,
        };
        if failures == MAX_FAILURES && !self.newest.is_awaited {
            self.retry = RetryState::GaveUp;
            self.placement = Placement::InPlace;
            effects.extend([Progress::StoppedWaiting, Progress::GaveUp].map(Effect::Report));
        } else {
            self.retry = RetryState::Resting { failures };
            if placement == Placement::Afresh {
                self.placement = placement;
            }
            effects.push(Effect::SetAlarm(
                Alarm::Retry,
                wait.max(BACKOFF.after(failures)),
            ));
        }
        Trust::Doubted
    }

    /// Decides what to try instead, after Discord has refused one of the state's own writes.
    fn refused(
        &mut self,
        placement: Placement,
        obstacle: Obstacle,
        effects: &mut Vec<Effect>,
    ) -> Trust {
        let is_out_of_reach = self.message.is_none()
            || obstacle == Obstacle::ChannelGone
            || placement == Placement::Instead(Obstacle::MessageGone);
        match placement {
            _ if is_out_of_reach => {
                effects.push(Effect::Report(Progress::Stranded));
                Trust::Abandoned
            }
            Placement::InPlace if self.newest.is_worth_posting => {
                self.placement = Placement::Instead(obstacle);
                Trust::Doubted
            }
            // What cannot be posted afresh must still be shown in place.
            Placement::Afresh => Trust::Doubted,
            _ => Trust::Abandoned,
        }
    }

    fn set_trust(&mut self, trust: Trust) {
        if let Some(write) = &mut self.last_write {
            write.trust = trust;
        }
    }

    fn last_write_is(&self, trust: Trust) -> bool {
        self.last_write
            .is_some_and(|write| write.revision == self.newest.number && write.trust == trust)
    }

    fn doubt(&mut self) {
        let has_landed = self.last_write_is(Trust::Trusted) || self.last_write_is(Trust::Aged);
        self.set_trust(if has_landed {
            Trust::Aged
        } else {
            Trust::Doubted
        });
    }

    fn is_writing(&self) -> bool {
        matches!(
            self.retry,
            RetryState::Trying { .. } | RetryState::Resting { .. }
        )
    }

    fn try_again(&mut self) {
        if self.retry == RetryState::GaveUp {
            self.retry = RetryState::Idle;
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.in_flight.is_empty() && self.holds == 0
    }

    fn needs_write(&self) -> bool {
        let is_written = self.last_write_is(Trust::Trusted) || self.last_write_is(Trust::Abandoned);
        !is_written || (self.placement == Placement::Afresh && !self.newest.is_final)
    }

    /// Says whether an older revision could land on top of the last write. No older one is sent once a
    /// newer one is known.
    fn is_exposed(&self) -> bool {
        let last_older_sent = self.last_unanswered_write.min(self.newest.made);
        self.last_write
            .is_some_and(|write| write.began < last_older_sent + LANDING_TIME)
    }

    /// Says whether nothing more will be written.
    fn is_done(&self) -> bool {
        self.newest.is_final
            && self.is_quiet()
            && matches!(self.retry, RetryState::Idle | RetryState::GaveUp)
            && !self.awaits_rewrite
            && self.notices_under_way == 0
    }
}
