//! Each player's ratings, and the leaderboard.

use skillratings::glicko2::Glicko2Rating;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::columns::{Bigint, Ledger};
use super::rows::{self, FromStored, Parsed};
use super::{LISTED, Page, Result, Store, preferences};
use crate::game::Variant;
use crate::rating::{self, RIVALS_FOR_A_RANK, Standing, Strength};
use crate::session::{DAY, Moment, PlayerId, Rating, Seat, Session};

#[derive(Debug)]
pub struct Leaderboard {
    pub page: Page<Standing>,
    pub own: Option<Standing>,
    /// Counted from 1, if the asker is ranked and listed.
    pub own_place: Option<i64>,
}

impl FromStored for Standing {
    const TABLE: &str = "ratings";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        Ok(Self {
            player: PlayerId(row.try_get::<i64, _>("player")? as u64),
            variant: row.try_get::<String, _>("variant")?.parse()?,
            rating: row.try_get("rating")?,
            games: row.try_get("games")?,
            ranked: row.try_get::<i64, _>("ranked")? == 1,
            listed: row.try_get::<i64, _>("listed")? == 1,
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
        let trail: Vec<i32> = rows::json_or_default(row, Self::TABLE, "trail");
        if trail.is_empty() {
            return Ok(Self::without_past(glicko));
        }
        Ok(Self { glicko, trail })
    }
}

impl Store {
    /// Ranked players come first, then provisional ones.
    pub async fn leaderboard(
        &self,
        ledger: Ledger,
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
        let select = select.bind(ledger.sql()).bind(variant.to_string());
        let page = async { rows::page(&mut *self.readers.acquire().await?, select, page).await };
        let (page, (own, own_place)) = tokio::try_join!(page, self.place(ledger, variant, asker))?;
        Ok(Leaderboard {
            page,
            own,
            own_place,
        })
    }

    async fn place(
        &self,
        ledger: Ledger,
        variant: Variant,
        asker: PlayerId,
    ) -> Result<(Option<Standing>, Option<i64>)> {
        let mut reader = self.readers.acquire().await?;
        let standings = standings(&mut reader, ledger, asker).await?;
        let own = standings.into_iter().find(|own| own.variant == variant);
        let Some(placed) = own.as_ref().filter(|own| own.ranked && own.listed) else {
            return Ok((own, None));
        };
        let place = query_scalar(
            "SELECT COUNT(*) FROM ratings WHERE scope = $1 AND variant = $2
             AND listed = 1 AND ranked = 1 AND (rating, player) >= ($3, $4)",
        )
        .bind(ledger.sql())
        .bind(variant.to_string())
        .bind(placed.rating)
        .bind(asker.sql())
        .fetch_one(&mut *reader)
        .await?;
        Ok((own, Some(place)))
    }
}

/// The most played variant first.
pub async fn standings(
    connection: &mut AnyConnection,
    ledger: Ledger,
    player: PlayerId,
) -> Result<Vec<Standing>> {
    let select = query(
        "SELECT player, variant, rating, games, ranked, listed, trail FROM ratings
         WHERE scope = $1 AND player = $2 ORDER BY games DESC, variant",
    );
    rows::all(connection, select.bind(ledger.sql()).bind(player.sql())).await
}

/// Stores what an ended session does to its players' ratings and ranks.
pub async fn rate(connection: &mut AnyConnection, session: &Session) -> Result<Option<Rating>> {
    let Some((pair, end)) = rating::contestants(session) else {
        return Ok(None);
    };
    let ledger = Ledger::from(session.place);
    let variant = session.terms.variant;
    let rated_in_a_day = rated_since(connection, ledger, pair, end.at - DAY).await?;
    let rating = if let Some(why) = rating::why_unrated(session, rated_in_a_day) {
        Rating::Unrated(why)
    } else {
        let keys = pair.map(|player| Key {
            ledger,
            player,
            variant,
        });
        let mut strengths = [
            keys[Seat::Host].read(connection).await?,
            keys[Seat::Guest].read(connection).await?,
        ];
        let rating = rating::rate(&mut strengths, end.ending);
        for seat in Seat::BOTH {
            keys[seat].write(connection, &strengths[seat]).await?;
        }
        rating
    };
    for player in pair {
        rank_if_met(connection, ledger, player, RIVALS_FOR_A_RANK).await?;
    }
    Ok(Some(rating))
}

async fn rated_since(
    connection: &mut AnyConnection,
    ledger: Ledger,
    [one, other]: [PlayerId; 2],
    since: Moment,
) -> Result<i64> {
    let count = query_scalar(
        "SELECT COUNT(*) FROM history
         WHERE opponent = $1 AND player = $2 AND scope = $3 AND ended_at > $4 AND rated = 1",
    )
    .bind(one.sql())
    .bind(other.sql())
    .bind(ledger.sql())
    .bind(since.sql());
    Ok(count.fetch_one(connection).await?)
}

async fn rank_if_met(
    connection: &mut AnyConnection,
    ledger: Ledger,
    player: PlayerId,
    rivals: i64,
) -> Result<()> {
    query(
        "UPDATE ratings SET ranked = 1 WHERE scope = $1 AND player = $2 AND ranked = 0 AND $3 = (
             SELECT COUNT(*) FROM (
                 SELECT 1 FROM tallies WHERE scope = $1 AND player = $2 AND rival <> 0 LIMIT $3
             ) AS rivals
         )",
    )
    .bind(ledger.sql())
    .bind(player.sql())
    .bind(rivals)
    .execute(connection)
    .await?;
    Ok(())
}

/// Names one row of `ratings`.
struct Key {
    ledger: Ledger,
    player: PlayerId,
    variant: Variant,
}

impl Key {
    async fn read(&self, connection: &mut AnyConnection) -> Result<Strength> {
        let select = query(
            "SELECT player, rating, deviation, volatility, trail FROM ratings
             WHERE scope = $1 AND player = $2 AND variant = $3",
        )
        .bind(self.ledger.sql())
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
                 scope, player, variant, rating, deviation, volatility, trail, listed, games, ranked
             ) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1, 0)
             ON CONFLICT (scope, player, variant) DO UPDATE SET
                 rating = $4, deviation = $5, volatility = $6, trail = $7, games = r.games + 1",
        )
        .bind(self.ledger.sql())
        .bind(self.player.sql())
        .bind(self.variant.to_string())
        .bind(strength.glicko.rating)
        .bind(strength.glicko.deviation)
        .bind(strength.glicko.volatility)
        .bind(serde_json::json!(strength.trail).to_string())
        .bind(listed.sql())
        .execute(connection)
        .await?;
        Ok(())
    }
}
