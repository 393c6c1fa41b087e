//! The game in a terminal, for people at one keyboard or one of them and the computer.

mod console;
mod drawing;
mod scores;
mod sitting;
mod speaker;

use anyhow::Result;

use crate::config::Config;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Layout, Mark};
use crate::text::{Texts, say};
use console::{Console, Stop};
use scores::Scores;

pub struct Options {
    pub layout: Layout,
    /// The mark that starts every game. Without one, the starter is drawn.
    pub first: Option<Mark>,
    pub variant: Variant,
    pub computer: Option<Level>,
    pub sound: bool,
    pub seed: u64,
}

fn console(texts: &Texts) -> Console<'_> {
    Console {
        lang: texts.lang(&sys_locale::get_locale().unwrap_or_default()),
    }
}

pub fn play(config: &Config, options: &Options) -> Result<()> {
    let texts = Texts::load();
    let console = console(&texts);
    match sitting::sit(console, Scores::open(config), options) {
        Ok(()) | Err(Stop::Quit) => Ok(console.say(&say!(console.lang, "terminal-thanks"))?),
        Err(Stop::Failed(error)) => Err(error.into()),
    }
}

pub fn scores(config: &Config, name: Option<&str>) -> Result<()> {
    let (texts, scores) = (Texts::load(), Scores::open(config)?);
    let console = console(&texts);
    let lines = match name {
        Some(name) => scores.details(console, &plain_name(name))?,
        None => scores.standings(console)?,
    };
    Ok(console.say(&lines.join("\n"))?)
}

/// A name with single spaces, and without escape codes or anything else that a terminal would act on.
fn plain_name(typed: &str) -> String {
    let reorders_text = |c: &char| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let text = anstream::adapter::strip_str(typed).to_string();
    let text: String = text
        .chars()
        .filter(|c| c.is_whitespace() || !(c.is_control() || reorders_text(c)))
        .collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
