//! What the coach says to a move in a lesson or a puzzle.

use serde::{Deserialize, Serialize};

use super::Effect;
use crate::engine::{Analysis, Value, solve};
use crate::game::{Cell, Outcome, Position};

/// The coach's verdict on a move. It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    /// The move is right, and nothing more is asked.
    Solved,
    /// The move is right so far, and the computer defends with this cell.
    GoesOn(Cell),
    /// The move wins, but not within the moves that are left.
    Slower,
    /// The move is wrong, as this reply shows. There is no reply if the move ends the game.
    Wrong(Option<Cell>),
}

impl Ruling {
    /// Judges a legal move in a puzzle, whose player has so many moves left to win in.
    pub fn in_puzzle(position: &Position, cell: Cell, moves_left: usize) -> Self {
        let after = position.play(cell).unwrap_or(*position);
        Self::by_proof(&after, &solve(&after), moves_left)
    }

    /// Judges a puzzle's move by what is proven of the position `after` it.
    pub(super) fn by_proof(after: &Position, found: &Analysis, moves_left: usize) -> Self {
        let moves_needed = 1 + usize::from(found.plies.unwrap_or(0)) / 2;
        match (found.value, found.best) {
            _ if after.outcome() == Some(Outcome::Win(after.turn().other())) => Self::Solved,
            // In misère it is the loser who ends the game.
            (Some(Value::Loss), _) if moves_needed == 1 => Self::Solved,
            (Some(Value::Loss), Some(reply)) if moves_needed <= moves_left => Self::GoesOn(reply),
            (Some(Value::Loss), _) => Self::Slower,
            _ => Self::Wrong(Effect::clearest(after, found.equals, None)),
        }
    }

    pub fn reply(self) -> Option<Cell> {
        match self {
            Self::GoesOn(reply) | Self::Wrong(Some(reply)) => Some(reply),
            _ => None,
        }
    }
}
