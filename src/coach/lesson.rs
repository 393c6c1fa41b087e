//! A ladder of lessons, one idea each, on positions that are found by playing at random.

use rand::RngExt;
use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::punishment::sensible_moves;
use super::tactics::{allowing_a_capture, allowing_a_fork, blocks, captures, forks, wins};
use super::{Effect, Outlook, Ruling};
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
    /// The course for Ultimate begins here, with its whole rule.
    SmallBoard,
    /// This lesson is about where a move sends the opponent.
    Sending,
    /// This lesson is about the free choice that follows from being sent to a closed board.
    ClosedBoard,
    BigLine,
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

    pub fn variant(self) -> Variant {
        match self {
            Self::SmallBoard | Self::Sending | Self::ClosedBoard | Self::BigLine => {
                Variant::Ultimate
            }
            _ => Variant::Classic,
        }
    }

    /// Returns what follows from the reply to a wrong move, where that cannot be seen on the board.
    pub fn outlook(self) -> Option<Outlook> {
        match self {
            Self::Fork => Some(Outlook::NoWin),
            Self::FirstMove => Some(Outlook::Fork),
            _ => None,
        }
    }

    /// Returns a game whose position asks for this idea and no other, and is not the `last` one.
    pub fn task(self, last: Option<&Position>, rng: &mut SmallRng) -> Game {
        let plies = match self {
            Self::FirstMove => 1..=1,
            Self::SmallBoard | Self::Sending => 12..=22,
            Self::ClosedBoard => 20..=36,
            Self::BigLine => 36..=56,
            _ => 2..=6,
        };
        loop {
            let (game, first) = (
                Game::random(self.variant(), rng),
                rng.random_range(plies.clone()),
            );
            let mut positions = game
                .positions()
                .into_iter()
                .enumerate()
                .take(plies.end() + 1)
                .skip(first);
            if let Some((ply, _)) = positions.find(|(_, it)| last != Some(it) && self.suits(it)) {
                return game.until(ply);
            }
        }
    }

    /// Judges `cell`, which must be a legal move in one of this lesson's tasks.
    pub fn rule(self, position: &Position, cell: Cell) -> Ruling {
        if self.right_moves(position).contains(cell) {
            return Ruling::Solved;
        }
        Ruling::Wrong(self.reply(position, cell))
    }

    /// Returns the reply that punishes a wrong move.
    fn reply(self, position: &Position, cell: Cell) -> Option<Cell> {
        let after = position.play(cell).ok()?;
        let replies = match self {
            Self::SmallBoard | Self::BigLine => {
                after.moves_that(|next| self.right_moves(next).is_empty())
            }
            Self::Sending | Self::ClosedBoard => captures(&after),
            _ => sensible_moves(&after, &solve(&after)),
        };
        Effect::clearest(&after, replies, None)
    }

    /// Returns the moves that this idea asks for.
    pub fn right_moves(self, position: &Position) -> Cells {
        match self {
            Self::Win | Self::WinFirst | Self::BigLine => wins(position),
            Self::Block => blocks(position),
            Self::Fork => forks(position),
            Self::StopFork => position.legal() - allowing_a_fork(position),
            Self::FirstMove => solve(position).equals,
            Self::SmallBoard => captures(position),
            Self::Sending | Self::ClosedBoard => position.legal() - allowing_a_capture(position),
        }
    }

    pub(super) fn suits(self, position: &Position) -> bool {
        let (right, legal) = (self.right_moves(position), position.legal());
        let (own, theirs) = (wins(position), blocks(position));
        let is_quiet = own.is_empty() && theirs.is_empty();
        let worth = |value: Value| {
            position.moves_that(|after| solve(after).value == Some(value.opposite()))
        };
        let is_sent = position.playable_boards().len() == 1;
        let giving_a_choice = || position.moves_that(|after| after.playable_boards().len() > 1);
        let is_each_punished = || {
            let mut wrong = legal - right;
            wrong.all(|cell| self.reply(position, cell).is_some())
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
                Self::SmallBoard => is_sent && own.is_empty() && is_each_punished(),
                Self::Sending | Self::ClosedBoard if !is_sent || !captures(position).is_empty() => {
                    false
                }
                Self::Sending => right.len() <= 3 && giving_a_choice().is_empty(),
                Self::ClosedBoard => right.len() <= 4 && legal - right == giving_a_choice(),
                Self::BigLine => !is_sent && captures(position) != own && is_each_punished(),
            }
    }
}
