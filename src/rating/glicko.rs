//! Glicko-2 ratings, kept for each server and variant.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

use crate::session::{DAY, End, First, Fixture, Moment, PlayerId, Rating, Seat, Session, Unrated};

/// One pair of players can have this many rated games in any 24 hours.
pub const RATED_GAMES_A_DAY: i64 = 3;

/// With fewer different opponents than this in a variant's rated games, a player is provisional.
pub const RIVALS_FOR_A_RANK: i64 = 3;

/// After this many days without a rated game of the variant, a player is provisional again.
pub const RANK_LASTS_DAYS: u32 = 60;

/// One game moves a rating this far only while the rating is still uncertain, as a new or an idle
/// player's is. A regular player's moves by about 10.
pub const SETTLED_STEP: u32 = 40;

/// After ten idle years, any rating is as uncertain as a new one.
const MAX_IDLE_DAYS: u64 = 3650;

/// This many ratings are kept for the chart.
const TRAIL_LENGTH: usize = 60;

/// What is known of one player's strength.
#[derive(Clone, Debug, PartialEq)]
pub struct Strength {
    pub glicko: Glicko2Rating,
    /// These are the latest ratings, with the oldest first.
    pub trail: Vec<i32>,
    pub rated_at: Option<Moment>,
}

impl Default for Strength {
    fn default() -> Self {
        Self::without_past(Glicko2Rating::new())
    }
}

impl Strength {
    pub fn without_past(glicko: Glicko2Rating) -> Self {
        Self {
            glicko,
            trail: vec![rounded(glicko)],
            rated_at: None,
        }
    }

    /// Returns the rating as it is now. Each day without a game is one of Glicko-2's idle periods.
    fn as_of(&self, now: Moment) -> Glicko2Rating {
        let idle = self.rated_at.map(|at| now.since(at)).unwrap_or_default();
        let days = (idle.as_secs() / DAY.as_secs()).min(MAX_IDLE_DAYS);
        (0..days).fold(self.glicko, |glicko, _| decay_deviation(&glicko))
    }

    fn move_to(&mut self, glicko: Glicko2Rating, now: Moment) {
        self.rated_at = Some(now);
        self.glicko = glicko;
        self.trail.push(rounded(glicko));
        self.trail
            .drain(..self.trail.len().saturating_sub(TRAIL_LENGTH));
    }
}

fn rounded(glicko: Glicko2Rating) -> i32 {
    glicko.rating.round() as i32
}

/// Returns the players and the end of a session that has a result between two people, and so is either
/// rated or says why not.
pub fn contestants(session: &Session) -> Option<([PlayerId; 2], End)> {
    let end = session.end()?;
    if !session.origin.is_between_people() || !end.ending.has_result() || session.is_forfeit() {
        return None;
    }
    Some((session.pair()?, end))
}

/// Returns why a result between two people is not rated, given their rated games of the last 24 hours
/// and whether either was erased in that time.
pub fn why_unrated(session: &Session, rated_in_a_day: i64, was_erased: bool) -> Option<Unrated> {
    if session.place.home().is_none() {
        Some(Unrated::OutsideServer)
    } else if matches!(session.terms.first, First::Chosen(_)) {
        Some(Unrated::StarterChosen)
    } else if session.terms.fixture.is_some_and(Fixture::is_tie_break) {
        Some(Unrated::TieBreak)
    } else if was_erased {
        Some(Unrated::Erased)
    } else if rated_in_a_day >= RATED_GAMES_A_DAY {
        Some(Unrated::DailyLimit)
    } else {
        None
    }
}

/// Moves each seat's strength, from both as they were before the game.
pub fn rate(strengths: &mut [Strength; 2], end: End) -> Rating {
    let for_host = match end.ending.winner() {
        Some(Seat::Host) => Outcomes::WIN,
        Some(Seat::Guest) => Outcomes::LOSS,
        None => Outcomes::DRAW,
    };
    let before = Seat::BOTH.map(|seat| strengths[seat].as_of(end.at));
    let [host, guest] = &before;
    let after: [_; 2] = glicko2(host, guest, &for_host, &Glicko2Config::new()).into();
    for seat in Seat::BOTH {
        strengths[seat].move_to(after[seat], end.at);
    }
    Rating::Changed(Seat::BOTH.map(|seat| (rounded(before[seat]), rounded(after[seat]))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::Ending;
    use crate::session::tests::NOON;

    fn host_wins(at: Moment) -> End {
        End {
            ending: Ending::Won(Seat::Host),
            at,
            match_left_by: None,
            rating: None,
            next_level: None,
            climbed: None,
        }
    }

    #[test]
    fn a_rating_moves_further_after_its_player_was_idle() {
        let settled = Glicko2Rating {
            deviation: 60.,
            ..Glicko2Rating::new()
        };
        let gain_after = |days| {
            let settled = Strength {
                rated_at: Some(NOON),
                ..Strength::without_past(settled)
            };
            let mut strengths = [settled.clone(), settled];
            rate(&mut strengths, host_wins(NOON + days * DAY));
            rounded(strengths[0].glicko) - 1500
        };
        assert_eq!([0, 60, 9000].map(gain_after), [10, 26, 162]);
    }

    #[test]
    fn the_trail_keeps_the_latest_ratings() {
        let mut strengths = <[Strength; 2]>::default();
        let first = rate(&mut strengths, host_wins(NOON));
        assert_eq!(first, Rating::Changed([(1500, 1662), (1500, 1338)]));
        for _ in 0..100 {
            rate(&mut strengths, host_wins(NOON));
        }
        let [host, _] = &strengths;
        assert_eq!(host.trail.len(), TRAIL_LENGTH);
        assert_eq!(host.trail.last(), Some(&rounded(host.glicko)));
    }
}
