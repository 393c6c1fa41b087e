//! A game as its list of moves, and its written form.

use std::fmt;

use rand::Rng;
use rand::seq::IteratorRandom;

use super::{Cell, IllegalMove, Position, Variant};

/// The moves of a game, all legal. It displays in the notation: cell numbers separated by spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    variant: Variant,
    moves: Vec<Cell>,
    position: Position,
}

impl Game {
    /// Makes a game with no moves yet.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            moves: Vec::new(),
            position: Position::new(variant),
        }
    }

    /// Reads a game in the notation.
    ///
    /// # Errors
    /// At the first word that is not a legal move.
    pub fn parse(variant: Variant, notation: &str) -> Result<Self, IllegalMove> {
        let mut game = Self::new(variant);
        for word in notation.split_whitespace() {
            game.play(
                word.parse()
                    .ok()
                    .and_then(Cell::new)
                    .ok_or(IllegalMove::NoSuchCell)?,
            )?;
        }
        Ok(game)
    }

    /// Adds a move.
    ///
    /// # Errors
    /// If the move is not legal, and then the game is unchanged.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        self.position = self.position.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// Returns the moves so far.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// Returns the position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Plays a whole game at random.
    pub(crate) fn random(variant: Variant, rng: &mut impl Rng) -> Self {
        let mut game = Self::new(variant);
        while let Some(cell) = game.position.legal().choose(rng) {
            game = game.with([cell]);
        }
        game
    }

    pub(crate) fn variant(&self) -> Variant {
        self.variant
    }

    /// Returns the game with more moves, up to any that is not legal.
    pub(crate) fn with(&self, more: impl IntoIterator<Item = Cell>) -> Self {
        let mut game = self.clone();
        let _ = more.into_iter().try_for_each(|cell| game.play(cell));
        game
    }

    /// Returns each position that the game has had, from the empty board to its last.
    pub(crate) fn positions(&self) -> Vec<Position> {
        let mut moves = self.moves.iter();
        let next = |position: &Position| position.play(*moves.next()?).ok();
        std::iter::successors(Some(Position::new(self.variant)), next).collect()
    }

    /// Returns the game as it was after its first `plies` moves.
    pub(crate) fn until(&self, plies: usize) -> Self {
        Self::new(self.variant).with(self.moves.iter().copied().take(plies))
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves
            .iter()
            .enumerate()
            .try_for_each(|(ply, cell)| write!(f, "{}{cell}", if ply == 0 { "" } else { " " }))
    }
}
