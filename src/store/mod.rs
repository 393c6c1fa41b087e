//! The database: live sessions, finished games, ratings and settings, in SQLite or PostgreSQL with one set of queries.

mod erasure;
mod games;
mod location;
mod names;
mod ownership;
mod ratings;
mod records;
mod settings;
mod writer;

#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Connection, Executor, SqlSafeStr};

pub use location::Location;
pub use ownership::Ownership;
pub use ratings::{Leaderboard, RATED_GAMES_A_DAY, RIVALS_FOR_A_RANK, Standing};
pub use records::{PAGE, Profile, Tally};
pub use settings::{Preferences, Settings};

use crate::session::{ChannelId, Moment, Place, PlayerId, ServerId, SessionId};
use writer::Writers;

/// In order. A released migration never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1_games_and_records.sql")];

/// How long a query waits for a connection. With the waits below, it bounds how long a player waits for an apology.
const CONNECTION_WAIT: Duration = Duration::from_secs(2);

/// A connection that has been idle for longer is tested before use, as the server may have restarted meanwhile.
const TRUSTED_IDLE: Duration = Duration::from_millis(500);

/// `synchronous = NORMAL` survives a crash of the process, though a power cut may cost the last moves. `secure_delete`
/// overwrites what is erased. The automatic checkpoint is only for a log that [`Store::checkpoint`] never finds idle.
const SQLITE_SETUP: &str = "PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; \
     PRAGMA wal_autocheckpoint = 16000";
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET client_min_messages = warning";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The stored session is not the revision that the change was made to.
    #[error("the game was changed by another process")]
    Conflict,
    #[error(
        "it was written by a newer release of tictactoe (format {0}); install that release, or restore a backup"
    )]
    Newer(i64),
    #[error("no answer in time")]
    Timeout,
    #[error("a stored value cannot be read: {0}")]
    Unreadable(serde_json::Error),
    #[error("{0}")]
    Sql(sqlx::Error),
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Sql(error.into())
    }
}

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Clone)]
pub struct Store {
    location: Location,
    writers: Writers,
    reader: AnyPool,
}

impl Store {
    /// Creates the database if it is a missing SQLite file, and brings its tables up to date.
    pub async fn open(location: &Location) -> Result<Self> {
        sqlx::any::install_default_drivers();
        if let Some(folder) = location.file().and_then(|file| file.parent()) {
            std::fs::create_dir_all(folder)?;
        }
        // A pool would hide why it cannot connect, behind its time limit.
        let mut first = location.connect().await?;
        let migrations = (1..).zip(MIGRATIONS).map(|(version, sql)| {
            Migration::new(
                version,
                "tictactoe".into(),
                MigrationType::Simple,
                sql.into_sql_str(),
                false,
            )
        });
        Migrator::with_migrations(migrations.collect())
            .run(&mut first)
            .await
            .map_err(|error| match error {
                MigrateError::VersionMissing(version) => Error::Newer(version),
                other => Error::Sql(other.into()),
            })?;
        let setup = if location.file().is_some() {
            SQLITE_SETUP
        } else {
            POSTGRES_SETUP
        };
        first.execute(setup).await?;

        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(CONNECTION_WAIT)
                .test_before_acquire(false)
                .before_acquire(|connection, about| {
                    Box::pin(async move {
                        Ok(about.idle_for < TRUSTED_IDLE || connection.ping().await.is_ok())
                    })
                })
                .after_connect(move |connection, _| {
                    Box::pin(async move { connection.execute(setup).await.map(drop) })
                })
                .connect_lazy(location.url())
        };
        let (writers, reader) = if location.file().is_some() {
            (Writers::Sole(Arc::new(first.into())), pool(3)?)
        } else {
            first.close().await?;
            (Writers::Pool(pool(8)?), pool(4)?)
        };
        Ok(Self {
            location: location.clone(),
            writers,
            reader,
        })
    }

    /// Lets queries in flight finish. SQLite's log is folded into the main file, and emptied.
    pub async fn close(&self) {
        self.reader.close().await;
        match &self.writers {
            // If this fails, the next start folds the log.
            Writers::Sole(sole) => drop(
                sole.lock()
                    .await
                    .execute("PRAGMA wal_checkpoint(TRUNCATE)")
                    .await,
            ),
            Writers::Pool(pool) => pool.close().await,
        }
    }

    /// Gets SQLite's latest writes onto the disk, without holding up the next ones as its own checkpoint does.
    pub async fn checkpoint(&self) -> Result<()> {
        if self.location.file().is_some() {
            self.reader
                .execute("PRAGMA wal_checkpoint(PASSIVE)")
                .await?;
        }
        Ok(())
    }

    /// Fails unless the database could take a write now. Only a `real` write finds a full disk, but it would keep an
    /// idle bot's disk busy. No player has the id -1.
    pub async fn probe(&self, real: bool) -> Result<()> {
        let mut writer = self.writers.acquire().await?;
        if real {
            writer
                .execute(
                    "INSERT INTO preferences VALUES (-1, '{}') ON CONFLICT (player) DO NOTHING",
                )
                .await?;
        }
        sqlx::query("DELETE FROM preferences WHERE player = $1")
            .bind(-1i64)
            .execute(&mut *writer)
            .await?;
        Ok(())
    }
}

/// Whose records a game counts in: one server's, those of games outside any server, or the terminal's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scope(i64);

impl Scope {
    const OUTSIDE: Self = Self(0);
    pub const TERMINAL: Self = Self(-1);
}

impl From<ServerId> for Scope {
    fn from(server: ServerId) -> Self {
        Self(server.sql())
    }
}

impl From<Place> for Scope {
    fn from(place: Place) -> Self {
        let elsewhere = if place.channel == ChannelId::default() {
            Self::TERMINAL
        } else {
            Self::OUTSIDE
        };
        place.home().map_or(elsewhere, Self::from)
    }
}

/// A value that is stored as a `BIGINT`.
trait Bigint {
    fn sql(self) -> i64;
}

macro_rules! bigints {
    ($($name:ty),*) => {$(
        impl Bigint for $name {
            fn sql(self) -> i64 {
                self.0 as _
            }
        }
    )*};
}

bigints!(Moment, PlayerId, Scope, ServerId, SessionId);
