//! Storing sessions, from the challenge to the end.
//!
//! A game's `stage` is 0 while it goes on, 1 once it has ended, and 2 once its board says so.

use futures_util::TryStreamExt;
use sqlx::any::AnyQueryResult;
use sqlx::{AnyConnection, AssertSqlSafe, query, query_as};

use super::{Bigint, Error, Result, Scope, Store, records};
use crate::session::{Change, Moment, PlayerId, Seat, Session, SessionId};

/// The columns `host, guest, state`.
pub(super) type Row = (i64, i64, String);

pub(super) fn session((host, guest, state): Row) -> Result<Session> {
    Ok(Session {
        players: [PlayerId(host as u64), PlayerId(guest as u64)],
        ..serde_json::from_str(&state)?
    })
}

fn matched(result: AnyQueryResult) -> Result<()> {
    if result.rows_affected() == 1 {
        Ok(())
    } else {
        Err(Error::Conflict)
    }
}

impl Store {
    /// Stores a new session. It is a conflict if the id is taken.
    pub async fn insert(&self, session: &Session) -> Result<()> {
        insert(&mut *self.writers.acquire().await?, session, 0).await
    }

    /// Replaces `before`, unless someone else has already. An ending is recorded, and rated, in the same transaction,
    /// and then `after` has its rating.
    pub async fn update(
        &self,
        before: &Session,
        after: &mut Session,
        change: Change,
    ) -> Result<()> {
        if change == Change::Ended {
            let mut writer = self.writers.acquire().await?;
            let mut transaction = writer.transaction().await?;
            // Claiming the row first makes a second ending wait, and then find it gone.
            let claim =
                query("UPDATE games SET stage = 1 WHERE id = $1 AND revision = $2 AND stage = 0");
            matched(
                claim
                    .bind(after.id.sql())
                    .bind(i64::from(before.revision))
                    .execute(&mut *transaction)
                    .await?,
            )?;
            finish(&mut transaction, after).await?;
            return Ok(transaction.commit().await?);
        }
        // A move leaves the indexed columns alone.
        let update = if change == Change::Started {
            "UPDATE games SET state = $1, revision = $2, guest = $5 WHERE id = $3 AND revision = $4"
        } else {
            "UPDATE games SET state = $1, revision = $2 WHERE id = $3 AND revision = $4"
        };
        let mut update = query(update)
            .bind(serde_json::to_string(after)?)
            .bind(i64::from(after.revision))
            .bind(after.id.sql())
            .bind(i64::from(before.revision));
        if change == Change::Started {
            update = update.bind(after.players[Seat::Guest].sql());
        }
        matched(update.execute(&mut *self.writers.acquire().await?).await?)
    }

    /// Records a finished game that was not stored while it went on.
    pub async fn record(&self, session: &mut Session) -> Result<()> {
        let mut writer = self.writers.acquire().await?;
        let mut transaction = writer.transaction().await?;
        insert(&mut transaction, session, 2).await?;
        finish(&mut transaction, session).await?;
        Ok(transaction.commit().await?)
    }

    pub async fn load(&self, id: SessionId) -> Result<Option<Session>> {
        let row = query_as("SELECT host, guest, state FROM games WHERE id = $1").bind(id.sql());
        row.fetch_optional(&self.reader)
            .await?
            .map(session)
            .transpose()
    }

    /// Visits every session that is going on or whose end may not show yet, with whether its board is up to date. One
    /// that cannot be read is skipped, so that it does not keep the others from going on.
    pub async fn each_open(&self, mut visit: impl FnMut(Session, bool) + Send) -> Result<()> {
        let mut rows = query_as("SELECT id, shown, host, guest, state FROM games WHERE stage < 2")
            .fetch(&self.reader);
        while let Some(row) = rows.try_next().await? {
            let (id, shown, host, guest, state): (i64, i64, _, _, _) = row;
            match session((host, guest, state)) {
                Ok(session) => {
                    let is_shown = i64::from(session.revision) == shown;
                    visit(session, is_shown);
                }
                Err(error) => tracing::error!(game = id, %error, "skipped a stored game"),
            }
        }
        Ok(())
    }

    /// The games that another process may have ended, and whose end may not show yet.
    pub async fn just_ended(&self) -> Result<Vec<Session>> {
        if self.location.file().is_some() {
            return Ok(Vec::new());
        }
        let rows = query_as("SELECT host, guest, state FROM games WHERE stage = 1");
        rows.fetch_all(&self.reader)
            .await?
            .into_iter()
            .map(session)
            .collect()
    }

    /// A player's challenges and games that are going on, in every process.
    pub async fn sessions_of(&self, player: PlayerId) -> Result<Vec<Session>> {
        let rows = query_as(
            "SELECT host, guest, state FROM games WHERE (host = $1 OR guest = $1) AND ended_at = 0",
        );
        rows.bind(player.sql())
            .fetch_all(&self.reader)
            .await?
            .into_iter()
            .map(session)
            .collect()
    }

    /// Notes which revisions have reached their boards, so that a restart repairs only the others.
    pub async fn mark_shown(&self, boards: &[(SessionId, u32)]) -> Result<()> {
        for batch in boards.chunks(500) {
            let pairs: Vec<String> = batch
                .iter()
                .map(|(id, revision)| format!("({}, {revision})", id.sql()))
                .collect();
            let update = format!(
                "WITH seen (id, revision) AS (VALUES {})
                 UPDATE games SET shown = seen.revision, stage = CASE stage WHEN 1 THEN 2 ELSE stage END
                 FROM seen WHERE games.id = seen.id AND games.revision = seen.revision",
                pairs.join(", ")
            );
            query(AssertSqlSafe(update))
                .persistent(false)
                .execute(&mut *self.writers.acquire().await?)
                .await?;
        }
        Ok(())
    }
}

async fn insert(connection: &mut AnyConnection, session: &Session, stage: i64) -> Result<()> {
    let insert = query(
        "INSERT INTO games (id, scope, host, guest, stage, revision, shown, state)
         VALUES ($1, $2, $3, $4, $5, $6, $6, $7) ON CONFLICT (id) DO NOTHING",
    )
    .bind(session.id.sql())
    .bind(Scope::from(session.place).sql())
    .bind(session.players[Seat::Host].sql())
    .bind(session.players[Seat::Guest].sql())
    .bind(stage)
    .bind(i64::from(session.revision))
    .bind(serde_json::to_string(session)?);
    matched(insert.execute(connection).await?)
}

/// Every stored game ends here.
async fn finish(connection: &mut AnyConnection, session: &mut Session) -> Result<()> {
    let recorded = records::record(connection, session).await?;
    query("UPDATE games SET state = $1, revision = $2, ended_at = $3, recorded = $4 WHERE id = $5")
        .bind(serde_json::to_string(session)?)
        .bind(i64::from(session.revision))
        .bind(session.end.map_or(Moment(0), |end| end.at).sql())
        .bind(i64::from(recorded))
        .bind(session.id.sql())
        .execute(connection)
        .await?;
    Ok(())
}
