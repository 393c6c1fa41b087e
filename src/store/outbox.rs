//! The ended games and tournaments that each reader has yet to read, in a queue for each server.
//!
//! The `game` column has a game's id, or a tournament's negated.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query};
use tokio::sync::watch;

use super::columns::Bigint;
use super::connection::Subscriber;
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Result, Store, format};
use crate::session::{ServerId, Session, SessionId, TournamentId};

/// How many results of a queue are read at a time.
const BATCH_LENGTH: i64 = 100;

/// What a row of the outbox names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ended {
    Game(SessionId),
    Tournament(TournamentId),
}

impl Ended {
    fn sql(self) -> i64 {
        match self {
            Self::Game(id) => id.sql(),
            Self::Tournament(id) => -id.sql(),
        }
    }
}

pub struct Unread {
    pub ended: Ended,
    /// `None` for a tournament, and for a game that has been erased or cannot be read.
    pub game: Option<Session>,
}

impl FromStored for Unread {
    const TABLE: &str = "outbox";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let id: i64 = row.try_get("game")?;
        if id < 0 {
            return Ok(Self {
                ended: Ended::Tournament(TournamentId(id.unsigned_abs())),
                game: None,
            });
        }
        let game = format::read_row(row)
            .inspect_err(|error| tracing::error!(game = id, %error, "dropped an unread result"));
        Ok(Self {
            ended: Ended::Game(SessionId(id as u64)),
            game: game.ok(),
        })
    }
}

impl FromStored for ServerId {
    const TABLE: &str = "outbox";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self(row.try_get::<i64, _>("id")? as u64))
    }
}

/// Steps through the index from one queue to the next, so a long backlog costs nothing.
const QUEUES: &str = "
    WITH RECURSIVE found (id) AS (
        SELECT MIN(queue) FROM outbox WHERE reader = $1
        UNION ALL
        SELECT (SELECT MIN(queue) FROM outbox WHERE reader = $1 AND queue > id)
        FROM found WHERE id IS NOT NULL
    )
    SELECT id FROM found WHERE id IS NOT NULL";

impl Store {
    /// From now on, whatever this process ends waits for this reader, if it wants it. The receiver
    /// is told of each.
    pub fn subscribe(
        &self,
        name: &'static str,
        wants_tournaments: bool,
        wants_game: impl Fn(&Session) -> bool + Send + Sync + 'static,
    ) -> watch::Receiver<()> {
        self.subscribers.write().push(Subscriber {
            name,
            wants_tournaments,
            wants_game: Box::new(wants_game),
        });
        self.outbox_grew.subscribe()
    }

    pub(super) fn readers_who(&self, want: impl Fn(&Subscriber) -> bool) -> Vec<&'static str> {
        let subscribers = self.subscribers.read();
        let keen = subscribers.iter().filter(|subscriber| want(subscriber));
        keen.map(|subscriber| subscriber.name).collect()
    }

    /// The queues in which something waits for a reader.
    pub async fn unread_queues(&self, reader: &str) -> Result<Vec<ServerId>> {
        self.read_outbox(query(QUEUES).bind(reader)).await
    }

    /// The first results of a queue, in the order in which they ended.
    pub async fn unread(&self, reader: &str, queue: ServerId) -> Result<Vec<Unread>> {
        let select = query(
            "SELECT game, host, guest, state FROM outbox LEFT JOIN games ON games.id = game
             WHERE reader = $1 AND queue = $2 ORDER BY turn, game LIMIT $3",
        );
        let select = select.bind(reader).bind(queue.sql()).bind(BATCH_LENGTH);
        self.read_outbox(select).await
    }

    /// Takes these results out of a reader's queue.
    pub async fn mark_read(&self, reader: &str, queue: ServerId, read: &[Ended]) -> Result<()> {
        if read.is_empty() {
            return Ok(());
        }
        let ids: Vec<String> = read.iter().map(|id| id.sql().to_string()).collect();
        let delete = format!(
            "DELETE FROM outbox WHERE reader = $1 AND queue = $2 AND game IN ({})",
            ids.join(", ")
        );
        let delete = query(AssertSqlSafe(delete))
            .persistent(false)
            .bind(reader)
            .bind(queue.sql());
        self.writer.execute(delete).await?;
        Ok(())
    }

    /// A row that cannot be read would never be marked as read, so it is deleted once it has been logged.
    async fn read_outbox<T: FromStored>(&self, select: Statement<'_>) -> Result<Vec<T>> {
        let mut readable = Vec::new();
        let keep = |_, row| readable.push(row);
        let count = rows::each(&mut *self.readers.acquire().await?, select, keep).await?;
        if count > readable.len() {
            let delete = "DELETE FROM outbox WHERE queue <> CAST(queue AS BIGINT) OR game <> CAST(game AS BIGINT)";
            self.writer.execute(query(delete)).await?;
        }
        Ok(readable)
    }
}

pub async fn append(
    connection: &mut AnyConnection,
    readers: &[&str],
    queue: ServerId,
    ended: Ended,
) -> Result<()> {
    for &reader in readers {
        query(
            "INSERT INTO outbox (reader, queue, turn, game)
             SELECT $1, $2, COALESCE(MAX(turn), 0) + 1, $3 FROM outbox
             WHERE reader = $1 AND queue = $2",
        )
        .bind(reader)
        .bind(queue.sql())
        .bind(ended.sql())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
