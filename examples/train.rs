//! Trains Ultimate's evaluation. docs/performance.md has the command that made the one in use.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use tictactoe::engine::training;

/// Trains Ultimate's evaluation from games against itself.
#[derive(Parser)]
struct Options {
    /// Where the weights are written, after every round
    file: PathBuf,
    #[arg(long)]
    rounds: u32,
    /// The games in each round
    #[arg(long)]
    games: NonZeroUsize,
    #[arg(long)]
    seed: u64,
}

fn main() -> std::io::Result<()> {
    let Options {
        file,
        rounds,
        games,
        seed,
    } = Options::parse();
    let start = Instant::now();
    for (number, round) in (1..).zip(training::rounds(rounds, games.get(), seed)) {
        std::fs::write(&file, round.weights)?;
        let [before, after] = round.loss;
        println!(
            "round {number}: {} positions, loss from {before:.5} to {after:.5}, {:.0?}",
            round.positions,
            start.elapsed()
        );
    }
    Ok(())
}
