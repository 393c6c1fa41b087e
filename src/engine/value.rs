//! What a search finds out about a position.

use crate::game::{Cell, Cells, Outcome, Side};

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
    /// The engine would play this move.
    pub best: Option<Cell>,
    /// The value for the side to move, if proven.
    pub value: Option<Value>,
    /// The moves to the end of a win or loss, with the winner fastest and the loser slowest, if proven.
    pub plies: Option<u8>,
    /// Every move that is known to be as good as `best`.
    pub(crate) equals: Cells,
    /// This is the search's own estimate of the chances, in thousandths.
    pub(super) estimate: Option<u16>,
}

impl Analysis {
    /// Returns the expected score of the side to move, from 0 to 1, where a draw is a half. It is exact
    /// if the value is proven, and an estimate otherwise.
    pub fn chances(&self) -> Option<f64> {
        let estimate = self
            .estimate
            .map(|thousandths| f64::from(thousandths) / 1000.0);
        self.value.map(|value| value.score().into()).or(estimate)
    }

    /// Makes an estimate, which is never 0 or 1, since only a proof is certain.
    pub(super) fn estimated(chances: f32) -> Self {
        let estimate = Some((chances * 1000.0).round().clamp(1.0, 999.0) as u16);
        Self {
            estimate,
            ..Self::default()
        }
    }
}
