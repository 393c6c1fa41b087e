//! Players' names, and whether they are still in a server and on its leaderboards.

use std::collections::HashMap;

use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query};

use super::columns::{Bigint, RecordScope, sql_list};
use super::ratings::{HAS_LEFT, UNLISTED};
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store};
use crate::session::{DAY, Moment, PlayerId};

/// The names of some players. One who has never been seen by name has none.
pub type Names = HashMap<PlayerId, String>;

struct Named(PlayerId, String);

impl FromStored for Named {
    const TABLE: &str = "members";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let player = rows::player(row)?;
        Ok(Self(player, row.try_get("name")?))
    }
}

impl Store {
    pub async fn member_names(&self, scope: RecordScope, players: &[PlayerId]) -> Result<Names> {
        let select = format!(
            "SELECT player, name FROM members WHERE scope = $1 AND name <> '' AND player IN {}",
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
        name: &str,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO members AS m VALUES ($1, $2, $3, 0)
             ON CONFLICT (scope, player) DO UPDATE SET name = $3 WHERE m.name <> $3",
        );
        let upsert = upsert.bind(scope.sql()).bind(player.sql()).bind(name);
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
            "INSERT INTO members AS m SELECT $1, $2, '', $3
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
    pub async fn rename(&self, scope: RecordScope, player: PlayerId, name: &str) -> Result<()> {
        let update =
            query("UPDATE members SET name = $3 WHERE scope = $1 AND player = $2 AND name <> $3");
        let update = update.bind(scope.sql()).bind(player.sql()).bind(name);
        self.writer.execute(update).await?;
        Ok(())
    }

    /// Takes a player off a server's leaderboards, or puts them back. Says whether they are off now.
    pub async fn toggle_unlisted(&self, scope: RecordScope, player: PlayerId) -> Result<bool> {
        let of_player = move |sql| query(sql).bind(scope.sql()).bind(player.sql());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                let delete = of_player("DELETE FROM unlisted WHERE scope = $1 AND player = $2");
                let is_off = delete.execute(&mut *connection).await?.rows_affected() == 0;
                if is_off {
                    of_player("INSERT INTO unlisted VALUES ($1, $2)")
                        .execute(&mut *connection)
                        .await?;
                }
                of_player(
                    "UPDATE ratings SET listed = listed % $3 + $4 WHERE scope = $1 AND player = $2",
                )
                .bind(UNLISTED)
                .bind(UNLISTED * is_off.sql())
                .execute(connection)
                .await?;
                Ok(is_off)
            })
        });
        write.await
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
