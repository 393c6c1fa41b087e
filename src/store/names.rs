//! The terminal's players, who are known by name.

use rand::RngExt;
use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store};
use crate::session::PlayerId;

impl FromStored for (PlayerId, String) {
    const TABLE: &str = "names";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok((rows::player(row)?, row.try_get("name")?))
    }
}

impl Store {
    /// Returns the player with this name, in any letter case, who is added if new.
    pub async fn named(&self, name: &str) -> Result<PlayerId> {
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
        let select = query("SELECT player, name FROM names WHERE folded = $1");
        let select = select.bind(name.to_lowercase());
        if let Some((player, _)) = rows::one(&mut *self.readers.acquire().await?, select).await? {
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
}
