//! The game in a terminal, for people at one keyboard or one of them and the computer.

mod console;
mod drawing;
mod names;
mod scores;
mod sitting;
mod speaker;

use anyhow::Result;

pub use sitting::Options;

use crate::store::Location;
use crate::text::{Texts, say};
use console::{Console, Stop};
use scores::Scores;

fn console(texts: &Texts) -> Console<'_> {
    Console {
        lang: texts.lang(&sys_locale::get_locale().unwrap_or_default()),
    }
}

/// Without a database, the game says so and is played unrecorded.
pub fn play(database: Result<Location>, options: &Options) -> Result<()> {
    let texts = Texts::load();
    let console = console(&texts);
    let scores = database.and_then(|location| Scores::open(&location));
    match sitting::sit(console, scores, options) {
        Ok(()) | Err(Stop::Quit) => Ok(console.say(&say!(console.lang, "terminal-thanks"))?),
        Err(Stop::Failed(error)) => Err(error.into()),
    }
}

pub fn scores(database: &Location, name: Option<&str>) -> Result<()> {
    let texts = Texts::load();
    let console = console(&texts);
    let scores = Scores::open(database)?;
    let lines = match name {
        Some(name) => scores.details(console.lang, &names::plain(name))?,
        None => scores.standings(console.lang)?,
    };
    Ok(console.say(&lines.join("\n"))?)
}
