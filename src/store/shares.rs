//! Who has shared which day's puzzle, and where.

use sqlx::any::AnyRow;
use sqlx::{Row, query};

use super::columns::Bigint;
use super::rows::{self, FromStored, Parsed};
use super::{Result, Store, StoredJob, erasure, jobs};
use crate::coach::Day;
use crate::session::{Moment, PlayerId, ServerId, ShareId};

#[derive(Clone, Copy)]
pub struct Share {
    pub id: ShareId,
    pub server: Option<ServerId>,
    pub player: PlayerId,
    pub day: Day,
    pub at: Moment,
}

impl FromStored for Share {
    const TABLE: &str = "shares";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let number = |column| row.try_get::<i64, _>(column);
        Ok(Self {
            id: ShareId(rows::id(row, "id")?),
            server: rows::id(row, "scope").ok().map(ServerId),
            player: rows::player(row)?,
            day: Day(number("day")?.try_into()?),
            at: Moment(number("shared_at")?.try_into()?),
        })
    }
}

impl Store {
    /// Returns the id of a share. An erasure or a reset lets a player share the same puzzle again, and
    /// the same id then shows that it is a repeat.
    pub fn share_id(&self, server: Option<ServerId>, player: PlayerId, day: Day) -> ShareId {
        let ids = [server.map_or(0, |server| server.0), player.0, day.0 as u64];
        ShareId((erasure::keyed_hash(&self.secret, &ids) as u64 >> 1).max(1))
    }

    /// Stores a share and the jobs that follow from it, unless it is there already.
    pub async fn add_share(&self, share: Share, following: Vec<StoredJob>) -> Result<()> {
        let insert = query("INSERT INTO shares VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING")
            .bind(share.server.map_or(0, Bigint::sql))
            .bind(i64::from(share.day.0))
            .bind(share.player.sql())
            .bind(share.id.sql())
            .bind(share.at.sql());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                if insert.execute(&mut *connection).await?.rows_affected() == 1 {
                    jobs::add(connection, &following).await?;
                }
                Ok(())
            })
        });
        write.await
    }

    pub async fn share(&self, id: ShareId) -> Result<Option<Share>> {
        let select = query("SELECT id, scope, day, player, shared_at FROM shares WHERE id = $1");
        rows::one(&mut *self.readers.acquire().await?, select.bind(id.sql())).await
    }

    /// Returns those who have shared a day's puzzle in a server, with the fewest misses first.
    pub async fn sharers(&self, server: ServerId, day: Day) -> Result<Vec<PlayerId>> {
        let select = query(
            "SELECT player FROM shares JOIN attempts USING (player, day)
             WHERE scope = $1 AND day = $2 ORDER BY misses, player",
        );
        let select = select.bind(server.sql()).bind(i64::from(day.0));
        let mut reader = self.readers.acquire().await?;
        rows::all_as(&mut reader, select, "shares", rows::player).await
    }
}
