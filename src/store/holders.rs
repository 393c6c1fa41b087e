//! The member whom the bot last gave each role. Discord cannot list a role's holders.

use sqlx::query;

use super::columns::Bigint;
use super::{Result, Store, rows};
use crate::session::{PlayerId, RoleId, ServerId};

impl Store {
    pub async fn holder(&self, server: ServerId, role: RoleId) -> Result<Option<PlayerId>> {
        let select = query("SELECT role, player FROM holders WHERE scope = $1 AND role = $2");
        let select = select.bind(server.sql()).bind(role.sql());
        let mut reader = self.readers.acquire().await?;
        let holders = rows::all_as(&mut reader, select, "holders", rows::player);
        Ok(holders.await?.pop())
    }

    pub async fn set_holder(&self, server: ServerId, role: RoleId, player: PlayerId) -> Result<()> {
        let upsert = query(
            "INSERT INTO holders VALUES ($1, $2, $3) ON CONFLICT (scope, role) DO UPDATE SET player = $3",
        );
        let upsert = upsert
            .bind(server.sql())
            .bind(role.sql())
            .bind(player.sql());
        self.writer.execute(upsert).await?;
        Ok(())
    }
}
