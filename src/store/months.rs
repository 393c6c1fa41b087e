//! Each month's tables, kept as running totals.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::columns::{Bigint, RecordScope};
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Page, Result, Store};
use crate::game::Variant;
use crate::rating::{Gain, Month, MonthLine, RIVALS_FOR_A_CHAMPION};
use crate::session::{Moment, PlayerId, ServerId, Verdict};

/// One server's table for one month.
#[derive(Clone, Copy)]
pub struct MonthTable {
    pub server: ServerId,
    pub month: Month,
    /// With `None`, the table is for all variants together.
    pub variant: Option<Variant>,
}

/// A query of a table's listed players, in which `$1` to `$3` name the table.
macro_rules! listed {
    ($columns:literal, $rest:literal) => {
        concat!(
            "SELECT ",
            $columns,
            " FROM months WHERE scope = $1 AND month = $2 AND variant = $3
             AND player NOT IN (SELECT player FROM ratings WHERE scope = $1 AND listed <> 1) ",
            $rest
        )
    };
}

/// This query finds the place of the player `$4`. Counting everyone and then the few who are hidden
/// takes half the time of asking of each row whether it is hidden.
const PLACE: &str = "
    WITH ahead AS NOT MATERIALIZED (
        SELECT player FROM months WHERE scope = $1 AND month = $2 AND variant = $3
        AND (points, wins, earliness, player) >= (
            SELECT points, wins, earliness, player FROM months
            WHERE scope = $1 AND month = $2 AND variant = $3 AND player = $4
        )
    )
    SELECT (SELECT COUNT(*) FROM ahead) - (
        SELECT COUNT(DISTINCT ahead.player) FROM ratings CROSS JOIN ahead
        WHERE scope = $1 AND listed <> 1 AND ahead.player = ratings.player
    )";

impl MonthTable {
    fn select(self, sql: &'static str) -> Statement<'static> {
        query(sql)
            .bind(self.server.sql())
            .bind(self.month.sql())
            .bind(stored_name(self.variant))
    }
}

fn stored_name(variant: Option<Variant>) -> String {
    variant.map(|one| one.to_string()).unwrap_or_default()
}

impl FromStored for MonthLine {
    const TABLE: &str = "months";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self {
            player: rows::player(row)?,
            points: row.try_get("points")?,
            wins: row.try_get("wins")?,
            rivals: row.try_get("rivals")?,
        })
    }
}

impl Store {
    pub async fn month_page(&self, table: MonthTable, page: u32) -> Result<Page<MonthLine>> {
        let select = table.select(listed!(
            "player, points, wins, rivals",
            "ORDER BY points DESC, wins DESC, earliness DESC, player DESC LIMIT $4 OFFSET $5"
        ));
        rows::page(&mut *self.readers.acquire().await?, select, page).await
    }

    /// Returns the best of the players who have had enough opponents.
    pub async fn month_winner(&self, table: MonthTable) -> Result<Option<MonthLine>> {
        let select = table.select(listed!(
            "player, points, wins, rivals",
            "AND rivals >= $4 ORDER BY points DESC, wins DESC, earliness DESC, player DESC LIMIT 1"
        ));
        rows::one(
            &mut *self.readers.acquire().await?,
            select.bind(RIVALS_FOR_A_CHAMPION),
        )
        .await
    }

    /// Returns a listed player's place, counted from 1, and their line.
    pub async fn month_place(
        &self,
        table: MonthTable,
        player: PlayerId,
    ) -> Result<Option<(i64, MonthLine)>> {
        let mut reader = self.readers.acquire().await?;
        let own = table.select(listed!("player, points, wins, rivals", "AND player = $4"));
        let Some(line) = rows::one(&mut reader, own.bind(player.sql())).await? else {
            return Ok(None);
        };
        let place = query_scalar(PLACE)
            .bind(table.server.sql())
            .bind(table.month.sql())
            .bind(stored_name(table.variant));
        Ok(Some((
            place.bind(player.sql()).fetch_one(&mut *reader).await?,
            line,
        )))
    }
}

pub async fn add(
    connection: &mut AnyConnection,
    scope: RecordScope,
    at: Moment,
    gain: &Gain,
) -> Result<()> {
    query(
        "INSERT INTO months AS m VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
         ON CONFLICT (scope, month, variant, player) DO UPDATE SET
             points = m.points + $5, wins = m.wins + $6, rivals = m.rivals + $8,
             earliness = CASE WHEN $5 > 0 THEN $7 ELSE m.earliness END",
    )
    .bind(scope.sql())
    .bind(Month::of(at).sql())
    .bind(stored_name(gain.variant))
    .bind(gain.player.sql())
    .bind(i64::from(gain.verdict.points()))
    .bind((gain.verdict == Verdict::Win).sql())
    .bind(-at.sql())
    .bind(gain.is_new_rival.sql())
    .execute(connection)
    .await?;
    Ok(())
}
