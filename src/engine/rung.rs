//! The ladder of the `adaptive` level, on which each rung is a little stronger than the one below.
//!
//! The figures were chosen so that each rung scores about two thirds against the one below.
//! docs/performance.md says how to measure that.

use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use self::Strength::{Leaves, Mixed, Perfect};
use super::{Budget, Level, analysis};
use crate::game::{AnyRules, Cell, Position, Variant};

/// How a rung chooses its moves.
#[derive(Clone, Copy)]
enum Strength {
    /// On this scale 0 plays at random, 100 is `easy`, 200 `medium`, 300 `hard` and 400 `perfect`. In
    /// between, dice choose a neighbour for each move: 240 plays four moves in ten as `hard` does.
    Mixed(u16),
    /// Ultimate's search stops after so many leaves.
    Leaves(u32),
    Perfect,
}

/// One rung of one variant's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rung {
    variant: Variant,
    number: u8,
}

impl Rung {
    /// Returns the rung with this number, counted from 1, or else the nearest that the ladder has.
    pub fn new(variant: Variant, number: u8) -> Self {
        let number = number.clamp(1, ladder(variant).len() as u8);
        Self { variant, number }
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn number(self) -> u8 {
        self.number
    }

    pub fn top(self) -> Self {
        Self::new(self.variant, u8::MAX)
    }

    /// Says whether a move may take the engine's full search.
    pub fn searches_fully(self) -> bool {
        !matches!(self.strength(), Mixed(..=300) | Leaves(..=1000))
    }

    /// Chooses a move. There is none once the game is over.
    pub fn choose(self, position: &Position, budget: &Budget, rng: &mut SmallRng) -> Option<Cell> {
        let level = match (self.strength(), position.0) {
            (Leaves(leaves), AnyRules::Ultimate(rules)) if position.outcome().is_none() => {
                return analysis::judge(rules, leaves, budget, rng).best;
            }
            (Mixed(scale), _) => match (scale + rng.random_range(0..100)) / 100 {
                0 => return position.legal().choose(rng),
                1 => Level::Easy,
                2 => Level::Medium,
                3 => Level::Hard,
                _ => Level::Perfect,
            },
            _ => Level::Perfect,
        };
        level.choose_within(position, budget, rng)
    }

    fn strength(self) -> Strength {
        ladder(self.variant)[usize::from(self.number - 1)]
    }
}

#[rustfmt::skip]
fn ladder(variant: Variant) -> &'static [Strength] {
    match variant {
        Variant::Classic => &[Mixed(0), Mixed(100), Mixed(145), Mixed(185), Mixed(235), Mixed(300), Perfect],
        Variant::Misere => &[Mixed(0), Mixed(140), Mixed(225), Mixed(275), Mixed(340), Perfect],
        Variant::Vanishing => &[
            Mixed(0), Mixed(55), Mixed(118), Mixed(152), Mixed(178), Mixed(203), Mixed(233), Mixed(273),
            Mixed(315), Mixed(355), Mixed(382), Perfect,
        ],
        Variant::FourByFour => &[Mixed(0), Mixed(115), Mixed(165), Mixed(230), Perfect],
        Variant::FiveByFive => &[
            Mixed(0), Mixed(55), Mixed(115), Mixed(148), Mixed(178), Mixed(205), Mixed(233), Mixed(258),
            Mixed(285), Mixed(320), Perfect,
        ],
        Variant::Ultimate => &[
            Mixed(0), Mixed(103), Mixed(124), Mixed(144), Mixed(165), Mixed(188), Mixed(214), Mixed(240),
            Mixed(265), Mixed(290), Leaves(5), Leaves(14), Leaves(36), Leaves(120), Leaves(600),
            Leaves(4500), Perfect,
        ],
    }
}
