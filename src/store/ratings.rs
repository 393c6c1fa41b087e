//! Glicko-2 ratings, per server and variant, and the leaderboard.

use futures_util::TryFutureExt;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use sqlx::{AnyConnection, query, query_as, query_scalar};

use super::{Bigint, PAGE, Result, Scope, Store, settings};
use crate::game::Variant;
use crate::session::{DAY, End, First, PlayerId, Rating, Seat, Session, Unrated};

/// For one pair of players, in any 24 hours.
pub const RATED_GAMES_A_DAY: i64 = 3;

/// With fewer different opponents than this, a player is provisional.
pub const RIVALS_FOR_A_RANK: i64 = 3;

/// How many ratings are kept for the chart.
const TRAIL: usize = 60;

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub player: PlayerId,
    pub variant: Variant,
    pub rating: f64,
    pub games: i64,
    pub ranked: bool,
    pub listed: bool,
    /// The latest ratings, oldest first.
    pub trail: Vec<i32>,
}

#[derive(Debug, Default)]
pub struct Leaderboard {
    pub page: Vec<Standing>,
    pub has_more: bool,
    pub own: Option<Standing>,
    /// Counted from 1, if the asker is ranked and listed.
    pub own_place: Option<i64>,
}

/// The columns `player, variant, rating, games, ranked, listed, trail`.
type Row = (i64, String, f64, i64, i64, i64, String);

fn standing((player, variant, rating, games, ranked, listed, trail): Row) -> Result<Standing> {
    let (variant, trail) = (
        serde_json::from_value(variant.into())?,
        serde_json::from_str(&trail)?,
    );
    Ok(Standing {
        player: PlayerId(player as u64),
        variant,
        rating,
        games,
        ranked: ranked == 1,
        listed: listed == 1,
        trail,
    })
}

impl Store {
    pub(super) async fn standings(&self, scope: Scope, player: PlayerId) -> Result<Vec<Standing>> {
        let rows = query_as(
            "SELECT player, variant, rating, games, ranked, listed, trail FROM ratings
             WHERE scope = $1 AND player = $2 ORDER BY games DESC, variant",
        );
        rows.bind(scope.sql())
            .bind(player.sql())
            .fetch_all(&self.reader)
            .await?
            .into_iter()
            .map(standing)
            .collect()
    }

    /// Ranked players come first, then provisional ones. Pages count from 0.
    pub async fn leaderboard(
        &self,
        scope: Scope,
        variant: Variant,
        page: u32,
        asker: PlayerId,
    ) -> Result<Leaderboard> {
        // The inner query skips earlier pages in the index alone.
        let rows = query_as(
            "SELECT r.player, variant, rating, games, ranked, listed, trail FROM (
                 SELECT player FROM ratings WHERE scope = $1 AND variant = $2 AND listed = 1
                 ORDER BY ranked DESC, rating DESC, player DESC LIMIT $3 OFFSET $4
             ) AS page CROSS JOIN ratings AS r WHERE scope = $1 AND r.player = page.player AND variant = $2
             ORDER BY ranked DESC, rating DESC, r.player DESC",
        )
        .bind(scope.sql())
        .bind(variant.to_string())
        .bind(PAGE as i64 + 1)
        .bind(PAGE as i64 * i64::from(page))
        .fetch_all(&self.reader);
        let (rows, (own, own_place)) =
            tokio::try_join!(rows.err_into(), self.place(scope, variant, asker))?;
        let has_more = rows.len() > PAGE;
        let page = rows
            .into_iter()
            .take(PAGE)
            .map(standing)
            .collect::<Result<_>>()?;
        Ok(Leaderboard {
            page,
            has_more,
            own,
            own_place,
        })
    }

    async fn place(
        &self,
        scope: Scope,
        variant: Variant,
        asker: PlayerId,
    ) -> Result<(Option<Standing>, Option<i64>)> {
        let own = self
            .standings(scope, asker)
            .await?
            .into_iter()
            .find(|own| own.variant == variant);
        let mut own_place = None;
        if let Some(own) = own.as_ref().filter(|own| own.ranked && own.listed) {
            let place = query_scalar(
                "SELECT COUNT(*) FROM ratings
                 WHERE scope = $1 AND variant = $2 AND listed = 1 AND ranked = 1 AND (rating, player) >= ($3, $4)",
            );
            let place = place
                .bind(scope.sql())
                .bind(variant.to_string())
                .bind(own.rating)
                .bind(asker.sql());
            own_place = Some(place.fetch_one(&self.reader).await?);
        }
        Ok((own, own_place))
    }
}

/// Rates a result between two people, each from their rating before it, or says why it is not rated.
pub(super) async fn rate(
    connection: &mut AnyConnection,
    session: &Session,
    end: End,
) -> Result<Rating> {
    let Some(scope) = session.place.home().map(Scope::from) else {
        return Ok(Rating::Unrated(Unrated::OutsideServer));
    };
    let rating = if matches!(session.terms.first, First::Chosen(_)) {
        Rating::Unrated(Unrated::StarterChosen)
    } else if rated_in_a_day(connection, scope, session.players, end).await? >= RATED_GAMES_A_DAY {
        Rating::Unrated(Unrated::DailyLimit)
    } else {
        let key = |seat| (scope, session.players[seat], session.terms.variant);
        let before = [
            read(connection, key(Seat::Host)).await?,
            read(connection, key(Seat::Guest)).await?,
        ];
        let outcome = end.ending.winner().map_or(Outcomes::DRAW, |winner| {
            [Outcomes::WIN, Outcomes::LOSS][winner]
        });
        let after: [_; 2] =
            glicko2(&before[0].0, &before[1].0, &outcome, &Glicko2Config::new()).into();
        for seat in Seat::BOTH {
            write(connection, key(seat), after[seat], &before[seat].1).await?;
        }
        Rating::Changed(Seat::BOTH.map(|seat| (rounded(before[seat].0), rounded(after[seat]))))
    };
    for player in session.players {
        query(
            "UPDATE ratings SET ranked = 1 WHERE scope = $1 AND player = $2 AND ranked = 0 AND $3 = (SELECT COUNT(*)
             FROM (SELECT 1 FROM tallies WHERE scope = $1 AND player = $2 AND rival <> 0 LIMIT $3) AS rivals)",
        )
        .bind(scope.sql())
        .bind(player.sql())
        .bind(RIVALS_FOR_A_RANK)
        .execute(&mut *connection)
        .await?;
    }
    Ok(rating)
}

type Key = (Scope, PlayerId, Variant);

fn rounded(rating: Glicko2Rating) -> i32 {
    rating.rating.round() as i32
}

async fn rated_in_a_day(
    connection: &mut AnyConnection,
    scope: Scope,
    pair: [PlayerId; 2],
    end: End,
) -> Result<i64> {
    let count = query_scalar(
        "SELECT COUNT(*) FROM history WHERE opponent = $1 AND player = $2 AND scope = $3 AND ended_at > $4 AND rated = 1",
    );
    let count = count
        .bind(pair[0].sql())
        .bind(pair[1].sql())
        .bind(scope.sql())
        .bind((end.at - DAY).sql());
    Ok(count.fetch_one(connection).await?)
}

/// A rating and its trail.
async fn read(
    connection: &mut AnyConnection,
    (scope, player, variant): Key,
) -> Result<(Glicko2Rating, Vec<i32>)> {
    let row = query_as(
        "SELECT rating, deviation, volatility, trail FROM ratings WHERE scope = $1 AND player = $2 AND variant = $3",
    );
    let row: Option<(_, _, _, String)> = row
        .bind(scope.sql())
        .bind(player.sql())
        .bind(variant.to_string())
        .fetch_optional(connection)
        .await?;
    Ok(match row {
        Some((rating, deviation, volatility, trail)) => (
            Glicko2Rating {
                rating,
                deviation,
                volatility,
            },
            serde_json::from_str(&trail)?,
        ),
        None => (Glicko2Rating::new(), vec![rounded(Glicko2Rating::new())]),
    })
}

async fn write(
    connection: &mut AnyConnection,
    key: Key,
    rating: Glicko2Rating,
    trail: &[i32],
) -> Result<()> {
    let (scope, player, variant) = key;
    let trail = [
        &trail[trail.len().saturating_sub(TRAIL - 1)..],
        &[rounded(rating)],
    ]
    .concat();
    let listed = settings::preferences(connection, player).await?.listed;
    query(
        "INSERT INTO ratings AS r (scope, player, variant, rating, deviation, volatility, trail, listed, games, ranked)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 1, 0)
         ON CONFLICT (scope, player, variant) DO UPDATE SET
             rating = $4, deviation = $5, volatility = $6, trail = $7, games = r.games + 1",
    )
    .bind(scope.sql())
    .bind(player.sql())
    .bind(variant.to_string())
    .bind(rating.rating)
    .bind(rating.deviation)
    .bind(rating.volatility)
    .bind(serde_json::to_string(&trail)?)
    .bind(i64::from(listed))
    .execute(connection)
    .await?;
    Ok(())
}
