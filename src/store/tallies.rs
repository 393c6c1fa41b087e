//! Adding results to the players' running totals.

use sqlx::{AnyConnection, query};

use super::columns::{Bigint, RecordScope};
use super::{Result, rows};
use crate::rating::{self, Against, Entry};
use crate::session::{PlayerId, Session, Verdict};

/// Returns a kind of opponent's name in the `against` column.
pub fn stored_name(against: Against) -> String {
    match against {
        Against::People => "people".into(),
        Against::Computer {
            level,
            helped: false,
        } => level.to_string(),
        Against::Computer {
            level,
            helped: true,
        } => format!("{level} helped"),
    }
}

/// Adds a result to its player's total, and to their head-to-head with its rival.
pub async fn count(
    connection: &mut AnyConnection,
    scope: RecordScope,
    entry: &Entry,
) -> Result<()> {
    add(connection, scope, entry, None).await?;
    count_head_to_head(connection, scope, entry).await
}

/// Returns every session that has a player, in the order in which they ended.
pub async fn all_games(connection: &mut AnyConnection, player: PlayerId) -> Result<Vec<Session>> {
    let select = query(
        "SELECT id, host, guest, state FROM games WHERE host = $1 OR guest = $1 ORDER BY ended_at + 0",
    );
    rows::all(connection, select.bind(player.sql())).await
}

/// Counts a player's games again, oldest first, once their totals and everyone's head-to-head with them
/// have been deleted. A game between two names that were merged counts for no one.
pub async fn recount(
    connection: &mut AnyConnection,
    player: PlayerId,
    games: &[Session],
) -> Result<()> {
    for game in games {
        let entries = rating::entries(game).into_iter();
        for entry in entries.filter(|entry| entry.rival != Some(entry.player)) {
            if entry.player == player {
                count(connection, game.place.into(), &entry).await?;
            } else {
                count_head_to_head(connection, game.place.into(), &entry).await?;
            }
        }
    }
    Ok(())
}

async fn count_head_to_head(
    connection: &mut AnyConnection,
    scope: RecordScope,
    entry: &Entry,
) -> Result<()> {
    match entry.rival {
        Some(rival) => add(connection, scope, entry, Some(rival)).await,
        None => Ok(()),
    }
}

/// Adds a result to a player's total against one rival, or against all.
async fn add(
    connection: &mut AnyConnection,
    scope: RecordScope,
    entry: &Entry,
    rival: Option<PlayerId>,
) -> Result<()> {
    let Some(verdict) = entry.verdict else {
        return Ok(());
    };
    query(
        "INSERT INTO tallies AS t
             (scope, player, rival, against, wins, draws, losses, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $5, $5)
         ON CONFLICT (scope, player, rival, against) DO UPDATE SET
             wins = t.wins + $5, draws = t.draws + $6, losses = t.losses + $7,
             streak = (t.streak + 1) * $5,
             best_streak = t.best_streak + CASE t.streak WHEN t.best_streak THEN $5 ELSE 0 END",
    )
    .bind(scope.sql())
    .bind(entry.player.sql())
    .bind(rival.sql())
    .bind(stored_name(entry.against))
    .bind((verdict == Verdict::Win).sql())
    .bind((verdict == Verdict::Draw).sql())
    .bind((verdict == Verdict::Loss).sql())
    .execute(connection)
    .await?;
    Ok(())
}
