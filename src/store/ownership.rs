//! The lock that makes one process the owner of its shards' games. The system frees it when the
//! process dies.
//!
//! Processes of different formats never hold locks at the same time, and the tables are upgraded
//! only under one. So no process meets rows or tables that it does not know.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use sqlx::{AnyConnection, Connection, Executor, query, query_scalar};

use super::location::CONNECT_TIME_LIMIT;
use super::schema::{self, FORMAT};
use super::{Error, Location, Result, Store, private};
use crate::support::shards::Shards;

/// Each shard has the advisory lock `(LOCK_CLASS + shard_count, shard)`. Every owner also shares the
/// lock `(LOCK_CLASS, format)`.
const LOCK_CLASS: i64 = 0x7474_0000;

/// Lets the server notice, within half a minute, that the owner's machine has vanished.
const KEEPALIVE: &str = "
    SET tcp_keepalives_idle = 10;
    SET tcp_keepalives_interval = 5;
    SET tcp_keepalives_count = 3";

/// Counts the locks of the processes that have another format, or that split the servers among
/// another number of shards. `$3` is our shard count, or 0 if we want no games.
const COUNT_RIVALS: &str = "
    WITH ours AS (
        SELECT pid, classid::bigint - $1 AS shard_count, objid::bigint AS key FROM pg_locks
        WHERE locktype = 'advisory' AND objsubid = 2 AND classid::bigint >> 16 = $1 >> 16
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
    )
    SELECT COUNT(*) FROM ours
    WHERE pid NOT IN (SELECT pid FROM ours WHERE shard_count = 0 AND key = $2)
    OR ($3 > 0 AND shard_count NOT IN (0, $3))";

/// A process that wants no games waits this long for another to finish the upgrade.
const UPGRADE_WAIT: Duration = Duration::from_millis(100);
const UPGRADE_TRIES: u32 = 20;

pub enum Ownership {
    /// SQLite serves one process, whatever its shards.
    File {
        _locked: File,
    },
    Advisory(AnyConnection),
}

impl Ownership {
    /// Says whether the lock is still held, which it is not once its connection is lost.
    pub async fn is_held(&mut self) -> bool {
        let Self::Advisory(connection) = self else {
            return true;
        };
        let ping = tokio::time::timeout(CONNECT_TIME_LIMIT, connection.ping());
        matches!(ping.await, Ok(Ok(())))
    }
}

impl Store {
    /// Takes the lock on some shards' games, and then brings the tables up to date. It is `None` if
    /// another process has any of those games, or has another format.
    pub async fn claim(&self, shards: Shards) -> Result<Option<Ownership>> {
        self.lock_and_upgrade(Some(shards)).await
    }

    /// Opens the database for a process that runs none of the bot's games, and so keeps no lock.
    pub async fn open_without_games(location: &Location) -> Result<Self> {
        let store = Self::open(location).await?;
        for _ in 0..UPGRADE_TRIES {
            if store.is_current().await? || store.lock_and_upgrade(None).await?.is_some() {
                return Ok(store);
            }
            tokio::time::sleep(UPGRADE_WAIT).await;
        }
        Err(Error::OlderRunning)
    }

    async fn lock_and_upgrade(&self, shards: Option<Shards>) -> Result<Option<Ownership>> {
        if let Some(database) = self.location.file() {
            let ownership = lock_file(database)?;
            if ownership.is_some() {
                let mut connection = self.location.connect().await?;
                self.upgrade(&mut connection).await?;
                connection.close().await?;
            }
            return Ok(ownership);
        }
        let mut connection = self.location.connect().await?;
        if !lock_advisory(&mut connection, shards).await? {
            connection.close().await?;
            return Ok(None);
        }
        self.upgrade(&mut connection).await?;
        Ok(Some(Ownership::Advisory(connection)))
    }

    async fn upgrade(&self, connection: &mut AnyConnection) -> Result<()> {
        let upgraded = schema::upgrade(connection, &self.location).await?;
        Ok(upgraded.commit().await?)
    }
}

pub(super) fn lock_path(database: &Path) -> Result<PathBuf> {
    Ok(database.canonicalize()?.with_added_extension("lock"))
}

fn lock_file(database: &Path) -> Result<Option<Ownership>> {
    let file = private::create_file(&lock_path(database)?)?;
    match file.try_lock() {
        Ok(()) => Ok(Some(Ownership::File { _locked: file })),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

/// Takes its own locks before it looks for rivals, so that two processes cannot both miss each other.
async fn lock_advisory(connection: &mut AnyConnection, shards: Option<Shards>) -> Result<bool> {
    connection.execute(KEEPALIVE).await?;
    query("SELECT 1 FROM pg_advisory_lock_shared($1::int, $2::int)")
        .bind(LOCK_CLASS)
        .bind(FORMAT)
        .execute(&mut *connection)
        .await?;
    let mut taken: i64 = 0;
    if let Some(shards) = shards {
        taken = query_scalar(
            "SELECT COUNT(*) FROM generate_series($2, $3) AS shard
             WHERE NOT pg_try_advisory_lock($1::int, shard::int)",
        )
        .bind(LOCK_CLASS + i64::from(shards.total))
        .bind(i64::from(shards.first))
        .bind(i64::from(shards.last))
        .fetch_one(&mut *connection)
        .await?;
    }
    let rivals: i64 = query_scalar(COUNT_RIVALS)
        .bind(LOCK_CLASS)
        .bind(FORMAT)
        .bind(shards.map_or(0, |shards| i64::from(shards.total)))
        .fetch_one(connection)
        .await?;
    Ok(taken + rivals == 0)
}
