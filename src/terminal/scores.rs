//! The terminal players' records. They share the bot's store but take no lock, so they work while it runs.

use std::cmp::Reverse;

use anyhow::{Context, Result};
use tokio::runtime::Runtime;

use super::console::Console;
use crate::config::Config;
use crate::session::{PlayerId, Seat, Session};
use crate::store::{Profile, Scope, Store};
use crate::text::say;
use crate::words;

pub struct Scores {
    store: Store,
    runtime: Runtime,
}

impl Scores {
    pub fn open(config: &Config) -> Result<Self> {
        let (location, runtime) = (config.database()?, Runtime::new()?);
        let store = runtime
            .block_on(Store::open(&location))
            .with_context(|| format!("cannot open {location}"))?;
        Ok(Self { store, runtime })
    }

    /// The player with this name, and their record so far.
    pub fn player(&self, name: &str) -> Result<(PlayerId, Profile)> {
        let player = self.runtime.block_on(self.store.named(name))?;
        Ok((player, self.profile(player)?))
    }

    pub fn record(&self, game: &Session) -> Result<()> {
        Ok(self
            .runtime
            .block_on(self.store.record(&mut game.clone()))?)
    }

    fn profile(&self, player: PlayerId) -> Result<Profile> {
        Ok(self.runtime.block_on(
            self.store
                .profile(Scope::TERMINAL, player, PlayerId::NOBODY),
        )?)
    }

    /// Everyone who has finished a game: most wins first, then fewest losses.
    pub fn standings(&self, console: Console) -> Result<Vec<String>> {
        let mut players = Vec::new();
        for (player, name) in self.runtime.block_on(self.store.names())? {
            players.extend(
                Some(self.profile(player)?)
                    .filter(|profile| !profile.is_empty())
                    .map(|profile| (name, profile.total())),
            );
        }
        if players.is_empty() {
            return Ok(vec![say!(console.lang, "terminal-no-scores")]);
        }
        players.sort_by_key(|(_, total)| (Reverse(total.wins), total.losses));
        Ok((1..)
            .zip(players)
            .map(|(place, (name, total))| {
                format!("{place:>2}. {name}: {}", words::tally(console.lang, total))
            })
            .collect())
    }

    /// One player's record and last games.
    pub fn details(&self, console: Console, wanted: &str) -> Result<Vec<String>> {
        let (lang, names) = (console.lang, self.runtime.block_on(self.store.names())?);
        let unknown = || say!(lang, "terminal-unknown-name", name = wanted);
        let (player, name) = names
            .iter()
            .find(|(_, name)| name.to_lowercase() == wanted.to_lowercase())
            .with_context(unknown)?;
        let profile = Some(self.profile(*player)?)
            .filter(|profile| !profile.is_empty())
            .with_context(unknown)?;

        let mut lines = vec![name.clone()];
        lines.extend(words::record(lang, &profile));
        lines.push(format!("\n{}", say!(lang, "terminal-last-games")));
        for game in self
            .runtime
            .block_on(self.store.history(Scope::TERMINAL, *player, 0))?
            .0
        {
            let seat = game.seat_of(*player).unwrap_or(Seat::Host);
            let person = || {
                names
                    .iter()
                    .filter(|(id, _)| *id == game.players[seat.other()])
                    .map(|(_, name)| name.as_str())
                    .collect()
            };
            let opponent = game
                .computer(seat.other())
                .map_or_else(person, |level| words::computer(lang, level));
            lines.push(format!(
                "  {}",
                words::past_game(lang, &game, seat, opponent)
            ));
        }
        Ok(lines)
    }
}

impl Drop for Scores {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}
