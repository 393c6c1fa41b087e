//! How a session ends, and what that counts for.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Moment, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct End {
    pub ending: Ending,
    pub at: Moment,
    /// Filled in by the store, for a result between two people.
    pub rating: Option<Rating>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    Won(Seat),
    Drawn,
    Resigned(Seat),
    TimedOut(Seat),
    /// No result: a challenge that never became a game, or a game that was called off.
    CalledOff(Cause),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Declined,
    Withdrawn,
    Expired,
    /// A player resigned before both had moved.
    Left,
    /// The time ran out before both had moved.
    NoMove,
    /// A casual game was left for a day.
    Idle,
    /// A casual game gave way to its player's next one.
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

impl Ending {
    pub fn winner(self) -> Option<Seat> {
        match self {
            Self::Won(seat) => Some(seat),
            Self::Resigned(seat) | Self::TimedOut(seat) => Some(seat.other()),
            Self::Drawn | Self::CalledOff(_) => None,
        }
    }

    /// There is none if the game was called off.
    pub fn verdict(self, seat: Seat) -> Option<Verdict> {
        match self.winner() {
            Some(winner) => Some(if winner == seat {
                Verdict::Win
            } else {
                Verdict::Loss
            }),
            None => (self == Self::Drawn).then_some(Verdict::Draw),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Rating {
    /// Each seat's rating before and after, rounded as it is shown.
    Changed([(i32, i32); 2]),
    Unrated(Unrated),
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Unrated {
    OutsideServer,
    StarterChosen,
    DailyLimit,
}

/// The score of a run of rematches.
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

    pub fn mirrored(self) -> Self {
        Self {
            wins: [self.wins[1], self.wins[0]],
            ..self
        }
    }
}
