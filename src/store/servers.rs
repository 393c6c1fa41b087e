//! The servers that have data here.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, SettingsMap, Store};
use crate::session::{Moment, ServerId};

#[derive(Clone)]
pub struct ServerRow {
    pub id: ServerId,
    pub settings: SettingsMap,
    /// The bot was removed at this moment, if it has been.
    pub left_at: Option<Moment>,
    /// The `notify` role was last mentioned for an open challenge at this moment, if it has been.
    pub notified_at: Option<Moment>,
}

impl FromStored for ServerRow {
    const TABLE: &str = "servers";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let moment = |column| {
            let at: i64 = row.try_get(column)?;
            Parsed::Ok((at != 0).then_some(Moment(at as u64)))
        };
        Ok(Self {
            id: ServerId(rows::id(row, "id")?),
            settings: rows::json_or_default(row, Self::TABLE, "settings"),
            left_at: moment("left_at")?,
            notified_at: moment("notified_at")?,
        })
    }
}

impl Store {
    pub async fn servers(&self) -> Result<Vec<ServerRow>> {
        let select = query("SELECT id, settings, left_at, notified_at FROM servers");
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    pub async fn set_server(&self, server: &ServerRow) -> Result<()> {
        let upsert = query(
            "INSERT INTO servers VALUES ($1, $2, $3, $4)
             ON CONFLICT (id) DO UPDATE SET settings = $2, left_at = $3, notified_at = $4",
        )
        .bind(server.id.sql())
        .bind(server.settings.json())
        .bind(server.left_at.map_or(0, Bigint::sql))
        .bind(server.notified_at.map_or(0, Bigint::sql));
        self.writer.execute(upsert).await?;
        Ok(())
    }
}
