//! What two players' past games mean for their next: whether it is rated, and who must start it.
//!
//! Erasing a player leaves *traces* of those games for a day, under a keyed hash of the pair.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row, query, query_scalar};

use super::columns::{Bigint, RecordScope};
use super::{Result, Store, rows};
use crate::session::{DAY, Moment, PlayerId, Session};

/// Two players in one scope.
pub struct Pair {
    scope: RecordScope,
    /// The lower id comes first.
    players: [PlayerId; 2],
    hash: i64,
}

impl Pair {
    pub fn new(secret: &str, scope: RecordScope, mut players: [PlayerId; 2]) -> Self {
        players.sort();
        let mut mac =
            Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("a key can have any length");
        for id in [scope.sql(), players[0].sql(), players[1].sql()] {
            mac.update(&id.to_be_bytes());
        }
        let digest = mac.finalize().into_bytes();
        let hash = i64::from_be_bytes(std::array::from_fn(|index| digest[index]));
        Self {
            scope,
            players,
            hash,
        }
    }

    pub async fn rated_since(&self, connection: &mut AnyConnection, since: Moment) -> Result<i64> {
        let count = query_scalar(
            "SELECT (
                 SELECT COUNT(*) FROM history
                 WHERE opponent = $1 AND player = $2 AND scope = $3 AND ended_at > $4 AND rated = 1
             ) + (SELECT COUNT(*) FROM traces WHERE pair = $5 AND ended_at > $4 AND rated = 1)",
        );
        let count = count
            .bind(self.players[0].sql())
            .bind(self.players[1].sql())
            .bind(self.scope.sql())
            .bind(since.sql())
            .bind(self.hash);
        Ok(count.fetch_one(connection).await?)
    }

    /// Counts the pair's rated games that are known only by their traces.
    pub async fn rated_and_erased(&self, connection: &mut AnyConnection) -> Result<usize> {
        let count = query_scalar("SELECT COUNT(*) FROM traces WHERE pair = $1 AND rated = 1");
        let count: i64 = count.bind(self.hash).fetch_one(connection).await?;
        Ok(count as usize)
    }

    pub async fn rated_games_since(
        &self,
        connection: &mut AnyConnection,
        since: Moment,
    ) -> Result<Vec<Session>> {
        let select = query(
            "SELECT id, host, guest, state FROM history AS h JOIN games ON games.id = h.game
             WHERE opponent = $1 AND player = $2 AND h.scope = $3 AND h.ended_at > $4 AND rated = 1",
        );
        let select = select
            .bind(self.players[0].sql())
            .bind(self.players[1].sql());
        rows::all(connection, select.bind(self.scope.sql()).bind(since.sql())).await
    }

    async fn last_game(
        &self,
        connection: &mut AnyConnection,
        counts_chosen: bool,
    ) -> Result<Option<Session>> {
        let select = query(
            "SELECT id, host, guest, state FROM games WHERE id = (
                 SELECT game FROM history
                 WHERE opponent = $1 AND player = $2 AND scope = $3 AND is_chosen <= $4
                 ORDER BY ended_at DESC LIMIT 1
             )",
        );
        let select = select
            .bind(self.players[0].sql())
            .bind(self.players[1].sql())
            .bind(self.scope.sql())
            .bind(counts_chosen.sql());
        rows::one(connection, select).await
    }
}

impl Store {
    pub async fn last_between(
        &self,
        scope: RecordScope,
        players: [PlayerId; 2],
    ) -> Result<Option<Session>> {
        let pair = Pair::new(&self.secret, scope, players);
        pair.last_game(&mut *self.readers.acquire().await?, true)
            .await
    }

    /// Returns who must start, if the pair gave up a game after the coin toss. A game with a chosen
    /// starter changes nothing.
    pub async fn kept_starter(
        &self,
        scope: RecordScope,
        players: [PlayerId; 2],
    ) -> Result<Option<PlayerId>> {
        let pair = Pair::new(&self.secret, scope, players);
        let mut reader = self.readers.acquire().await?;
        if let Some(last) = pair.last_game(&mut reader, false).await? {
            return Ok(last.kept_starter());
        }
        let traced = query(
            "SELECT pair, starter FROM traces WHERE pair = $1 ORDER BY ended_at DESC LIMIT 1",
        );
        let starter = |row: &AnyRow| Ok(row.try_get::<i64, _>("starter")?);
        let starters = rows::all_as(&mut reader, traced.bind(pair.hash), "traces", starter);
        let index = starters.await?.pop();
        Ok(index.and_then(|index| pair.players.get(usize::try_from(index).ok()?).copied()))
    }
}

/// Traces a player's games of the last day, and any older one that still decides a starter.
pub async fn leave_traces(
    connection: &mut AnyConnection,
    secret: &str,
    player: PlayerId,
    now: Moment,
) -> Result<()> {
    let select = query(
        "SELECT id, host, guest, state FROM history AS h JOIN games ON games.id = h.game
         WHERE h.player = $1 AND h.opponent > 0 AND h.is_chosen = 0 AND (
             h.ended_at > $2 OR h.rated = 0 AND NOT EXISTS (
                 SELECT 1 FROM history WHERE opponent = h.opponent AND player = h.player
                 AND scope = h.scope AND ended_at > h.ended_at AND is_chosen = 0
             )
         )",
    );
    let games: Vec<Session> = rows::all(
        connection,
        select.bind(player.sql()).bind((now - DAY).sql()),
    )
    .await?;
    for game in games {
        let (Some(players), Some(end)) = (game.pair(), game.end()) else {
            continue;
        };
        let pair = Pair::new(secret, game.place.into(), players);
        let starter = pair
            .players
            .iter()
            .position(|&one| Some(one) == game.kept_starter());
        query("INSERT INTO traces VALUES ($1, $2, $3, $4, $5)")
            .bind(pair.hash)
            .bind(end.at.sql())
            .bind(end.is_rated().sql())
            .bind(starter.map_or(-1, |index| index as i64))
            .bind(now.sql())
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}
