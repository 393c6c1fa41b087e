//! The engine's speed and strength, beside a textbook tree search on the same rules: `cargo bench --bench engine`.

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use tictactoe::engine::analyse;
use tictactoe::game::{Cell, Outcome, Position, Side, Variant};

const MATCH_GAMES: u64 = 60;
const MATCH_MOVE: Duration = Duration::from_millis(25);

/// The baseline: UCT with uniformly random playouts, and no proofs.
#[derive(Default)]
struct Node {
    visits: f64,
    /// For the side that moved here.
    score: f64,
    children: Vec<(Cell, Node)>,
}

impl Node {
    fn visit(&mut self, position: Position, rng: &mut SmallRng) -> Outcome {
        let outcome = if self.visits == 0.0 || position.outcome().is_some() {
            let next = |position: &Position| position.play(position.legal().choose(rng)?).ok();
            std::iter::successors(Some(position), next)
                .last()
                .unwrap()
                .outcome()
                .unwrap()
        } else {
            if self.children.is_empty() {
                self.children = position
                    .legal()
                    .map(|cell| (cell, Self::default()))
                    .collect();
            }
            let log = self.visits.ln();
            let promise = |node: &Self| {
                (node.score + (log * node.visits + 1e-6).sqrt()) / (node.visits + 1e-9)
            };
            let (cell, child) = self
                .children
                .iter_mut()
                .max_by(|a, b| promise(&a.1).total_cmp(&promise(&b.1)))
                .unwrap();
            child.visit(position.play(*cell).unwrap(), rng)
        };
        self.visits += 1.0;
        self.score += score(outcome, position.turn().other());
        outcome
    }

    /// The best move, and the number of playouts.
    fn search(position: Position, think: Duration, rng: &mut SmallRng) -> (Cell, f64) {
        let (mut root, start) = (Self::default(), Instant::now());
        while root.visits < 2.0 || start.elapsed() < think {
            root.visit(position, rng);
        }
        (
            root.children
                .iter()
                .max_by_key(|(_, child)| child.visits as u64)
                .unwrap()
                .0,
            root.visits,
        )
    }
}

fn score(outcome: Outcome, side: Side) -> f64 {
    match outcome {
        Outcome::Win(winner) => f64::from(winner == side),
        Outcome::Draw => 0.5,
    }
}

fn main() {
    let (second, mut rng) = (Duration::from_secs(1), SmallRng::seed_from_u64(1));
    println!("| Solving from the start | Time |\n|---|---|");
    for variant in [
        Variant::Classic,
        Variant::Misere,
        Variant::Vanishing,
        Variant::FourByFour,
    ] {
        let start = Instant::now();
        assert!(analyse(&Position::new(variant), second, 1).value.is_some());
        println!("| {variant} | {:.1?} |", start.elapsed());
    }

    println!(
        "\n| Playouts in the first second | Engine | Baseline | Engine's score at 25 ms a move |\n|---|---|---|---|"
    );
    for variant in [Variant::Ultimate, Variant::FiveByFive] {
        let mut rates =
            [1, 2, 3, 4, 5].map(|seed| analyse(&Position::new(variant), second, seed).playouts);
        rates.sort_unstable();
        let baseline = Node::search(Position::new(variant), second, &mut rng).1;
        let play = |game| {
            let (side, mut position) = (
                [Side::First, Side::Second][game as usize % 2],
                Position::new(variant),
            );
            while position.outcome().is_none() {
                let cell = if position.turn() == side {
                    analyse(&position, MATCH_MOVE, game).best.unwrap()
                } else {
                    Node::search(position, MATCH_MOVE, &mut rng).0
                };
                position = position.play(cell).unwrap();
            }
            score(position.outcome().unwrap(), side)
        };
        let percent = 100.0 * (0..MATCH_GAMES).map(play).sum::<f64>() / MATCH_GAMES as f64;
        println!(
            "| {variant} | {} | {baseline} | {percent:.0}% of {MATCH_GAMES} games |",
            rates[2]
        );
    }
}
