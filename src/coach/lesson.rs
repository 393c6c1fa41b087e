//! A ladder of lessons, one idea each, on positions that are found by playing at random.

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::Ruling;
use super::tactics::{allowing_a_capture, allowing_a_fork, blocks, captures, forks, wins};
use crate::engine::{Value, solve};
use crate::game::{Cell, Cells, Game, Position, Variant};

/// So many right answers in a row earn a lesson's star.
pub const RIGHT_FOR_A_STAR: u8 = 5;

/// The lessons, in the order in which they are taught. They are stored under these names.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Win,
    Block,
    WinFirst,
    Fork,
    StopFork,
    /// Every opening move draws, so this lesson is about the answer to one.
    FirstMove,
    /// This lesson is about where a move sends the opponent in Ultimate.
    Sending,
}

impl Lesson {
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// Returns the lesson's place in the ladder, counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Returns the first lesson that has no star yet.
    pub fn to_do(stars: &[Self]) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|lesson| !stars.contains(lesson))
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// Returns a game whose position asks for this idea and no other, and is not the `last` one.
    pub fn task(self, last: Option<&Position>, rng: &mut SmallRng) -> Game {
        let (variant, plies) = match self {
            Self::FirstMove => (Variant::Classic, 1..=1),
            Self::Sending => (Variant::Ultimate, 12..=22),
            _ => (Variant::Classic, 2..=6),
        };
        loop {
            let mut game = Game::new(variant);
            for _ in 0..rng.random_range(plies.clone()) {
                game = game.with(game.position().legal().choose(rng));
            }
            if last != Some(game.position()) && self.suits(game.position()) {
                return game;
            }
        }
    }

    /// Judges `cell`, which must be a legal move in one of this lesson's tasks.
    pub fn rule(self, position: &Position, cell: Cell) -> Ruling {
        if self.right_moves(position).contains(cell) {
            return Ruling::Solved;
        }
        let punishment = |after: Position| {
            let plain = [wins, captures, blocks, forks]
                .into_iter()
                .find_map(|moves| moves(&after).next());
            plain.or_else(|| solve(&after).best)
        };
        Ruling::Wrong(position.play(cell).ok().and_then(punishment))
    }

    /// Returns the moves that this idea asks for.
    pub fn right_moves(self, position: &Position) -> Cells {
        match self {
            Self::Win | Self::WinFirst => wins(position),
            Self::Block => blocks(position),
            Self::Fork => forks(position),
            Self::StopFork => position.legal() - allowing_a_fork(position),
            Self::FirstMove => solve(position).equals,
            Self::Sending => position.legal() - allowing_a_capture(position),
        }
    }

    pub(super) fn suits(self, position: &Position) -> bool {
        let (right, legal) = (self.right_moves(position), position.legal());
        let (own, theirs) = (wins(position), blocks(position));
        let is_quiet = own.is_empty() && theirs.is_empty();
        let worth = |value: Value| {
            position.moves_that(|after| solve(after).value == Some(value.opposite()))
        };
        !right.is_empty()
            && right != legal
            && match self {
                // With a fork to fall back on, no reply would punish a missed win.
                Self::Win | Self::WinFirst if !forks(position).is_empty() => false,
                Self::Win => own.len() == 1 && theirs.is_empty(),
                Self::Block => own.is_empty() && solve(position).value != Some(Value::Loss),
                Self::WinFirst => own.len() == 1 && theirs.len() == 1 && own != theirs,
                // A move that is good for some other reason must not be called wrong.
                Self::Fork => is_quiet && right == worth(Value::Win),
                Self::StopFork => is_quiet && right == worth(Value::Draw),
                Self::FirstMove => true,
                Self::Sending => {
                    position.playable_boards().len() == 1
                        && captures(position).is_empty()
                        && right.len() <= 3
                }
            }
    }
}
