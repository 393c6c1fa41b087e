//! `tictactoe puzzle --json`.

use std::io::{self, Write};

use serde_json::json;

use crate::coach::{Day, Puzzle};

/// Prints a day's puzzle and its solution.
pub fn describe(day: Day) -> anyhow::Result<()> {
    let Puzzle { game, solution } = Puzzle::of(day);
    let described = json!({
        "date": day.to_string(),
        "variant": game.variant(),
        "moves": game.to_string(),
        "plies": solution.len(),
        "solution": solution,
    });
    Ok(writeln!(io::stdout(), "{described}")?)
}
