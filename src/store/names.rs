//! The terminal's players, who are known by name.

use rand::RngExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::writer::run_all;
use super::{Result, Store, erasure, tallies};
use crate::session::PlayerId;

/// These give all that is `$1`'s to `$2`. Where both have a row, the better one is kept, and a game
/// between the two is listed once.
const MERGE: &[&str] = &[
    "UPDATE games SET host = $2 WHERE host = $1",
    "UPDATE games SET guest = $2 WHERE guest = $1",
    "UPDATE history SET player = $2 WHERE player = $1 AND opponent <> $2",
    "UPDATE history SET opponent = $2 WHERE opponent = $1",
    "INSERT INTO stars SELECT $2, lesson FROM stars WHERE player = $1 ON CONFLICT DO NOTHING",
    "INSERT INTO attempts AS a SELECT $2, day, misses, last_miss, solved FROM attempts WHERE player = $1
     ON CONFLICT (player, day) DO UPDATE
     SET misses = excluded.misses, last_miss = excluded.last_miss, solved = excluded.solved
     WHERE excluded.solved > a.solved",
    "INSERT INTO tictactoe_rungs AS r
     SELECT $2, variant, rung, has_lost, draws, starts, game FROM tictactoe_rungs WHERE player = $1
     ON CONFLICT (player, variant) DO UPDATE
     SET rung = excluded.rung, has_lost = excluded.has_lost, draws = excluded.draws
     WHERE excluded.rung > r.rung",
    "INSERT INTO preferences SELECT $2, preferences FROM preferences WHERE player = $1 ON CONFLICT DO NOTHING",
    "DELETE FROM tallies WHERE player = $2 OR rival = $2 AND rival > 0",
];

/// These take `$1` out of the records. Opponents keep their own rows, in which the player becomes 0.
const DELETE: &[&str] = &[
    "DELETE FROM names WHERE player = $1",
    "DELETE FROM tallies WHERE player = $1 OR rival = $1 AND rival > 0",
    "DELETE FROM history WHERE player = $1",
    "UPDATE history SET opponent = 0 WHERE opponent = $1",
    "DELETE FROM games WHERE host = $1 AND guest IN (0, $1) OR guest = $1 AND host = 0",
    "UPDATE games SET host = 0 WHERE host = $1",
    "UPDATE games SET guest = 0 WHERE guest = $1",
];

impl FromStored for (PlayerId, String) {
    const TABLE: &str = "names";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok((rows::player(row)?, row.try_get("name")?))
    }
}

impl Store {
    /// Returns the player with this name, in any letter case, who is added if new.
    pub async fn named(&self, name: &str) -> Result<PlayerId> {
        let find = async || {
            let select = query("SELECT player, name FROM names WHERE folded = $1");
            let mut reader = self.readers.acquire().await?;
            let found: Option<(PlayerId, String)> =
                rows::one(&mut reader, select.bind(name.to_lowercase())).await?;
            Result::Ok(found.map(|(player, _)| player))
        };
        if let Some(player) = find().await? {
            return Ok(player);
        }
        // The id is far below any of Discord's.
        let fresh = PlayerId(rand::rng().random_range(1..1 << 40));
        let write = |sql| {
            query(sql)
                .bind(name.to_lowercase())
                .bind(name)
                .bind(fresh.sql())
        };
        let insert = write("INSERT INTO names VALUES ($1, $2, $3) ON CONFLICT (folded) DO NOTHING");
        self.writer.execute(insert).await?;
        if let Some(player) = find().await? {
            return Ok(player);
        }
        // A name whose row cannot be read starts afresh.
        let update = write("UPDATE names SET name = $2, player = $3 WHERE folded = $1");
        self.writer.execute(update).await?;
        Ok(fresh)
    }

    /// Returns every name, as it was first typed.
    pub async fn names(&self) -> Result<Vec<(PlayerId, String)>> {
        let select = query("SELECT player, name FROM names ORDER BY folded");
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    /// Gives a player another name. If someone else has that name, the two become one player, who has
    /// the games and the progress of both.
    pub async fn rename_named(&self, player: PlayerId, name: &str) -> Result<()> {
        let name = name.to_owned();
        self.writer
            .transaction(move |connection| Box::pin(rename(connection, player, name)))
            .await
    }

    /// Deletes the player with this name, if they have never played or chosen anything.
    pub async fn delete_unused(&self, name: &str) -> Result<()> {
        let delete = query(
            "DELETE FROM names WHERE folded = $1 AND NOT EXISTS (
                 SELECT 1 FROM history WHERE player = names.player
                 UNION ALL SELECT 1 FROM stars WHERE player = names.player
                 UNION ALL SELECT 1 FROM attempts WHERE player = names.player
                 UNION ALL SELECT 1 FROM preferences WHERE player = names.player
             )",
        );
        let delete = delete.bind(name.to_lowercase());
        self.writer.execute(delete).await.map(drop)
    }

    pub async fn delete_named(&self, player: PlayerId) -> Result<()> {
        self.writer
            .transaction(move |connection| Box::pin(delete(connection, player)))
            .await
    }
}

async fn rename(connection: &mut AnyConnection, player: PlayerId, name: String) -> Result<()> {
    let select = query("SELECT player, name FROM names WHERE folded = $1 AND player <> $2");
    let select = select.bind(name.to_lowercase()).bind(player.sql());
    let Some((other, _)): Option<(PlayerId, String)> = rows::one(connection, select).await? else {
        query("UPDATE names SET folded = $1, name = $2 WHERE player = $3")
            .bind(name.to_lowercase())
            .bind(name)
            .bind(player.sql())
            .execute(connection)
            .await?;
        return Ok(());
    };
    run_all(connection, MERGE, &[player.sql(), other.sql()]).await?;
    delete(connection, player).await?;
    let games = tallies::all_games(connection, other).await?;
    tallies::recount(connection, other, &games).await
}

async fn delete(connection: &mut AnyConnection, player: PlayerId) -> Result<()> {
    run_all(connection, DELETE, &[player.sql()]).await?;
    run_all(connection, erasure::AT_ONCE, &[player.sql()]).await
}
