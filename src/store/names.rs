//! The terminal's players, who are known by name.

use rand::RngExt;
use sqlx::any::AnyRow;
use sqlx::{Row, query, query_scalar};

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
    /// The player with this name, in any letter case, who is added if new.
    pub async fn named(&self, name: &str) -> Result<PlayerId> {
        // Far below any of Discord's ids.
        let fresh = PlayerId(rand::rng().random_range(1..1 << 40));
        query("INSERT INTO names VALUES ($1, $2, $3) ON CONFLICT (folded) DO NOTHING")
            .bind(name.to_lowercase())
            .bind(name)
            .bind(fresh.sql())
            .execute(&mut *self.writers.acquire().await?)
            .await?;
        let player: i64 = query_scalar("SELECT player FROM names WHERE folded = $1")
            .bind(name.to_lowercase())
            .fetch_one(&self.readers)
            .await?;
        Ok(PlayerId(player as u64))
    }

    /// Every name, as it was first typed.
    pub async fn names(&self) -> Result<Vec<(PlayerId, String)>> {
        let select = query("SELECT player, name FROM names ORDER BY folded");
        rows::all(&mut *self.readers.acquire().await?, select).await
    }
}
