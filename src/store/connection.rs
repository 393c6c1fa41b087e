//! Opening the database, and keeping it well.

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::{AnyPool, Connection, Executor, query, query_as};
use tokio::sync::Mutex;

use super::pages::MainFile;
use super::writer::Writer;
use super::{Location, Result, schema};

/// A connection that has been idle for longer is tested before use, as the server may have
/// restarted meanwhile.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);

/// A query waits this long for one of a pool's connections.
const CONNECTION_WAIT: Duration = Duration::from_secs(2);

/// A log this long will soon reach `wal_autocheckpoint`.
const LONG_LOG_PAGES: i64 = 10_000;
const KEEP_UP_EVERY: Duration = Duration::from_millis(20);

/// `synchronous = FULL` has each commit wait for the disk, which on macOS also takes `fullfsync`.
/// `secure_delete` overwrites what is erased. The automatic checkpoint is only for a log that
/// [`Store::checkpoint`] never finds idle.
const SQLITE_SETUP: &str = "
    PRAGMA busy_timeout = 1000;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 16000";

/// Every value of `synchronous_commit` but `off` has a commit wait for the disk. `backend_flush_after`
/// spreads out the writing of a long erasure's pages, which a checkpoint would otherwise sync all at once.
const POSTGRES_SETUP: &str = "
    SET lock_timeout = '2s';
    SET client_min_messages = warning;
    SET backend_flush_after = '256kB';
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'";

pub struct Store {
    pub(super) location: Location,
    pub(super) writer: Writer,
    pub(super) readers: AnyPool,
    /// The secret is kept out of the database, so that a copy of that cannot be searched for an erased
    /// player.
    pub(super) secret: String,
    /// Only one pass over SQLite's main file is made at a time.
    pub(super) main_file: Arc<Mutex<MainFile>>,
}

impl Store {
    /// Creates a missing SQLite file, and refuses a database that cannot be used before it changes
    /// anything. The tables are made or upgraded only by [`Self::claim`].
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        location.prepare_file()?;
        // A pool would hide why it cannot connect, behind its time limit.
        let mut first = location.connect().await?;
        schema::check(&mut first, location).await?;

        let (writer, readers) = if location.is_sqlite() {
            first.execute(SQLITE_SETUP).await?;
            (Writer::for_sqlite(first), pool(location, SQLITE_SETUP, 2)?)
        } else {
            first.close().await?;
            (
                Writer::Postgres(pool(location, POSTGRES_SETUP, 8)?),
                pool(location, POSTGRES_SETUP, 4)?,
            )
        };
        Ok(Self {
            location: location.clone(),
            writer,
            readers,
            secret: String::new(),
            main_file: Arc::default(),
        })
    }

    /// Gives the secret with which an erased player's id is hashed.
    pub fn keyed_by(self, secret: &str) -> Self {
        Self {
            secret: secret.into(),
            ..self
        }
    }

    /// Says whether the tables have this release's format already.
    pub async fn is_current(&self) -> Result<bool> {
        // A standby asks this, and a pooled connection could be dead by the time that it takes over.
        let mut connection = self.location.connect().await?;
        let is_current = schema::is_current(&mut connection, &self.location).await?;
        connection.close().await?;
        Ok(is_current)
    }

    /// Lets queries in flight finish. SQLite's log is folded into the main file, and emptied.
    pub async fn close(&self) {
        match &self.writer {
            // If this fails, the next start folds the log.
            Writer::Sqlite { .. } => {
                _ = self
                    .readers
                    .execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    .await
            }
            Writer::Postgres(pool) => pool.close().await,
        }
        self.readers.close().await;
    }

    /// Folds SQLite's log into the main file, without holding up the next writes as its own
    /// checkpoint does.
    ///
    /// Under writes that never pause the log cannot start again, until SQLite's own checkpoint has folded
    /// the rest. So this keeps up with a long log, which leaves that checkpoint only a few pages.
    pub async fn checkpoint(&self) -> Result<()> {
        let mut pages_before = 0;
        while self.location.is_sqlite() {
            let fold = query_as("PRAGMA wal_checkpoint(PASSIVE)").fetch_one(&self.readers);
            let (_, pages, _): (i64, i64, i64) = fold.await?;
            if pages < LONG_LOG_PAGES || pages == pages_before {
                break;
            }
            pages_before = pages;
            tokio::time::sleep(KEEP_UP_EVERY).await;
        }
        Ok(())
    }

    /// Folds all of SQLite's log, which holds up writes only for the last of it. SQLite syncs the main file
    /// only after such a fold, so a long change that did without would leave one long sync for a move to wait for.
    pub(super) async fn checkpoint_fully(&self) -> Result<()> {
        if self.location.is_sqlite() {
            let mut reader = self.readers.acquire().await?;
            reader.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
            let _turn = self.writer.pause().await;
            reader.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
        }
        Ok(())
    }

    /// Fails unless the database would let a write begin. It leaves an idle bot's disk alone.
    pub async fn probe(&self) -> Result<()> {
        // No player has the id -1.
        let delete = query("DELETE FROM preferences WHERE player = -1");
        self.writer.execute(delete).await?;
        Ok(())
    }

    /// Fails unless the database takes a real write, which is the only way to find a full disk.
    pub async fn probe_disk(&self) -> Result<()> {
        let insert = query("INSERT INTO preferences VALUES (-1, '{}') ON CONFLICT DO NOTHING");
        self.writer.execute(insert).await?;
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
