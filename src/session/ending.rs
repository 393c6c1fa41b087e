//! How a session ends, and what that counts for.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Moment, Seat};
use crate::engine::Level;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub ending: Ending,
    pub at: Moment,
    /// This seat has given up the whole match, whatever the score.
    pub match_left_by: Option<Seat>,
    /// The store fills this in, for a result between two people.
    pub rating: Option<Rating>,
    /// The store fills this in, if the player is now ready for another level of the computer.
    pub next_level: Option<Level>,
    /// The store fills this in, with the numbers of the player's rung before and after a game against
    /// `adaptive`.
    pub climbed: Option<[u8; 2]>,
}

impl End {
    pub fn is_rated(&self) -> bool {
        matches!(self.rating, Some(Rating::Changed(_)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat),
    Drawn,
    Resigned(Seat),
    TimedOut(Seat),
    /// There is no result, as the challenge never became a game or the game was called off.
    CalledOff(Cause),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    Declined,
    Withdrawn,
    Expired,
    /// A player resigned before both had moved.
    Left,
    /// The time ran out before both had moved.
    NoMove,
    /// A game with no clock was left for a day.
    Idle,
    /// A game gave way to its player's next one.
    Replaced,
    Admin,
    /// The board can no longer be shown.
    Unreachable,
}

/// A result, for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    /// Returns the points that it earns in a tournament or a month.
    pub fn points(self) -> u32 {
        match self {
            Self::Win => 2,
            Self::Draw => 1,
            Self::Loss => 0,
        }
    }
}

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Resigned(seat) | Self::TimedOut(seat) => Some(seat.other()),
            Self::Drawn | Self::CalledOff(_) => None,
        }
    }

    pub fn has_result(self) -> bool {
        !matches!(self, Self::CalledOff(_))
    }

    /// Returns the result for one seat. There is none if the game was called off.
    pub fn verdict(self, seat: Seat) -> Option<Verdict> {
        match self.winner() {
            Some(winner) if winner == seat => Some(Verdict::Win),
            Some(_) => Some(Verdict::Loss),
            None if self.has_result() => Some(Verdict::Draw),
            None => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// Each seat has its rating before and after, rounded as it is shown.
    Changed([(i32, i32); 2]),
    Unrated(Unrated),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    OutsideServer,
    StarterChosen,
    DailyLimit,
    TieBreak,
    /// One of the players had their data erased in the last day.
    Erased,
}

/// The score of a match, or of a run of rematches. It is stored under these names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Score {
    pub fn after(mut self, ending: Ending) -> Self {
        if let Some(winner) = ending.winner() {
            self.wins[winner] += 1;
        }
        self.draws += u32::from(ending == Ending::Drawn);
        self
    }

    pub fn games(self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    pub fn leader(self) -> Option<Seat> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.wins[seat] > self.wins[seat.other()])
    }

    pub fn mirrored(self) -> Self {
        Self {
            wins: [self.wins[1], self.wins[0]],
            ..self
        }
    }
}
