//! The member whom the bot last gave each role. Discord cannot list a role's holders.

use sqlx::{query, query_scalar};

use super::columns::Bigint;
use super::{Result, Store};
use crate::session::{PlayerId, RoleId, ServerId};

impl Store {
    pub async fn holder(&self, server: ServerId, role: RoleId) -> Result<Option<PlayerId>> {
        let select = query_scalar("SELECT player FROM holders WHERE scope = $1 AND role = $2");
        let select = select.bind(server.sql()).bind(role.sql());
        let player: Option<i64> = select.fetch_optional(&self.readers).await?;
        Ok(player.map(|id| PlayerId(id as u64)))
    }

    pub async fn set_holder(&self, server: ServerId, role: RoleId, player: PlayerId) -> Result<()> {
        query("INSERT INTO holders VALUES ($1, $2, $3) ON CONFLICT (scope, role) DO UPDATE SET player = $3")
            .bind(server.sql())
            .bind(role.sql())
            .bind(player.sql())
            .execute(&mut *self.writers.acquire().await?)
            .await?;
        Ok(())
    }
}
