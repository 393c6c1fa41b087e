//! Clearing a server's records, and erasing a server that the bot has left.
//!
//! A large server takes a while, and games go on ending meanwhile. The first of each player's clears
//! their totals itself, so that the reset can spare whatever they have from then on.

use sqlx::{AnyConnection, query, query_scalar};

use super::batches::{Batched, delete};
use super::columns::{Bigint, RecordScope};
use super::erasure::newest_possible;
use super::writer::run_all;
use super::{Result, Store, StoredJob, jobs};
use crate::session::{MINUTE, Moment, PlayerId, ServerId, SessionId};
use crate::support::time::Time;

const NOT_SPARED: &str =
    "scope = $1 AND player NOT IN (SELECT player FROM tictactoe_spared WHERE scope = $1)";

/// `$1` is the server. The games that ended from `$2` to `$3` are spared, as are the shares of that
/// time and the tournaments with ids from `$4` to `$5`.
const RESET: &[Batched] = &[
    delete("ratings", NOT_SPARED),
    delete("months", NOT_SPARED),
    delete("tallies", NOT_SPARED),
    delete("rivals", NOT_SPARED),
    delete(
        "entrants",
        "tournament IN (SELECT id FROM tournaments WHERE scope = $1 AND stage > 0)
         AND tournament NOT BETWEEN $4 AND $5",
    ),
    delete(
        "tournaments",
        "scope = $1 AND stage > 0 AND id NOT BETWEEN $4 AND $5",
    ),
    delete("history", "scope = $1 AND ended_at NOT BETWEEN $2 AND $3"),
    delete(
        "games",
        "scope = $1 AND ended_at + 0 > 0 AND ended_at NOT BETWEEN $2 AND $3",
    ),
    delete("shares", "scope = $1 AND shared_at NOT BETWEEN $2 AND $3"),
    // Whoever still has a game or a seat keeps their name.
    delete(
        "members",
        "scope = $1 AND player NOT IN (
             SELECT host FROM games WHERE scope = $1
             UNION SELECT guest FROM games WHERE scope = $1
             UNION SELECT player FROM entrants WHERE tournament IN (SELECT id FROM tournaments WHERE scope = $1)
         )",
    ),
];

const IN_SERVER: &str = "scope = $1";

const ERASE_SERVER: &[Batched] = &[
    delete("tictactoe_jobs", "server = $1"),
    delete("tictactoe_resets", IN_SERVER),
    delete("tictactoe_spared", IN_SERVER),
    delete("ratings", IN_SERVER),
    delete("months", IN_SERVER),
    delete("tallies", IN_SERVER),
    delete("rivals", IN_SERVER),
    delete("history", IN_SERVER),
    delete("games", IN_SERVER),
    delete(
        "entrants",
        "tournament IN (SELECT id FROM tournaments WHERE scope = $1)",
    ),
    delete("tournaments", IN_SERVER),
    delete("members", IN_SERVER),
    delete("shares", IN_SERVER),
    delete("holders", IN_SERVER),
    delete("unlisted", IN_SERVER),
    delete("servers", "id = $1"),
];

impl Store {
    /// Notes that a server's records are to be cleared up to `now`, and stores the job that is to do it.
    pub async fn begin_reset(&self, server: ServerId, now: Moment, job: StoredJob) -> Result<()> {
        let statements = [
            "INSERT INTO tictactoe_resets VALUES ($1, $2) ON CONFLICT (scope) DO UPDATE SET asked_at = $2",
            "DELETE FROM tictactoe_spared WHERE scope = $1",
        ];
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                run_all(connection, &statements, &[server.sql(), now.sql()]).await?;
                jobs::add(connection, &[job]).await
            })
        });
        write.await
    }

    /// Clears a server's records, if that has been asked for and is not done yet.
    pub async fn reset(&self, server: ServerId, time: &Time) -> Result<()> {
        let asked_at = pending(&mut *self.readers.acquire().await?, server.into()).await?;
        let Some(asked_at) = asked_at else {
            return Ok(());
        };
        let values = || {
            [
                server.sql(),
                asked_at.sql().saturating_add(1),
                (time.now() + MINUTE).sql(),
                SessionId::first_at(asked_at).sql(),
                newest_possible(time.now()).sql(),
            ]
        };
        self.in_batches(RESET, values).await?;
        // If a later reset has taken this one's row, that stays for its own job.
        let done = [
            "DELETE FROM tictactoe_resets WHERE scope = $1 AND CAST(asked_at AS BIGINT) = $2",
            "DELETE FROM tictactoe_spared WHERE scope = $1 AND scope NOT IN (SELECT scope FROM tictactoe_resets)",
        ];
        let write = self.writer.transaction(move |connection| {
            Box::pin(
                async move { run_all(connection, &done, &[server.sql(), asked_at.sql()]).await },
            )
        });
        write.await
    }

    /// Erases all that is kept of a server.
    pub async fn erase_server(&self, server: ServerId) -> Result<()> {
        self.in_batches(ERASE_SERVER, || [server.sql()]).await?;
        self.scrub().await
    }
}

/// Returns when the reset that is under way in a scope was asked for.
pub async fn pending(connection: &mut AnyConnection, scope: RecordScope) -> Result<Option<Moment>> {
    let select =
        query_scalar("SELECT CAST(asked_at AS BIGINT) FROM tictactoe_resets WHERE scope = $1");
    let asked_at: Option<i64> = select.bind(scope.sql()).fetch_optional(connection).await?;
    Ok(asked_at.map(|at| Moment(at as u64)))
}

/// Clears a player's totals ahead of the reset that is under way, unless that has been done.
pub async fn spare(
    connection: &mut AnyConnection,
    scope: RecordScope,
    player: PlayerId,
) -> Result<()> {
    let insert = query("INSERT INTO tictactoe_spared VALUES ($1, $2) ON CONFLICT DO NOTHING");
    let insert = insert.bind(scope.sql()).bind(player.sql());
    if insert.execute(&mut *connection).await?.rows_affected() == 1 {
        let deletes = [
            "DELETE FROM ratings WHERE scope = $1 AND player = $2",
            "DELETE FROM months WHERE scope + 0 = $1 AND player = $2",
            "DELETE FROM tallies WHERE scope = $1 AND player = $2",
            "DELETE FROM rivals WHERE scope = $1 AND player = $2",
        ];
        run_all(connection, &deletes, &[scope.sql(), player.sql()]).await?;
    }
    Ok(())
}
