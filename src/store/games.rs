//! Storing sessions, from the challenge to the end.
//!
//! A game's `stage` is 0 while it goes on, 1 once it has ended, and 2 once its message says so.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query};

use super::columns::{Bigint, RecordScope};
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Error, Page, Result, Store, StoredJob, format, jobs, records};
use crate::session::{Change, PlayerId, Seat, ServerId, Session, SessionId};

/// Counts a session's writes. A write names the version that it replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(i64);

impl Version {
    pub const FIRST: Self = Self(0);

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

#[derive(Debug, PartialEq)]
pub struct Stored {
    pub session: Session,
    pub version: Version,
    /// Whether its message is known to be up to date.
    pub is_shown: bool,
}

impl FromStored for Stored {
    const TABLE: &str = "games";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let session = format::read_row(row)?;
        let shown_revision: i64 = row.try_get("shown_revision")?;
        Ok(Self {
            is_shown: shown_revision == i64::from(session.showing.revision)
                && (session.is_over() || !session.showing.awaits_post),
            version: Version(row.try_get("version")?),
            session,
        })
    }
}

impl Store {
    /// Stores a new session at [`Version::FIRST`]. It is a conflict if the id is taken.
    pub async fn insert(&self, session: &Session) -> Result<()> {
        changed_one(self.writer.execute(insertion(session)).await?)
    }

    /// Replaces a session, unless someone else has written it since `version`.
    pub async fn update(&self, session: &Session, version: Version, change: Change) -> Result<()> {
        if change == Change::Redrawn && session.is_over() {
            let update = without_forgotten(session).bind(version.0);
            return changed_one(self.writer.execute(update).await?);
        }
        let update = if change == Change::Accepted {
            query(
                "UPDATE games SET guest = $1, state = $2, revision = $3, version = version + 1
                 WHERE id = $4 AND version = $5",
            )
            .bind(session.seats[Seat::Guest].person().sql())
        } else {
            // A move leaves the indexed columns alone.
            query(
                "UPDATE games SET state = $1, revision = $2, version = version + 1
                 WHERE id = $3 AND version = $4",
            )
        };
        let update = update
            .bind(format::write(session))
            .bind(i64::from(session.showing.revision))
            .bind(session.id.sql())
            .bind(version.0);
        changed_one(self.writer.execute(update).await?)
    }

    /// Ends a session in one transaction, with its records and the jobs that follow from it.
    /// `session` then has its rating, and no longer has the player who is `leaving` to be erased.
    pub async fn end(
        &self,
        session: &mut Session,
        version: Version,
        following: Vec<StoredJob>,
        leaving: Option<PlayerId>,
    ) -> Result<()> {
        // Claiming the row first makes a second ending wait, and then find it gone.
        let claim = query(
            "UPDATE games SET stage = 1, version = version + 1 WHERE id = $1 AND version = $2",
        );
        let claim = claim.bind(session.id.sql()).bind(version.0);
        let (secret, mut ended) = (self.secret.clone(), session.clone());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                changed_one(claim.execute(&mut *connection).await?.rows_affected())?;
                finish(connection, &secret, &mut ended).await?;
                if let Some(player) = leaving {
                    ended.forget(player);
                    let update = without_forgotten(&ended).bind(version.next().0);
                    update.execute(&mut *connection).await?;
                }
                jobs::add(connection, &following).await?;
                Ok(ended)
            })
        });
        *session = write.await?;
        Ok(())
    }

    /// Records a finished game that was not stored while it went on, and has no message.
    pub async fn record(&self, session: &mut Session) -> Result<()> {
        let (secret, mut ended) = (self.secret.clone(), session.clone());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                let inserted = insertion(&ended).execute(&mut *connection).await?;
                changed_one(inserted.rows_affected())?;
                finish(connection, &secret, &mut ended).await?;
                Ok(ended)
            })
        });
        *session = write.await?;
        Ok(())
    }

    pub async fn load(&self, id: SessionId) -> Result<Option<Stored>> {
        let select = query(
            "SELECT id, host, guest, state, version, shown_revision FROM games WHERE id = $1",
        )
        .bind(id.sql());
        rows::one(&mut *self.readers.acquire().await?, select).await
    }

    /// Visits every session that is going on, or whose end may not show yet.
    pub async fn each_open(&self, mut visit: impl FnMut(Stored) + Send) -> Result<()> {
        let select = query(
            "SELECT id, host, guest, state, version, shown_revision FROM games WHERE stage < 2",
        );
        let mut reader = self.readers.acquire().await?;
        rows::each(&mut reader, select, |_, stored| visit(stored)).await?;
        Ok(())
    }

    /// Returns a server's sessions that have ended, and whose messages may not say so yet.
    pub async fn unshown_in(&self, server: ServerId) -> Result<Vec<Session>> {
        // SQLite uses the index of open games only if the query repeats its condition.
        let select = query(
            "SELECT id, host, guest, state FROM games WHERE stage < 2 AND stage = 1 AND scope + 0 = $1",
        );
        rows::all(
            &mut *self.readers.acquire().await?,
            select.bind(server.sql()),
        )
        .await
    }

    /// Returns a player's sessions that are going on, or whose end may not show yet, in every process.
    pub async fn sessions_of(&self, player: PlayerId) -> Result<Vec<Stored>> {
        let select = query(
            "SELECT id, host, guest, state, version, shown_revision FROM games WHERE (host = $1 OR guest = $1) AND stage + 0 < 2",
        );
        rows::all(
            &mut *self.readers.acquire().await?,
            select.bind(player.sql()),
        )
        .await
    }

    /// Returns a page of a player's games, newest first.
    pub async fn history(
        &self,
        scope: RecordScope,
        player: PlayerId,
        with_private: bool,
        page: u32,
    ) -> Result<Page<Session>> {
        records::history(
            &mut *self.readers.acquire().await?,
            scope,
            player,
            with_private,
            page,
        )
        .await
    }

    /// Returns the next few of a server's recorded games, newest first, from those before `before`.
    pub async fn games_before(
        &self,
        server: ServerId,
        before: Option<SessionId>,
    ) -> Result<Vec<Session>> {
        let select = query(
            "SELECT id, host, guest, state FROM games WHERE scope = $1 AND id < $2 AND recorded = 1
             ORDER BY id DESC LIMIT 250",
        );
        let select = select
            .bind(server.sql())
            .bind(before.map_or(i64::MAX, Bigint::sql));
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    /// Notes which revisions have reached their messages, so that a restart repairs only the others.
    pub async fn mark_shown(&self, shown: &[(SessionId, u32)]) -> Result<()> {
        for batch in shown.chunks(500) {
            let pair = |(id, revision): &(SessionId, u32)| format!("({}, {revision})", id.sql());
            let pairs: Vec<String> = batch.iter().map(pair).collect();
            let update = format!(
                "WITH seen (id, revision) AS (VALUES {})
                 UPDATE games
                 SET shown_revision = seen.revision, stage = CASE stage WHEN 1 THEN 2 ELSE stage END
                 FROM seen WHERE games.id = seen.id AND games.revision = seen.revision",
                pairs.join(", ")
            );
            let update = query(AssertSqlSafe(update)).persistent(false);
            self.writer.execute(update).await?;
        }
        Ok(())
    }
}

pub fn changed_one(rows: u64) -> Result<()> {
    if rows == 1 {
        Ok(())
    } else {
        Err(Error::Conflict)
    }
}

/// Makes the statement that inserts a session. One that has ended already has no message to bring up to
/// date.
fn insertion(session: &Session) -> Statement<'static> {
    query(
        "INSERT INTO games (id, scope, host, guest, stage, ended_at, revision, shown_revision, state)
         VALUES ($1, $2, $3, $4, CASE WHEN $5 > 0 THEN 2 ELSE 0 END, $5, $6, $6, $7)
         ON CONFLICT (id) DO NOTHING",
    )
    .bind(session.id.sql())
    .bind(RecordScope::from(session.place).sql())
    .bind(session.seats[Seat::Host].person().sql())
    .bind(session.seats[Seat::Guest].person().sql())
    .bind(session.end().map_or(0, |end| end.at.sql()))
    .bind(i64::from(session.showing.revision))
    .bind(format::write(session))
}

/// Makes the statement that takes the forgotten players out of an ended session's row, whose message
/// must then be written again. The row's version is left to be bound.
fn without_forgotten(session: &Session) -> Statement<'static> {
    query(
        "UPDATE games SET host = CASE $1 WHEN 0 THEN 0 ELSE host END, guest = CASE $2 WHEN 0 THEN 0 ELSE guest END,
             recorded = CASE WHEN $1 = 0 AND $2 = 0 THEN 0 ELSE recorded END,
             stage = 1, state = $3, revision = $4, version = version + 1
         WHERE id = $5 AND version = $6",
    )
    .bind(session.seats[Seat::Host].person().sql())
    .bind(session.seats[Seat::Guest].person().sql())
    .bind(format::write(session))
    .bind(i64::from(session.showing.revision))
    .bind(session.id.sql())
}

/// Every stored game ends here.
async fn finish(connection: &mut AnyConnection, secret: &str, session: &mut Session) -> Result<()> {
    let is_recorded = records::record(connection, secret, session).await?;
    query("UPDATE games SET state = $1, revision = $2, ended_at = $3, recorded = $4 WHERE id = $5")
        .bind(format::write(session))
        .bind(i64::from(session.showing.revision))
        .bind(session.end().map_or(0, |end| end.at.sql()))
        .bind(is_recorded.sql())
        .bind(session.id.sql())
        .execute(connection)
        .await?;
    Ok(())
}
