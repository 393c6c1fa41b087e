//! Teaching the net, from nothing but the rules. In each round the net plays itself, and then learns
//! what its search found in the latest rounds' games. The seed alone decides the result.

mod games;
mod learner;

use std::collections::VecDeque;
use std::f32::consts::PI;

use rand::rngs::SmallRng;
use rand::{Rng, RngExt, SeedableRng};

use self::games::Example;
use self::learner::Learner;

/// The leaves that are searched for a move rise evenly from the first round to the last.
const LEAVES: [f32; 2] = [40.0, 360.0];

/// The learning rate falls along a cosine.
const RATE: [f32; 2] = [2e-3, 2e-5];

/// A round learns from the games of this many rounds, and sees five examples for each new one.
const ROUNDS_REMEMBERED: usize = 12;
const REPLAYS: usize = 5;
const BATCH: usize = 1024;

/// What a round has made.
pub struct Round {
    /// The round's games had this many positions.
    pub positions: usize,
    /// This is the mean squared error on those positions, before the net learned from them and after.
    pub loss: [f32; 2],
    /// These are the net's weights, as its file has them.
    pub weights: Vec<u8>,
}

/// Trains for `count` rounds, each of which plays so many `games` on every core.
pub fn rounds(count: u32, games: usize, seed: u64) -> impl Iterator<Item = Round> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let mut learner = Learner::new(&mut rng);
    let mut memory: VecDeque<Vec<Example>> = VecDeque::new();
    (1..=count).map(move |round| {
        let progress = round as f32 / count as f32;
        let leaves = LEAVES[0] + (LEAVES[1] - LEAVES[0]) * progress;
        let rate = RATE[1] + (RATE[0] - RATE[1]) * (1.0 + (PI * progress).cos()) / 2.0;

        let seeds: Vec<u64> = (0..games).map(|_| rng.next_u64()).collect();
        memory.truncate(ROUNDS_REMEMBERED - 1);
        memory.push_front(games::play_all(&learner.net(), leaves as u32, &seeds));
        let fresh = &memory[0];
        let before = learner.loss(fresh);
        for _ in 0..(REPLAYS * fresh.len()).div_ceil(BATCH) {
            for _ in 0..BATCH {
                let examples = &memory[rng.random_range(0..memory.len())];
                learner.study(&examples[rng.random_range(0..examples.len())], &mut rng);
            }
            learner.step(rate);
        }
        Round {
            positions: fresh.len(),
            loss: [before, learner.loss(fresh)],
            weights: learner
                .net()
                .0
                .as_flattened()
                .iter()
                .flat_map(|weight| weight.to_le_bytes())
                .collect(),
        }
    })
}

#[test]
fn the_loss_falls_over_a_few_games() {
    for round in rounds(100, 8, 1).take(3) {
        let [before, after] = round.loss;
        assert!(after < before, "from {before} to {after}");
    }
}
