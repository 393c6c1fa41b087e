//! The environment, with a `.env` file beneath it.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use figment::providers::Serialized;
use figment::value::{Dict, Map};
use figment::{Figment, Metadata, Profile, Provider};
use ini::{Ini, ParseOption};

/// Names are in upper case. A variable that is set to nothing counts as not set.
pub(super) struct Environment(BTreeMap<String, String>);

impl Environment {
    pub fn read() -> Result<Self> {
        let mut variables = Vec::new();
        if Path::new(".env").is_file() {
            // Unlike dotenvy, this takes `DISCORD_TOKEN=Bot abc` as pasted, and its errors do not quote the line.
            let file = Ini::load_from_file_opt(
                ".env",
                ParseOption {
                    enabled_escape: false,
                    ..Default::default()
                },
            );
            let file = file.map_err(|error| {
                anyhow!("cannot read .env ({error}); each line should be NAME=value")
            })?;
            for (name, value) in file.general_section() {
                // Only the last word, to pass over `export`.
                variables.extend(
                    name.split_whitespace()
                        .last()
                        .map(|name| (name.to_owned(), value.to_owned())),
                );
            }
        }
        let text = |os: std::ffi::OsString| os.to_string_lossy().into_owned();
        variables.extend(std::env::vars_os().map(|(name, value)| (text(name), text(value))));
        let set = variables
            .into_iter()
            .filter(|(_, value)| !value.trim().is_empty());
        Ok(Self(
            set.map(|(name, value)| (name.to_uppercase(), value))
                .collect(),
        ))
    }

    /// Empty if there is none.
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

impl Provider for Environment {
    fn metadata(&self) -> Metadata {
        Metadata::named("the environment or .env")
    }

    fn data(&self) -> figment::Result<Map<Profile, Dict>> {
        let settings = self.0.iter().filter_map(|(name, value)| {
            Some(Serialized::default(
                &name.strip_prefix("TTT_")?.to_lowercase().replace("__", "."),
                value,
            ))
        });
        // Through JSON and back, so that each value is blamed on this provider and not on its `Serialized`.
        let settings: serde_json::Value =
            settings.fold(Figment::new(), Figment::merge).extract()?;
        Serialized::defaults(settings).data()
    }
}
