//! An endless run of puzzles, which are found in random games and proven when they are asked for.

use std::time::Duration;

use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::{Puzzle, Ruling};
use crate::engine::{Budget, Value, prove, solve};
use crate::game::{Cell, Game, Position, Variant};

/// The puzzles get harder after this many are solved, and easier after this many are missed.
pub const SOLVED_FOR_HARDER: u8 = 3;
const MISSED_FOR_EASIER: u8 = 2;

/// Each move that a player tries is proven, so on a large board every one must be this quick to prove.
const PROOF: Duration = Duration::from_millis(5);

/// How far a run has got. It is stored under these field names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Practice {
    /// The run is at puzzles that are won in this many moves.
    pub length: u8,
    /// These count the puzzles since the length last changed.
    pub solved: u8,
    pub missed: u8,
    /// The player has this many moves left in the current puzzle.
    pub moves_left: u8,
    /// This move wins in the current position.
    pub answer: Option<Cell>,
}

impl Practice {
    pub const START: Self = Self {
        length: 1,
        solved: 0,
        missed: 0,
        moves_left: 1,
        answer: None,
    };

    /// Returns the most moves that a variant's puzzles take.
    pub fn longest(variant: Variant) -> u8 {
        match variant {
            Variant::Classic | Variant::Misere | Variant::FourByFour => 3,
            Variant::Vanishing => 4,
            Variant::FiveByFive | Variant::Ultimate => 5,
        }
    }

    /// Returns the run after a move in `so_far`. A puzzle that is solved with a hint counts neither way.
    pub fn after(mut self, so_far: &Game, cell: Cell, ruling: Ruling, is_helped: bool) -> Self {
        match ruling {
            Ruling::Solved => self.solved += u8::from(!is_helped),
            Ruling::Wrong(_) => self.missed += 1,
            Ruling::Slower => {}
            Ruling::GoesOn(reply) => {
                self.moves_left = self.moves_left.saturating_sub(1);
                self.answer = solve(so_far.with([cell, reply]).position()).best;
            }
        }
        let length = if self.solved >= SOLVED_FOR_HARDER {
            self.length.saturating_add(1)
        } else if self.missed >= MISSED_FOR_EASIER {
            self.length.saturating_sub(1)
        } else {
            return self;
        };
        Self {
            length: length.clamp(1, Self::longest(so_far.variant())),
            solved: 0,
            missed: 0,
            ..self
        }
    }

    /// Finds the run's next puzzle, which is not the `last` one. Long ones are rare in the
    /// daily puzzle's variants, so there it is a shorter one if half of the budget finds no other.
    pub fn next(
        self,
        variant: Variant,
        last: Option<&Position>,
        budget: &Budget,
        rng: &mut SmallRng,
    ) -> (Self, Game) {
        let (length, budget) = (self.length.clamp(1, Self::longest(variant)), budget.part(2));
        let is_large = Position::new(variant).size() > 4;
        let proof = || Budget::new(if is_large { PROOF } else { Duration::MAX });
        let mut longest: Option<(Self, Game)> = None;
        loop {
            let game = Game::random(variant, rng);
            let stages = game.positions().into_iter().enumerate().skip(2).rev();
            let proven = stages.map_while(|(ply, it)| Some((ply, it, prove(&it, &proof())?)));
            for (ply, position, found) in proven {
                let Some(plies) = found.plies.filter(|_| found.value == Some(Value::Win)) else {
                    continue;
                };
                let (moves, shortest) = (
                    plies.div_ceil(2),
                    longest.as_ref().map_or(1, |(it, _)| it.moves_left + 1),
                );
                if (shortest..=length).contains(&moves)
                    && last != Some(&position)
                    && 2 * found.equals.len() <= position.legal().len()
                    && is_fit(variant, &position, moves, &proof)
                {
                    let practice = Self {
                        moves_left: moves,
                        answer: found.best,
                        ..self
                    };
                    longest = Some((practice, game.until(ply)));
                }
            }
            let is_good = |(it, _): &mut (Self, _)| {
                it.moves_left == length
                    || (Puzzle::VARIANTS.contains(&variant) && budget.is_spent())
            };
            if let Some(found) = longest.take_if(is_good) {
                return found;
            }
        }
    }
}

/// Says whether a position that is won in so many moves makes a puzzle, as it does if some move does not
/// win. A daily puzzle has only one first move that wins at all, so one with a second, however slow, is
/// never a daily puzzle or its mirror image.
pub(super) fn is_fit(
    variant: Variant,
    position: &Position,
    moves: u8,
    proof: &dyn Fn() -> Budget,
) -> bool {
    winning_moves(position, moves, proof).is_some_and(|winning| {
        let could_be_daily = Puzzle::VARIANTS.contains(&variant) && moves > 1 && winning == 1;
        winning < position.legal().len() && !could_be_daily
    })
}

/// Counts the moves that win, however slowly. There is no count unless everything that the player
/// could try, up to the end of the puzzle, is quick to prove.
fn winning_moves(position: &Position, moves: u8, proof: &dyn Fn() -> Budget) -> Option<usize> {
    let mut winning = 0;
    for cell in position.legal() {
        let after = position.play(cell).ok()?;
        let found = prove(&after, &proof())?;
        let ruling = Ruling::by_proof(&after, &found, moves.into());
        winning += usize::from(!matches!(ruling, Ruling::Wrong(_)));
        if let Ruling::GoesOn(reply) = ruling {
            let next = after.play(reply).ok()?;
            prove(&next, &proof())?;
            winning_moves(&next, moves - 1, proof)?;
        }
    }
    Some(winning)
}
