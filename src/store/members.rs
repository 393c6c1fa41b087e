//! Players' names, and whether they are still in a server.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

use super::columns::{Bigint, RecordScope, sql_list};
use super::ratings::HAS_LEFT;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store};
use crate::session::{DAY, Moment, PlayerId};

/// The names of some players. One who has never been seen by name has none.
pub type Names = HashMap<PlayerId, Name>;

#[derive(Clone, Debug, Default)]
pub struct Name {
    /// Discord shows this name, which others may have too.
    pub shown: String,
    /// No one else has the username. It is empty if it is not known.
    pub username: String,
}

struct Named(PlayerId, Name);

impl FromStored for Named {
    const TABLE: &str = "members";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let name = Name {
            shown: row.try_get("name")?,
            username: row.try_get("username")?,
        };
        Ok(Self(rows::player(row)?, name))
    }
}

impl Store {
    pub async fn member_names(&self, scope: RecordScope, players: &[PlayerId]) -> Result<Names> {
        let select = format!(
            "SELECT player, name, username FROM members WHERE scope = $1 AND name || username <> '' AND player IN {}",
            sql_list(players)
        );
        let select = query(AssertSqlSafe(select))
            .persistent(false)
            .bind(scope.sql());
        let rows = rows::all(&mut *self.readers.acquire().await?, select).await?;
        Ok(rows
            .into_iter()
            .map(|Named(player, name)| (player, name))
            .collect())
    }

    /// Notes someone who has sat down to a game, which puts them back on the leaderboards.
    pub async fn note_player(
        &self,
        scope: RecordScope,
        player: PlayerId,
        name: &Name,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO members AS m VALUES ($1, $2, $3, 0, $4)
             ON CONFLICT (scope, player) DO UPDATE SET name = $3, username = $4 WHERE m.name <> $3 OR m.username <> $4",
        );
        let upsert = upsert.bind(scope.sql()).bind(player.sql());
        let upsert = upsert.bind(&name.shown).bind(&name.username);
        let update = query(
            "UPDATE ratings SET listed = listed - $3 WHERE scope = $1 AND player = $2 AND listed & $3 > 0",
        );
        let update = update.bind(scope.sql()).bind(player.sql()).bind(HAS_LEFT);
        tokio::try_join!(self.writer.execute(upsert), self.writer.execute(update))?;
        Ok(())
    }

    /// Says whether a rated player may be looked up, which is so once a day.
    pub async fn claim_lookup(
        &self,
        scope: RecordScope,
        player: PlayerId,
        now: Moment,
    ) -> Result<bool> {
        let claim = query(
            "INSERT INTO members AS m SELECT $1, $2, '', $3, ''
             WHERE EXISTS (SELECT 1 FROM ratings WHERE scope = $1 AND player = $2)
             ON CONFLICT (scope, player) DO UPDATE SET looked_up_at = $3 WHERE m.looked_up_at <= $4",
        );
        let claim = claim
            .bind(scope.sql())
            .bind(player.sql())
            .bind(now.sql())
            .bind((now - DAY).sql());
        Ok(self.writer.execute(claim).await? == 1)
    }

    /// Gives a newer name to a player who is known already.
    pub async fn rename(&self, scope: RecordScope, player: PlayerId, name: &Name) -> Result<()> {
        let update = query(
            "UPDATE members SET name = $3, username = $4
             WHERE scope = $1 AND player = $2 AND (name <> $3 OR username <> $4)",
        );
        let update = update.bind(scope.sql()).bind(player.sql());
        let update = update.bind(&name.shown).bind(&name.username);
        self.writer.execute(update).await?;
        Ok(())
    }

    /// Takes someone who has left a server off its leaderboards.
    pub async fn note_departure(&self, scope: RecordScope, player: PlayerId) -> Result<()> {
        let update =
            query("UPDATE ratings SET listed = listed | $3 WHERE scope = $1 AND player = $2");
        let update = update.bind(scope.sql()).bind(player.sql()).bind(HAS_LEFT);
        self.writer.execute(update).await?;
        Ok(())
    }
}
