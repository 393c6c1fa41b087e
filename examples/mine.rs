//! Mines the daily puzzles: `cargo run --release --example mine > config/puzzles.txt`. It prints a line
//! for each day from a Monday on: `variant;moves;solution`.
//!
//! It keeps only what is proven within a time limit, so another run may find other puzzles.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::{Analysis, Level, Value, analyse};
use tictactoe::game::{Cell, Game, Outcome, Position, Variant};

/// A little over two years, in which each variant has each weekday equally often.
const WEEKS: usize = 105;
const MOVES_BY_WEEKDAY: [usize; 7] = [2, 2, 3, 3, 4, 4, 5];
const VARIANTS: [Variant; 3] = [Variant::Vanishing, Variant::FiveByFive, Variant::Ultimate];

/// The bot proves each move that a player makes, so that must be quick.
const PROOF: Duration = Duration::from_millis(5);

fn main() {
    let mut rng = SmallRng::seed_from_u64(1);
    let mut seen = HashSet::new();
    // What is found on the way is kept for a later day.
    let mut spare: HashMap<_, Vec<_>> = HashMap::new();
    for day in 0..7 * WEEKS {
        let (variant, plies) = (VARIANTS[day % 3], 2 * MOVES_BY_WEEKDAY[day % 7] - 1);
        let (game, solution): (Game, Vec<Cell>) = loop {
            if let Some(puzzle) = spare.entry((variant, plies)).or_default().pop() {
                break puzzle;
            }
            for game in candidates(variant, &mut rng) {
                if let Some(solution) = solution(variant, game.position())
                    && seen.insert((variant, shape(&game, variant)))
                {
                    spare
                        .entry((variant, solution.len()))
                        .or_default()
                        .push((game, solution));
                    break;
                }
            }
        };
        let solution: Vec<_> = solution.iter().map(Cell::to_string).collect();
        println!("{variant};{game};{}", solution.join(" "));
    }
}

/// Stages of one game between two careless players, latest first, for as long as they are quick to prove.
fn candidates(variant: Variant, rng: &mut SmallRng) -> impl Iterator<Item = Game> + use<> {
    let (mut game, mut stages) = (Game::new(variant), Vec::new());
    let longest = if variant == Variant::Ultimate {
        81
    } else {
        rng.random_range(6..=16)
    };
    while let Some(cell) = game
        .position()
        .legal()
        .choose(rng)
        .filter(|_| stages.len() < longest)
    {
        stages.push(game.clone());
        game.play(cell).expect("it is legal");
    }
    let open = stages
        .into_iter()
        .skip(4)
        .rev()
        .filter(|game| !can_win(game.position()));
    open.take_while(move |game| variant == Variant::Vanishing || prove(game.position()).is_some())
}

/// Both sides' moves, if exactly one first move wins, and it is not the obvious one.
fn solution(variant: Variant, position: &Position) -> Option<Vec<Cell>> {
    let first = prove(position)
        .filter(|found| found.value == Some(Value::Win) && matches!(found.plies, Some(3..=9)))?
        .best?;
    let others = || position.legal().filter(|&cell| cell != first);
    let after = |cell| position.play(cell).expect("it is legal");
    let fails = |cell| match after(cell).outcome() {
        Some(outcome) => outcome == Outcome::Draw,
        None => prove(&after(cell)).is_some_and(|found| found.value != Some(Value::Loss)),
    };
    // A move that is plainly the only one not to lose at once is no puzzle.
    let is_forced = others().all(|cell| can_win(&after(cell)));
    if position.legal().len() < 3
        || is_forced
        || is_obvious(variant, position, first)
        || !others().all(fails)
    {
        return None;
    }
    let (mut line, mut position) = (vec![first], after(first));
    while position.outcome().is_none() {
        line.push(prove(&position)?.best?);
        position = position.play(line[line.len() - 1]).ok()?;
    }
    Some(line)
}

/// Says whether a move is obvious. In Ultimate that is one that wins a small board, and elsewhere it is
/// the one that a quick player mostly picks.
fn is_obvious(variant: Variant, position: &Position, cell: Cell) -> bool {
    if variant != Variant::Ultimate {
        let picks =
            (0..8).filter(|&seed| Level::Medium.choose(position, PROOF, seed) == Some(cell));
        return picks.count() > 4;
    }
    let is_own = |other: Cell| other == cell || position.mark_at(other) == Some(position.turn());
    let has = |digit: u8| Cell::new(cell.number() / 10 * 10 + digit - b'0').is_some_and(is_own);
    "123 456 789 147 258 369 159 357"
        .split(' ')
        .any(|line| line.bytes().all(has))
}

fn prove(position: &Position) -> Option<Analysis> {
    let start = Instant::now();
    let found = analyse(position, PROOF, 1);
    let is_exact = found.plies.is_some() || found.value == Some(Value::Draw);
    (is_exact && start.elapsed() < PROOF).then_some(found)
}

fn can_win(position: &Position) -> bool {
    let wins = |cell| {
        position
            .play(cell)
            .is_ok_and(|after| after.outcome() == Some(Outcome::Win(position.turn())))
    };
    position.legal().any(wins)
}

/// The same for all positions that are turned or mirrored copies of each other, whichever side is to move.
fn shape(game: &Game, variant: Variant) -> BTreeSet<(usize, u8)> {
    let turn = |size: u8, symmetry: u8, number: u8| {
        let flip = |line, bit| {
            if symmetry & bit == 0 {
                line
            } else {
                size - 1 - line
            }
        };
        let (row, column) = (flip((number - 1) / size, 1), flip((number - 1) % size, 2));
        1 + if symmetry & 4 == 0 {
            row * size + column
        } else {
            column * size + row
        }
    };
    let image = |symmetry| {
        let newest_first = game
            .moves()
            .iter()
            .rev()
            .map(|cell| cell.number())
            .enumerate();
        match variant {
            // Only the last six marks are left, and their ages matter.
            Variant::Vanishing => newest_first
                .take(6)
                .map(|(age, cell)| (age, turn(3, symmetry, cell)))
                .collect(),
            Variant::FiveByFive => newest_first
                .map(|(age, cell)| (age % 2, turn(5, symmetry, cell)))
                .collect(),
            _ => newest_first
                .map(|(age, cell)| {
                    (
                        age % 2,
                        10 * turn(3, symmetry, cell / 10) + turn(3, symmetry, cell % 10),
                    )
                })
                .collect(),
        }
    };
    (0..8).map(image).min().unwrap_or_default()
}
