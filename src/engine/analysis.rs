//! The engine at full strength: the prover where it reaches, the tree search elsewhere.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::prover::Prover;
use super::{Analysis, Budget, Value, tree};
use crate::game::{Position, Rules, with_rules};

/// With at most this many moves left, a proof is likely enough to be worth a third of the time.
const ENDGAME_PLIES: u8 = 25;

/// Analyses a position on this thread. The 3×3 variants and 4×4 are always solved; in the others the search stops
/// after `think`, or as soon as it has proven the result. `seed` decides among equal moves.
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
    let mut found = Analysis::default();
    prover.renew(budget.part(if position.plies_left() <= ENDGAME_PLIES {
        3
    } else {
        25
    }));
    let proof = prover.solve(position).or_else(|| {
        found = tree::search(position, position.moves(), u64::MAX, budget, rng);
        // The tree proves who wins but not how fast; the prover gets the time that is left for that.
        found.value.filter(|&value| value != Value::Draw)?;
        prover.renew(budget.part(1));
        prover.solve(position)
    });
    proof.map_or(found, |proof| Analysis {
        best: proof.best.choose(rng),
        value: proof.value,
        plies: proof.plies,
        ..found
    })
}
