//! Changing many rows in small batches, so that other players' moves are stored in between.

use sqlx::{AssertSqlSafe, Executor, query, query_scalar};
use tokio::time::{Instant, sleep};

use super::{Result, Store};

/// A reader finds this many rows at a time, so that no write has to search for them.
const ROWS_A_READ: usize = 5000;

/// A write changes this many rows, which takes a few milliseconds.
const ROWS_A_WRITE: usize = 100;

/// A change to all the rows of a table that meet a condition. Repeating it must bring each row to
/// where it no longer does.
///
/// In a condition, `+ 0` keeps the query planner off that column's index.
#[derive(Clone, Copy)]
pub struct Batched {
    table: &'static str,
    /// With no assignments, the rows are deleted.
    assignments: Option<&'static str>,
    condition: &'static str,
}

pub const fn delete(table: &'static str, condition: &'static str) -> Batched {
    Batched {
        table,
        assignments: None,
        condition,
    }
}

pub const fn update(
    table: &'static str,
    assignments: &'static str,
    condition: &'static str,
) -> Batched {
    Batched {
        assignments: Some(assignments),
        ..delete(table, condition)
    }
}

impl Store {
    /// Makes each change in turn, and again until none finds a row, since rows can come in meanwhile.
    /// `values` gives `$1` and those after it, anew for each read.
    pub(super) async fn in_batches<const N: usize>(
        &self,
        changes: &[Batched],
        values: impl Fn() -> [i64; N],
    ) -> Result<()> {
        let mut has_found = true;
        while std::mem::take(&mut has_found) {
            for &change in changes {
                while self.change_next_rows(change, values()).await? {
                    has_found = true;
                }
            }
        }
        Ok(())
    }

    /// Changes the next rows that meet the condition, and says whether it found any.
    async fn change_next_rows<const N: usize>(
        &self,
        change: Batched,
        values: [i64; N],
    ) -> Result<bool> {
        let Batched {
            table, condition, ..
        } = change;
        let is_sqlite = self.location.is_sqlite();
        let address = if is_sqlite { "rowid" } else { "ctid" };
        let select = format!(
            "SELECT CAST({address} AS TEXT) FROM {table} WHERE {condition} LIMIT {ROWS_A_READ}"
        );
        let select = query_scalar(AssertSqlSafe(select)).persistent(false);
        let select = values.into_iter().fold(select, |it, value| it.bind(value));
        let mut read = self.readers.begin().await?;
        if !is_sqlite {
            // A scan of the whole table would tidy up after every earlier batch at once, and swamp the disk.
            // Where one cannot be avoided, its made-up cost would have the query compiled.
            read.execute("SET LOCAL enable_seqscan = off; SET LOCAL jit = off")
                .await?;
        }
        let found: Vec<String> = select.fetch_all(&mut *read).await?;
        read.commit().await?;

        let action = match change.assignments {
            Some(assignments) => format!("UPDATE {table} SET {assignments}"),
            None => format!("DELETE FROM {table}"),
        };
        for batch in found.chunks(ROWS_A_WRITE) {
            let mut rows = format!("{address} IN ('{}')", batch.join("', '"));
            if !is_sqlite {
                // To wait for a row could deadlock with a game's end, so it is left for the next read.
                rows = format!(
                    "ctid = ANY(ARRAY(SELECT ctid FROM {table} WHERE {rows} FOR UPDATE SKIP LOCKED))"
                );
            }
            // A row may have changed since the read. `CASE` checks that without using an index.
            let write =
                format!("{action} WHERE {rows} AND CASE WHEN {condition} THEN 1 ELSE 0 END = 1");
            let write = query(AssertSqlSafe(write)).persistent(false);
            let write = values.into_iter().fold(write, |it, value| it.bind(value));
            let began = Instant::now();
            let changed = self.writer.execute(write).await?;
            // Unless this was all, the database is left to others for at least half of the time.
            if changed < found.len() as u64 {
                let rest = sleep(began.elapsed());
                self.checkpoint_fully().await?;
                rest.await;
            }
        }
        Ok(!found.is_empty())
    }
}
