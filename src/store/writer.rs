//! The one way to write. When a write returns `Ok`, it is on the disk.
//!
//! Syncing a disk takes milliseconds, so the writes that wait for SQLite are committed together, with
//! one sync for all of them. PostgreSQL groups its commits by itself.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AnyPool, Connection, Executor, query};
use tokio::sync::{Mutex, MutexGuard, mpsc, oneshot};

use super::rows::Statement;
use super::{Error, Result};

/// At most this many writes share a commit, which bounds how long the first waits for the others.
const GROUP_MAX: usize = 256;

pub enum Writer {
    /// Writes are queued for the task that has SQLite's only writing connection.
    Sqlite {
        queue: mpsc::UnboundedSender<Queued>,
        /// The task holds this lock for each commit.
        turn: Arc<Mutex<()>>,
    },
    Postgres(AnyPool),
}

/// A write's work, which gives its own result to its caller and returns whether its changes are to be
/// kept.
type BoxedWork = Box<dyn FnOnce(&mut AnyConnection) -> BoxFuture<'_, bool> + Send>;

/// A write that waits for its turn at SQLite.
pub struct Queued {
    work: BoxedWork,
    committed: oneshot::Sender<Result<()>>,
}

impl Writer {
    /// Starts the task that writes to SQLite. It ends when the writer is dropped.
    pub fn for_sqlite(mut connection: AnyConnection) -> Self {
        let (sender, mut queue) = mpsc::unbounded_channel::<Queued>();
        let turn = Arc::<Mutex<()>>::default();
        let tasks_turn = turn.clone();
        tokio::spawn(async move {
            let mut group = Vec::new();
            while queue.recv_many(&mut group, GROUP_MAX).await > 0 {
                let _turn = tasks_turn.lock().await;
                // A caller that has stopped waiting has told its player that the write failed.
                group.retain(|write| !write.committed.is_closed());
                commit_together(&mut connection, std::mem::take(&mut group)).await;
            }
        });
        Self::Sqlite {
            queue: sender,
            turn,
        }
    }

    /// Holds back this process's writes to SQLite, from the end of the commit that is under way.
    pub async fn pause(&self) -> Option<MutexGuard<'_, ()>> {
        match self {
            Self::Sqlite { turn, .. } => Some(turn.lock().await),
            Self::Postgres(_) => None,
        }
    }

    /// Runs one statement, and returns how many rows it changed.
    pub async fn execute(&self, statement: Statement<'static>) -> Result<u64> {
        let done = match self {
            Self::Sqlite { .. } => {
                self.transaction(|connection| {
                    Box::pin(async move { Ok(statement.execute(connection).await?) })
                })
                .await?
            }
            Self::Postgres(pool) => {
                let mut connection = pool.acquire().await?;
                let done = statement.execute(&mut *connection).await;
                // A session can stay read-only after its server has been put right.
                done.inspect_err(|_| connection.close_on_drop())?
            }
        };
        Ok(done.rows_affected())
    }

    /// Runs `work`, and keeps all of its changes or, if it fails, none.
    pub async fn transaction<T, Work>(&self, work: Work) -> Result<T>
    where
        T: Send + 'static,
        Work: FnOnce(&mut AnyConnection) -> BoxFuture<'_, Result<T>> + Send + 'static,
    {
        let queue = match self {
            Self::Sqlite { queue, .. } => queue,
            Self::Postgres(pool) => {
                let mut connection = pool.acquire().await?;
                let mut transaction = connection.begin().await?;
                let value = work(&mut transaction).await?;
                transaction.commit().await?;
                return Ok(value);
            }
        };
        let (give_result, result) = oneshot::channel();
        let (committed, commit) = oneshot::channel();
        let write = Queued {
            work: Box::new(|connection| {
                Box::pin(async move {
                    let result = work(connection).await;
                    let is_kept = result.is_ok();
                    give_result.send(result).is_ok() && is_kept
                })
            }),
            committed,
        };
        queue.send(write).or(Err(Error::Interrupted))?;
        let commit = commit.await.or(Err(Error::Interrupted))?;
        // The work's own error says more than that of a commit which it made fail.
        match result.await {
            Ok(result) => result.and_then(|value| commit.map(|()| value)),
            Err(_) => commit.and(Err(Error::Interrupted)),
        }
    }
}

/// Runs each write under a savepoint, so that one that fails takes no other with it.
///
/// The statements are spelt out because SQLite ends a transaction by itself after some errors, such as
/// a full disk. The next of them then fails, where sqlx's own transactions would report a commit.
async fn commit_together(connection: &mut AnyConnection, group: Vec<Queued>) {
    let parts = group.into_iter().map(|write| (write.work, write.committed));
    let (works, callers): (Vec<_>, Vec<_>) = parts.unzip();
    let outcome: Result<()> = async {
        // SQLite cannot wait for the write lock in a transaction that has already read.
        let mut next = "BEGIN IMMEDIATE; SAVEPOINT write";
        // Each call is a trip to SQLite's thread, so the last savepoint ends together with the commit.
        let mut commit = "";
        for work in works {
            connection.execute(next).await?;
            (next, commit) = match AssertUnwindSafe(work(connection)).catch_unwind().await {
                Ok(true) => ("RELEASE write; SAVEPOINT write", "COMMIT"),
                Ok(false) | Err(_) => ("ROLLBACK TO write", "ROLLBACK TO write; COMMIT"),
            };
        }
        connection.execute(commit).await?;
        Ok(())
    }
    .await;
    if outcome.is_err() {
        // This fails if the transaction has ended already, which is as good.
        let _ = connection.execute("ROLLBACK").await;
    }
    for caller in callers {
        // A caller that has stopped waiting reads the store again before it relies on it.
        let _ = caller.send(outcome.clone());
    }
}

/// Runs some statements of a transaction in turn, each with `values` as `$1` and those after it.
pub async fn run_all(
    connection: &mut AnyConnection,
    statements: &[&'static str],
    values: &[i64],
) -> Result<()> {
    for &statement in statements {
        let statement = values
            .iter()
            .fold(query(statement), |it, &value| it.bind(value));
        statement.execute(&mut *connection).await?;
    }
    Ok(())
}
