//! The members whom the bot last gave each role. Discord cannot list a role's holders.

use sqlx::any::AnyRow;
use sqlx::query;

use super::columns::Bigint;
use super::{Result, Store, erasure, rows};
use crate::session::{Moment, PlayerId, RoleId, ServerId};

impl Store {
    pub async fn holders(&self, server: ServerId, role: RoleId) -> Result<Vec<PlayerId>> {
        let select = query("SELECT role, player FROM holders WHERE scope = $1 AND role = $2");
        let select = select.bind(server.sql()).bind(role.sql());
        let mut reader = self.readers.acquire().await?;
        rows::all_as(&mut reader, select, "holders", rows::player).await
    }

    /// Notes that a player is about to be given a role. It notes nothing and returns false if they have
    /// been erased lately, and so must not get it.
    pub async fn add_holder(
        &self,
        server: ServerId,
        role: RoleId,
        player: PlayerId,
        now: Moment,
    ) -> Result<bool> {
        let insert = query("INSERT INTO holders VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
        let insert = insert
            .bind(server.sql())
            .bind(role.sql())
            .bind(player.sql());
        let secret = self.secret.clone();
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                let mark = erasure::marked_until(connection, &secret, player, None, now).await?;
                if mark.is_none() {
                    insert.execute(connection).await?;
                }
                Ok(mark.is_none())
            })
        });
        write.await
    }

    /// Returns the roles that the bot last gave a player, each with its server.
    pub async fn roles_of(&self, player: PlayerId) -> Result<Vec<(ServerId, RoleId)>> {
        let select = query("SELECT scope, role FROM holders WHERE player = $1").bind(player.sql());
        let parse = |row: &AnyRow| {
            Ok((
                ServerId(rows::id(row, "scope")?),
                RoleId(rows::id(row, "role")?),
            ))
        };
        rows::all_as(
            &mut *self.readers.acquire().await?,
            select,
            "holders",
            parse,
        )
        .await
    }

    /// Notes that a player no longer has a role from the bot, or with `None` any role at all.
    pub async fn drop_holder(&self, player: PlayerId, role: Option<RoleId>) -> Result<()> {
        let delete = query("DELETE FROM holders WHERE player = $1 AND (role = $2 OR $2 = 0)");
        let delete = delete.bind(player.sql()).bind(role.map_or(0, Bigint::sql));
        self.writer.execute(delete).await.map(drop)
    }
}
