//! The game in a terminal, for people at one keyboard or one of them and the computer.

mod console;
mod line_game;
mod local_play;
mod names;
mod puzzle;
mod render;
mod scores;
mod screens;
mod speaker;
mod turn;

use std::io::{self, IsTerminal};

use anyhow::{Result, ensure};

pub use line_game::Options;

use crate::coach::Day;
use crate::store::Location;
use crate::support::text::{Texts, say};
use crate::support::time::Time;
use console::{Console, Stop};
use local_play::LocalPlay;
use scores::Scores;

fn console(texts: &Texts) -> Console<'_> {
    Console {
        lang: texts.lang(&sys_locale::get_locale().unwrap_or_default()),
        in_words: false,
    }
}

/// Plays line by line. Without a database, the game says so and is played unrecorded.
pub fn play(texts: &Texts, database: Result<Location>, options: &Options) -> Result<()> {
    let console = Console {
        in_words: options.words,
        ..console(texts)
    };
    let scores = database.and_then(|location| Scores::open(&location));
    say_goodbye(console, line_game::run(console, scores, options))
}

pub fn puzzle(texts: &Texts, day: Day, in_words: bool) -> Result<()> {
    let console = Console {
        in_words,
        ..console(texts)
    };
    say_goodbye(console, puzzle::solve(console, day))
}

/// Plays full-screen. Like [`play`], it goes on without a database.
pub fn full_screen(texts: &Texts, database: Result<Location>) -> Result<()> {
    let lang = console(texts).lang;
    ensure!(
        io::stdin().is_terminal() && io::stdout().is_terminal(),
        say!(lang, "screen-needs-terminal")
    );
    let scores = database.and_then(|location| Scores::open(&location));
    Ok(screens::run(
        lang,
        LocalPlay::new(Some(scores), false, rand::random()),
    )?)
}

fn say_goodbye(console: Console, played: Result<(), Stop>) -> Result<()> {
    match played {
        Ok(()) | Err(Stop::Quit) => Ok(console.say(&say!(console.lang, "terminal-thanks"))?),
        Err(Stop::Failed(error)) => Err(error.into()),
    }
}

pub fn scores(texts: &Texts, database: &Location, name: Option<&str>) -> Result<()> {
    let console = console(texts);
    let scores = Scores::open(database)?;
    let today = Time::system().now().day();
    let mut lines = match name {
        Some(name) => scores.details(console.lang, &names::plain(name), today)?,
        None => scores.standings(console.lang)?,
    };
    lines.extend(
        lines
            .is_empty()
            .then(|| say!(console.lang, "terminal-no-scores")),
    );
    Ok(console.say(&lines.join("\n"))?)
}
