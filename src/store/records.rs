//! Each player's history and totals.

use std::collections::HashMap;

use sqlx::{AnyConnection, query, query_as};
use strum::VariantArray;

use super::games::session;
use super::{Bigint, Result, Scope, Standing, Store, ratings};
use crate::engine::Level;
use crate::session::{Opponent, PlayerId, Rating, Seat, Session, Verdict};

/// The lines on a page of a history or a leaderboard.
pub const PAGE: usize = 10;

const PEOPLE: &str = "people";

fn against_computer(level: Level, helped: bool) -> String {
    format!("{level}{}", if helped { " helped" } else { "" })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: i64,
    pub draws: i64,
    pub losses: i64,
    /// Wins in a row.
    pub streak: i64,
    pub best_streak: i64,
}

#[derive(Debug, Default)]
pub struct Profile {
    /// Against everyone, and then against the computer at each level.
    tallies: HashMap<String, Tally>,
    /// Against the rival who was asked about.
    pub head_to_head: Option<Tally>,
    /// The most played variant first.
    pub ratings: Vec<Standing>,
}

impl Profile {
    pub fn is_empty(&self) -> bool {
        self.tallies.is_empty()
    }

    /// Against people and the computer together. It has no streaks.
    pub fn total(&self) -> Tally {
        let sum = |part: fn(&Tally) -> i64| self.tallies.values().map(part).sum();
        Tally {
            wins: sum(|one| one.wins),
            draws: sum(|one| one.draws),
            losses: sum(|one| one.losses),
            ..Tally::default()
        }
    }

    pub fn against_people(&self) -> Option<Tally> {
        self.tallies.get(PEOPLE).copied()
    }

    /// For each level that was played: the games without help, then those with.
    pub fn against_computer(&self) -> impl Iterator<Item = (Level, bool, Tally)> {
        let kinds = Level::VARIANTS
            .iter()
            .flat_map(|&level| [(level, false), (level, true)]);
        kinds.filter_map(|(level, helped)| {
            Some((
                level,
                helped,
                *self.tallies.get(&against_computer(level, helped))?,
            ))
        })
    }
}

#[cfg(test)]
impl Profile {
    /// With every line that a profile can have, and large numbers on each.
    pub fn fullest(ratings: Vec<Standing>) -> Self {
        let tally = Tally {
            wins: 99_999,
            draws: 99_999,
            losses: 99_999,
            streak: 999,
            best_streak: 999,
        };
        let levels = Level::VARIANTS
            .iter()
            .flat_map(|&level| [true, false].map(|helped| against_computer(level, helped)));
        let tallies = levels
            .chain([PEOPLE.into()])
            .map(|against| (against, tally))
            .collect();
        Self {
            tallies,
            head_to_head: Some(tally),
            ratings,
        }
    }
}

impl Store {
    pub async fn profile(
        &self,
        scope: Scope,
        player: PlayerId,
        rival: PlayerId,
    ) -> Result<Profile> {
        let rows: Vec<(i64, String, i64, i64, i64, i64, i64)> = query_as(
            "SELECT rival, against, wins, draws, losses, streak, best_streak FROM tallies
             WHERE scope = $1 AND player = $2 AND rival IN (0, $3)",
        )
        .bind(scope.sql())
        .bind(player.sql())
        .bind(rival.sql())
        .fetch_all(&self.reader)
        .await?;
        let mut profile = Profile {
            ratings: self.standings(scope, player).await?,
            ..Profile::default()
        };
        for (rival, against, wins, draws, losses, streak, best_streak) in rows {
            let tally = Tally {
                wins,
                draws,
                losses,
                streak,
                best_streak,
            };
            if rival == 0 {
                profile.tallies.insert(against, tally);
            } else {
                profile.head_to_head = Some(tally);
            }
        }
        Ok(profile)
    }

    /// A page of games, newest first and counted from 0, and whether there are older ones.
    pub async fn history(
        &self,
        scope: Scope,
        player: PlayerId,
        page: u32,
    ) -> Result<(Vec<Session>, bool)> {
        let rows = query_as(
            "SELECT host, guest, state FROM (
                 SELECT ended_at, game FROM history WHERE scope = $1 AND player = $2
                 ORDER BY ended_at DESC, game DESC LIMIT $3 OFFSET $4
             ) AS page JOIN games ON games.id = page.game ORDER BY page.ended_at DESC, page.game DESC",
        )
        .bind(scope.sql())
        .bind(player.sql())
        .bind(PAGE as i64 + 1)
        .bind(PAGE as i64 * i64::from(page))
        .fetch_all(&self.reader)
        .await?;
        let older = rows.len() > PAGE;
        Ok((
            rows.into_iter()
                .take(PAGE)
                .map(session)
                .collect::<Result<_>>()?,
            older,
        ))
    }

    /// The last game between two people.
    pub async fn last_between(
        &self,
        scope: Scope,
        players: [PlayerId; 2],
    ) -> Result<Option<Session>> {
        let row = query_as(
            "SELECT host, guest, state FROM games WHERE id = (
                 SELECT game FROM history WHERE opponent = $1 AND player = $2 AND scope = $3
                 ORDER BY ended_at DESC LIMIT 1
             )",
        );
        let row = row
            .bind(players[0].sql())
            .bind(players[1].sql())
            .bind(scope.sql());
        row.fetch_optional(&self.reader)
            .await?
            .map(session)
            .transpose()
    }
}

/// Adds an ended session to its players' records, and says whether it belongs there.
pub(super) async fn record(connection: &mut AnyConnection, session: &mut Session) -> Result<bool> {
    let (Some(mut end), Some(_)) = (session.end, session.starter) else {
        return Ok(false);
    };
    let has_result = end.ending.verdict(Seat::Host).is_some();
    let (against, mut seats) = match session.terms.opponent {
        Opponent::Person => (PEOPLE.to_owned(), Seat::BOTH.to_vec()),
        Opponent::Computer(level) if has_result => {
            (against_computer(level, session.helped), vec![Seat::Host])
        }
        Opponent::Computer(_) | Opponent::Together => return Ok(false),
    };
    let (scope, players) = (Scope::from(session.place), session.players);

    // A player's total is their lock: it is taken in id order, before their rating is read.
    seats.sort_by_key(|&seat| players[seat]);
    for &seat in &seats {
        let Some(verdict) = end.ending.verdict(seat) else {
            continue;
        };
        count(
            connection,
            scope,
            [players[seat], PlayerId::NOBODY],
            &against,
            verdict,
        )
        .await?;
        if !session.terms.is_casual() {
            count(
                connection,
                scope,
                [players[seat], players[seat.other()]],
                &against,
                verdict,
            )
            .await?;
        }
    }
    if has_result && !session.terms.is_casual() {
        end.rating = Some(ratings::rate(connection, session, end).await?);
        session.end = Some(end);
    }
    for seat in seats {
        query("INSERT INTO history (scope, player, ended_at, game, opponent, rated) VALUES ($1, $2, $3, $4, $5, $6)")
            .bind(scope.sql())
            .bind(players[seat].sql())
            .bind(end.at.sql())
            .bind(session.id.sql())
            .bind(players[seat.other()].sql())
            .bind(i64::from(matches!(end.rating, Some(Rating::Changed(_)))))
            .execute(&mut *connection)
            .await?;
    }
    Ok(true)
}

async fn count(
    connection: &mut AnyConnection,
    scope: Scope,
    [player, rival]: [PlayerId; 2],
    against: &str,
    verdict: Verdict,
) -> Result<()> {
    query(
        "INSERT INTO tallies AS t (scope, player, rival, against, wins, draws, losses, streak, best_streak)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $5, $5)
         ON CONFLICT (scope, player, rival, against) DO UPDATE SET
             wins = t.wins + $5, draws = t.draws + $6, losses = t.losses + $7, streak = (t.streak + 1) * $5,
             best_streak = t.best_streak + CASE t.streak WHEN t.best_streak THEN $5 ELSE 0 END",
    )
    .bind(scope.sql())
    .bind(player.sql())
    .bind(rival.sql())
    .bind(against)
    .bind(i64::from(verdict == Verdict::Win))
    .bind(i64::from(verdict == Verdict::Draw))
    .bind(i64::from(verdict == Verdict::Loss))
    .execute(connection)
    .await?;
    Ok(())
}
