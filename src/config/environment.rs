//! The environment, with a `.env` file beneath it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow, ensure};
use figment::providers::Serialized;
use figment::value::{Dict, Map};
use figment::{Figment, Metadata, Profile, Provider};
use ini::{Ini, ParseOption};

use crate::support::text::read_text;

pub const NAME: &str = "the environment or .env";
const QUOTES: [char; 2] = ['"', '\''];

/// The variables, by their names in upper case. A variable that is set to nothing counts as not set.
pub(super) struct Environment(BTreeMap<String, String>);

impl Environment {
    pub fn read() -> Result<Self> {
        let mut variables = Vec::new();
        if Path::new(".env").is_file() {
            for (number, line) in (1..).zip(read_text(Path::new(".env"))?.lines()) {
                // The line is not quoted, as it may hold a secret.
                let explain = |cause| anyhow!("cannot read line {number} of .env: {cause}");
                variables.extend(variable(line.trim()).map_err(explain)?);
            }
        }
        for (name, value) in std::env::vars_os() {
            let name = name.to_string_lossy().into_owned();
            ensure!(
                value.to_str().is_some() || !name.to_uppercase().starts_with("TTT_"),
                "the value of {name} is not UTF-8 text; set it in a .env file that is saved as UTF-8"
            );
            variables.push((name, value.to_string_lossy().into_owned()));
        }
        let set = variables
            .into_iter()
            .map(|(name, value)| (name.to_uppercase(), unquoted(&value).to_owned()));
        Ok(Self(set.filter(|(_, value)| !value.is_empty()).collect()))
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    /// Returns the bot's token, which is empty if none is set.
    pub fn token(&self) -> String {
        let words = self
            .0
            .get("DISCORD_TOKEN")
            .into_iter()
            .flat_map(|token| token.split_whitespace());
        words
            .skip_while(|word| word.eq_ignore_ascii_case("bot"))
            .collect::<Vec<_>>()
            .join(" ")
    }
}

/// Returns the name and value on a line of `.env`. Each line is read alone, so that a fault in one
/// cannot swallow the next.
fn variable(line: &str) -> Result<Option<(String, String)>, &'static str> {
    const SHAPE: &str = "each line should be NAME=value, or a comment that begins with #";
    if line.is_empty() || line.starts_with(['#', ';']) {
        return Ok(None);
    }
    let written = line
        .split_once('=')
        .map_or("", |(_, value)| value.trim_start());
    if QUOTES.iter().any(|&quote| {
        written
            .strip_prefix(quote)
            .is_some_and(|rest| !rest.contains(quote))
    }) {
        return Err("its quote is never closed");
    }
    // Unlike dotenvy, this takes `DISCORD_TOKEN=Bot abc` as pasted.
    let options = ParseOption {
        enabled_escape: false,
        ..Default::default()
    };
    let parsed = Ini::load_from_str_opt(line, options).or(Err(SHAPE))?;
    let (name, value) = parsed.general_section().iter().next().ok_or(SHAPE)?;
    // Only the last word is the name, so that `export` is passed over.
    let name = name.split_whitespace().last().ok_or(SHAPE)?;
    Ok(Some((name.into(), value.into())))
}

/// Takes the quotes off a value, since `docker --env-file` passes them on.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    let inside = |&quote: &char| value.strip_prefix(quote)?.strip_suffix(quote);
    QUOTES.iter().find_map(inside).unwrap_or(value).trim()
}

impl Provider for Environment {
    fn metadata(&self) -> Metadata {
        Metadata::named(NAME)
    }

    fn data(&self) -> figment::Result<Map<Profile, Dict>> {
        let settings = self.0.iter().filter_map(|(name, value)| {
            Some(Serialized::default(
                &name.strip_prefix("TTT_")?.to_lowercase().replace("__", "."),
                value,
            ))
        });
        // The settings go through JSON and back, so that a mistake is blamed on this provider and not
        // on its `Serialized`.
        let settings: serde_json::Value =
            settings.fold(Figment::new(), Figment::merge).extract()?;
        Serialized::defaults(settings).data()
    }
}
