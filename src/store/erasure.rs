//! Erasing a player, and the mark by which that is remembered for a day.
//!
//! Opponents keep their own rows, in which the player becomes 0.

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use sqlx::{AnyConnection, query, query_scalar};

use super::batches::{Batched, delete, update};
use super::columns::{Bigint, RecordScope};
use super::writer::run_all;
use super::{Error, Result, Store, StoredJob, jobs, rows, tallies};
use crate::rating::Month;
use crate::session::{DAY, MINUTE, Moment, PlayerId, Seat, Session, SessionId};
use crate::support::time::Time;

/// A player's request to be erased.
#[derive(Clone, Copy)]
pub struct Erasure {
    /// The id is made like a session's, and so tells which sessions began later.
    pub id: SessionId,
    pub player: PlayerId,
}

impl Erasure {
    /// Says whether a session is kept, as one is that began after the erasure was asked for. A pairing
    /// that is going on is not, since the player is withdrawn from its tournament.
    pub fn spares(self, session: &Session, now: Moment) -> bool {
        let is_pairing = session.terms.fixture.is_some() && !session.is_over();
        !is_pairing && (self.id..=newest_possible(now)).contains(&session.id)
    }
}

/// An id that is greater than this was made while the machine's clock was set ahead, so its game
/// may be of any age.
pub fn newest_possible(now: Moment) -> SessionId {
    SessionId::first_at(now + MINUTE)
}

/// These few rows go as soon as the player asks, so that what they earn afterwards is kept.
pub(super) const AT_ONCE: &[&str] = &[
    "DELETE FROM stars WHERE player = $1",
    "DELETE FROM attempts WHERE player = $1",
    "DELETE FROM shares WHERE player = $1",
    "DELETE FROM tictactoe_rungs WHERE player = $1",
    "DELETE FROM preferences WHERE player = $1",
];

/// `$1` is the player, and the games with ids from `$2` to `$3` are spared. `$4` is this month, which
/// began at `$5`. A marked player has no rated games, so no rating is spared.
const IN_BATCHES: &[Batched] = &[
    // A game that has still not ended is one that could not be read, and so was not resigned.
    delete(
        "games",
        "ended_at + 0 = 0 AND (host = $1 OR guest = $1) AND id NOT BETWEEN $2 AND $3",
    ),
    // A game that was resigned for the erasure has left a rung.
    delete("tictactoe_rungs", "player = $1 AND game NOT BETWEEN $2 AND $3"),
    delete("months", "player = $1"),
    // In this month's tables, all of a player's erased opponents count as one.
    update(
        "months",
        "rivals = rivals - 1",
        "scope IN (SELECT scope FROM ratings WHERE player = $1) AND month = $4 AND CASE WHEN rivals > 1 AND EXISTS (
             SELECT 1 FROM history AS h
             WHERE h.opponent = $1 AND h.player = months.player AND h.scope = months.scope AND h.ended_at >= $5
         ) THEN rivals > 1 + (
             SELECT COUNT(DISTINCT h.opponent) FROM history AS h JOIN games AS g ON g.id = h.game
             WHERE h.scope = months.scope AND h.player = months.player AND h.ended_at >= $5
             AND h.rated = 1 AND h.opponent > 0 AND h.opponent NOT IN (SELECT player FROM tictactoe_erasures)
             AND (months.variant = '' OR g.state LIKE '%\"variant\":\"' || months.variant || '\"%')
         ) END",
    ),
    delete("ratings", "player = $1"),
    // They count as one towards a rank, too.
    update(
        "rivals",
        "rival = 0",
        "rival = $1 AND NOT EXISTS (
             SELECT 1 FROM rivals AS r WHERE r.scope = rivals.scope AND r.player = rivals.player
             AND r.variant = rivals.variant AND r.rival + 0 = 0
         )",
    ),
    delete("rivals", "rival = $1"),
    delete("rivals", "player = $1"),
    delete("tallies", "player = $1"),
    delete("tallies", "rival = $1 AND rival > 0"),
    delete("history", "player = $1 AND game NOT BETWEEN $2 AND $3"),
    update(
        "history",
        "opponent = 0",
        "opponent = $1 AND game NOT BETWEEN $2 AND $3",
    ),
    delete(
        "games",
        "stage = 2 AND id NOT BETWEEN $2 AND $3
         AND (host = $1 AND guest + 0 IN (0, $1) OR guest = $1 AND host + 0 = 0)",
    ),
    update(
        "games",
        "host = 0, recorded = CASE guest WHEN 0 THEN 0 ELSE recorded END",
        "host = $1 AND ended_at + 0 > 0 AND id NOT BETWEEN $2 AND $3",
    ),
    update(
        "games",
        "guest = 0, recorded = CASE host WHEN 0 THEN 0 ELSE recorded END",
        "guest = $1 AND ended_at + 0 > 0 AND id NOT BETWEEN $2 AND $3",
    ),
];

/// These statements share the last transaction. A tournament that still has the player in memory
/// finds out by its version.
const AT_THE_END: &[&str] = &[
    "UPDATE tournaments SET version = version + 1
     WHERE stage < 2 AND id IN (SELECT tournament FROM entrants WHERE player = $1)",
    "DELETE FROM entrants WHERE player = $1",
    "DELETE FROM tallies WHERE player = $1",
    "DELETE FROM tallies WHERE rival = $1 AND rival > 0",
];

impl Store {
    /// Marks a player, and stores the job that is to erase them.
    pub async fn begin_erasure(&self, erasure: Erasure, now: Moment, job: StoredJob) -> Result<()> {
        let insert = query("INSERT INTO tictactoe_erasures VALUES ($1, $2, $3, $4)")
            .bind(erasure.id.sql())
            .bind(erasure.player.sql())
            .bind(mark(&self.secret, erasure.player))
            .bind(now.sql());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                insert.execute(&mut *connection).await?;
                run_all(connection, AT_ONCE, &[erasure.player.sql()]).await?;
                jobs::add(connection, &[job]).await
            })
        });
        write.await
    }

    /// Returns an erasure, unless its player's rows have all gone.
    pub async fn pending_erasure(&self, id: SessionId) -> Result<Option<Erasure>> {
        let select =
            query("SELECT id, player FROM tictactoe_erasures WHERE id = $1 AND player <> 0");
        let mut reader = self.readers.acquire().await?;
        let table = "tictactoe_erasures";
        let player = rows::all_as(&mut reader, select.bind(id.sql()), table, rows::player);
        Ok(player.await?.pop().map(|player| Erasure { id, player }))
    }

    /// Says whether an erasure of a player is under way that would not spare a session.
    pub async fn is_erasing_since(&self, player: PlayerId, session: SessionId) -> Result<bool> {
        let count = query_scalar(
            "SELECT COUNT(*) FROM tictactoe_erasures WHERE player = $1 AND id + 0 > $2",
        );
        let count = count.bind(player.sql()).bind(session.sql());
        let count: i64 = count.fetch_one(&self.readers).await?;
        Ok(count > 0)
    }

    /// Erases the rows of a player who has left their games and given back their roles. It is a
    /// conflict if a game or a role has come to them meanwhile.
    pub async fn erase(&self, erasure: Erasure, time: &Time) -> Result<()> {
        let values = || {
            let (now, month) = (time.now(), Month::of(time.now()));
            [
                erasure.player.sql(),
                erasure.id.sql(),
                newest_possible(now).sql(),
                month.sql(),
                month.first_moment().sql(),
            ]
        };
        self.in_batches(IN_BATCHES, values).await?;
        let now = time.now();
        self.writer
            .transaction(move |connection| Box::pin(finish(connection, erasure, now)))
            .await
    }

    /// Returns when a player's mark lapses, if they have one.
    pub async fn marked_until(&self, player: PlayerId, now: Moment) -> Result<Option<Moment>> {
        let mut reader = self.readers.acquire().await?;
        marked_until(&mut reader, &self.secret, player, None, now).await
    }
}

/// Returns when a player's mark lapses. Given a game, it leaves out an erasure that is still to erase
/// that game, whose opponent is owed the result.
pub async fn marked_until(
    connection: &mut AnyConnection,
    secret: &str,
    player: PlayerId,
    game: Option<SessionId>,
    now: Moment,
) -> Result<Option<Moment>> {
    let latest = query_scalar(
        "SELECT COALESCE(MAX(CAST(asked_at AS BIGINT)), 0) FROM tictactoe_erasures
         WHERE player = $1 AND id + 0 < $3 OR mark = $2 AND player + 0 = 0 AND asked_at BETWEEN $4 AND $5",
    )
    .bind(player.sql())
    .bind(mark(secret, player))
    .bind(game.map_or(i64::MAX, Bigint::sql))
    .bind((now - DAY).sql())
    .bind((now + MINUTE).sql());
    let asked_at: i64 = latest.fetch_one(connection).await?;
    Ok((asked_at > 0).then(|| Moment(asked_at as u64) + DAY))
}

fn mark(secret: &str, player: PlayerId) -> i64 {
    keyed_hash(secret, &[player.0])
}

/// Returns a number that always follows from these ids, but does not give them away without the secret.
pub fn keyed_hash(secret: &str, ids: &[u64]) -> i64 {
    let mut mac =
        Hmac::<Sha256>::new_from_slice(secret.as_bytes()).expect("a key can have any length");
    ids.iter().for_each(|id| mac.update(&id.to_be_bytes()));
    let digest = mac.finalize().into_bytes();
    i64::from_be_bytes(std::array::from_fn(|index| digest[index]))
}

/// Erases the last of a player's rows, and gives them back what belongs to the games that are spared.
async fn finish(connection: &mut AnyConnection, erasure: Erasure, now: Moment) -> Result<()> {
    let player = erasure.player;
    let games = tallies::all_games(connection, player).await?;
    let roles = query_scalar("SELECT COUNT(*) FROM holders WHERE player = $1").bind(player.sql());
    let roles: i64 = roles.fetch_one(&mut *connection).await?;
    if roles > 0 || !games.iter().all(|game| erasure.spares(game, now)) {
        return Err(Error::Conflict);
    }

    run_all(connection, AT_THE_END, &[player.sql()]).await?;
    tallies::recount(connection, player, &games).await?;

    // A reset that is under way must still spare the totals that they have now.
    let unspare = "DELETE FROM tictactoe_spared
         WHERE player = $1 AND scope NOT IN (SELECT scope FROM tallies WHERE player = $1)";
    run_all(connection, &[unspare], &[player.sql()]).await?;

    // Their name stays only where they have sat down to a game again. Being challenged is not that.
    let has_sat_down =
        |game: &&Session| game.play().is_some() || game.seat_of(player) == Some(Seat::Host);
    let scope = |game: &Session| RecordScope::from(game.place).sql();
    let named_in: Vec<i64> = games.iter().filter(has_sat_down).map(scope).collect();
    let scopes = query_scalar("SELECT scope FROM members WHERE player = $1").bind(player.sql());
    let scopes: Vec<i64> = scopes.fetch_all(&mut *connection).await?;
    for scope in scopes.into_iter().filter(|it| !named_in.contains(it)) {
        query("DELETE FROM members WHERE scope = $1 AND player = $2")
            .bind(scope)
            .bind(player.sql())
            .execute(&mut *connection)
            .await?;
    }

    let done = query("UPDATE tictactoe_erasures SET player = 0 WHERE id = $1");
    done.bind(erasure.id.sql()).execute(connection).await?;
    Ok(())
}
