//! Telling the host's code of each result.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::{Finished, FinishedGame, FinishedTournament, Reader};
use crate::lobby::Database;
use crate::rating;
use crate::session::{Refusal, Session, TournamentId};
use crate::support::hook::Hook;

/// Without one, a call that hangs would hold up its server's results until a restart.
const TIME_LIMIT: Duration = Duration::from_mins(1);

/// Any error. Its text names the cause.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

pub type OnResult = Hook<Finished, Result<(), Error>>;

pub struct Host {
    pub on_result: OnResult,
    pub database: Arc<Database>,
}

impl Host {
    async fn tell(&self, finished: Finished) -> Result<(), Refusal> {
        let error = match timeout(TIME_LIMIT, self.on_result.call(finished)).await {
            Ok(Some(Ok(()))) => return Ok(()),
            Ok(Some(Err(error))) => error,
            Ok(None) => "it panicked".into(),
            Err(_) => "it took too long".into(),
        };
        tracing::warn!(%error, "could not deliver a result; trying again");
        Err(Refusal::NoAnswer)
    }
}

impl Reader for Host {
    const NAME: &str = "host";
    const WANTS_TOURNAMENTS: bool = true;
    const LONGEST_WAIT: Duration = Duration::from_mins(10);
    const AT_ONCE: usize = 16;

    fn wants(&self, game: &Session) -> bool {
        let has_result = |entry: &rating::Entry| entry.verdict.is_some();
        !game.terms.is_private && rating::entries(game).iter().any(has_result)
    }

    async fn read(&self, game: &Arc<Session>) -> Result<(), Refusal> {
        // An earlier release may have left a private game in the outbox.
        match FinishedGame::of(game).filter(|_| self.wants(game)) {
            Some(game) => self.tell(Finished::Game(game)).await,
            None => Ok(()),
        }
    }

    async fn read_tournament(&self, id: TournamentId) -> Result<(), Refusal> {
        match self.database.query(|store| store.booking(id)).await? {
            Some(booking) => {
                self.tell(Finished::Tournament(FinishedTournament::of(&booking)))
                    .await
            }
            None => Ok(()),
        }
    }
}
