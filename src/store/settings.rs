//! What players and servers have chosen. Both are stored as JSON, so a new field needs only a default.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Bigint, Result, Store};
use crate::session::{ChannelId, Controls, Layout, Moment, PlayerId, ServerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub challenges: bool,
    pub listed: bool,
    pub reminders: bool,
    pub sounds: bool,
    /// Without one, the server's.
    pub layout: Option<Layout>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            challenges: true,
            listed: true,
            reminders: true,
            sounds: false,
            layout: None,
        }
    }
}

/// A server's settings. An empty list allows everything, and `None` leaves the choice to the bot's host or to Discord.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub channels: Vec<ChannelId>,
    pub roles: Vec<u64>,
    pub controls: Controls,
    pub layout: Layout,
    pub challenge_time: Option<Duration>,
    pub move_time: Option<Duration>,
    pub games_per_channel: usize,
    pub language: Option<String>,
    /// The emoji for X and for O, as they are written in a message.
    pub marks: [Option<String>; 2],
    pub sounds: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            channels: Vec::new(),
            roles: Vec::new(),
            controls: Controls::default(),
            layout: Layout::default(),
            challenge_time: None,
            move_time: None,
            games_per_channel: 25,
            language: None,
            marks: [None, None],
            sounds: true,
        }
    }
}

pub(super) async fn preferences(
    connection: &mut AnyConnection,
    player: PlayerId,
) -> Result<Preferences> {
    let json =
        query_scalar("SELECT preferences FROM preferences WHERE player = $1").bind(player.sql());
    let json: Option<String> = json.fetch_optional(connection).await?;
    Ok(json
        .as_deref()
        .map(serde_json::from_str)
        .transpose()?
        .unwrap_or_default())
}

impl Store {
    pub async fn preferences(&self, player: PlayerId) -> Result<Preferences> {
        preferences(&mut *self.reader.acquire().await?, player).await
    }

    pub async fn set_preferences(&self, player: PlayerId, preferences: Preferences) -> Result<()> {
        let mut writer = self.writers.acquire().await?;
        let mut transaction = writer.transaction().await?;
        query("INSERT INTO preferences VALUES ($1, $2) ON CONFLICT (player) DO UPDATE SET preferences = $2")
            .bind(player.sql())
            .bind(serde_json::to_string(&preferences)?)
            .execute(&mut *transaction)
            .await?;
        query("UPDATE ratings SET listed = $2 WHERE player = $1")
            .bind(player.sql())
            .bind(i64::from(preferences.listed))
            .execute(&mut *transaction)
            .await?;
        Ok(transaction.commit().await?)
    }

    /// Every server that has data here, with its settings and whether the bot has left it.
    pub async fn servers(&self) -> Result<Vec<(ServerId, Settings, bool)>> {
        let rows = query_as("SELECT id, settings, left_at FROM servers")
            .fetch_all(&self.reader)
            .await?;
        let server = |(id, settings, left_at): (i64, String, i64)| {
            Ok((
                ServerId(id as u64),
                serde_json::from_str(&settings)?,
                left_at != 0,
            ))
        };
        rows.into_iter().map(server).collect()
    }

    /// Also notes that the bot is in the server.
    pub async fn set_settings(&self, server: ServerId, settings: &Settings) -> Result<()> {
        query("INSERT INTO servers VALUES ($1, $2, 0) ON CONFLICT (id) DO UPDATE SET settings = $2, left_at = 0")
            .bind(server.sql())
            .bind(serde_json::to_string(settings)?)
            .execute(&mut *self.writers.acquire().await?)
            .await?;
        Ok(())
    }

    /// Starts the countdown to the erasure of a server's data.
    pub async fn set_left(&self, server: ServerId, now: Moment) -> Result<()> {
        let update = query("UPDATE servers SET left_at = $2 WHERE id = $1 AND left_at = 0");
        update
            .bind(server.sql())
            .bind(now.sql())
            .execute(&mut *self.writers.acquire().await?)
            .await?;
        Ok(())
    }
}
