//! What the coach says to a move in a lesson or a puzzle.

use serde::{Deserialize, Serialize};

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::tactics::{blocks, captures, forks, wins};
use crate::game::{Cell, Position};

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
    pub fn reply(self) -> Option<Cell> {
        match self {
            Self::GoesOn(reply) | Self::Wrong(Some(reply)) => Some(reply),
            _ => None,
        }
    }
}

/// What the reply to a wrong move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Punishment {
    Wins,
    TakesBoard,
    Forks,
    Blocks,
    /// The reply forces a win.
    Presses,
    /// The reply leaves the player no forced win.
    Escapes,
    /// The wrong move has ended the game.
    Ends,
}

impl Punishment {
    /// Returns what can be seen of a reply on the board, if anything.
    pub fn seen(position: &Position, reply: Option<Cell>) -> Option<Self> {
        let Some(reply) = reply else {
            return Some(Self::Ends);
        };
        let kinds = [
            (Self::Wins, wins(position)),
            (Self::TakesBoard, captures(position)),
            (Self::Forks, forks(position)),
            (Self::Blocks, blocks(position)),
        ];
        kinds
            .into_iter()
            .find_map(|(kind, cells)| cells.contains(reply).then_some(kind))
    }
}
