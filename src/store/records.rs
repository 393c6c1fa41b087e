//! Each player's history and totals.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::columns::{Bigint, RecordScope};
use super::rows::{self, FromStored, Parsed};
use super::{Page, Result, Store, format, ratings, reset, rungs, tallies};
use crate::rating::{self, Against, Profile, Tally};
use crate::session::{First, Moment, Phase, PlayerId, Rating, Session};

impl FromStored for Session {
    const TABLE: &str = "games";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        format::read_row(row)
    }
}

struct TallyRow {
    is_head_to_head: bool,
    against: String,
    tally: Tally,
}

impl FromStored for TallyRow {
    const TABLE: &str = "tallies";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self {
            is_head_to_head: row.try_get::<i64, _>("rival")? != 0,
            against: row.try_get("against")?,
            tally: Tally {
                wins: row.try_get("wins")?,
                draws: row.try_get("draws")?,
                losses: row.try_get("losses")?,
                streak: row.try_get("streak")?,
                best_streak: row.try_get("best_streak")?,
            },
        })
    }
}

impl Store {
    pub async fn profile(
        &self,
        scope: RecordScope,
        player: PlayerId,
        rival: Option<PlayerId>,
    ) -> Result<Profile> {
        let select = query(
            "SELECT player, rival, against, wins, draws, losses, streak, best_streak FROM tallies
             WHERE scope = $1 AND player = $2 AND rival IN (0, $3)",
        );
        let select = select
            .bind(scope.sql())
            .bind(player.sql())
            .bind(rival.sql());
        let mut reader = self.readers.acquire().await?;
        let rows: Vec<TallyRow> = rows::all(&mut reader, select).await?;
        let total = |against| {
            let name = tallies::stored_name(against);
            let row = rows
                .iter()
                .find(|row| !row.is_head_to_head && row.against == name)?;
            Some((against, row.tally))
        };
        Ok(Profile {
            tallies: Against::all().filter_map(total).collect(),
            head_to_head: rows
                .iter()
                .find(|row| row.is_head_to_head)
                .map(|row| row.tally),
            ratings: ratings::standings(&mut reader, scope, player).await?,
            tournaments_won: query_scalar(
                "SELECT COUNT(*) FROM entrants WHERE player = $1 AND scope = $2 AND has_won = 1",
            )
            .bind(player.sql())
            .bind(scope.sql())
            .fetch_one(&mut *reader)
            .await?,
        })
    }
}

pub async fn history(
    connection: &mut AnyConnection,
    scope: RecordScope,
    player: PlayerId,
    with_private: bool,
    page: u32,
) -> Result<Page<Session>> {
    let select = query(
        "SELECT id, host, guest, state FROM (
             SELECT ended_at, game FROM history WHERE scope = $1 AND player = $2 AND is_private <= $3
             ORDER BY ended_at DESC, game DESC LIMIT $4 OFFSET $5
         ) AS page JOIN games ON games.id = page.game
         ORDER BY page.ended_at DESC, page.game DESC",
    );
    rows::page(
        connection,
        select
            .bind(scope.sql())
            .bind(player.sql())
            .bind(with_private.sql()),
        page,
    )
    .await
}

/// Adds an ended session to its players' records, and gives it its rating. Says whether it belongs
/// in any.
pub async fn record(
    connection: &mut AnyConnection,
    secret: &str,
    session: &mut Session,
) -> Result<bool> {
    let scope = RecordScope::from(session.place);
    let mut entries = rating::entries(session);
    // A player's total is their lock: it is taken in id order, before their rating is read.
    entries.sort_by_key(|entry| entry.player);
    let reset_at = reset::pending(connection, scope).await?;
    for entry in &entries {
        if reset_at.is_some() {
            reset::spare(connection, scope, entry.player).await?;
        }
        tallies::count(connection, scope, entry).await?;
    }

    let reset_at = reset_at.unwrap_or(Moment::LONG_AGO);
    let rating = ratings::rate(connection, secret, session, reset_at).await?;
    let (mut next_level, mut climbed) = (None, None);
    if let ([entry], Some(_)) = (&entries[..], session.computer()) {
        let earlier = history(connection, scope, entry.player, true, 0).await?;
        next_level = rating::next_level(session, &earlier.lines);
        if session.rung().is_some() {
            climbed = rungs::climb(connection, entry.player, session).await?;
        }
    }
    let Phase::Ended { end, .. } = &mut session.phase else {
        return Ok(false);
    };
    (end.rating, end.next_level, end.climbed) = (rating, next_level, climbed);
    for entry in &entries {
        query(
            "INSERT INTO history (scope, player, ended_at, game, opponent, rated, is_chosen, is_private)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
        )
        .bind(scope.sql())
        .bind(entry.player.sql())
        .bind(end.at.sql())
        .bind(session.id.sql())
        .bind(entry.rival.sql())
        .bind(matches!(rating, Some(Rating::Changed(_))).sql())
        .bind(matches!(session.terms.first, First::Chosen(_)).sql())
        .bind(session.terms.is_private.sql())
        .execute(&mut *connection)
        .await?;
    }
    Ok(!entries.is_empty())
}
