//! The engine at full strength: the prover where it reaches, and a search that judges elsewhere.

use std::any::Any;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::best_first::Search;
use super::net::TRAINED;
use super::prover::Prover;
use super::{Analysis, Budget, Value, tree};
use crate::game::{Position, Rules, SYMMETRIES, Ultimate, with_rules};

const LEAVES_PER_CLOCK_CHECK: u32 = 32;

/// For a variant that is too large to solve and has no evaluation of its own.
const PLAYOUTS: u64 = 20_000;

/// Analyses a position on this thread. Every variant but Ultimate is always solved. There the search stops after
/// `think`, or as soon as it has proven the result. `seed` decides among equal moves.
pub fn analyse(position: &Position, think: Duration, seed: u64) -> Analysis {
    let (budget, mut rng) = (Budget::new(think), SmallRng::seed_from_u64(seed));
    with_rules!(position.0, rules => search(rules, &mut Prover::new(budget.clone()), &budget, &mut rng))
}

pub(crate) fn search<R: Rules>(
    position: R,
    prover: &mut Prover<R>,
    budget: &Budget,
    rng: &mut SmallRng,
) -> Analysis {
    if position.outcome().is_some() {
        return Analysis::default();
    }
    let found = match (&position as &dyn Any).downcast_ref() {
        Some(&ultimate) => judge(ultimate, budget, rng),
        None if R::SOLVED => Analysis::default(),
        None => Analysis {
            best: tree::choose(position, position.moves(), PLAYOUTS, rng),
            ..Analysis::default()
        },
    };
    // A search proves who wins but not how fast. The prover gets the time that is left for that.
    if !R::SOLVED && found.value.is_none_or(|value| value == Value::Draw) {
        return found;
    }
    prover.renew(budget.part(1));
    prover.solve(position).map_or(found, |proof| Analysis {
        best: proof.best.choose(rng),
        value: proof.value,
        plies: proof.plies,
        ..found
    })
}

/// The search itself has no dice, so it is given the board turned some way. The net judges each a
/// little differently, which varies its play.
fn judge(position: Ultimate, budget: &Budget, rng: &mut SmallRng) -> Analysis {
    let (turned, turn_back) = position.reflected(rng.random_range(0..SYMMETRIES));
    let mut search = Search::new(&TRAINED, turned);
    while search.grow(LEAVES_PER_CLOCK_CHECK) && !budget.is_spent() {}
    let verdict = search.verdict();
    Analysis {
        best: Some(turn_back(verdict.best)),
        value: verdict.proven,
        ..Analysis::estimated((verdict.worth + 1.0) / 2.0)
    }
}
