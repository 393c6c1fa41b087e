//! The terminal's players, who are known by name.

use rand::RngExt;
use sqlx::{query, query_as};

use super::{Bigint, Result, Store};
use crate::session::PlayerId;

impl Store {
    /// The player with this name, in any letter case, who is added if new.
    pub async fn named(&self, name: &str) -> Result<PlayerId> {
        // Far below any of Discord's ids.
        let fresh = PlayerId(rand::rng().random_range(1..1 << 40));
        query("INSERT INTO names (folded, name, player) VALUES ($1, $2, $3) ON CONFLICT (folded) DO NOTHING")
            .bind(name.to_lowercase())
            .bind(name)
            .bind(fresh.sql())
            .execute(&mut *self.writers.acquire().await?)
            .await?;
        let player =
            query_as("SELECT player FROM names WHERE folded = $1").bind(name.to_lowercase());
        let (player,): (i64,) = player.fetch_one(&self.reader).await?;
        Ok(PlayerId(player as u64))
    }

    /// Every name, as it was first typed.
    pub async fn names(&self) -> Result<Vec<(PlayerId, String)>> {
        let rows: Vec<(i64, String)> = query_as("SELECT player, name FROM names ORDER BY folded")
            .fetch_all(&self.reader)
            .await?;
        Ok(rows
            .into_iter()
            .map(|(player, name)| (PlayerId(player as u64), name))
            .collect())
    }
}
