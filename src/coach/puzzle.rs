//! The daily puzzle: a win in so many moves, from the list that `examples/mine.rs` makes.

use super::{Day, Ruling};
use crate::game::{Cell, Game, Variant};

/// The list holds whole weeks of lines, each `variant;moves;solution`. Stored games name a puzzle by
/// its day, so a released list never changes.
pub(super) const LIST: &str = include_str!("../../config/puzzles.txt");

/// The first line is for Monday 28 December 2026. The list repeats, both before and after that day.
pub(super) const FIRST_DAY: Day = Day(20_815);

pub struct Puzzle {
    /// These moves lead to the puzzle's position.
    pub game: Game,
    /// The solution has both sides' moves, with the longest defence.
    pub solution: Vec<Cell>,
}

impl Puzzle {
    /// The days take these variants in turn.
    pub(super) const VARIANTS: [Variant; 3] =
        [Variant::Vanishing, Variant::FiveByFive, Variant::Ultimate];

    pub fn of(day: Day) -> Self {
        let index =
            (i64::from(day.0) - i64::from(FIRST_DAY.0)).rem_euclid(LIST.lines().count() as i64);
        let line = LIST.lines().nth(index as usize);
        line.and_then(Self::read).expect("a test reads every line")
    }

    fn read(line: &str) -> Option<Self> {
        let mut fields = line.split(';');
        let variant: Variant = fields.next()?.parse().ok()?;
        let game = Game::parse(variant, fields.next()?).ok()?;
        let solution = fields
            .next()?
            .split(' ')
            .map(|number| Cell::new(number.parse().ok()?));
        Some(Self {
            game,
            solution: solution.collect::<Option<_>>()?,
        })
    }

    /// Returns how many moves of their own the player has left, once the game has got this far.
    pub fn moves_left(&self, so_far: &Game) -> usize {
        let end = self.game.moves().len() + self.solution.len();
        end.saturating_sub(so_far.moves().len()).div_ceil(2)
    }

    /// Judges `cell`, which must be a legal move of the player's.
    pub fn rule(&self, so_far: &Game, cell: Cell) -> Ruling {
        Ruling::in_puzzle(so_far.position(), cell, self.moves_left(so_far))
    }
}
