//! How often a player may do things. This is kept in memory only, and for minutes.

use std::time::Duration;

use dashmap::DashMap;

use super::Refusal;
use crate::session::{
    Action, Cause, Change, Ending, HOUR, MINUTE, Moment, Play, PlayerId, Seat, Session,
};

/// Something that each player may do only so often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Allowance {
    Challenge,
    /// The player posts their board afresh.
    Repost,
    /// The player asks for something that costs more than a move, such as a hint or a chart.
    Costly,
    /// An admin reads all of a server's games.
    Export,
    /// The player posts their result in a puzzle.
    Share,
}

impl Allowance {
    /// Returns how many times it is allowed, within any period of what length.
    fn rate(self) -> (usize, Duration) {
        match self {
            Self::Challenge => (5, MINUTE),
            Self::Repost | Self::Share => (1, MINUTE / 2),
            Self::Costly => (60, MINUTE),
            Self::Export => (5, MINUTE),
        }
    }

    fn refusal(self, until: Moment) -> Refusal {
        match self {
            Self::Challenge => Refusal::TooFast(until),
            Self::Repost | Self::Share => Refusal::RepostTooSoon(until),
            Self::Costly | Self::Export => Refusal::TooMuch(until),
        }
    }
}

#[derive(Default)]
pub struct Limits {
    /// Each recent use stops counting at one of these moments, of which the earliest is first.
    spent: DashMap<(PlayerId, Allowance), Vec<Moment>>,
    /// These challenges were not accepted. The key is the challenger and then the guest.
    unaccepted: DashMap<[PlayerId; 2], Run>,
    /// These players accepted an open challenge, and left before both had moved.
    walkouts: DashMap<PlayerId, Run>,
}

/// Something that a player must wait after, once it has happened twice in a row.
#[derive(Clone, Copy)]
struct Run {
    in_a_row: u8,
    last: Moment,
}

impl Run {
    const LONGEST: u8 = 2;
    const WAIT: Duration = Duration::from_mins(10);
    const NONE: Self = Self {
        in_a_row: 0,
        last: Moment::LONG_AGO,
    };

    /// Counts one more. A run that has been waited out begins again.
    fn extend(&mut self, now: Moment) {
        if self.wait_ends(now).is_none() {
            self.in_a_row = self.in_a_row % Self::LONGEST + 1;
        }
        self.last = now;
    }

    /// Returns when the player may go on, if they may not now.
    fn wait_ends(&self, now: Moment) -> Option<Moment> {
        let until = self.last + Self::WAIT;
        (self.in_a_row == Self::LONGEST && now < until).then_some(until)
    }
}

impl Limits {
    /// Counts one use, unless it is one too many.
    pub fn spend(
        &self,
        player: PlayerId,
        allowance: Allowance,
        now: Moment,
    ) -> Result<(), Refusal> {
        let (times, stretch) = allowance.rate();
        let mut spent = self.spent.entry((player, allowance)).or_default();
        spent.retain(|&until| until > now);
        if spent.len() >= times {
            return Err(allowance.refusal(spent[0]));
        }
        spent.push(now + stretch);
        Ok(())
    }

    /// Counts a new session against its host, unless it is one too many.
    pub fn admit(&self, host: PlayerId, session: &Session, now: Moment) -> Result<(), Refusal> {
        if session.origin.gives_way() {
            return self.spend(host, Allowance::Costly, now);
        }
        if !session.origin.needs_accepting() {
            return Ok(());
        }
        if let Some(pair @ [_, guest]) = session.pair()
            && let Some(until) = self
                .unaccepted
                .get(&pair)
                .and_then(|run| run.wait_ends(now))
        {
            return Err(Refusal::Unwanted(guest, until));
        }
        self.spend(host, Allowance::Challenge, now)
    }

    /// Checks that a player may accept an open challenge.
    pub fn admit_guest(&self, guest: PlayerId, now: Moment) -> Result<(), Refusal> {
        let until = self.walkouts.get(&guest).and_then(|run| run.wait_ends(now));
        until.map_or(Ok(()), |until| Err(Refusal::LeftTooOften(until)))
    }

    /// Stops counting a player's latest challenge.
    pub fn refund_challenge(&self, host: PlayerId) {
        if let Some(mut spent) = self.spent.get_mut(&(host, Allowance::Challenge)) {
            spent.pop();
        }
    }

    /// Learns what became of a challenge.
    pub fn note(&self, session: &Session, change: Change, now: Moment) {
        let Some([host, guest]) = session.pair() else {
            return;
        };
        let is_unaccepted = matches!(
            session.ending(),
            Some(Ending::CalledOff(
                Cause::Declined | Cause::Withdrawn | Cause::Expired
            ))
        );
        if change == Change::Accepted {
            self.unaccepted.remove(&[host, guest]);
            self.unaccepted.remove(&[guest, host]);
            if session.series.is_some() {
                self.refund_challenge(host);
            }
        } else if change == Change::Ended && is_unaccepted {
            let run = self.unaccepted.entry([host, guest]);
            run.or_insert(Run::NONE).extend(now);
        }
    }

    /// Learns whether whoever accepted an open challenge has stayed, after an action in that game.
    pub fn note_guest(&self, game: &Session, action: &Action, now: Moment) {
        let Some(guest) = game.seats[Seat::Guest].person() else {
            return;
        };
        let has_left = match (action, game.ending()) {
            (Action::Resign { by, .. }, Some(Ending::CalledOff(Cause::Left))) => *by == guest,
            (Action::CheckClock { .. }, Some(Ending::CalledOff(Cause::NoMove))) => {
                game.play().map(Play::turn) == Some(Seat::Guest)
            }
            _ => false,
        };
        let is_move = matches!(action, Action::Play { .. } | Action::React { .. });
        if has_left {
            self.walkouts.entry(guest).or_insert(Run::NONE).extend(now);
        } else if is_move && game.fingerprint().moves == 2 {
            self.walkouts.remove(&guest);
        }
    }

    /// Forgets what no longer limits anyone, and any run after an hour.
    pub fn sweep(&self, now: Moment) {
        self.spent.retain(|_, spent| spent.last() > Some(&now));
        self.unaccepted.retain(|_, run| run.last + HOUR > now);
        self.walkouts.retain(|_, run| run.last + HOUR > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::tests::{ADA, BEN, NOON, challenge, terms};

    fn decline(limits: &Limits, now: Moment) {
        let declined = challenge(terms()).then(Action::Decline { by: BEN });
        limits.note(&declined, Change::Ended, now);
    }

    #[test]
    fn each_allowance_runs_out_for_its_player_alone_and_comes_back_when_it_says() {
        for (allowance, times, refusal, until) in [
            (
                Allowance::Challenge,
                5,
                Refusal::TooFast as fn(_) -> _,
                NOON + MINUTE,
            ),
            (
                Allowance::Repost,
                1,
                Refusal::RepostTooSoon,
                NOON + MINUTE / 2,
            ),
            (Allowance::Costly, 60, Refusal::TooMuch, NOON + MINUTE),
        ] {
            let limits = Limits::default();
            for _ in 0..times {
                assert_eq!(limits.spend(ADA, allowance, NOON), Ok(()));
            }
            let just_before = until - Duration::from_millis(1);
            limits.sweep(just_before);
            assert_eq!(
                limits.spend(ADA, allowance, just_before),
                Err(refusal(until))
            );
            assert_eq!(limits.spend(BEN, allowance, just_before), Ok(()));
            assert_eq!(limits.spend(ADA, allowance, until), Ok(()));
            limits.sweep(until + MINUTE);
            assert!(limits.spent.is_empty());
        }
    }

    #[test]
    fn two_unaccepted_challenges_cost_ten_minutes_and_then_the_count_begins_again() {
        let limits = Limits::default();
        let admit = |now| limits.admit(ADA, &challenge(terms()), now);
        decline(&limits, NOON);
        decline(&limits, NOON);
        let until = NOON + 10 * MINUTE;
        assert_eq!(admit(NOON + 9 * MINUTE), Err(Refusal::Unwanted(BEN, until)));
        assert_eq!(admit(until), Ok(()));
        decline(&limits, until);
        assert_eq!(admit(until), Ok(()));
    }

    #[test]
    fn a_lone_unaccepted_challenge_is_forgotten_after_an_hour() {
        let limits = Limits::default();
        decline(&limits, NOON);
        limits.sweep(NOON + HOUR);
        decline(&limits, NOON + HOUR);
        assert_eq!(limits.admit(ADA, &challenge(terms()), NOON + HOUR), Ok(()));
    }
}
