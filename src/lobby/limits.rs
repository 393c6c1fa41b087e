//! How often a player may do things. This is kept in memory only, and for minutes.

use std::time::Duration;

use dashmap::DashMap;

use super::Refusal;
use crate::session::{Cause, Change, Ending, HOUR, MINUTE, Moment, PlayerId, Session};

/// After this many challenges in a row that one person did not accept, the challenger waits.
const UNACCEPTED_IN_A_ROW: u8 = 2;
const UNACCEPTED_WAIT: Duration = Duration::from_mins(10);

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
    /// The key is the challenger and then the guest.
    unaccepted: DashMap<[PlayerId; 2], Unaccepted>,
}

#[derive(Clone, Copy)]
struct Unaccepted {
    in_a_row: u8,
    last: Moment,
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
            && let Some(run) = self.unaccepted.get(&pair)
            && run.in_a_row >= UNACCEPTED_IN_A_ROW
            && now < run.last + UNACCEPTED_WAIT
        {
            return Err(Refusal::Unwanted(guest, run.last + UNACCEPTED_WAIT));
        }
        self.spend(host, Allowance::Challenge, now)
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
            let before = self
                .unaccepted
                .get(&[host, guest])
                .map_or(0, |run| run.in_a_row);
            // A run that has been waited out begins again.
            let in_a_row = before % UNACCEPTED_IN_A_ROW + 1;
            self.unaccepted.insert(
                [host, guest],
                Unaccepted {
                    in_a_row,
                    last: now,
                },
            );
        }
    }

    /// Forgets what no longer limits anyone, and a lone unaccepted challenge after an hour.
    pub fn sweep(&self, now: Moment) {
        self.spent.retain(|_, spent| spent.last() > Some(&now));
        self.unaccepted.retain(|_, run| run.last + HOUR > now);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Action;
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
