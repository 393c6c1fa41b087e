//! The servers that have data here.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, SettingsMap, Store};
use crate::session::{Moment, ServerId};

pub struct ServerRow {
    pub id: ServerId,
    pub settings: SettingsMap,
    /// The bot was removed at this moment, if it has been.
    pub left_at: Option<Moment>,
}

impl FromStored for ServerRow {
    const TABLE: &str = "servers";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let left_at: i64 = row.try_get("left_at")?;
        Ok(Self {
            id: ServerId(rows::id(row, "id")?),
            settings: rows::json_or_default(row, Self::TABLE, "settings"),
            left_at: (left_at != 0).then_some(Moment(left_at as u64)),
        })
    }
}

impl Store {
    pub async fn servers(&self) -> Result<Vec<ServerRow>> {
        let select = query("SELECT id, settings, left_at FROM servers");
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    pub async fn set_server(&self, server: &ServerRow) -> Result<()> {
        let upsert = query(
            "INSERT INTO servers VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET settings = $2, left_at = $3",
        )
        .bind(server.id.sql())
        .bind(server.settings.json())
        .bind(server.left_at.map_or(0, Bigint::sql));
        self.writer.execute(upsert).await?;
        Ok(())
    }
}
