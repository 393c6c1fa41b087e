//! The terminal players' records. They share the bot's store but take no lock, so they work while
//! it runs.

use anyhow::{Context, Result};
use tokio::runtime::Runtime;

use super::names;
use crate::rating::Profile;
use crate::session::PlayerId;
use crate::store::{self, Location, RecordScope, Store};

pub struct Scores {
    store: Store,
    runtime: Runtime,
}

/// Someone who has a name in the scores.
#[derive(Clone, PartialEq)]
pub struct Player {
    pub id: PlayerId,
    pub name: String,
}

impl Scores {
    pub fn open(location: &Location) -> Result<Self> {
        let runtime = Runtime::new()?;
        let store = runtime
            .block_on(Store::open_without_games(location))
            .with_context(|| format!("cannot open {location}"))?;
        Ok(Self { store, runtime })
    }

    /// Waits for a query of the store.
    pub fn query<T>(&self, query: impl AsyncFnOnce(&Store) -> store::Result<T>) -> Result<T> {
        Ok(self.runtime.block_on(query(&self.store))?)
    }

    /// Returns every player, in the order of their names.
    pub fn players(&self) -> Result<Vec<Player>> {
        let names = self.query(Store::names)?.into_iter();
        Ok(names.map(|(id, name)| Player { id, name }).collect())
    }

    /// Returns the player with this name, in any letter case.
    pub fn find(&self, name: &str) -> Result<Option<Player>> {
        let mut players = self.players()?.into_iter();
        Ok(players.find(|player| names::is_same(&player.name, name)))
    }

    pub fn profile(&self, player: PlayerId, rival: Option<PlayerId>) -> Result<Profile> {
        self.query(async |store| store.profile(RecordScope::TERMINAL, player, rival).await)
    }
}

impl Drop for Scores {
    fn drop(&mut self) {
        self.runtime.block_on(self.store.close());
    }
}
