//! Giving each result to the embedding bot's `on_result`, or to the webhook.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::{Finished, FinishedGame, FinishedTournament, Hook, SolvedPuzzle};
use crate::jobs::{Attempt, Job, Retry, Trigger};
use crate::rating;
use crate::session::{Session, SessionId, ShareId, TournamentId};
use crate::store::{self, Database, SettingsMap};

/// Without a limit, a call that hangs would hold up its server's results until a restart.
const TIME_LIMIT: Duration = Duration::from_mins(1);

/// The hook is given the results of at most this many servers at a time.
const CALLS_AT_ONCE: usize = 16;

/// Any error. Its text names the cause.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

pub struct ResultHook {
    hook: Option<Hook<Finished, Result<(), Error>>>,
    calls: Semaphore,
    database: Arc<Database>,
}

impl ResultHook {
    pub fn new(hook: Option<Hook<Finished, Result<(), Error>>>, database: Arc<Database>) -> Self {
        Self {
            hook,
            calls: Semaphore::new(CALLS_AT_ONCE),
            database,
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum DeliverResult {
    Game(SessionId),
    Tournament(TournamentId),
    Puzzle(ShareId),
}

impl Job for DeliverResult {
    const KIND: &str = "host";
    const IN_ORDER: bool = true;
    const LONGEST_WAIT: Duration = Duration::from_mins(10);
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = ResultHook;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::GameEnded(game) if public_result(game).is_some() => vec![Self::Game(game.id)],
            Trigger::TournamentEnded(tournament) if tournament.is_won() => {
                vec![Self::Tournament(tournament.id)]
            }
            Trigger::PuzzleShared(id) => vec![Self::Puzzle(id)],
            _ => Vec::new(),
        }
    }

    async fn run(self, results: &ResultHook, _: &Attempt) -> Result<(), Retry> {
        // The result is read only once it can be sent, so that an erasure meanwhile keeps it back.
        let _call = results.calls.acquire().await;
        let Some((hook, finished)) = results
            .hook
            .as_ref()
            .zip(self.read(&results.database).await?)
        else {
            return Ok(());
        };
        let error = match timeout(TIME_LIMIT, hook.call(finished)).await {
            Ok(Some(Ok(()))) => return Ok(()),
            Ok(Some(Err(error))) => error,
            Ok(None) => "it panicked".into(),
            Err(_) => "it took too long".into(),
        };
        Err(Retry::because(format!(
            "could not deliver a result: {error}"
        )))
    }
}

impl DeliverResult {
    /// Returns `None` for what has been erased, and for a game one of whose players has been.
    async fn read(self, database: &Database) -> store::Result<Option<Finished>> {
        Ok(match self {
            Self::Game(id) => {
                let stored = database.query(|store| store.load(id)).await?;
                stored
                    .and_then(|stored| public_result(&stored.session))
                    .map(Finished::Game)
            }
            Self::Tournament(id) => {
                let stored = database.query(|store| store.tournament(id)).await?;
                stored.map(|stored| Finished::Tournament(FinishedTournament::of(&stored)))
            }
            Self::Puzzle(id) => {
                let Some(share) = database.query(|store| store.share(id)).await? else {
                    return Ok(None);
                };
                let attempt = database.query(|store| store.attempt(share.player, share.day));
                SolvedPuzzle::of(share, attempt.await?).map(Finished::Puzzle)
            }
        })
    }
}

/// Returns a game's result if it is to be delivered. Only a recorded result is, and never that of a
/// private game.
fn public_result(game: &Session) -> Option<FinishedGame> {
    let is_recorded = rating::entries(game)
        .iter()
        .any(|entry| entry.verdict.is_some());
    (is_recorded && !game.terms.is_private).then(|| FinishedGame::of(game))?
}
