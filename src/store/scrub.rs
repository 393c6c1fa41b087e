//! Leaving no copy of an erased row in a SQLite database's files.
//!
//! `secure_delete` overwrites a row where it is. But the log has its earlier versions, and when SQLite
//! moves rows between pages it leaves copies in the parts that it no longer uses. Its own cure for
//! those is `VACUUM`, which would hold up every move while it rewrote the file. So this empties the
//! log, and has `pages.rs` write zeros over the unused bytes.

use std::io;
use std::path::Path;
use std::time::{Duration, Instant};

use sqlx::{AnyConnection, Connection, Executor, query_as};
use tokio::task::spawn_blocking;
use tokio::time::sleep;

use super::pages::Pages;
use super::{Error, Result, Store};

/// A long read, such as a backup's, keeps the log from being emptied. It is waited for this often.
const TRIES: u32 = 50;
const TRY_EVERY: Duration = Duration::from_millis(100);

/// Moves also wait for as long as this connection waits for a lock.
const SETUP: &str = "PRAGMA busy_timeout = 20; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON";

impl Store {
    /// Overwrites the copies of every row that has been erased so far. PostgreSQL's files are its own affair.
    pub async fn scrub(&self) -> Result<()> {
        let Some(path) = self.location.file() else {
            return Ok(());
        };
        // All who wait for one pass to end are served by the next.
        let asked = Instant::now();
        let main_file = self.main_file.clone().lock_owned().await;
        if main_file.clean_as_of > Some(asked) {
            return Ok(());
        }
        let mut pages = Pages::of(main_file, path)?;
        let mut connection = self.location.connect().await?;
        connection.execute(SETUP).await?;
        // The first round only empties the log, after which the main file has every page as it is.
        let mut dirty = Vec::new();
        loop {
            self.with_empty_log(&mut connection, path, || pages.clean(&dirty))
                .await?;
            let search = move || {
                pages.sync()?;
                io::Result::Ok((pages.next_dirty()?, pages))
            };
            (dirty, pages) = spawn_blocking(search).await.or(Err(Error::Interrupted))??;
            if dirty.is_empty() {
                pages.finish();
                return Ok(connection.close().await?);
            }
        }
    }

    /// Runs `work` while the log is empty and no one can write, so that the main file stands still.
    /// Emptying the log also has every connection drop the pages that it had cached.
    async fn with_empty_log(
        &self,
        connection: &mut AnyConnection,
        path: &Path,
        work: impl FnOnce() -> io::Result<()>,
    ) -> Result<()> {
        let mut log = path.canonicalize()?.into_os_string();
        log.push("-wal");
        for _ in 0..TRIES {
            // Most of the log is folded into the main file before anyone has to wait.
            connection.execute("PRAGMA wal_checkpoint(PASSIVE)").await?;
            let turn = self.writer.pause().await;
            let empty = query_as("PRAGMA wal_checkpoint(TRUNCATE)");
            let (is_busy, _, _): (i64, i64, i64) = empty.fetch_one(&mut *connection).await?;
            // Another process, such as the terminal game, can write before this has the lock.
            if is_busy == 0 && connection.execute("BEGIN IMMEDIATE").await.is_ok() {
                if std::fs::metadata(&log)?.len() == 0 {
                    let worked = work();
                    connection.execute("ROLLBACK").await?;
                    return Ok(worked?);
                }
                connection.execute("ROLLBACK").await?;
            }
            drop(turn);
            sleep(TRY_EVERY).await;
        }
        Err(Error::Timeout)
    }
}
