//! The terminal players' records. They share the bot's store but take no lock, so they work while
//! it runs.

use std::cmp::Reverse;

use anyhow::{Context, Result, ensure};
use tokio::runtime::Runtime;

use crate::coach::{Attempt, Day, Lesson};
use crate::game::Variant;
use crate::rating::{Climb, Profile};
use crate::session::{Deed, Occupant, PlayerId, Seat, Session};
use crate::store::{Location, RecordScope, Store};
use crate::support::text::{Lang, say};
use crate::support::words;

pub struct Scores {
    store: Store,
    runtime: Runtime,
}

impl Scores {
    pub fn open(location: &Location) -> Result<Self> {
        let runtime = Runtime::new()?;
        let store = runtime
            .block_on(Store::open_without_games(location))
            .with_context(|| format!("cannot open {location}"))?;
        Ok(Self { store, runtime })
    }

    pub fn player(&self, name: &str) -> Result<PlayerId> {
        Ok(self.runtime.block_on(self.store.named(name))?)
    }

    pub fn names(&self) -> Result<Vec<String>> {
        let names = self.runtime.block_on(self.store.names())?;
        Ok(names.into_iter().map(|(_, name)| name).collect())
    }

    /// Records a finished game, and adds to `game` what its end has earned.
    pub fn record(&self, game: &mut Session) -> Result<()> {
        Ok(self.runtime.block_on(self.store.record(game))?)
    }

    pub fn note_deed(&self, player: PlayerId, deed: Deed) -> Result<Attempt> {
        Ok(self.runtime.block_on(self.store.note_deed(player, deed))?)
    }

    pub fn attempt(&self, player: PlayerId, day: Day) -> Result<Attempt> {
        Ok(self.runtime.block_on(self.store.attempt(player, day))?)
    }

    /// Returns a player's stars. Unlike [`Self::player`], it adds no name.
    pub fn stars(&self, name: &str) -> Result<Vec<Lesson>> {
        let names = self.runtime.block_on(self.store.names())?;
        match names
            .iter()
            .find(|(_, own)| own.to_lowercase() == name.to_lowercase())
        {
            Some(&(player, _)) => Ok(self.runtime.block_on(self.store.stars(player))?),
            None => Ok(Vec::new()),
        }
    }

    pub fn climb(&self, player: PlayerId, variant: Variant) -> Result<Climb> {
        Ok(self.runtime.block_on(self.store.climb(player, variant))?)
    }

    /// Lists the stars, rungs and streak of everyone who has any, each below their name.
    pub fn everyones_progress(&self, lang: Lang, today: Day) -> Result<Vec<String>> {
        let mut lines = Vec::new();
        for (player, name) in self.runtime.block_on(self.store.names())? {
            let progress = self.progress(lang, player, today)?;
            lines.extend(
                progress
                    .first()
                    .map(|_| [String::new(), name])
                    .into_iter()
                    .flatten(),
            );
            lines.extend(progress.iter().map(|line| format!("  {line}")));
        }
        Ok(lines)
    }

    fn progress(&self, lang: Lang, player: PlayerId, today: Day) -> Result<Vec<String>> {
        let progress = self.runtime.block_on(self.store.progress(player, today))?;
        Ok(words::progress(lang, &progress))
    }

    pub fn profile(&self, player: PlayerId) -> Result<Profile> {
        let profile = self.store.profile(RecordScope::TERMINAL, player, None);
        Ok(self.runtime.block_on(profile)?)
    }

    /// Lists everyone who has finished a game, with the most wins first and then the fewest losses.
    pub fn standings(&self, lang: Lang) -> Result<Vec<String>> {
        let mut players = Vec::new();
        for (player, name) in self.runtime.block_on(self.store.names())? {
            let profile = self.profile(player)?;
            if !profile.is_empty() {
                players.push((name, profile.total()));
            }
        }

        players.sort_by_key(|(_, total)| (Reverse(total.wins), total.losses));
        let line =
            |(place, (name, total))| format!("{place:>2}. {name}: {}", words::tally(lang, total));
        Ok((1..).zip(players).map(line).collect())
    }

    /// Returns one player's record and last games.
    pub fn details(&self, lang: Lang, wanted: &str, today: Day) -> Result<Vec<String>> {
        let names = self.runtime.block_on(self.store.names())?;
        let unknown = || say!(lang, "terminal-unknown-name", name = wanted);
        let is_wanted = |(_, name): &&(_, String)| name.to_lowercase() == wanted.to_lowercase();
        let (player, name) = names.iter().find(is_wanted).with_context(unknown)?;
        let profile = self.profile(*player)?;
        let progress = self.progress(lang, *player, today)?;
        ensure!(!profile.is_empty() || !progress.is_empty(), unknown());

        let name_of = |occupant: Occupant| match occupant {
            Occupant::Computer(level) => words::computer(lang, level),
            _ => {
                let named = names.iter().find(|(id, _)| occupant.person() == Some(*id));
                named.map(|(_, name)| name.clone()).unwrap_or_default()
            }
        };
        let mut lines = vec![name.clone()];
        lines.extend(words::record(lang, &profile));
        lines.extend(progress);
        if !profile.is_empty() {
            lines.push(format!("\n{}", say!(lang, "terminal-last-games")));
        }
        let history = self.store.history(RecordScope::TERMINAL, *player, true, 0);
        for game in self.runtime.block_on(history)?.lines {
            let seat = game.seat_of(*player).unwrap_or(Seat::Host);
            let opponent = name_of(game.seats[seat.other()]);
            let line = words::past_game(lang, &game, seat, opponent);
            lines.push(format!("  {line}"));
        }
        Ok(lines)
    }
}

impl Drop for Scores {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}
