//! Opening the database, and keeping it well.

use std::time::Duration;

use parking_lot::RwLock;
use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Connection, Executor, query};
use tokio::sync::watch;

use super::location::CONNECTION_WAIT;
use super::writer::Writers;
use super::{Location, Result, schema};
use crate::session::Session;

/// A connection that has been idle for longer is tested before use, as the server may have
/// restarted meanwhile.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);

/// `synchronous = NORMAL` survives a crash of the process, though a power cut may cost the last
/// moves. `secure_delete` overwrites what is erased. The automatic checkpoint is only for a log that
/// [`Store::checkpoint`] never finds idle.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 1000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 16000";
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET client_min_messages = warning";

/// One of the outbox's readers.
pub struct Subscriber {
    pub name: &'static str,
    pub wants_game: Box<dyn Fn(&Session) -> bool + Send + Sync>,
    pub wants_tournaments: bool,
}

pub struct Store {
    pub(super) location: Location,
    pub(super) writers: Writers,
    pub(super) readers: AnyPool,
    pub(super) subscribers: RwLock<Vec<Subscriber>>,
    pub(super) outbox_grew: watch::Sender<()>,
    /// It is kept out of the database, so that a copy of that cannot be searched for an erased player.
    pub(super) secret: String,
}

impl Store {
    /// Creates a missing SQLite file, and refuses a newer format. The tables are made or upgraded
    /// only by [`Self::claim`].
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        if let Some(folder) = location.file().and_then(|file| file.parent()) {
            std::fs::create_dir_all(folder)?;
        }
        // A pool would hide why it cannot connect, behind its time limit.
        let mut first = location.connect().await?;
        schema::is_current(&mut first, location).await?;

        let (writers, readers) = if location.is_sqlite() {
            first.execute(SQLITE_SETUP).await?;
            (
                Writers::Sole(first.into()),
                pool(location, SQLITE_SETUP, 2)?,
            )
        } else {
            first.close().await?;
            (
                Writers::Pool(pool(location, POSTGRES_SETUP, 8)?),
                pool(location, POSTGRES_SETUP, 4)?,
            )
        };
        Ok(Self {
            location: location.clone(),
            writers,
            readers,
            subscribers: RwLock::default(),
            outbox_grew: watch::Sender::new(()),
            secret: String::new(),
        })
    }

    /// Gives the secret that hides who a pair of players were, once one of them has been erased.
    pub fn keyed_by(self, secret: &str) -> Self {
        Self {
            secret: secret.into(),
            ..self
        }
    }

    /// Whether the tables have this release's format already.
    pub async fn is_current(&self) -> Result<bool> {
        schema::is_current(&mut *self.writers.acquire().await?, &self.location).await
    }

    /// Lets queries in flight finish. SQLite's log is folded into the main file, and emptied.
    pub async fn close(&self) {
        self.readers.close().await;
        match &self.writers {
            // If this fails, the next start folds the log.
            Writers::Sole(sole) => {
                _ = sole
                    .lock()
                    .await
                    .execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    .await
            }
            Writers::Pool(pool) => pool.close().await,
        }
    }

    /// Gets SQLite's latest writes onto the disk, without holding up the next ones as its own
    /// checkpoint does.
    pub async fn checkpoint(&self) -> Result<()> {
        if self.location.is_sqlite() {
            self.readers
                .execute("PRAGMA wal_checkpoint(PASSIVE)")
                .await?;
        }
        Ok(())
    }

    /// Fails unless the database would let a write begin. It leaves an idle bot's disk alone.
    pub async fn probe(&self) -> Result<()> {
        // No player has the id -1.
        let delete = query("DELETE FROM preferences WHERE player = -1");
        delete.execute(&mut *self.writers.acquire().await?).await?;
        Ok(())
    }

    /// Fails unless the database takes a real write, which is the only way to find a full disk.
    pub async fn probe_disk(&self) -> Result<()> {
        let insert = query("INSERT INTO preferences VALUES (-1, '{}') ON CONFLICT DO NOTHING");
        let mut writer = self.writers.acquire().await?;
        if let Err(error) = insert.execute(&mut *writer).await {
            writer.discard();
            return Err(error.into());
        }
        drop(writer);
        self.probe().await
    }
}

fn pool(location: &Location, setup: &'static str, connections: u32) -> sqlx::Result<AnyPool> {
    AnyPoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(CONNECTION_WAIT)
        .test_before_acquire(false)
        .before_acquire(|connection, about| {
            Box::pin(
                async move { Ok(about.idle_for < TRUSTED_IDLE || connection.ping().await.is_ok()) },
            )
        })
        .after_connect(move |connection, _| {
            Box::pin(async move { connection.execute(setup).await.map(drop) })
        })
        .connect_lazy(location.url())
}
