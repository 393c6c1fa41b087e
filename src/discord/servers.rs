//! The servers of this process's shards: their settings, and whether the bot is still in them.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use crate::lobby::{Database, Surroundings};
use crate::session::{DAY, Moment, Place, Refusal, ServerId};
use crate::store::{self, Choices, ServerRow};
use crate::time::Time;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const GRACE: Duration = DAY.saturating_mul(30);

/// Only the process that owns a server's shard changes its row, so this copy stays true.
pub struct Servers {
    known: DashMap<ServerId, Server>,
    /// Held from reading a server until its change is stored.
    changing: tokio::sync::Mutex<()>,
    database: Arc<Database>,
    time: Time,
}

#[derive(Clone, Default)]
struct Server {
    settings: Arc<Choices>,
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
            database: around.database.clone(),
            time: around.time.clone(),
        })
    }

    /// Outside a server that the bot has joined, nothing is chosen.
    pub fn settings(&self, place: Place) -> Arc<Choices> {
        let server = place.home().and_then(|server| self.get(server));
        server.unwrap_or_default().settings
    }

    /// `change` sees every earlier change. If it refuses, nothing is stored.
    pub async fn change_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut Choices) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.change(server, |row| change(&mut row.settings)).await
    }

    /// Notes that a server has data here, to be erased some time after the bot leaves it.
    pub async fn enrol(&self, server: ServerId) -> Result<(), Refusal> {
        if self.known.contains_key(&server) {
            return Ok(());
        }
        self.change(server, |_| Ok(())).await
    }

    pub fn has_left(&self, server: ServerId) -> bool {
        self.get(server)
            .is_some_and(|known| known.left_at.is_some())
    }

    /// The servers that have data here, and that the bot is taken to be in.
    pub fn joined(&self) -> Vec<ServerId> {
        self.matching(|server| server.left_at.is_none())
    }

    /// Stops the countdown to a server's erasure. After a failure, its next sign tries again.
    pub async fn note_present(&self, server: ServerId) {
        if self.has_left(server) {
            Box::pin(self.set_left_at(server, None)).await;
        }
    }

    /// Starts the countdown. After a failure, the next connection to the gateway tries again.
    pub async fn note_left(&self, server: ServerId) {
        if self
            .get(server)
            .is_some_and(|known| known.left_at.is_none())
        {
            self.set_left_at(server, Some(self.time.now())).await;
        }
    }

    /// Erases the servers that the bot left long enough ago.
    pub async fn tidy(&self) {
        let now = self.time.now();
        let is_due = |server: &Server| server.left_at.is_some_and(|left| left + GRACE <= now);
        for server in self.matching(is_due) {
            match self.database.unlimited().erase_server(server, now).await {
                Ok(()) => _ = self.known.remove(&server),
                Err(error) => {
                    tracing::warn!(%error, "could not erase a server; trying again in an hour")
                }
            }
        }
    }

    fn get(&self, server: ServerId) -> Option<Server> {
        self.known.get(&server).map(|known| known.clone())
    }

    fn matching(&self, is_wanted: impl Fn(&Server) -> bool) -> Vec<ServerId> {
        let wanted = self.known.iter().filter(|known| is_wanted(known.value()));
        wanted.map(|known| *known.key()).collect()
    }

    async fn set_left_at(&self, server: ServerId, left_at: Option<Moment>) {
        let change = |row: &mut ServerRow| {
            row.left_at = left_at;
            Ok(())
        };
        let _ = self.change(server, change).await;
    }

    async fn change(
        &self,
        id: ServerId,
        change: impl FnOnce(&mut ServerRow) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        let _changing = self.changing.lock().await;
        let Server { settings, left_at } = self.get(id).unwrap_or_default();
        let mut row = ServerRow {
            id,
            settings: Arc::unwrap_or_clone(settings),
            left_at,
        };
        change(&mut row)?;
        self.database.query(|store| store.set_server(&row)).await?;
        self.known.insert(id, row.into());
        Ok(())
    }
}
