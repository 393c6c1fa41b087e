//! A good move. Of those that are equally good, it is one whose reason is the easiest to see.

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::Reason;
use super::punishment::sensible_moves;
use crate::engine::{Budget, Value, analyse_within};
use crate::game::{Cell, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
    /// The opponent can force a win, whatever is played.
    pub is_lost: bool,
}

/// Finds a hint for the side to move. There is none once the game is over.
pub fn hint(position: &Position, budget: &Budget, rng: &mut SmallRng) -> Option<Hint> {
    let found = analyse_within(position, budget, rng);
    let (reason, cells) = Reason::for_any(sensible_moves(position, &found), position, &found)?;
    Some(Hint {
        cell: cells.choose(rng)?,
        reason,
        is_lost: found.value == Some(Value::Loss),
    })
}
