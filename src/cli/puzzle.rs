//! `tictactoe puzzle`.

use std::io::{self, Write};

use serde_json::json;

use crate::coach::{Day, Puzzle};
use crate::terminal;
use crate::time::Time;

pub fn run(date: Option<Day>, as_json: bool) -> anyhow::Result<()> {
    let day = date.unwrap_or_else(|| Time::system().now().day());
    if !as_json {
        return terminal::puzzle(day);
    }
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
