//! The computer's four levels.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::prover::Prover;
use super::{Budget, analysis, tree};
use crate::game::{Cell, Position, Rules, with_rules};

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
    /// Often notices its own win, and never blocks on purpose.
    Easy,
    /// Wins and blocks when it can, but does not see a fork coming.
    #[default]
    Medium,
    /// Makes forks, and nearly always stops them.
    Hard,
    /// Never gives away a result, except in Ultimate, where it is the full search.
    Perfect,
}

/// What makes a level.
struct Skill {
    /// How many moves ahead it sees when it pays attention, and when it does not.
    sight: (u8, u8),
    attention: f64,
    /// Without a tree search, the random games for each move that looks equal: a few, to press while still varying.
    tie_breaks: usize,
    /// On 5×5 and Ultimate, the size of its tree search.
    playouts: u64,
}

impl Level {
    /// Chooses a move, thinking for no longer than `think`. There is none once the game is over.
    pub fn choose(self, position: &Position, think: Duration, seed: u64) -> Option<Cell> {
        self.choose_within(
            position,
            &Budget::new(think),
            &mut SmallRng::seed_from_u64(seed),
        )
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
        let equals = prover
            .look(position, sight)
            .map_or(position.moves(), |proof| proof.best);
        if R::SIZE > 4 && skill.playouts > 0 {
            return tree::choose(position, equals, skill.playouts, rng);
        }
        // 4×4 and 5×5 are so drawn that it takes many more to find the moves that press.
        let tie_breaks = skill.tie_breaks
            * if R::SIZE > 3 && self == Self::Perfect {
                30
            } else {
                1
            };
        let promise = |cell| {
            (0..tie_breaks)
                .map(|_| tree::playout(position.after(cell), rng))
                .sum::<f32>()
        };
        let promises: Vec<f32> = equals.map(promise).collect();
        let most = promises.iter().copied().fold(0.0, f32::max);
        equals
            .zip(promises)
            .filter(|&(_, promise)| promise == most)
            .map(|(cell, _)| cell)
            .choose(rng)
    }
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
