//! The ended games that each reader has yet to read, in a queue for each server.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar};
use tokio::sync::watch;

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store, format};
use crate::session::{ServerId, Session, SessionId};

/// How many games of a queue are read at a time.
const BATCH_LENGTH: i64 = 100;

/// A game that waits in the outbox.
pub struct Unread {
    pub id: SessionId,
    /// `None` if it has been erased, or cannot be read.
    pub game: Option<Session>,
}

impl FromStored for Unread {
    const TABLE: &str = "outbox";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let id = SessionId(row.try_get::<i64, _>("game")? as u64);
        let game = format::read_row(row)
            .inspect_err(|error| tracing::error!(game = %id, %error, "dropped an unread result"));
        Ok(Self {
            id,
            game: game.ok(),
        })
    }
}

impl Store {
    /// From now on, every game that this process ends waits for this reader, if it `wants` it. The
    /// receiver is told of each.
    pub fn subscribe(
        &self,
        reader: &'static str,
        wants: impl Fn(&Session) -> bool + Send + Sync + 'static,
    ) -> watch::Receiver<()> {
        self.subscribers.write().push((reader, Box::new(wants)));
        self.outbox_grew.subscribe()
    }

    pub(super) fn readers_of(&self, game: &Session) -> Vec<&'static str> {
        let subscribers = self.subscribers.read();
        let keen = subscribers.iter().filter(|(_, wants)| wants(game));
        keen.map(|&(reader, _)| reader).collect()
    }

    /// The queues in which something waits for a reader.
    pub async fn unread_queues(&self, reader: &str) -> Result<Vec<ServerId>> {
        let select = query_scalar("SELECT DISTINCT queue FROM outbox WHERE reader = $1");
        let queues: Vec<i64> = select.bind(reader).fetch_all(&self.readers).await?;
        Ok(queues.into_iter().map(|id| ServerId(id as u64)).collect())
    }

    /// The first games of a queue, in the order in which they ended.
    pub async fn unread(&self, reader: &str, queue: ServerId) -> Result<Vec<Unread>> {
        let select = query(
            "SELECT game, host, guest, state FROM outbox LEFT JOIN games ON games.id = game
             WHERE reader = $1 AND queue = $2 ORDER BY turn, game LIMIT $3",
        );
        let select = select.bind(reader).bind(queue.sql()).bind(BATCH_LENGTH);
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    /// Moves a reader's cursor past these games.
    pub async fn mark_read(
        &self,
        reader: &str,
        queue: ServerId,
        games: &[SessionId],
    ) -> Result<()> {
        if games.is_empty() {
            return Ok(());
        }
        let games: Vec<String> = games.iter().map(|id| id.sql().to_string()).collect();
        let delete = format!(
            "DELETE FROM outbox WHERE reader = $1 AND queue = $2 AND game IN ({})",
            games.join(", ")
        );
        let delete = query(AssertSqlSafe(delete))
            .persistent(false)
            .bind(reader)
            .bind(queue.sql());
        delete.execute(&mut *self.writers.acquire().await?).await?;
        Ok(())
    }
}

pub async fn append(
    connection: &mut AnyConnection,
    readers: &[&str],
    queue: ServerId,
    game: SessionId,
) -> Result<()> {
    for &reader in readers {
        query(
            "INSERT INTO outbox (reader, queue, turn, game)
             SELECT $1, $2, COALESCE(MAX(turn), 0) + 1, $3 FROM outbox
             WHERE reader = $1 AND queue = $2",
        )
        .bind(reader)
        .bind(queue.sql())
        .bind(game.sql())
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}
