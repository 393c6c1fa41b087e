//! What a variant must say about itself, and the words that it says it in.

use std::hash::Hash;

use super::{Cell, Cells};

/// A side, named for when it moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that starts.
    First,
    /// The side that replies.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// Returns the opponent.
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// Returns whose turn it is after this many moves.
    pub(crate) fn after(plies: usize) -> Self {
        Self::BOTH[plies % 2]
    }
}

/// How a game was decided on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Side),
    /// No one won.
    Draw,
}

/// The rules of one variant, on its own bitboards. The engine is generic over this, so that its loops are compiled for
/// each variant. `Default` is the start.
pub(crate) trait Rules: Copy + Default + Eq + Hash + 'static {
    /// Whether any position can be solved in the time of a move.
    const SOLVED: bool;

    /// The board has this many cells along one edge.
    const SIZE: u8;

    /// Whether the board has nine cells, each played at most once, so that a row of number
    /// reactions can play it.
    const SUITS_REACTIONS: bool = false;

    /// Returns the cell at a row and a column, which are both counted from 0.
    fn cell_at(row: u8, column: u8) -> Cell {
        Cell(row * Self::SIZE + column + 1)
    }

    fn turn(&self) -> Side;

    fn outcome(&self) -> Option<Outcome>;

    fn marks(&self, side: Side) -> Cells;

    /// Returns the legal moves, provided that the game is not over.
    fn moves(&self) -> Cells;

    /// Returns the position after one of [`Self::moves`].
    fn after(self, cell: Cell) -> Self;

    /// Returns the line that ended the game, which in Ultimate is a line of small boards.
    fn line(&self) -> Cells;

    /// Returns the marks that are next to vanish.
    fn fading(&self) -> Cells {
        Cells::default()
    }

    /// Says whether every line is blocked, on a board that is too large to be worth playing out.
    fn is_dead(&self) -> bool {
        false
    }

    /// Returns the cells on which `side` would win at once, if it could play there now.
    fn threats(&self, side: Side) -> Cells;

    /// Returns the cells of each line by which `side` can still win, on a grid whose marks stay.
    fn open_lines(&self, _side: Side) -> Vec<Cells> {
        Vec::new()
    }

    /// Returns the most moves that the game can still take.
    fn plies_left(&self) -> u8;

    /// Returns false only if `side` certainly cannot force a win within `plies` moves. This spares the
    /// solver hopeless searches.
    fn may_win(&self, _side: Side, _plies: u8) -> bool {
        true
    }

    /// Returns the moves to try where none wins at once, with the likeliest first. Any that is left out
    /// is no better than these.
    fn moves_to_try(&self) -> impl Iterator<Item = Cell> {
        let blocks = self.threats(self.turn().other()) & self.moves();
        blocks.chain(self.moves() - blocks)
    }

    /// Returns one position for all that play alike, given the same [`Self::plies_left`].
    fn canonical(self) -> Self {
        self
    }

    /// Returns the moves that win at once.
    fn wins(&self) -> Cells {
        self.threats(self.turn()) & self.moves()
    }

    /// Plays to the end at random, but never misses a win. `roll(n)` gives a number below `n`.
    fn playout(mut self, roll: &mut impl FnMut(u32) -> u32) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            if !self.wins().is_empty() {
                return Outcome::Win(self.turn());
            }
            let blocks = self.threats(self.turn().other()) & self.moves();
            let mut moves = if blocks.is_empty() {
                self.moves()
            } else {
                blocks
            };
            let pick = roll(moves.len() as u32) as usize;
            self = self.after(moves.nth(pick).expect("a game that is not over has a move"));
        }
    }

    /// Returns how many of the next `plies` moves are `side`'s.
    fn moves_within(&self, side: Side, plies: u8) -> u32 {
        (u32::from(plies) + u32::from(self.turn() == side)) / 2
    }
}
