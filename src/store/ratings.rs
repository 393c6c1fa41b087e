//! Each player's ratings, and the leaderboard.

use skillratings::glicko2::Glicko2Rating;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query, query_scalar};

use super::columns::{Bigint, RecordScope, sql_list};
use super::pairs::Pair;
use super::rows::{self, FromStored, Parsed};
use super::{LISTED, Page, Result, Store, erasure, months, preferences};
use crate::game::Variant;
use crate::rating::{self, RIVALS_FOR_A_RANK, Standing, Strength};
use crate::session::{DAY, Moment, PlayerId, Rating, Seat, ServerId, Session};

/// This is added to `listed`, which is otherwise 1 or 0 by preference, while a player has left the
/// server.
pub const HAS_LEFT: i64 = 2;

/// This is added to `listed` while the player is unlisted or banned.
pub const UNLISTED: i64 = 4;

#[derive(Debug)]
pub struct Leaderboard {
    pub page: Page<Standing>,
    pub own: Option<Standing>,
    /// The asker has a place, counted from 1, if they are ranked and listed.
    pub own_place: Option<i64>,
}

impl FromStored for Standing {
    const TABLE: &str = "ratings";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let listed: i64 = row.try_get("listed")?;
        Ok(Self {
            player: rows::player(row)?,
            variant: row.try_get::<String, _>("variant")?.parse()?,
            rating: row.try_get("rating")?,
            games: row.try_get("games")?,
            ranked: row.try_get::<i64, _>("ranked")? == 1,
            listed: listed & !HAS_LEFT == 1,
            has_left: listed & HAS_LEFT != 0,
            trail: rows::json_or_default(row, Self::TABLE, "trail"),
        })
    }
}

impl FromStored for Strength {
    const TABLE: &str = "ratings";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let glicko = Glicko2Rating {
            rating: row.try_get("rating")?,
            deviation: row.try_get("deviation")?,
            volatility: row.try_get("volatility")?,
        };
        // Glicko-2 has no answer for such numbers, so the opponent's game could never end.
        let is_sound = glicko.rating.abs() < 10_000.0
            && (0.001..1000.0).contains(&glicko.deviation)
            && (0.001..10.0).contains(&glicko.volatility);
        if !is_sound {
            return Err("no games lead to such a rating".into());
        }
        let mut strength = Self::without_past(glicko);
        strength.rated_at = Some(Moment(row.try_get::<i64, _>("rated_at")? as u64));
        let trail: Vec<i32> = rows::json_or_default(row, Self::TABLE, "trail");
        if !trail.is_empty() {
            strength.trail = trail;
        }
        Ok(strength)
    }
}

impl Store {
    /// Returns a page of the leaderboard. Ranked players come first, and then provisional ones.
    pub async fn leaderboard(
        &self,
        scope: RecordScope,
        variant: Variant,
        page: u32,
        asker: PlayerId,
    ) -> Result<Leaderboard> {
        // The inner query skips earlier pages in the index alone.
        let select = query(
            "SELECT r.player, variant, rating, games, ranked, listed, trail FROM (
                 SELECT player FROM ratings WHERE scope = $1 AND variant = $2 AND listed = 1
                 ORDER BY ranked DESC, rating DESC, player DESC LIMIT $3 OFFSET $4
             ) AS page CROSS JOIN ratings AS r
             WHERE scope = $1 AND r.player = page.player AND variant = $2
             ORDER BY ranked DESC, rating DESC, r.player DESC",
        );
        let select = select.bind(scope.sql()).bind(variant.to_string());
        let page = async { rows::page(&mut *self.readers.acquire().await?, select, page).await };
        let (page, (own, own_place)) = tokio::try_join!(page, self.place(scope, variant, asker))?;
        Ok(Leaderboard {
            page,
            own,
            own_place,
        })
    }

    /// Returns the ratings that these players have in one variant. One who has none is left out.
    pub async fn ratings_of(
        &self,
        server: ServerId,
        variant: Variant,
        players: &[PlayerId],
    ) -> Result<Vec<Standing>> {
        let select = format!(
            "SELECT player, variant, rating, games, ranked, listed, trail FROM ratings
             WHERE scope = $1 AND variant = $2 AND player IN {}",
            sql_list(players)
        );
        let select = query(AssertSqlSafe(select))
            .persistent(false)
            .bind(server.sql())
            .bind(variant.to_string());
        rows::all(&mut *self.readers.acquire().await?, select).await
    }

    async fn place(
        &self,
        scope: RecordScope,
        variant: Variant,
        asker: PlayerId,
    ) -> Result<(Option<Standing>, Option<i64>)> {
        let mut reader = self.readers.acquire().await?;
        let standings = standings(&mut reader, scope, asker).await?;
        let own = standings
            .into_iter()
            .find(|own| own.variant == variant && !own.has_left);
        let Some(placed) = own.as_ref().filter(|own| own.ranked && own.listed) else {
            return Ok((own, None));
        };
        let place = query_scalar(
            "SELECT COUNT(*) FROM ratings WHERE scope = $1 AND variant = $2
             AND listed = 1 AND ranked = 1 AND (rating, player) >= ($3, $4)",
        )
        .bind(scope.sql())
        .bind(variant.to_string())
        .bind(placed.rating)
        .bind(asker.sql())
        .fetch_one(&mut *reader)
        .await?;
        Ok((own, Some(place)))
    }
}

/// Returns a player's ratings, with the most played variant first.
pub async fn standings(
    connection: &mut AnyConnection,
    scope: RecordScope,
    player: PlayerId,
) -> Result<Vec<Standing>> {
    let select = query(
        "SELECT player, variant, rating, games, ranked, listed, trail FROM ratings
         WHERE scope = $1 AND player = $2 ORDER BY games DESC, variant",
    );
    rows::all(connection, select.bind(scope.sql()).bind(player.sql())).await
}

/// Stores what an ended session does to its players' ratings, ranks and month. Their games up to
/// `reset_at` are being erased, and no longer count.
pub async fn rate(
    connection: &mut AnyConnection,
    secret: &str,
    session: &Session,
    reset_at: Moment,
) -> Result<Option<Rating>> {
    let Some((pair, end)) = rating::contestants(session) else {
        return Ok(None);
    };
    let scope = RecordScope::from(session.place);
    let variant = session.terms.variant;
    let past = Pair::new(scope, pair);
    let since = |time| (end.at - time).max(reset_at);
    let rated_in_a_day = past.rated_since(connection, since(DAY)).await?;
    let mut was_erased = false;
    for player in pair {
        let mark = erasure::marked_until(connection, secret, player, Some(session.id), end.at);
        was_erased |= mark.await?.is_some();
    }
    if let Some(why) = rating::why_unrated(session, rated_in_a_day, was_erased) {
        return Ok(Some(Rating::Unrated(why)));
    }
    let rows = pair.map(|player| RatingRow {
        scope,
        player,
        variant,
    });
    let mut strengths = [
        rows[Seat::Host].read(connection).await?,
        rows[Seat::Guest].read(connection).await?,
    ];
    let rating = rating::rate(&mut strengths, end);
    for seat in Seat::BOTH {
        rows[seat].write(connection, &strengths[seat]).await?;
        rows[seat].meet(connection, pair[seat.other()]).await?;
    }
    let recent = past.rated_games_since(connection, since(31 * DAY)).await?;
    for gain in rating::gains(session, &recent) {
        months::add(connection, scope, end.at, &gain).await?;
    }
    Ok(Some(rating))
}

/// Names one row of `ratings`.
struct RatingRow {
    scope: RecordScope,
    player: PlayerId,
    variant: Variant,
}

impl RatingRow {
    /// Counts a rated opponent, and ranks a player who has had enough different ones.
    async fn meet(&self, connection: &mut AnyConnection, rival: PlayerId) -> Result<()> {
        let insert = "INSERT INTO rivals VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let rank = "UPDATE ratings SET ranked = 1
             WHERE scope = $1 AND player = $2 AND variant = $3 AND ranked = 0 AND $4 <= (
                 SELECT COUNT(*) FROM rivals WHERE scope = $1 AND player = $2 AND variant = $3
             )";
        for (statement, last) in [(insert, rival.sql()), (rank, RIVALS_FOR_A_RANK)] {
            query(statement)
                .bind(self.scope.sql())
                .bind(self.player.sql())
                .bind(self.variant.to_string())
                .bind(last)
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
    }

    async fn read(&self, connection: &mut AnyConnection) -> Result<Strength> {
        let select = query(
            "SELECT player, rating, deviation, volatility, trail, rated_at FROM ratings
             WHERE scope = $1 AND player = $2 AND variant = $3",
        )
        .bind(self.scope.sql())
        .bind(self.player.sql())
        .bind(self.variant.to_string());
        Ok(rows::one(connection, select).await?.unwrap_or_default())
    }

    async fn write(&self, connection: &mut AnyConnection, strength: &Strength) -> Result<()> {
        let listed = preferences::read(connection, self.player)
            .await?
            .get(&LISTED);
        query(
            "INSERT INTO ratings AS r (
                 scope, player, variant, rating, deviation, volatility, trail, listed, rated_at,
                 games, ranked
             ) VALUES (
                 $1, $2, $3, $4, $5, $6, $7,
                 $8 + $10 * (SELECT COUNT(*) FROM unlisted WHERE scope = $1 AND player = $2), $9, 1, 0
             )
             ON CONFLICT (scope, player, variant) DO UPDATE SET
                 rating = $4, deviation = $5, volatility = $6, trail = $7, rated_at = $9,
                 games = r.games + 1",
        )
        .bind(self.scope.sql())
        .bind(self.player.sql())
        .bind(self.variant.to_string())
        .bind(strength.glicko.rating)
        .bind(strength.glicko.deviation)
        .bind(strength.glicko.volatility)
        .bind(serde_json::json!(strength.trail).to_string())
        .bind(listed.sql())
        .bind(strength.rated_at.map_or(0, |at| at.sql()))
        .bind(UNLISTED)
        .execute(connection)
        .await?;
        Ok(())
    }
}
