//! `tictactoe analyse`: one game in, one JSON object out.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value as Json, json};

use crate::engine::{self, Analysis, Value};
use crate::game::{Cell, Game, IllegalMove, Outcome, Side, Variant};
use crate::support::lines::{LINE_MAX_BYTES, Line, read_line};

pub fn run(variant: Variant, think: Duration, seed: u64) -> io::Result<()> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let game = match read_line(&mut input)? {
            Line::Text(line) => read_game(variant, &line),
            Line::TooLong => Err(format!("the line is longer than {LINE_MAX_BYTES} bytes")),
            Line::NotText => Err("the line is not UTF-8".into()),
            Line::End => return Ok(()),
        };
        writeln!(
            output,
            "{}",
            game.map_or_else(
                |error| json!({ "error": error }),
                |game| report(&game, think, seed)
            )
        )?;
        output.flush()?;
    }
}

/// Reads a game from a line. An error names the move at fault.
fn read_game(variant: Variant, line: &str) -> Result<Game, String> {
    let mut game = Game::new(variant);
    for (ply, word) in (1..).zip(line.split_whitespace()) {
        let cell = word
            .parse()
            .ok()
            .and_then(Cell::new)
            .ok_or(IllegalMove::NoSuchCell);
        cell.and_then(|cell| game.play(cell))
            .map_err(|illegal| format!("move {ply} ({word:.20}): {illegal}"))?;
    }
    Ok(game)
}

fn report(game: &Game, think: Duration, seed: u64) -> Json {
    let position = game.position();
    let analysis = if think.is_zero() {
        Analysis::default()
    } else {
        engine::analyse(position, think, seed)
    };
    let status = match position.outcome() {
        None => "playing",
        Some(Outcome::Win(Side::First)) => "first",
        Some(Outcome::Win(Side::Second)) => "second",
        Some(Outcome::Draw) => "draw",
    };
    let value = analysis.value.map(|value| match value {
        Value::Win => "win",
        Value::Draw => "draw",
        Value::Loss => "loss",
    });
    json!({
        "status": status,
        "legal": position.legal().map(Cell::number).collect::<Vec<_>>(),
        "best": analysis.best.map(Cell::number),
        "value": value,
        "plies": analysis.plies,
        "chances": analysis.chances(),
    })
}
