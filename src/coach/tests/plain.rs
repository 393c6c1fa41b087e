//! What the coach claims, found out the slow way, by the public rules alone.

use std::collections::HashMap;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::engine::{Budget, Value};
use crate::game::{Cell, Game, Outcome, Position, Variant};

pub const LINES: [[u8; 3]; 8] = [
    [1, 2, 3],
    [4, 5, 6],
    [7, 8, 9],
    [1, 4, 7],
    [2, 5, 8],
    [3, 6, 9],
    [1, 5, 9],
    [3, 5, 7],
];

pub fn dice() -> SmallRng {
    SmallRng::seed_from_u64(1)
}

/// Returns a budget that is enough for any variant but Ultimate, and that keeps Ultimate's tests quick.
pub fn budget() -> Budget {
    Budget::new(Duration::from_millis(5))
}

/// Says whether the tests that measure the coach are to run at their full size in a variant, which takes
/// a release build. `TEST_FULL_SIZE` names that variant, or is `all`.
pub fn is_full_size(variant: Variant) -> bool {
    std::env::var("TEST_FULL_SIZE")
        .is_ok_and(|named| named == "all" || named.parse() == Ok(variant))
}

pub fn after(position: &Position, cell: Cell) -> Position {
    position.play(cell).unwrap()
}

pub fn winning(position: &Position) -> Vec<Cell> {
    let wins =
        |&cell: &Cell| after(position, cell).outcome() == Some(Outcome::Win(position.turn()));
    position.legal().filter(wins).collect()
}

/// Says whether a move wins within so many moves of its maker's, itself included, by trying everything.
pub fn wins_in(position: &Position, cell: Cell, moves: usize) -> bool {
    let (won, next) = (Some(Outcome::Win(position.turn())), after(position, cell));
    let still_wins = |then: Position| {
        then.outcome() == won || (moves > 1 && then.legal().any(|it| wins_in(&then, it, moves - 1)))
    };
    match next.outcome() {
        None => next.legal().all(|reply| still_wins(after(&next, reply))),
        outcome => outcome == won,
    }
}

/// Says whether the side that has just moved wins next, whatever is played now.
pub fn is_trapped(position: &Position) -> bool {
    position.outcome().is_none()
        && position
            .legal()
            .all(|cell| !winning(&after(position, cell)).is_empty())
}

/// Returns the cells on which the side that has just moved could win next, after some reply.
pub fn ways_to_win(position: &Position) -> Vec<Cell> {
    let mut ways: Vec<_> = position
        .legal()
        .flat_map(|cell| winning(&after(position, cell)))
        .collect();
    ways.sort();
    ways.dedup();
    ways
}

pub fn forking(position: &Position) -> Vec<Cell> {
    let forks = |next: Position| is_trapped(&next) && ways_to_win(&next).len() > 1;
    position
        .legal()
        .filter(|&cell| forks(after(position, cell)))
        .collect()
}

/// Returns a game that leads to each position of a small variant that is not over.
pub fn every_game(variant: Variant) -> Vec<Game> {
    let (mut games, mut unseen) = (HashMap::new(), vec![Game::new(variant)]);
    while let Some(game) = unseen.pop() {
        if game.position().outcome().is_none()
            && games.insert(*game.position(), game.clone()).is_none()
        {
            unseen.extend(game.position().legal().map(|cell| game.with([cell])));
        }
    }
    games.into_values().collect()
}

#[derive(Default)]
pub struct Minimax(HashMap<Position, Value>);

impl Minimax {
    /// Returns what a position is worth to the side to move.
    pub fn value(&mut self, position: &Position) -> Value {
        if let Some(outcome) = position.outcome() {
            return Value::of(outcome, position.turn());
        }
        if !self.0.contains_key(position) {
            let best = position
                .legal()
                .map(|cell| self.worth(position, cell))
                .max();
            self.0.insert(*position, best.unwrap());
        }
        self.0[position]
    }

    /// Returns what a move is worth to the side that makes it.
    pub fn worth(&mut self, position: &Position, cell: Cell) -> Value {
        self.value(&after(position, cell)).opposite()
    }
}
