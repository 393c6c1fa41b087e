//! The computer's levels.

use std::cmp::Reverse;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::{IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::prover::Prover;
use super::{Budget, analysis, tree};
use crate::game::{Cell, Cells, Position, Rules, with_rules};

/// How well the computer plays. It parses from, and displays as, the name that players type.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// It often notices its own win, and never blocks on purpose.
    Easy,
    /// It wins and blocks when it can, but does not see a fork coming.
    #[default]
    Medium,
    /// It makes forks, and nearly always stops them.
    Hard,
    /// It never gives away a result, except in Ultimate, where it plays by the full search.
    Perfect,
    /// It plays on a ladder that runs from random moves up to `Perfect`, at the rung that its opponent
    /// has reached. [`Level::choose`] knows no opponent, and so plays the bottom rung.
    Adaptive,
}

/// What makes a level.
struct Skill {
    /// The level sees this many moves ahead when it pays attention, and this many when it does not.
    sight: (u8, u8),
    attention: f64,
    /// Without a tree search, each move that looks equal gets this many random games. A few make it
    /// press while still varying.
    tie_breaks: usize,
    /// On 5×5 and Ultimate, its tree search plays this many random games.
    playouts: u64,
}

impl Level {
    /// Every level: the fixed ones from the weakest up, and then `Adaptive`. A later release may add more.
    pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

    /// Chooses a move, thinking for no longer than `think`. There is none once the game is over.
    pub fn choose(self, position: &Position, think: Duration, seed: u64) -> Option<Cell> {
        self.choose_within(
            position,
            &Budget::new(think),
            &mut SmallRng::seed_from_u64(seed),
        )
    }

    /// Returns the level above this one.
    pub(crate) fn next(self) -> Option<Self> {
        match self {
            Self::Easy => Some(Self::Medium),
            Self::Medium => Some(Self::Hard),
            Self::Hard => Some(Self::Perfect),
            Self::Perfect | Self::Adaptive => None,
        }
    }

    pub(crate) fn choose_within(
        self,
        position: &Position,
        budget: &Budget,
        rng: &mut SmallRng,
    ) -> Option<Cell> {
        position.legal().next()?;
        with_rules!(position.0, rules => self.choose_in(rules, budget, rng))
    }

    fn skill(self) -> Skill {
        match self {
            Self::Adaptive => Skill {
                sight: (0, 0),
                attention: 1.0,
                tie_breaks: 0,
                playouts: 0,
            },
            Self::Easy => Skill {
                sight: (1, 0),
                attention: 0.6,
                tie_breaks: 0,
                playouts: 0,
            },
            Self::Medium => Skill {
                sight: (2, 2),
                attention: 1.0,
                tie_breaks: 0,
                playouts: 30,
            },
            Self::Hard => Skill {
                sight: (5, 3),
                attention: 0.75,
                tie_breaks: 4,
                playouts: 600,
            },
            Self::Perfect => Skill {
                sight: (u8::MAX, u8::MAX),
                attention: 1.0,
                tie_breaks: 12,
                playouts: 0,
            },
        }
    }

    fn choose_in<R: Rules>(self, position: R, budget: &Budget, rng: &mut SmallRng) -> Option<Cell> {
        let mut prover = Prover::new(budget.part(2));
        if self == Self::Perfect && !R::SOLVED {
            return analysis::search(position, &mut prover, budget, rng).best;
        }
        let skill = self.skill();
        let sight = if rng.random_bool(skill.attention) {
            skill.sight.0
        } else {
            skill.sight.1
        };
        let mut good_moves = || {
            prover
                .look(position, sight)
                .map_or(position.moves(), |proof| proof.best)
        };
        if R::SIZE > 4 && skill.playouts > 0 {
            return tree::choose(position, good_moves(), skill.playouts, rng);
        }
        if R::SIZE <= 3 || self != Self::Perfect {
            return by_promise(position, good_moves(), skill.tie_breaks, rng)
                .first()
                .copied();
        }
        // 4×4 and 5×5 are so drawn that it takes many more games to find the moves that press.
        let pressing = by_promise(position, position.moves(), 30 * skill.tie_breaks, rng);
        prover
            .first_to_draw(position, &pressing)
            .or_else(|| prover.solve(position)?.best.choose(rng))
    }
}

/// Orders moves by how well they do in so many random games, with equal ones in any order.
fn by_promise<R: Rules>(position: R, moves: Cells, games: usize, rng: &mut SmallRng) -> Vec<Cell> {
    let mut moves: Vec<Cell> = moves.collect();
    moves.shuffle(rng);
    moves.sort_by_cached_key(|&cell| {
        let score: f32 = (0..games)
            .map(|_| tree::playout(position.after(cell), rng))
            .sum();
        Reverse((2.0 * score) as u32)
    });
    moves
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Waiting;
    use crate::game::{Game, Variant};

    #[test]
    fn a_search_hurries_when_others_wait() {
        let waiting = Waiting::new(1.into());
        let budget = Budget::shared(Duration::from_secs(3600), waiting);
        let start = Game::new(Variant::Ultimate);
        assert!(
            Level::Perfect
                .choose_within(start.position(), &budget, &mut SmallRng::seed_from_u64(1))
                .is_some()
        );
    }
}
