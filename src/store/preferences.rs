//! What each player has chosen, in every server alike.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Field, Result, SettingsMap, Store};
use crate::session::PlayerId;

/// Whether a player shows on leaderboards. It is copied to their ratings, so that one index gives
/// the leaderboard.
pub const LISTED: Field<bool> = Field::new("listed", || true);

/// Whether a player wants their boards in words. It is copied to each game that they sit down to.
pub const WORDS: Field<bool> = Field::new("words", || false);

struct Preferences(SettingsMap);

impl FromStored for Preferences {
    const TABLE: &str = "preferences";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self(rows::json_or_default(row, Self::TABLE, "preferences")))
    }
}

impl Store {
    pub async fn preferences(&self, player: PlayerId) -> Result<SettingsMap> {
        read(&mut *self.readers.acquire().await?, player).await
    }

    /// Lays `changes` over what the player has chosen before, and returns the whole.
    pub async fn change_preferences(
        &self,
        player: PlayerId,
        changes: SettingsMap,
    ) -> Result<SettingsMap> {
        self.writer
            .transaction(move |connection| Box::pin(change(connection, player, changes)))
            .await
    }
}

async fn change(
    connection: &mut AnyConnection,
    player: PlayerId,
    changes: SettingsMap,
) -> Result<SettingsMap> {
    // This locks the row, so that two changes at once cannot lose one.
    query(
        "INSERT INTO preferences VALUES ($1, '{}') ON CONFLICT (player) DO UPDATE SET player = $1",
    )
    .bind(player.sql())
    .execute(&mut *connection)
    .await?;
    let mut preferences = read(connection, player).await?;
    preferences.extend(changes);
    query("UPDATE preferences SET preferences = $2 WHERE player = $1")
        .bind(player.sql())
        .bind(preferences.json())
        .execute(&mut *connection)
        .await?;
    // The higher bits are each server's own.
    query("UPDATE ratings SET listed = $2 + (listed & ~1) WHERE player = $1")
        .bind(player.sql())
        .bind(preferences.get(&LISTED).sql())
        .execute(connection)
        .await?;
    Ok(preferences)
}

pub async fn read(connection: &mut AnyConnection, player: PlayerId) -> Result<SettingsMap> {
    let select = query("SELECT player, preferences FROM preferences WHERE player = $1");
    let row: Option<Preferences> = rows::one(connection, select.bind(player.sql())).await?;
    Ok(row.map(|row| row.0).unwrap_or_default())
}
