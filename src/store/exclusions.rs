//! The players whom a server has unlisted or banned. Either takes a player off its leaderboards.

use sqlx::{query, query_scalar};

use super::columns::Bigint;
use super::ratings::UNLISTED;
use super::writer::run_all;
use super::{Result, Store};
use crate::session::{PlayerId, ServerId};

/// Each is a bit of a row's `reasons`, so that lifting one leaves the other.
#[derive(Clone, Copy)]
pub enum Exclusion {
    Unlisted = 1,
    Banned = 2,
}

impl Store {
    pub async fn is_excluded(
        &self,
        server: ServerId,
        player: PlayerId,
        why: Exclusion,
    ) -> Result<bool> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM unlisted WHERE scope = $1 AND player = $2 AND reasons & $3 > 0",
        );
        let count = count.bind(server.sql()).bind(player.sql()).bind(why as i64);
        let count: i64 = count.fetch_one(&self.readers).await?;
        Ok(count > 0)
    }

    pub async fn set_excluded(
        &self,
        server: ServerId,
        player: PlayerId,
        why: Exclusion,
        is_excluded: bool,
    ) -> Result<()> {
        let upsert = query(
            "INSERT INTO unlisted AS u VALUES ($1, $2, $4)
             ON CONFLICT (scope, player) DO UPDATE SET reasons = (u.reasons & $3) | $4",
        )
        .bind(server.sql())
        .bind(player.sql())
        .bind(!(why as i64))
        .bind(why as i64 * is_excluded.sql());
        let following = [
            "DELETE FROM unlisted WHERE scope = $1 AND player = $2 AND reasons = 0",
            "UPDATE ratings SET listed = listed % $3 + $3 * (SELECT COUNT(*) FROM unlisted WHERE scope = $1 AND player = $2)
             WHERE scope = $1 AND player = $2",
        ];
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                upsert.execute(&mut *connection).await?;
                run_all(
                    connection,
                    &following,
                    &[server.sql(), player.sql(), UNLISTED],
                )
                .await
            })
        });
        write.await
    }
}
