//! Erasing a player, a server's records, and what is no longer needed.
//!
//! A `+ 0` keeps the query planner off that column's index, where another is far more selective.

use std::time::Duration;

use sqlx::{query, query_scalar};

use super::{Bigint, Result, Scope, Store};
use crate::session::{DAY, Moment, PlayerId, ServerId};
use crate::shards::Shards;

/// How long a server's data outlives the bot's removal, in case that was a mistake.
const SERVER_GRACE: Duration = DAY.saturating_mul(30);

/// How long an ended session that is in no one's history is kept, for its Rematch and Review buttons.
const UNRECORDED_LIFE: Duration = DAY.saturating_mul(30);

impl Store {
    /// Erases a player's id from everything but sessions that are going on. Opponents keep their own rows.
    pub async fn forget(&self, player: PlayerId) -> Result<()> {
        let mut writer = self.writers.acquire().await?;
        let mut transaction = writer.transaction().await?;
        for statement in [
            "DELETE FROM tallies WHERE player = $1",
            "DELETE FROM tallies WHERE rival = $1 AND rival > 0",
            "DELETE FROM ratings WHERE player = $1",
            "DELETE FROM history WHERE player = $1",
            "UPDATE history SET opponent = 0 WHERE opponent = $1",
            "DELETE FROM games WHERE stage = 2 AND (host = $1 AND guest + 0 IN (0, $1) OR guest = $1 AND host + 0 = 0)",
            "UPDATE games SET host = 0, recorded = CASE guest WHEN 0 THEN 0 ELSE recorded END
             WHERE host = $1 AND ended_at > 0",
            "UPDATE games SET guest = 0, recorded = CASE host WHEN 0 THEN 0 ELSE recorded END
             WHERE guest = $1 AND ended_at > 0",
            "DELETE FROM preferences WHERE player = $1",
        ] {
            query(statement)
                .bind(player.sql())
                .execute(&mut *transaction)
                .await?;
        }
        Ok(transaction.commit().await?)
    }

    /// Erases a server's records and the games that ended up to `now`.
    pub async fn reset(&self, server: ServerId, now: Moment) -> Result<()> {
        let scope = Scope::from(server).sql();
        for statement in [
            "DELETE FROM ratings WHERE scope = $1 AND player IN (SELECT player FROM ratings WHERE scope = $1 LIMIT 500)",
            "DELETE FROM tallies WHERE scope = $1 AND player IN (SELECT player FROM tallies WHERE scope = $1 LIMIT 500)",
            "DELETE FROM history WHERE scope = $1 AND player IN (SELECT player FROM history WHERE scope = $1 LIMIT 500)",
        ] {
            self.in_steps(statement, &[scope]).await?;
        }
        let games = "DELETE FROM games
                     WHERE id IN (SELECT id FROM games WHERE scope = $1 AND ended_at + 0 BETWEEN 1 AND $2 LIMIT 500)";
        self.in_steps(games, &[scope, now.sql()]).await
    }

    /// Erases what has outlived its time, and returns the servers of these shards that are gone.
    pub async fn tidy(&self, now: Moment, shards: Shards) -> Result<Vec<ServerId>> {
        let unrecorded = "DELETE FROM games
                          WHERE id IN (SELECT id FROM games WHERE recorded = 0 AND ended_at BETWEEN 1 AND $1 LIMIT 500)";
        self.in_steps(unrecorded, &[(now - UNRECORDED_LIFE).sql()])
            .await?;

        let never_shown =
            "UPDATE games SET stage = 2 WHERE stage < 2 AND ended_at BETWEEN 1 AND $1";
        self.in_steps(never_shown, &[(now - DAY).sql()]).await?;

        let left = query_scalar("SELECT id FROM servers WHERE left_at BETWEEN 1 AND $1")
            .bind((now - SERVER_GRACE).sql());
        let left: Vec<i64> = left.fetch_all(&self.reader).await?;
        let left: Vec<ServerId> = left
            .into_iter()
            .map(|id| ServerId(id as u64))
            .filter(|&id| shards.serve(Some(id)))
            .collect();
        for &server in &left {
            self.reset(server, now).await?;
            self.in_steps("DELETE FROM servers WHERE id = $1", &[server.sql()])
                .await?;
        }
        Ok(left)
    }

    /// Repeats a small change until it finds nothing, so that moves elsewhere are stored in between.
    async fn in_steps(&self, statement: &'static str, values: &[i64]) -> Result<()> {
        let step = || {
            values
                .iter()
                .fold(query(statement), |step, &value| step.bind(value))
        };
        while step()
            .execute(&mut *self.writers.acquire().await?)
            .await?
            .rows_affected()
            > 0
        {}
        Ok(())
    }
}
