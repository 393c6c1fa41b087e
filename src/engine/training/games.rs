//! The net's games against itself, as positions with what each was found to be worth.

use std::thread;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::best_first::Search;
use crate::engine::net::Net;
use crate::game::{Rules, Ultimate};

/// A search judges bad moves too, so the games must have some. They begin with a few, for variety.
const SIDE_LINES: f64 = 0.1;
const MOST_RANDOM_OPENING_MOVES: usize = 4;

/// This share of a position's worth comes from the rest of its game, and not from its own search.
const HINDSIGHT: f32 = 0.6;

pub struct Example {
    pub position: Ultimate,
    /// The worth is for the side to move, and runs from -1 to 1.
    pub worth: f32,
}

/// Plays a game for each seed, and returns their examples in the seeds' order.
pub fn play_all(net: &Net, leaves: u32, seeds: &[u64]) -> Vec<Example> {
    let threads = thread::available_parallelism().map_or(1, usize::from);
    thread::scope(|scope| {
        let parts = seeds.chunks(seeds.len().div_ceil(threads));
        let start = |part: &'_ [u64]| {
            let part = part.to_vec();
            scope.spawn(move || {
                Vec::from_iter(part.into_iter().flat_map(|seed| play(net, leaves, seed)))
            })
        };
        let playing: Vec<_> = parts.map(start).collect();
        playing
            .into_iter()
            .flat_map(|part| part.join().expect("a game does not panic"))
            .collect()
    })
}

fn play(net: &Net, leaves: u32, seed: u64) -> Vec<Example> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let opening = rng.random_range(1..=MOST_RANDOM_OPENING_MOVES);
    let mut position = Ultimate::default();
    let mut examples = Vec::new();
    let mut hindsights = Vec::new();
    while position.outcome().is_none() {
        let mut search = Search::new(net, position);
        search.grow(leaves);
        let verdict = search.verdict();
        let is_side_line = examples.len() < opening || rng.random_bool(SIDE_LINES);
        let random = position.moves().choose(&mut rng).filter(|_| is_side_line);
        let cell = random.unwrap_or(verdict.best);
        // What follows a side line says nothing of the position before it.
        let is_telling = cell == verdict.best && verdict.proven.is_none();
        hindsights.push(if is_telling { HINDSIGHT } else { 0.0 });
        examples.push(Example {
            position,
            worth: verdict.worth,
        });
        position = position.after(cell);
    }
    for ply in (1..examples.len()).rev() {
        let later = -examples[ply].worth;
        let earlier = &mut examples[ply - 1].worth;
        *earlier += hindsights[ply - 1] * (later - *earlier);
    }
    // The search never asks the net about a position that is won in one move.
    examples.retain(|example| example.position.wins().is_empty());
    examples
}
