//! Storing tournaments. Their players have a table of their own, so that forgetting one is one statement.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query};
use strum::VariantArray;

use super::columns::Bigint;
use super::games::changed_one;
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Ended, Result, Store, outbox};
use crate::contest::Tournament;
use crate::session::{MessageId, Moment, TournamentId};

/// A tournament, with what it takes to show it and to clear up after it. It is stored under these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTournament {
    pub tournament: Tournament,
    pub message: Option<MessageId>,
    /// Counts the changes to the tournament itself.
    pub revision: u32,
    pub revised_at: Moment,
    /// What is left to do once it is over.
    pub chores: Vec<Chore>,
    /// Counts every write, for compare-and-set.
    #[serde(skip)]
    version: i64,
}

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Chore {
    CallOffGames,
    Announce,
    Reopen,
    Report,
    Archive,
    GivePrize,
    ShowStandings,
}

impl StoredTournament {
    pub fn new(tournament: Tournament, now: Moment) -> Self {
        Self {
            tournament,
            message: None,
            revision: 0,
            revised_at: now,
            chores: Chore::VARIANTS.into(),
            version: 0,
        }
    }

    fn stage(&self) -> i64 {
        self.tournament.is_over().sql() + self.chores.is_empty().sql()
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("a booking's maps have numbers for keys")
    }
}

impl FromStored for StoredTournament {
    const TABLE: &str = "tournaments";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let booking: Self = serde_json::from_str(row.try_get("state")?)?;
        booking
            .tournament
            .is_sound()
            .then_some(())
            .ok_or("it names an entrant who is not there")?;
        Ok(Self {
            version: row.try_get("version")?,
            ..booking
        })
    }
}

impl Store {
    /// It is a conflict if its id is taken. The caller knows that its channel has no other, so any
    /// that is stored there is one that could not be read, or whose storing seemed to fail.
    pub async fn insert_booking(&self, booking: &StoredTournament) -> Result<()> {
        let Tournament { id, plan, .. } = &booking.tournament;
        let close =
            query("UPDATE tournaments SET stage = 2 WHERE stage = 0 AND channel = $1 AND id <> $2");
        let close = close.bind(plan.hall.sql()).bind(id.sql());
        let insert =
            query("INSERT INTO tournaments VALUES ($1, $2, $3, 0, 0, $4) ON CONFLICT DO NOTHING")
                .bind(id.sql())
                .bind(plan.server.sql())
                .bind(plan.hall.sql())
                .bind(booking.json());
        self.writer.execute(close).await?;
        changed_one(self.writer.execute(insert).await?)
    }

    /// Replaces a booking, unless someone else has written it since it was read.
    pub async fn update_booking(&self, booking: &mut StoredTournament) -> Result<()> {
        let readers = self.readers_who(|reader| reader.wants_tournaments);
        let newer = booking.clone();
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                if newer.tournament.winner().is_some() {
                    post_if_just_won(connection, &readers, &newer.tournament).await?;
                }
                update(connection, &newer).await
            })
        });
        write.await?;
        booking.version += 1;
        Ok(())
    }

    pub async fn booking(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let select =
            query("SELECT id, state, version FROM tournaments WHERE id = $1").bind(id.sql());
        Ok(read(&mut *self.readers.acquire().await?, select)
            .await?
            .pop())
    }

    /// Those that are not done with, in every process.
    pub async fn open_bookings(&self) -> Result<Vec<StoredTournament>> {
        let select = query("SELECT id, state, version FROM tournaments WHERE stage < 2");
        read(&mut *self.readers.acquire().await?, select).await
    }
}

async fn update(connection: &mut AnyConnection, booking: &StoredTournament) -> Result<()> {
    let tournament = &booking.tournament;
    let (id, server) = (tournament.id.sql(), tournament.plan.server.sql());
    let update = query(
        "UPDATE tournaments SET state = $1, stage = $2, version = version + 1 WHERE id = $3 AND version = $4",
    );
    let update = update
        .bind(booking.json())
        .bind(booking.stage())
        .bind(id)
        .bind(booking.version);
    changed_one(update.execute(&mut *connection).await?.rows_affected())?;

    let winner = tournament.winner().and_then(|winner| winner.player);
    let mut entrants = Vec::new();
    for (number, entrant) in tournament.entrants.iter().enumerate() {
        let has_won = (entrant.player == winner).sql();
        entrants.extend(
            entrant
                .player
                .map(|player| format!("({id}, {number}, {server}, {}, {has_won})", player.sql())),
        );
    }
    query("DELETE FROM entrants WHERE tournament = $1")
        .bind(id)
        .execute(&mut *connection)
        .await?;
    // No one looks back at one that was called off.
    let is_of_no_use = booking.chores.is_empty() && tournament.winner().is_none();
    if !entrants.is_empty() && !is_of_no_use {
        let insert = format!("INSERT INTO entrants VALUES {}", entrants.join(", "));
        query(AssertSqlSafe(insert))
            .persistent(false)
            .execute(connection)
            .await?;
    }
    Ok(())
}

async fn post_if_just_won(
    connection: &mut AnyConnection,
    readers: &[&str],
    won: &Tournament,
) -> Result<()> {
    let end = query("UPDATE tournaments SET stage = 1 WHERE id = $1 AND stage = 0");
    let ended = end.bind(won.id.sql()).execute(&mut *connection).await?;
    if ended.rows_affected() == 0 {
        return Ok(());
    }
    let result = Ended::Tournament(won.id);
    outbox::append(connection, readers, won.plan.server, result).await
}

/// An entrant whose row cannot be read is left without a player, like one who was erased.
async fn read(
    connection: &mut AnyConnection,
    select: Statement<'_>,
) -> Result<Vec<StoredTournament>> {
    let mut bookings: Vec<StoredTournament> = rows::all(connection, select).await?;
    for StoredTournament { tournament, .. } in &mut bookings {
        let select = query("SELECT tournament, number, player FROM entrants WHERE tournament = $1");
        let numbered = |row: &AnyRow| Ok((row.try_get("number")?, rows::player(row)?));
        let rows = rows::all_as(
            connection,
            select.bind(tournament.id.sql()),
            "entrants",
            numbered,
        );
        let players = HashMap::<i64, _>::from_iter(rows.await?);
        for (number, entrant) in (0..).zip(&mut tournament.entrants) {
            entrant.player = players.get(&number).copied();
        }
    }
    Ok(bookings)
}
