//! The job that shows an erasure on a board or in a tournament's message.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::{SessionId, TournamentId};
use crate::support::time::until;

/// The job lasts until the message has been written, or for this long.
const PATIENCE: Duration = Duration::from_secs(3);

/// Has the process that keeps a message true read its subject again. The second id is the erasure's,
/// which tells one player's job from another's.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Refresh {
    Game(SessionId, SessionId),
    Tournament(TournamentId, SessionId),
}

impl Job for Refresh {
    const KIND: &str = "refresh";
    type Context = Services;

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        match self {
            Self::Game(id, _) => {
                if let Some(stored) = services.records.for_erasing().load(id).await? {
                    let session = stored.session.clone().into();
                    services.lobby.learn(stored).await?;
                    services.boards.catch_up(&session);
                    until(PATIENCE, || !services.boards.is_writing(id)).await;
                }
            }
            Self::Tournament(id, _) => {
                if let Some(live) = services.tournaments.get(attempt.server, id) {
                    services.tournaments.reload(&live).await?;
                    live.player_erased.notify_one();
                    let revision = live.stored().revision;
                    until(PATIENCE, || live.stored().shown_revision >= Some(revision)).await;
                }
            }
        }
        Ok(())
    }
}
