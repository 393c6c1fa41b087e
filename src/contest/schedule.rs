//! A tournament's call, its start, and its next week.

use std::time::Duration;

use super::{Dropped, Finish, Format, LocalTime, Refusal, Stage, Start, Tournament, knockout};
use crate::session::{MINUTE, Moment, PlayerId, TournamentId};

/// People are called this long before the start.
const CALL_AHEAD: Duration = Duration::from_mins(10);

/// A tournament that is opened at this notice or less has no call but its own message.
const SHORT_NOTICE: Duration = Duration::from_mins(15);

/// A start that is later than this is not made.
const LATEST_START: Duration = Duration::from_mins(10);

/// If an outage over the start leaves too few players, the others get this long to join.
const TIME_TO_JOIN: Duration = MINUTE;

impl Tournament {
    /// Notes that the tournament's message is being posted now, in answer to a command.
    pub fn announce(&mut self, now: Moment) {
        self.is_own_call = self.starts <= now + SHORT_NOTICE;
    }

    /// Returns when people are to be called by a message of its own.
    pub fn call_time(&self) -> Option<Moment> {
        (!self.is_own_call).then(|| self.starts - CALL_AHEAD)
    }

    pub fn is_due(&self, now: Moment) -> bool {
        self.stage == Stage::Open && self.starts <= now
    }

    /// Returns the day and the hour for which the tournament was planned, even if it started at another.
    pub fn planned(&self) -> LocalTime {
        let by_utc = || Start::at(self.starts, None).local;
        self.planned.clone().unwrap_or_else(by_utc)
    }

    /// Brings the start forward, if two of the players are not busy elsewhere.
    pub fn start_now(
        &mut self,
        now: Moment,
        is_busy: impl Fn(PlayerId) -> bool,
    ) -> Result<(), Refusal> {
        let free = self.players_in().into_iter().filter(|&it| !is_busy(it));
        match self.stage {
            Stage::Over(_) => return Err(Refusal::TournamentOver),
            Stage::Open if free.count() < 2 => return Err(Refusal::TooFewPlayers),
            Stage::Open => self.move_start(self.starts.min(now)),
            _ => return Err(Refusal::TournamentStarted),
        }
        Ok(())
    }

    /// Starts the tournament, if it is due, without those who are busy elsewhere. No one could play or join
    /// until `outage_ended`. An arena that starts late keeps its full length.
    pub fn begin(
        &mut self,
        now: Moment,
        outage_ended: Moment,
        is_busy: impl Fn(PlayerId) -> bool,
        rating: impl Fn(PlayerId) -> i64,
    ) {
        if !self.is_due(now) {
            return;
        }
        if now > self.starts + LATEST_START {
            self.stage = Stage::Over(Finish::Missed);
            return;
        }
        self.entrants.retain(|entrant| entrant.player.is_some());
        if self.size() < 2 && (self.starts..=now).contains(&outage_ended) {
            // The outage may be why no one came, so this week does not end the series.
            self.follows_empty_week = false;
            return self.move_start(now + TIME_TO_JOIN);
        }
        for player in self.players_in().into_iter().filter(|&it| is_busy(it)) {
            self.drop_player(player, Dropped::Busy);
        }
        // Format 5 did not store this of those who had joined.
        self.entrants
            .iter_mut()
            .for_each(|it| it.is_yet_to_move = true);
        if self.size() < 2 {
            self.stage = Stage::Over(Finish::TooFew);
            return;
        }
        self.stage = Stage::Running {
            until: now + self.plan.length,
        };
        if self.plan.format == Format::Knockout {
            knockout::seed(&mut self.entrants, |entrant| {
                entrant.player.map_or(0, &rating)
            });
        }
    }

    /// Says whether the tournament is over, and its series goes on.
    pub fn has_next_week(&self) -> bool {
        let goes_on = match self.stage {
            Stage::Over(Finish::Cancelled | Finish::Unreachable) => false,
            Stage::Over(Finish::TooFew) => !self.follows_empty_week,
            _ => self.is_over(),
        };
        self.plan.is_weekly && goes_on
    }

    /// Returns the next tournament of the series, which is the first that is in the future.
    pub fn next_week(&self, now: Moment) -> Option<Self> {
        let start = self
            .has_next_week()
            .then(|| self.planned().weeks_on(now))??;
        // The next tournament's id follows from this one's, so it can be opened only once.
        Some(Self {
            follows_empty_week: self.stage == Stage::Over(Finish::TooFew),
            last_week: Some(self.planned()),
            ..Self::new(TournamentId(self.id.0 + 1), self.plan.clone(), start)
        })
    }

    /// Brings a series back if it has skipped weeks that are still to come, as it does when the machine's
    /// date is set far ahead.
    pub(super) fn undo_wrong_date(&mut self, now: Moment) {
        if let Some(start) = self.last_week.as_ref().and_then(|last| last.weeks_on(now))
            && start.local.time < self.planned().time
        {
            (self.starts, self.planned) = (start.moment, Some(start.local));
        }
    }

    fn move_start(&mut self, to: Moment) {
        self.planned = Some(self.planned());
        self.starts = to;
    }
}
