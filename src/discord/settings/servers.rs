//! The servers of this process's shards: their settings, and whether the bot is still in them.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use dashmap::{DashMap, DashSet};

use crate::session::{ChannelId, DAY, Moment, Place, PlayerId, ServerId};
use crate::store::{self, Database, ServerRow, SettingsMap};
use crate::support::shards::Shards;

/// A server's data outlives the bot's removal by this long, in case that was a mistake.
const GRACE: Duration = DAY.saturating_mul(30);

/// Open challenges mention a server's `notify` role at most once in this time.
const NOTIFY_EVERY: Duration = Duration::from_mins(15);

/// A copy of the servers' rows. Only the process that owns a server's shard changes its row, so the
/// copy stays true.
pub struct Servers {
    stored: DashMap<ServerId, Server>,
    /// A server's lock is held from reading its row until the change is stored.
    locks: DashMap<ServerId, Arc<tokio::sync::Mutex<()>>>,
    /// The gateway says that the bot is in these servers.
    with_bot: DashMap<ServerId, GuildInfo>,
    /// Whether serenity may have left a channel out of some server's list.
    are_channels_in_doubt: AtomicBool,
    /// The gateway has listed every server of these shards.
    listed_shards: DashSet<Shards>,
    /// The bot's own user is known once the gateway has said who that is.
    pub bot_user: OnceLock<PlayerId>,
    database: Arc<Database>,
}

/// What the gateway has said of a server. An embedding bot's connection may bring no such events.
#[derive(Default)]
pub struct GuildInfo {
    /// The server's own language is empty if it has none.
    pub locale: Option<String>,
    /// The gateway names the channels that are hidden from the bot too, and REST does not.
    pub channels: Option<Vec<ChannelId>>,
}

#[derive(Clone, Default, PartialEq)]
struct Server {
    settings: Arc<SettingsMap>,
    left_at: Option<Moment>,
    notified_at: Option<Moment>,
}

impl From<ServerRow> for Server {
    fn from(row: ServerRow) -> Self {
        Self {
            settings: Arc::new(row.settings),
            left_at: row.left_at,
            notified_at: row.notified_at,
        }
    }
}

impl Servers {
    pub async fn load(database: Arc<Database>, shards: Shards) -> store::Result<Self> {
        let mut rows = database.unlimited().servers().await?;
        rows.retain(|row| shards.serve(Some(row.id)));
        Ok(Self {
            stored: rows.into_iter().map(|row| (row.id, row.into())).collect(),
            locks: DashMap::new(),
            with_bot: DashMap::new(),
            are_channels_in_doubt: AtomicBool::new(false),
            listed_shards: DashSet::new(),
            bot_user: OnceLock::new(),
            database,
        })
    }

    /// Returns a place's settings. Outside a server that the bot has joined, nothing is chosen.
    pub fn settings(&self, place: Place) -> Arc<SettingsMap> {
        place
            .home()
            .map(|server| self.settings_of(server))
            .unwrap_or_default()
    }

    pub fn settings_of(&self, server: ServerId) -> Arc<SettingsMap> {
        self.get(server).unwrap_or_default().settings
    }

    /// Stores a change to a server's settings, which sees every earlier one. If `change` returns an
    /// error, nothing is stored.
    pub async fn change_settings<E: From<store::Error>>(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut SettingsMap) -> Result<(), E>,
    ) -> Result<(), E> {
        self.change(server, |row| change(&mut row.settings)).await
    }

    /// Notes that a server has data here, to be erased some time after the bot leaves it.
    pub async fn enrol(&self, server: ServerId) -> store::Result<()> {
        if self.is_enrolled(server) {
            return Ok(());
        }
        self.change(server, |_| Ok(())).await
    }

    pub fn is_enrolled(&self, server: ServerId) -> bool {
        self.stored.contains_key(&server)
    }

    /// Says whether an open challenge may mention the server's `notify` role now, and if so stores that
    /// it does.
    pub async fn claim_notify(&self, server: ServerId, now: Moment) -> store::Result<bool> {
        let mut is_due = false;
        let claim = |row: &mut ServerRow| {
            is_due = row
                .notified_at
                .is_none_or(|last| last.distance(now) >= NOTIFY_EVERY);
            if is_due {
                row.notified_at = Some(now);
            }
            store::Result::Ok(())
        };
        self.change(server, claim).await?;
        Ok(is_due)
    }

    /// Says whether the gateway has listed the server, and has not since said that the bot was removed.
    pub fn has_bot(&self, server: ServerId) -> bool {
        self.with_bot.contains_key(&server)
    }

    /// Changes what is known of a server that has the bot.
    pub fn change_info(&self, server: ServerId, change: impl FnOnce(&mut GuildInfo)) {
        if let Some(mut info) = self.with_bot.get_mut(&server) {
            change(&mut info);
        }
    }

    /// Returns a server's own language, if the gateway has told of the server. It is empty if the
    /// server has none.
    pub fn own_locale(&self, server: ServerId) -> Option<String> {
        self.with_bot.get(&server)?.locale.clone()
    }

    /// Says whether a server is a Community, and so has a language, if that is known.
    pub fn is_community(&self, server: ServerId) -> Option<bool> {
        Some(!self.with_bot.get(&server)?.locale.as_ref()?.is_empty())
    }

    /// Returns all of a server's channels, if they are known.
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

    /// Says whether the bot is known not to be in the server. Until a shard connects, that is known of
    /// none of its servers.
    pub fn has_left(&self, server: ServerId) -> bool {
        !self.has_bot(server) && self.is_listed(server)
    }

    /// Says whether the gateway has told, one way or the other, if the bot is in the server.
    pub fn is_presence_known(&self, server: ServerId) -> bool {
        self.has_bot(server) || self.is_listed(server)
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

    /// Returns the servers that the gateway says the bot is in.
    pub fn with_bot(&self) -> Vec<ServerId> {
        self.with_bot.iter().map(|server| *server.key()).collect()
    }

    /// Returns every server that has data here or has the bot in it.
    pub fn all(&self) -> Vec<ServerId> {
        self.stored
            .iter()
            .map(|known| *known.key())
            .chain(self.with_bot())
            .collect()
    }

    /// Notes whether the bot is in a server, and says whether [`Self::store_presence`] must now be
    /// called.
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

    /// Starts or stops the countdown to a server's erasure.
    pub async fn store_presence(&self, server: ServerId, now: Moment) -> store::Result<()> {
        self.change(server, |row| {
            row.left_at = (!self.has_bot(server)).then_some(row.left_at.unwrap_or(now));
            Ok(())
        })
        .await
    }

    /// Erases the servers that the bot left long enough ago. One may have invited it back while its
    /// shard was away, so only those count of which `is_connected` says that their shard is up.
    pub async fn erase_left(&self, now: Moment, is_connected: impl Fn(ServerId) -> bool) {
        for server in self.all() {
            let left_at = self.get(server).and_then(|known| known.left_at);
            let is_due = left_at.is_some_and(|left| left + GRACE <= now) && self.has_left(server);
            if !is_due || !is_connected(server) {
                continue;
            }
            match self.database.unlimited().erase_server(server).await {
                Ok(()) => {
                    self.stored.remove(&server);
                    self.locks.remove(&server);
                }
                Err(error) => tracing::warn!(%error, "could not erase a server; trying in an hour"),
            }
        }
    }

    fn get(&self, server: ServerId) -> Option<Server> {
        self.stored.get(&server).map(|known| known.clone())
    }

    /// Stores a change to a server's row. One that changes nothing is not written, so of many first
    /// games at once only one waits for the disk.
    async fn change<E: From<store::Error>>(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut ServerRow) -> Result<(), E>,
    ) -> Result<(), E> {
        let lock = self.locks.entry(id).or_default().clone();
        let _lock = lock.lock().await;
        let before = self.get(id);
        let Server {
            settings,
            left_at,
            notified_at,
        } = before.clone().unwrap_or_default();
        let mut row = ServerRow {
            id,
            settings: Arc::unwrap_or_clone(settings),
            left_at,
            notified_at,
        };
        change(&mut row)?;
        let after = Server::from(row.clone());
        if before.as_ref() != Some(&after) {
            self.database.query(|store| store.set_server(&row)).await?;
            self.stored.insert(id, after);
        }
        Ok(())
    }
}
