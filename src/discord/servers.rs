//! The servers of this process's shards: their settings, and whether the bot is still in them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use dashmap::{DashMap, DashSet};
use serde::Serialize;

use crate::lobby::Surroundings;
use crate::session::{ChannelId, DAY, Moment, Place, Refusal, ServerId};
use crate::store::{self, Field, ServerRow, SettingsMap};
use crate::support::shards::Shards;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: Duration = DAY.saturating_mul(30);

/// Only the process that owns a server's shard changes its row, so this copy stays true.
pub struct Servers {
    known: DashMap<ServerId, Server>,
    /// The servers that the gateway says the bot is in.
    with_bot: DashMap<ServerId, Outline>,
    /// Whether serenity may have left a channel out of some server's list.
    are_channels_in_doubt: AtomicBool,
    /// The shards whose servers it has listed.
    listed_shards: DashSet<Shards>,
    /// Held from reading a server until its change is stored.
    changing: tokio::sync::Mutex<()>,
    around: Surroundings,
}

/// What the gateway has said of a server. A host's connection may bring no such events.
#[derive(Default)]
pub struct Outline {
    pub is_community: Option<bool>,
    /// The gateway names the channels that are hidden from the bot too, and REST does not.
    pub channels: Option<Vec<ChannelId>>,
}

#[derive(Clone, Default)]
struct Server {
    settings: Arc<SettingsMap>,
    left_at: Option<Moment>,
}

impl From<ServerRow> for Server {
    fn from(row: ServerRow) -> Self {
        Self {
            settings: Arc::new(row.settings),
            left_at: row.left_at,
        }
    }
}

impl Servers {
    pub async fn load(around: &Surroundings) -> store::Result<Self> {
        let mut rows = around.database.unlimited().servers().await?;
        rows.retain(|row| around.shards.serve(Some(row.id)));
        Ok(Self {
            known: rows.into_iter().map(|row| (row.id, row.into())).collect(),
            changing: Default::default(),
            with_bot: DashMap::new(),
            are_channels_in_doubt: AtomicBool::new(false),
            listed_shards: DashSet::new(),
            around: around.clone(),
        })
    }

    /// Outside a server that the bot has joined, nothing is chosen.
    pub fn settings(&self, place: Place) -> Arc<SettingsMap> {
        place
            .home()
            .map(|server| self.settings_of(server))
            .unwrap_or_default()
    }

    pub fn settings_of(&self, server: ServerId) -> Arc<SettingsMap> {
        self.get(server).unwrap_or_default().settings
    }

    /// `change` sees every earlier change. If it refuses, nothing is stored.
    pub async fn change_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut SettingsMap) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.change(server, |row| change(&mut row.settings)).await
    }

    pub async fn set<T: Serialize>(
        &self,
        server: ServerId,
        field: &Field<T>,
        value: T,
    ) -> Result<(), Refusal> {
        let set = |row: &mut ServerRow| {
            row.settings.set(field, value);
            Ok(())
        };
        self.change(server, set).await
    }

    /// Notes that a server has data here, to be erased some time after the bot leaves it.
    pub async fn enrol(&self, server: ServerId) -> Result<(), Refusal> {
        if self.known.contains_key(&server) {
            return Ok(());
        }
        let _changing = self.changing.lock().await;
        // Of many first games at once, only one waits for the disk.
        if self.known.contains_key(&server) {
            return Ok(());
        }
        self.store_change(server, |_| Ok(())).await
    }

    /// Whether the gateway has listed the server, and has not since said that the bot was removed.
    pub fn has_bot(&self, server: ServerId) -> bool {
        self.with_bot.contains_key(&server)
    }

    /// Changes what is known of a server that has the bot.
    pub fn outline(&self, server: ServerId, change: impl FnOnce(&mut Outline)) {
        if let Some(mut outline) = self.with_bot.get_mut(&server) {
            change(&mut outline);
        }
    }

    /// `None` if that is not known.
    pub fn is_community(&self, server: ServerId) -> Option<bool> {
        self.with_bot.get(&server)?.is_community
    }

    /// All of a server's channels, if they are known.
    pub fn channels(&self, server: ServerId) -> Option<Vec<ChannelId>> {
        let is_sure = !self.are_channels_in_doubt.load(Ordering::Relaxed);
        self.with_bot
            .get(&server)
            .filter(|_| is_sure)?
            .channels
            .clone()
    }

    /// Notes that serenity may have dropped a channel that it cannot read. It does not say whose.
    pub fn doubt_channels(&self) {
        self.are_channels_in_doubt.store(true, Ordering::Relaxed);
    }

    /// Whether the bot is known not to be in the server. Before a shard connects, nothing is.
    pub fn has_left(&self, server: ServerId) -> bool {
        !self.has_bot(server) && self.is_listed(server)
    }

    fn is_listed(&self, server: ServerId) -> bool {
        self.listed_shards
            .iter()
            .any(|shard| shard.serve(Some(server)))
    }

    /// Notes that the gateway has listed every server of a shard.
    pub fn note_listed(&self, shard: Shards) {
        self.listed_shards.insert(shard);
    }

    /// Every server that has data here or has the bot in it.
    pub fn all(&self) -> Vec<ServerId> {
        let with_bot = self.with_bot.iter().map(|server| *server.key());
        self.known
            .iter()
            .map(|known| *known.key())
            .chain(with_bot)
            .collect()
    }

    /// Says whether the server's row must follow, by [`Self::store_presence`].
    pub fn set_has_bot(&self, server: ServerId, has_bot: bool) -> bool {
        let has_changed = if has_bot {
            let is_new = !self.has_bot(server);
            self.with_bot.entry(server).or_default();
            is_new
        } else {
            self.with_bot.remove(&server).is_some()
        };
        // A row that seems right may be about to change for the event before this one.
        let is_in_doubt = has_changed && self.is_listed(server);
        self.get(server)
            .is_some_and(|known| is_in_doubt || known.left_at.is_none() != has_bot)
    }

    /// Starts or stops the countdown to a server's erasure. After a failure, the next login tries again.
    pub async fn store_presence(&self, server: ServerId) {
        let change = |row: &mut ServerRow| {
            let since = row.left_at.unwrap_or(self.around.time.now());
            row.left_at = (!self.has_bot(server)).then_some(since);
            Ok(())
        };
        let _ = self.change(server, change).await;
    }

    /// Erases the servers that the bot left long enough ago. One may have invited it back while its
    /// shard was away, so only a connected shard's word counts.
    pub async fn tidy(&self) {
        let Surroundings {
            database,
            health,
            shards,
            time,
            ..
        } = &self.around;
        let now = time.now();
        for server in self.all() {
            let left_at = self.get(server).and_then(|known| known.left_at);
            let is_due = left_at.is_some_and(|left| left + GRACE <= now) && self.has_left(server);
            if !is_due || !health.shards().contains(&(shards.of(Some(server)), true)) {
                continue;
            }
            match database.unlimited().erase_server(server, now).await {
                Ok(()) => _ = self.known.remove(&server),
                Err(error) => tracing::warn!(%error, "could not erase a server; trying in an hour"),
            }
        }
    }

    fn get(&self, server: ServerId) -> Option<Server> {
        self.known.get(&server).map(|known| known.clone())
    }

    async fn change(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut ServerRow) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _changing = self.changing.lock().await;
        self.store_change(id, change).await
    }

    /// The caller holds `changing`.
    async fn store_change(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut ServerRow) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let Server { settings, left_at } = self.get(id).unwrap_or_default();
        let mut row = ServerRow {
            id,
            settings: Arc::unwrap_or_clone(settings),
            left_at,
        };
        change(&mut row)?;
        self.around
            .database
            .query(|store| store.set_server(&row))
            .await?;
        self.known.insert(id, row.into());
        Ok(())
    }
}
