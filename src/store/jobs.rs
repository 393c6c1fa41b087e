//! The table of work that is to be done later. What a job means is up to the `jobs` room.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Result, Store};
use crate::session::{Moment, ServerId};

/// Names the jobs that run one after another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct JobQueue {
    pub kind: String,
    pub server: ServerId,
    /// The name is empty if all of the server's jobs of this kind share the queue.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredJob {
    pub queue: JobQueue,
    /// The key is the job itself, as JSON. A server has each key of a kind only once.
    pub key: String,
    pub due: Moment,
    /// The job has failed this many times.
    pub attempts: u32,
    /// A recurring job's row stays once it is done, so that the same period is not done twice.
    pub is_recurring: bool,
}

impl FromStored for JobQueue {
    const TABLE: &str = "tictactoe_jobs";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self {
            kind: row.try_get("kind")?,
            server: ServerId(row.try_get::<i64, _>("server")? as u64),
            name: row.try_get("queue")?,
        })
    }
}

impl FromStored for StoredJob {
    const TABLE: &str = "tictactoe_jobs";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        // A damaged number must not keep the job from being done, and the rest of its queue waiting.
        let number = |column| row.try_get::<i64, _>(column).unwrap_or(0);
        Ok(Self {
            queue: JobQueue::parse(row)?,
            key: row.try_get("key")?,
            due: Moment(number("due").try_into().unwrap_or(0)),
            attempts: number("attempts").try_into().unwrap_or(0),
            is_recurring: number("is_recurring") == 1,
        })
    }
}

impl JobQueue {
    /// Binds the kind and the server as `$1` and `$2`.
    fn statement(&self, sql: &'static str) -> Statement<'static> {
        query(sql).bind(self.kind.clone()).bind(self.server.sql())
    }
}

impl StoredJob {
    /// Binds the kind, the server and the key as `$1` to `$3`.
    fn statement(&self, sql: &'static str) -> Statement<'static> {
        self.queue.statement(sql).bind(self.key.clone())
    }
}

impl Store {
    /// Stores jobs that no other write causes.
    pub async fn add_jobs(&self, jobs: Vec<StoredJob>) -> Result<()> {
        let write = self
            .writer
            .transaction(move |connection| Box::pin(async move { add(connection, &jobs).await }));
        write.await
    }

    /// Lists the queues that have a job which is due by `until`, in every process.
    pub async fn due_queues(&self, until: Moment) -> Result<Vec<JobQueue>> {
        let select = query(
            "SELECT DISTINCT server, kind, queue FROM tictactoe_jobs WHERE is_done = 0 AND due <= $1",
        );
        self.read_jobs(select.bind(until.sql())).await
    }

    /// Returns the earliest of a queue's jobs that are due by `until`.
    pub async fn next_job(&self, queue: &JobQueue, until: Moment) -> Result<Option<StoredJob>> {
        let select = queue.statement(
            "SELECT server, kind, queue, key, due, attempts, is_recurring FROM tictactoe_jobs
             WHERE kind = $1 AND server = $2 AND queue = $3 AND is_done = 0 AND due + 0 <= $4
             ORDER BY turn LIMIT 1",
        );
        let select = select.bind(queue.name.clone()).bind(until.sql());
        Ok(self.read_jobs(select).await?.pop())
    }

    /// Returns how often a job has failed, or `None` if it is done or was never added.
    pub async fn attempts_of(&self, job: &StoredJob) -> Result<Option<u32>> {
        let select = job.statement(
            "SELECT server, kind, queue, key, due, attempts, is_recurring FROM tictactoe_jobs
             WHERE kind = $1 AND server = $2 AND key = $3 AND is_done = 0",
        );
        let pending: Option<StoredJob> = self.read_jobs(select).await?.pop();
        Ok(pending.map(|job| job.attempts))
    }

    pub async fn count_attempt(&self, job: &StoredJob) -> Result<()> {
        let update = job.statement(
            "UPDATE tictactoe_jobs SET attempts = attempts + 1 WHERE kind = $1 AND server = $2 AND key = $3",
        );
        self.writer.execute(update).await.map(drop)
    }

    pub async fn finish_job(&self, job: &StoredJob) -> Result<()> {
        let finish = job.statement(if job.is_recurring {
            "UPDATE tictactoe_jobs SET is_done = 1 WHERE kind = $1 AND server = $2 AND key = $3"
        } else {
            "DELETE FROM tictactoe_jobs WHERE kind = $1 AND server = $2 AND key = $3"
        });
        self.writer.execute(finish).await.map(drop)
    }

    /// Deletes all of a server's jobs of this queue's kind, and returns how many there were.
    pub async fn drop_jobs(&self, queue: &JobQueue) -> Result<u64> {
        let delete = queue.statement("DELETE FROM tictactoe_jobs WHERE kind = $1 AND server = $2");
        self.writer.execute(delete).await
    }

    /// A row that cannot be read could never be finished, so it is deleted once it has been logged.
    async fn read_jobs<T: FromStored>(&self, select: Statement<'_>) -> Result<Vec<T>> {
        let mut readable = Vec::new();
        let keep = |_, row| readable.push(row);
        let count = rows::each(&mut *self.readers.acquire().await?, select, keep).await?;
        // Only SQLite lets a column hold a value of another type.
        if count > readable.len() && self.location.is_sqlite() {
            let delete = "DELETE FROM tictactoe_jobs
                 WHERE typeof(server) <> 'integer' OR typeof(key) <> 'text' OR kind || queue || key GLOB '*[^ -~]*'";
            self.writer.execute(query(delete)).await?;
        }
        Ok(readable)
    }
}

/// Adds jobs within the transaction that causes them. One that is there already stays as it is.
pub async fn add(connection: &mut AnyConnection, jobs: &[StoredJob]) -> Result<()> {
    for job in jobs {
        let insert = job.statement(
            "INSERT INTO tictactoe_jobs (kind, server, key, queue, turn, due, is_recurring)
             SELECT $1, $2, $3, $4, COALESCE(MAX(turn), 0) + 1, $5, $6 FROM tictactoe_jobs
             WHERE kind = $1 AND server = $2
             ON CONFLICT DO NOTHING",
        );
        let insert = insert.bind(job.queue.name.clone()).bind(job.due.sql());
        insert
            .bind(job.is_recurring.sql())
            .execute(&mut *connection)
            .await?;
        if job.is_recurring {
            job.statement(DROP_OTHER_PERIODS)
                .execute(&mut *connection)
                .await?;
        }
    }
    Ok(())
}

/// Leaves a recurring job with only the two that were added before it, and those only if they are done.
///
/// So a clock that is set back by a period or two repeats nothing. A period that a wrong date brought
/// from further ahead is forgotten before it really comes, and is then done again.
const DROP_OTHER_PERIODS: &str = "
    DELETE FROM tictactoe_jobs WHERE kind = $1 AND server = $2 AND key <> $3 AND (
        is_done = 0 OR turn + 2 < (SELECT turn FROM tictactoe_jobs WHERE kind = $1 AND server = $2 AND key = $3)
    )";
