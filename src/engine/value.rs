//! What a search finds out about a position.

use crate::game::{Cell, Outcome, Side};

/// The result of best play for one side, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Value {
    /// The opponent can force a win.
    Loss,
    /// Neither side can force a win.
    Draw,
    /// This side can force a win.
    Win,
}

impl Value {
    pub(crate) fn of(outcome: Outcome, side: Side) -> Self {
        match outcome {
            Outcome::Win(winner) if winner == side => Self::Win,
            Outcome::Win(_) => Self::Loss,
            Outcome::Draw => Self::Draw,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    pub(super) fn score(self) -> f32 {
        f32::from(self as u8) / 2.0
    }
}

/// What the engine makes of a position. A finished game has no move and no value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// The move that it would play.
    pub best: Option<Cell>,
    /// The value for the side to move, if proven.
    pub value: Option<Value>,
    /// The moves to the end of a win or loss, with the winner fastest and the loser slowest, if proven.
    pub plies: Option<u8>,
    /// The random games that the search played.
    pub playouts: u64,
}
