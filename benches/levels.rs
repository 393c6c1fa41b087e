//! Each level against the one below and against simple players, in each variant: `cargo bench --bench levels`.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};
use tictactoe::engine::Level::{self, Easy, Hard, Medium, Perfect};
use tictactoe::game::{Cell, Outcome, Position, Side, Variant};

/// Far less than `perfect` has in a real game, so its figures on the two largest boards are a floor.
const THINK: Duration = Duration::from_millis(20);

#[derive(Clone, Copy)]
enum Player {
    Random,
    /// Wins when it can, and otherwise plays at random: it never blocks.
    Beginner,
    Computer(Level),
}

impl Player {
    fn name(self) -> String {
        match self {
            Self::Random => "random".into(),
            Self::Beginner => "beginner".into(),
            Self::Computer(level) => level.to_string(),
        }
    }

    fn choose(self, position: Position, rng: &mut SmallRng) -> Option<Cell> {
        let wins = |&cell: &Cell| {
            position.play(cell).unwrap().outcome() == Some(Outcome::Win(position.turn()))
        };
        match self {
            Self::Random => position.legal().choose(rng),
            Self::Beginner => position
                .legal()
                .find(wins)
                .or_else(|| position.legal().choose(rng)),
            Self::Computer(level) => level.choose(&position, THINK, rng.random()),
        }
    }
}

/// The first player's wins, draws and losses in percent, with each starting half the games.
fn contest(variant: Variant, players: [Player; 2], rng: &mut SmallRng) -> String {
    let (games, mut results) = (
        if matches!(variant, Variant::FiveByFive | Variant::Ultimate) {
            50
        } else {
            400
        },
        [0; 3],
    );
    for game in 0..games {
        let (side, mut position) = (
            [Side::First, Side::Second][game % 2],
            Position::new(variant),
        );
        while let Some(cell) = players[usize::from(position.turn() != side)].choose(position, rng) {
            position = position.play(cell).unwrap();
        }
        results[match position.outcome().unwrap() {
            Outcome::Win(winner) if winner == side => 0,
            Outcome::Draw => 1,
            Outcome::Win(_) => 2,
        }] += 1;
    }
    results
        .map(|count| format!("{:.0}", 100.0 * f64::from(count) / games as f64))
        .join("/")
}

fn main() {
    let [easy, medium, hard, perfect] = [Easy, Medium, Hard, Perfect].map(Player::Computer);
    let ladder = [
        [Player::Beginner, easy],
        [medium, easy],
        [hard, medium],
        [perfect, hard],
        [perfect, medium],
    ];
    let mut rng = SmallRng::seed_from_u64(1);
    let variants: Vec<String> = Variant::ALL.iter().map(ToString::to_string).collect();
    println!(
        "| Won/drawn/lost, % | {} |\n|---|{}",
        variants.join(" | "),
        "---|".repeat(variants.len())
    );
    for players in ladder
        .into_iter()
        .chain([easy, medium, hard, perfect].map(|level| [level, Player::Random]))
    {
        let cells: Vec<String> = Variant::ALL
            .iter()
            .map(|&variant| contest(variant, players, &mut rng))
            .collect();
        println!(
            "| {} | {} |",
            players.map(Player::name).join(" against "),
            cells.join(" | ")
        );
    }
}
