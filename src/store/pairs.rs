//! What two players' past games mean for their next: whether it is rated, and who must start it.

use sqlx::{AnyConnection, query, query_scalar};

use super::columns::{Bigint, RecordScope};
use super::{Result, Store, rows};
use crate::session::{Moment, PlayerId, Session};

/// Two players in one scope.
pub struct Pair {
    scope: RecordScope,
    players: [PlayerId; 2],
}

impl Pair {
    pub fn new(scope: RecordScope, players: [PlayerId; 2]) -> Self {
        Self { scope, players }
    }

    pub async fn rated_since(&self, connection: &mut AnyConnection, since: Moment) -> Result<i64> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM history
             WHERE opponent = $1 AND player = $2 AND scope = $3 AND ended_at > $4 AND rated = 1",
        );
        let count = count
            .bind(self.players[0].sql())
            .bind(self.players[1].sql())
            .bind(self.scope.sql())
            .bind(since.sql());
        Ok(count.fetch_one(connection).await?)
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
        let pair = Pair::new(scope, players);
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
        let mut reader = self.readers.acquire().await?;
        let last = Pair::new(scope, players)
            .last_game(&mut reader, false)
            .await?;
        Ok(last.and_then(|last| last.kept_starter()))
    }
}
