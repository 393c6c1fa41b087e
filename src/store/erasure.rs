//! Erasing a player, a server's records, and what is no longer needed.
//!
//! A `+ 0` keeps the query planner off that column's index, where another is far more selective.

use sqlx::query;

use super::columns::{Bigint, RecordScope};
use super::{Result, Store, pairs};
use crate::coach::Day;
use crate::session::{Moment, PlayerId, ServerId};

/// These statements run in order. A game that has still not ended is one that could not be read, and so
/// was not resigned.
const FORGET: &[&str] = &[
    "UPDATE tournaments SET version = version + 1
     WHERE id IN (SELECT tournament FROM entrants WHERE player = $1)",
    "DELETE FROM entrants WHERE player = $1",
    "DELETE FROM holders WHERE player = $1",
    "DELETE FROM stars WHERE player = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM shares WHERE player = $1",
    "DELETE FROM unlisted WHERE player = $1",
    "DELETE FROM months WHERE player = $1",
    "DELETE FROM tallies WHERE player = $1",
    "DELETE FROM tallies WHERE rival = $1 AND rival > 0",
    "DELETE FROM ratings WHERE player = $1",
    "DELETE FROM rivals WHERE player = $1",
    "DELETE FROM rivals WHERE rival = $1",
    "DELETE FROM members WHERE player = $1",
    "DELETE FROM history WHERE player = $1",
    "UPDATE history SET opponent = 0 WHERE opponent = $1",
    "DELETE FROM games WHERE ended_at + 0 = 0 AND (host = $1 OR guest = $1)",
    "DELETE FROM games
     WHERE stage = 2 AND (host = $1 AND guest + 0 IN (0, $1) OR guest = $1 AND host + 0 = 0)",
    "UPDATE games SET host = 0, recorded = CASE guest WHEN 0 THEN 0 ELSE recorded END
     WHERE host = $1",
    "UPDATE games SET guest = 0, recorded = CASE host WHEN 0 THEN 0 ELSE recorded END
     WHERE guest = $1",
    "DELETE FROM preferences WHERE player = $1",
];

const RESET: &[&str] = &[
    "DELETE FROM shares WHERE scope = $1",
    "DELETE FROM entrants WHERE tournament IN (SELECT id FROM tournaments WHERE scope = $1 AND stage > 0)",
    "DELETE FROM tournaments WHERE scope = $1 AND stage > 0",
    "DELETE FROM months
     WHERE scope = $1 AND player IN (SELECT player FROM months WHERE scope = $1 LIMIT 500)",
    "DELETE FROM ratings
     WHERE scope = $1 AND player IN (SELECT player FROM ratings WHERE scope = $1 LIMIT 500)",
    "DELETE FROM tallies
     WHERE scope = $1 AND player IN (SELECT player FROM tallies WHERE scope = $1 LIMIT 500)",
    "DELETE FROM rivals
     WHERE scope = $1 AND player IN (SELECT player FROM rivals WHERE scope = $1 LIMIT 500)",
    "DELETE FROM members
     WHERE scope = $1 AND player IN (SELECT player FROM members WHERE scope = $1 LIMIT 500)",
    "DELETE FROM history
     WHERE scope = $1 AND player IN (SELECT player FROM history WHERE scope = $1 LIMIT 500)",
];

/// These statements erase what a reset leaves.
const ERASE_SERVER: &[&str] = &[
    "DELETE FROM games WHERE scope = $1",
    "DELETE FROM entrants WHERE tournament IN (SELECT id FROM tournaments WHERE scope = $1)",
    "DELETE FROM tournaments WHERE scope = $1",
    "DELETE FROM tictactoe_jobs WHERE server = $1",
    "DELETE FROM holders WHERE scope = $1",
    "DELETE FROM unlisted WHERE scope = $1",
    "DELETE FROM servers WHERE id = $1",
];

impl Store {
    /// Erases a player's id and names from everything. Opponents keep their own rows.
    pub async fn forget(&self, player: PlayerId, now: Moment) -> Result<()> {
        let secret = self.secret.clone();
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                pairs::leave_traces(connection, &secret, player, now).await?;
                for &statement in FORGET {
                    let statement = query(statement).bind(player.sql());
                    statement.execute(&mut *connection).await?;
                }
                Ok(())
            })
        });
        write.await
    }

    /// Erases a server's records and the games that ended up to `now`.
    pub async fn reset(&self, server: ServerId, now: Moment) -> Result<()> {
        let scope = RecordScope::from(server).sql();
        for statement in RESET {
            self.in_steps(statement, &[scope]).await?;
        }
        let games = "DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE scope = $1 AND ended_at + 0 BETWEEN 1 AND $2 LIMIT 500
        )";
        self.in_steps(games, &[scope, now.sql()]).await
    }

    /// Erases all that is kept of a server.
    pub async fn erase_server(&self, server: ServerId, now: Moment) -> Result<()> {
        self.reset(server, now).await?;
        for statement in ERASE_SERVER {
            self.in_steps(statement, &[server.sql()]).await?;
        }
        Ok(())
    }

    /// Erases the sessions that ended up to `until` and are in no one's history.
    pub async fn erase_unrecorded(&self, until: Moment) -> Result<()> {
        let delete = "DELETE FROM games WHERE id IN (
            SELECT id FROM games WHERE recorded = 0 AND ended_at BETWEEN 1 AND $1 LIMIT 500
        )";
        self.in_steps(delete, &[until.sql()]).await
    }

    /// Erases the traces that were left up to `until`.
    pub async fn erase_traces(&self, until: Moment) -> Result<()> {
        self.in_steps("DELETE FROM traces WHERE erased_at <= $1", &[until.sql()])
            .await
    }

    /// Erases who shared the puzzles of the days before this one.
    pub async fn erase_shares(&self, before: Day) -> Result<()> {
        self.in_steps("DELETE FROM shares WHERE day < $1", &[before.0.into()])
            .await
    }

    /// Takes the rank from those whose last rated game was up to `until`.
    pub async fn unrank_idle(&self, until: Moment) -> Result<()> {
        let update = "UPDATE ratings SET ranked = 0 WHERE ranked = 1 AND rated_at <= $1";
        self.in_steps(update, &[until.sql()]).await
    }

    /// Stops trying to show the sessions that ended up to `until`.
    pub async fn abandon_unshown(&self, until: Moment) -> Result<()> {
        let update = "UPDATE games SET stage = 2 WHERE stage < 2 AND ended_at BETWEEN 1 AND $1";
        self.in_steps(update, &[until.sql()]).await
    }

    /// Repeats a small change until it finds nothing, so that moves elsewhere are stored in between.
    async fn in_steps(&self, statement: &'static str, values: &[i64]) -> Result<()> {
        loop {
            let step = values
                .iter()
                .fold(query(statement), |step, &value| step.bind(value));
            if self.writer.execute(step).await? == 0 {
                return Ok(());
            }
        }
    }
}
