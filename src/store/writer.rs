//! The connections that write.

use std::ops::{Deref, DerefMut};

use sqlx::pool::PoolConnection;
use sqlx::{Any, AnyConnection, AnyPool, Connection, Transaction};
use tokio::sync::{Mutex, MutexGuard};

use super::location::CONNECTION_WAIT;
use super::{Error, Result};

pub enum Writers {
    /// SQLite's writers queue here, and not on the file's lock. A pool of one would do that too, but its check of each
    /// returned connection is one more trip to SQLite's thread for every move.
    Sole(Mutex<AnyConnection>),
    Pool(AnyPool),
}

pub enum Writer<'a> {
    Sole(MutexGuard<'a, AnyConnection>),
    Pooled(PoolConnection<Any>),
}

impl Writers {
    pub async fn acquire(&self) -> Result<Writer<'_>> {
        match self {
            Self::Sole(sole) => tokio::time::timeout(CONNECTION_WAIT, sole.lock())
                .await
                .map(Writer::Sole)
                .or(Err(Error::Timeout)),
            Self::Pool(pool) => Ok(Writer::Pooled(pool.acquire().await?)),
        }
    }
}

impl Writer<'_> {
    /// A PostgreSQL session can stay read-only after its server has been put right.
    pub fn discard(self) {
        if let Self::Pooled(mut connection) = self {
            connection.close_on_drop();
        }
    }

    pub async fn transaction(&mut self) -> Result<Transaction<'_, Any>> {
        // SQLite cannot wait for the write lock in a transaction that has already read.
        let begin = if let Self::Sole(_) = self {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN"
        };
        Ok(self.begin_with(begin).await?)
    }
}

impl Deref for Writer<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        match self {
            Self::Sole(connection) => connection,
            Self::Pooled(connection) => connection,
        }
    }
}

impl DerefMut for Writer<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        match self {
            Self::Sole(connection) => connection,
            Self::Pooled(connection) => connection,
        }
    }
}
