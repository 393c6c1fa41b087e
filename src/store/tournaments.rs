//! Storing tournaments. Their players have a table of their own, so that forgetting one is one statement.
//!
//! Like a game's, a tournament's `stage` is 0 while it goes on, 1 once it is over, and 2 once its
//! message says so.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, Row, query};

use super::columns::Bigint;
use super::games::changed_one;
use super::rows::{self, FromStored, Parsed, Statement};
use super::{Result, Store, StoredJob, jobs};
use crate::contest::Tournament;
use crate::session::{MessageId, Moment, PlayerId, TournamentId};

/// A tournament, with what it takes to show it. It is stored under these names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoredTournament {
    pub tournament: Tournament,
    pub message: Option<MessageId>,
    /// Whether its first message is the answer to a command, and not a post of the bot's own.
    #[serde(default)]
    pub is_from_command: bool,
    /// The revision counts the changes to the tournament itself.
    pub revision: u32,
    pub revised_at: Moment,
    /// The message is known to show this revision.
    #[serde(default)]
    pub shown_revision: Option<u32>,
    /// Whether it has reached stage 2, and so is not loaded at the next start.
    #[serde(skip)]
    pub is_done: bool,
    /// The version counts every write, for compare-and-set.
    #[serde(skip)]
    version: i64,
}

impl StoredTournament {
    pub fn new(tournament: Tournament, now: Moment) -> Self {
        Self {
            tournament,
            message: None,
            is_from_command: false,
            revision: 0,
            revised_at: now,
            shown_revision: None,
            is_done: false,
            version: 0,
        }
    }

    fn stage(&self) -> i64 {
        if self.is_done {
            2
        } else {
            self.tournament.is_over().sql()
        }
    }

    fn json(&self) -> String {
        serde_json::to_string(self).expect("a tournament's maps have numbers for keys")
    }
}

impl FromStored for StoredTournament {
    const TABLE: &str = "tournaments";

    fn parse(row: &AnyRow) -> Parsed<Self> {
        let stored: Self = serde_json::from_str(row.try_get("state")?)?;
        if !stored.tournament.is_sound() {
            return Err("it names an entrant who is not there".into());
        }
        Ok(Self {
            is_done: row.try_get::<i64, _>("stage")? == 2,
            version: row.try_get("version")?,
            ..stored
        })
    }
}

impl Store {
    /// Stores a new tournament with the jobs that it causes. It is a conflict if its id is taken. The
    /// caller knows that its channel has no other. So any that is stored there could not be read or was
    /// never shown, and is closed.
    pub async fn insert_tournament(
        &self,
        stored: &StoredTournament,
        following: Vec<StoredJob>,
    ) -> Result<()> {
        let Tournament { id, plan, .. } = &stored.tournament;
        let close =
            query("UPDATE tournaments SET stage = 2 WHERE stage = 0 AND channel = $1 AND id <> $2");
        let close = close.bind(plan.channel.sql()).bind(id.sql());
        let insert =
            query("INSERT INTO tournaments VALUES ($1, $2, $3, 0, 0, $4) ON CONFLICT DO NOTHING")
                .bind(id.sql())
                .bind(plan.server.sql())
                .bind(plan.channel.sql())
                .bind(stored.json());
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                close.execute(&mut *connection).await?;
                changed_one(insert.execute(&mut *connection).await?.rows_affected())?;
                jobs::add(connection, &following).await
            })
        });
        write.await
    }

    /// Replaces a tournament and adds the jobs that follow from the change, unless someone else has
    /// written it since it was read.
    pub async fn update_tournament(
        &self,
        stored: &mut StoredTournament,
        following: Vec<StoredJob>,
    ) -> Result<()> {
        let newer = stored.clone();
        let write = self.writer.transaction(move |connection| {
            Box::pin(async move {
                update(connection, &newer).await?;
                jobs::add(connection, &following).await
            })
        });
        write.await?;
        stored.version += 1;
        Ok(())
    }

    pub async fn tournament(&self, id: TournamentId) -> Result<Option<StoredTournament>> {
        let select = query("SELECT id, state, stage, version FROM tournaments WHERE id = $1");
        let entrants =
            query("SELECT tournament, number, player FROM entrants WHERE tournament = $1");
        let read = self.read_tournaments(select.bind(id.sql()), entrants.bind(id.sql()));
        Ok(read.await?.pop())
    }

    /// Returns the tournaments that are not done, in every process.
    pub async fn open_tournaments(&self) -> Result<Vec<StoredTournament>> {
        let select = query("SELECT id, state, stage, version FROM tournaments WHERE stage < 2");
        let entrants = query(
            "SELECT tournament, number, player FROM entrants
             WHERE tournament IN (SELECT id FROM tournaments WHERE stage < 2)",
        );
        self.read_tournaments(select, entrants).await
    }

    /// Returns the tournaments that a player has entered and that are not done, in every process.
    pub async fn open_tournaments_of(&self, player: PlayerId) -> Result<Vec<StoredTournament>> {
        let select = query(
            "SELECT id, state, stage, version FROM tournaments
             WHERE stage + 0 < 2 AND id IN (SELECT tournament FROM entrants WHERE player = $1)",
        );
        let entrants = query(
            "SELECT tournament, number, player FROM entrants WHERE tournament IN (
                 SELECT id FROM tournaments
                 WHERE stage + 0 < 2 AND id IN (SELECT tournament FROM entrants WHERE player = $1)
             )",
        );
        self.read_tournaments(select.bind(player.sql()), entrants.bind(player.sql()))
            .await
    }

    /// An entrant whose row cannot be read is left without a player, like one who was erased.
    async fn read_tournaments(
        &self,
        select: Statement<'_>,
        entrants: Statement<'_>,
    ) -> Result<Vec<StoredTournament>> {
        let mut reader = self.readers.acquire().await?;
        let mut all: Vec<StoredTournament> = rows::all(&mut reader, select).await?;
        let entrant = |row: &AnyRow| {
            let seat = (row.try_get("tournament")?, row.try_get("number")?);
            Ok((seat, rows::player(row)?))
        };
        let entrants = rows::all_as(&mut reader, entrants, "entrants", entrant).await?;
        let players = HashMap::<(i64, i64), _>::from_iter(entrants);
        for StoredTournament { tournament, .. } in &mut all {
            for (number, entrant) in (0..).zip(&mut tournament.entrants) {
                entrant.player = players.get(&(tournament.id.sql(), number)).copied();
            }
        }
        Ok(all)
    }
}

async fn update(connection: &mut AnyConnection, stored: &StoredTournament) -> Result<()> {
    let tournament = &stored.tournament;
    let (id, server) = (tournament.id.sql(), tournament.plan.server.sql());
    let update = query(
        "UPDATE tournaments SET state = $1, stage = $2, version = version + 1 WHERE id = $3 AND version = $4",
    );
    let update = update
        .bind(stored.json())
        .bind(stored.stage())
        .bind(id)
        .bind(stored.version);
    changed_one(update.execute(&mut *connection).await?.rows_affected())?;

    let winners = tournament.winners();
    let mut entrants = Vec::new();
    for (number, entrant) in tournament.entrants.iter().enumerate() {
        let has_won = winners.contains(&number).sql();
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
    let is_of_no_use = stored.is_done && !tournament.is_won();
    if !entrants.is_empty() && !is_of_no_use {
        let insert = format!("INSERT INTO entrants VALUES {}", entrants.join(", "));
        query(AssertSqlSafe(insert))
            .persistent(false)
            .execute(connection)
            .await?;
    }
    Ok(())
}
