//! The lock that makes one process the owner of its shards' games. The system frees it when the process dies.

use std::fs::{File, TryLockError};

use sqlx::{AnyConnection, Connection, Executor, query_scalar};

use super::{Result, Store};
use crate::shards::Shards;

/// Our advisory locks are keyed by this plus the shard count, and by the shard.
const LOCK_CLASS: i64 = 0x7474_0000;

/// Lets the server notice, within half a minute, that the owner's machine has vanished.
const KEEPALIVE: &str =
    "SET tcp_keepalives_idle = 10; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3";

pub enum Ownership {
    /// SQLite serves one process, whatever its shards.
    File {
        _locked: File,
    },
    Advisory(AnyConnection),
}

impl Ownership {
    /// False once the connection that holds the lock is lost.
    pub async fn is_held(&mut self) -> bool {
        match self {
            Self::File { .. } => true,
            Self::Advisory(connection) => {
                tokio::time::timeout(5 * super::CONNECTION_WAIT, connection.ping())
                    .await
                    .is_ok_and(|ping| ping.is_ok())
            }
        }
    }
}

impl Store {
    /// `None` if another process has some of the games.
    pub async fn claim(&self, shards: Shards) -> Result<Option<Ownership>> {
        if let Some(database) = self.location.file() {
            let file = File::create(database.canonicalize()?.with_added_extension("lock"))?;
            return match file.try_lock() {
                Ok(()) => Ok(Some(Ownership::File { _locked: file })),
                Err(TryLockError::WouldBlock) => Ok(None),
                Err(TryLockError::Error(error)) => Err(error.into()),
            };
        }
        let mut connection = self.location.connect().await?;
        connection.execute(KEEPALIVE).await?;
        let class = LOCK_CLASS + i64::from(shards.total);
        let missed: i64 = query_scalar(
            "SELECT COUNT(*) FROM generate_series($2, $3) AS shard WHERE NOT pg_try_advisory_lock($1::int, shard::int)",
        )
        .bind(class)
        .bind(i64::from(shards.first))
        .bind(i64::from(shards.last))
        .fetch_one(&mut connection)
        .await?;
        // Another shard count splits the servers another way, so any of its shards may overlap ours.
        let overlapping: i64 = query_scalar(
            "SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
             AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
             AND classid::bigint >> 16 = $1 >> 16 AND classid::bigint <> $1",
        )
        .bind(class)
        .fetch_one(&mut connection)
        .await?;
        if missed + overlapping > 0 {
            connection.close().await?;
            return Ok(None);
        }
        Ok(Some(Ownership::Advisory(connection)))
    }
}
