//! The game in a terminal, for people at one keyboard or one of them and the computer.

mod colours;
mod console;
mod line_game;
mod local_play;
mod names;
mod puzzle;
mod records;
mod render;
mod scores;
mod screens;
mod speaker;
mod turn;

use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};

pub use line_game::Options;

use crate::coach::Day;
use crate::store::Location;
use crate::support::text::{Lang, Texts, say};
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

/// Says whether the program reads a keyboard and writes to a screen.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Plays full-screen. Like [`play`], it goes on without a database.
pub fn full_screen(texts: &Texts, database: Result<Location>) -> Result<()> {
    let lang = console(texts).lang;
    ensure!(is_interactive(), say!(lang, "screen-needs-terminal"));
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
    let mut lines = match name {
        Some(name) => details(&scores, console.lang, &names::plain(name))?,
        None => records::standings(&scores, console.lang)?,
    };
    lines.extend(
        lines
            .is_empty()
            .then(|| say!(console.lang, "terminal-no-scores")),
    );
    Ok(console.say(&lines.join("\n"))?)
}

/// Returns one player's record and last games.
fn details(scores: &Scores, lang: Lang, name: &str) -> Result<Vec<String>> {
    let unknown = || say!(lang, "terminal-unknown-name", name = name);
    let player = scores.find(name)?.with_context(unknown)?;
    let mut lines = records::record(scores, lang, player.id, Time::system().now().day())?;
    let games = records::past_games(scores, lang, player.id, 1)?.games;
    if !games.is_empty() {
        lines.push(format!("\n{}", say!(lang, "terminal-last-games")));
        lines.extend(games.iter().map(|(line, _)| format!("  {line}")));
    }
    ensure!(!lines.is_empty(), unknown());
    lines.insert(0, player.name);
    Ok(lines)
}
