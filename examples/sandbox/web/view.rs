//! Who is looking, where, and on what kind of screen. Every link carries this along.

use std::collections::BTreeMap;

use reqwest::Url;
use serde::Deserialize;

use crate::cast::Cast;
use fake::User;

/// Whatever is left out, or unknown, is the first of its kind.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct View {
    pub player: String,
    pub place: String,
    pub language: String,
    pub width: String,
    pub theme: String,
    pub colour: String,
}

impl View {
    pub fn player(&self, cast: &Cast) -> User {
        let mut player = cast
            .players
            .iter()
            .find(|one| one.name() == self.player)
            .unwrap_or(&cast.players[0])
            .clone();
        if !self.language.is_empty() {
            player = player.speaking(&self.language);
        }
        player.in_channel(cast.place(&self.place).unwrap_or(cast.discord.channel()))
    }

    pub fn fields(&self) -> BTreeMap<&str, &str> {
        let all = [
            ("player", &self.player),
            ("place", &self.place),
            ("language", &self.language),
            ("width", &self.width),
            ("theme", &self.theme),
            ("colour", &self.colour),
        ];
        let chosen = all.into_iter().filter(|(_, value)| !value.is_empty());
        chosen.map(|(name, value)| (name, value.as_str())).collect()
    }

    /// A path with this view in its query, but for some `changes`.
    pub fn link(&self, path: &str, changes: &[(&str, &str)]) -> String {
        let mut fields = self.fields();
        fields.extend(changes.iter().copied());
        let url = Url::parse_with_params("http://localhost", fields).expect("the base is a URL");
        format!("{path}?{}", url.query().unwrap_or_default())
    }
}
