//! The database: live sessions, finished games, ratings and settings, in SQLite or PostgreSQL with one set of queries.

mod erasure;
mod games;
mod location;
mod names;
mod ownership;
mod ratings;
mod records;
mod settings;

#[cfg(test)]
mod tests;

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::{Any, AnyPool, Executor, SqlSafeStr, Transaction};

pub use location::Location;
pub use ownership::Ownership;
pub use ratings::{Leaderboard, RATED_GAMES_A_DAY, RIVALS_FOR_A_RANK, Standing};
pub use records::{PAGE, Profile, Tally};
pub use settings::{Preferences, Settings};

use crate::session::{ChannelId, Moment, Place, PlayerId, ServerId, SessionId};

/// In order. A released migration never changes.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1_games_and_records.sql")];

/// How long a query waits for a connection. With the waits below, it bounds how long a player waits for an apology.
const CONNECTION_WAIT: Duration = Duration::from_secs(2);

/// `synchronous = NORMAL` survives a crash of the process, though a power cut may cost the last moves. `secure_delete`
/// overwrites what is erased.
const SQLITE_SETUP: &str =
    "PRAGMA busy_timeout = 1000; PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON";
const POSTGRES_SETUP: &str = "SET lock_timeout = '2s'; SET client_min_messages = warning";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The stored session is not the revision that the change was made to.
    #[error("the game was changed by another process")]
    Conflict,
    #[error("it was written by a newer release of tictactoe (format {0}); install that release, or restore a backup")]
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
    /// For SQLite, a single connection, so that writers queue here and not on the file's lock.
    writer: AnyPool,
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
            Migration::new(version, "tictactoe".into(), MigrationType::Simple, sql.into_sql_str(), false)
        });
        Migrator::with_migrations(migrations.collect()).run(&mut first).await.map_err(|error| match error {
            MigrateError::VersionMissing(version) => Error::Newer(version),
            other => Error::Sql(other.into()),
        })?;
        let setup = if location.file().is_some() { SQLITE_SETUP } else { POSTGRES_SETUP };
        first.execute(setup).await?;

        let pool = |connections| {
            AnyPoolOptions::new()
                .max_connections(connections)
                .acquire_timeout(CONNECTION_WAIT)
                .test_before_acquire(false)
                .after_connect(move |connection, _| Box::pin(async move { connection.execute(setup).await.map(drop) }))
                .connect_lazy(location.url())
        };
        let (writers, readers) = if location.file().is_some() { (1, 2) } else { (8, 4) };
        sqlx::Connection::close(first).await?;
        Ok(Self { location: location.clone(), writer: pool(writers)?, reader: pool(readers)? })
    }

    /// Waits for queries in flight. SQLite then folds its log into the main file.
    pub async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }

    /// Fails unless the database could take a write now.
    pub async fn probe(&self) -> Result<()> {
        sqlx::query("DELETE FROM games WHERE id = $1").bind(-1i64).execute(&self.writer).await?;
        Ok(())
    }

    async fn begin(&self) -> Result<Transaction<'static, Any>> {
        // SQLite cannot wait for the write lock in a transaction that has already read.
        Ok(self.writer.begin_with(if self.location.file().is_some() { "BEGIN IMMEDIATE" } else { "BEGIN" }).await?)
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
        let elsewhere = if place.channel == ChannelId::default() { Self::TERMINAL } else { Self::OUTSIDE };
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
