//! A good move. Of those that are equally good, it is one whose reason is the easiest to see.

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::Reason;
use super::punishment::sensible_moves;
use crate::engine::{Analysis, Value};
use crate::game::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The opponent can force a win, whatever is played.
    pub is_lost: bool,
}

/// Picks a hint for the side to move, from what the engine has `found`. There is none once the game is over.
pub fn hint(position: &Position, found: &Analysis, rng: &mut SmallRng) -> Option<Hint> {
    let (reason, cells) = Reason::for_any(sensible_moves(position, found), position, found)?;
    Some(Hint {
        cell: cells.choose(rng)?,
        reason,
        is_lost: found.value == Some(Value::Loss),
    })
}
