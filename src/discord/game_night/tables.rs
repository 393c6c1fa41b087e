//! Making and archiving the threads in which a tournament's pairings are played.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::{sleep, timeout};

use super::standings;
use crate::contest::{Threads, Tournament};
use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::session::{ChannelId, Place};
use crate::store::SettingsMap;
use crate::support::text::say;
use crate::support::time::until_ok;
use crate::tournaments::LiveTournament;

/// After a failure that may pass, the next thread waits this long, so that a short outage does not
/// use up the tries.
const TABLE_PAUSE: Duration = Duration::from_secs(4);

/// Pairings wait this long for one new thread.
const TABLE_PATIENCE: Duration = Duration::from_secs(8);

/// Makes a thread for the pairings that wait. One whose answer is lost may exist all the same, and
/// is then left empty.
pub(super) async fn make(services: &Services, live: &LiveTournament, tournament: &Tournament) {
    let number = tournament.tables.next_number();
    let name = say!(
        standings::lang(services, tournament),
        "table",
        number = number
    );
    let making = services.rest.make_thread(
        tournament.plan.place(),
        &name,
        tournament.plan.threads == Threads::News,
    );
    let (thread, may_pass) = match timeout(TABLE_PATIENCE, making).await {
        Ok(Ok(thread)) => (Some(thread), false),
        Ok(Err(failure)) => {
            tracing::warn!(%failure, "could not make a thread");
            (None, failure.retry_after().is_some())
        }
        Err(_) => {
            tracing::warn!("could not make a thread in time");
            (None, false)
        }
    };
    // It is the write that is retried, so that no second thread is made while the store is away. An
    // earlier try may have been stored late, and has then taken this number.
    let add = |tournament: &mut Tournament, _| {
        if tournament.tables.next_number() == number {
            tournament.tables.add(thread);
        }
    };
    until_ok(|| services.tournaments.change(live, add)).await;
    // If the tournament was cancelled meanwhile, its end has caused no job for this thread.
    if let Some(archive) = thread.map(ArchiveTable)
        && live.stored().tournament.is_over()
    {
        until_ok(|| services.jobs.add(tournament.plan.server, &archive)).await;
    }
    if may_pass {
        sleep(TABLE_PAUSE).await;
    }
}

/// Archives one of the tournament's threads.
#[derive(Serialize, Deserialize)]
pub struct ArchiveTable(ChannelId);

impl Job for ArchiveTable {
    const KIND: &str = "archive-table";
    type Context = Services;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::TournamentEnded(it) => it.tables.threads().map(Self).collect(),
            _ => Vec::new(),
        }
    }

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let table = Place::in_server(attempt.server, self.0);
        // Nothing can be edited or deleted in an archived thread.
        if services.boards.is_busy_at(table).await? {
            return Err(Retry::NOT_YET);
        }
        let archived = services.rest.in_background().archive(table).await;
        archived.or_else(|failure| failure.retry_unless_refused("archive a thread"))
    }
}
