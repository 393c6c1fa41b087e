//! The engine at full strength: the prover where it reaches, and a search that judges elsewhere.

use std::any::Any;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::best_first::Search;
use super::net::TRAINED;
use super::prover::{Proof, Prover};
use super::{Analysis, Budget, Value, tree};
use crate::game::{Cell, Game, Position, Rules, SYMMETRIES, Ultimate, with_rules};

const LEAVES_PER_CLOCK_CHECK: u32 = 32;

/// A variant that is too large to solve, and has no evaluation of its own, is judged by this many
/// random games.
const PLAYOUTS: u64 = 20_000;

/// Analyses a position on this thread. Every variant but Ultimate is always solved. There the search stops after
/// `think`, or as soon as it has proven the result. `seed` decides among equal moves.
pub fn analyse(position: &Position, think: Duration, seed: u64) -> Analysis {
    analyse_within(
        position,
        &Budget::new(think),
        &mut SmallRng::seed_from_u64(seed),
    )
}

pub(crate) fn analyse_within(position: &Position, budget: &Budget, rng: &mut SmallRng) -> Analysis {
    with_rules!(position.0, rules => search(rules, &mut Prover::new(budget.clone()), budget, rng))
}

/// Analyses each of a game's positions, from the empty board to its last. They share the budget.
pub(crate) fn analyse_game(game: &Game, budget: &Budget, rng: &mut SmallRng) -> Vec<Analysis> {
    fn each<R: Rules>(
        start: R,
        moves: &[Cell],
        budget: &Budget,
        rng: &mut SmallRng,
    ) -> Vec<Analysis> {
        let mut prover = Prover::new(budget.clone());
        let mut position = start;
        let mut analyse = |position| {
            search(
                position,
                &mut prover,
                &budget.part(moves.len() as u32 + 1),
                rng,
            )
        };
        let mut found = vec![analyse(start)];
        for &cell in moves {
            position = position.after(cell);
            found.push(analyse(position));
        }
        found
    }
    with_rules!(Position::new(game.variant()).0, start => each(start, game.moves(), budget, rng))
}

/// Proves a position however long that takes, which in Ultimate suits only an endgame. `best` is the
/// lowest of the equal moves.
pub(crate) fn solve(position: &Position) -> Analysis {
    prove(position, &Budget::new(Duration::MAX)).unwrap_or_default()
}

/// Does what [`solve`] does, but gives nothing if that takes longer than the budget.
pub(crate) fn prove(position: &Position, budget: &Budget) -> Option<Analysis> {
    if position.outcome().is_some() {
        return Some(Analysis::default());
    }
    let proof = with_rules!(position.0, rules => Prover::new(budget.clone()).solve(rules))?;
    (!budget.is_spent()).then(|| proven(proof, proof.best.min()))
}

pub(super) fn search<R: Rules>(
    position: R,
    prover: &mut Prover<R>,
    budget: &Budget,
    rng: &mut SmallRng,
) -> Analysis {
    if position.outcome().is_some() {
        return Analysis::default();
    }
    let found = match (&position as &dyn Any).downcast_ref() {
        Some(&ultimate) => judge(ultimate, u32::MAX, budget, rng),
        None if R::SOLVED => Analysis::default(),
        None => Analysis {
            best: tree::choose(position, position.moves(), PLAYOUTS, rng),
            ..Analysis::default()
        },
    };
    let found = Analysis {
        equals: found.best.into_iter().collect(),
        ..found
    };
    // A search proves who wins but not how fast. The prover gets the time that is left for that.
    if !R::SOLVED && found.value.is_none_or(|value| value == Value::Draw) {
        return found;
    }
    prover.renew(budget.part(1));
    prover
        .solve(position)
        .map_or(found, |proof| proven(proof, proof.best.choose(rng)))
}

fn proven(proof: Proof, best: Option<Cell>) -> Analysis {
    Analysis {
        best,
        value: proof.value,
        plies: proof.plies,
        equals: proof.best,
        ..Analysis::default()
    }
}

/// Searches a position of Ultimate, for at most so many leaves. The search itself has no randomness, so
/// it is given the board turned some way. The net judges each way a little differently, which varies
/// its play.
pub(super) fn judge(
    position: Ultimate,
    mut leaves: u32,
    budget: &Budget,
    rng: &mut SmallRng,
) -> Analysis {
    let (turned, turn_back) = position.reflected(rng.random_range(0..SYMMETRIES));
    let mut search = Search::new(&TRAINED, turned);
    while leaves > 0 && search.grow(leaves.min(LEAVES_PER_CLOCK_CHECK)) && !budget.is_spent() {
        leaves = leaves.saturating_sub(LEAVES_PER_CLOCK_CHECK);
    }
    let verdict = search.verdict();
    Analysis {
        best: Some(turn_back(verdict.best)),
        value: verdict.proven,
        ..Analysis::estimated(expected_score(verdict.worth))
    }
}

/// Turns a worth, from -1 to 1, into an expected score. The search makes too much of a small lead and
/// too little of a large one, so this curve was fitted to the results of 2,000 games.
fn expected_score(worth: f32) -> f32 {
    (1.0 + (0.7 * worth + 2.4 * worth.powi(3)).tanh()) / 2.0
}
