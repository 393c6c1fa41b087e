//! The job that shows an erasure on a board or in a tournament's message.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tokio::time::{Instant, sleep};

use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::{SessionId, TournamentId};
use crate::store::{self, Erasure, Store};
use crate::support::time::until;

/// The job lasts until the message has been written, or for this long.
const PATIENCE: Duration = Duration::from_secs(3);

const LOOK_EVERY: Duration = Duration::from_millis(10);

/// Has the process that keeps a message true read its subject again. The second id is the erasure's,
/// which tells one player's job from another's.
///
/// The job is stored before the player is taken off its subject, after which an erasure that is cut
/// short would not find that again.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Refresh {
    Game(SessionId, SessionId),
    Tournament(TournamentId, SessionId),
}

impl Refresh {
    /// Says whether the erasure has yet to take its player off the subject.
    async fn is_early(self, store: &Store) -> store::Result<bool> {
        let (Self::Game(_, erasure) | Self::Tournament(_, erasure)) = self;
        let Some(Erasure { player, .. }) = store.pending_erasure(erasure).await? else {
            return Ok(false);
        };
        Ok(match self {
            Self::Game(id, _) => {
                let stored = store.load(id).await?;
                stored.is_some_and(|stored| stored.session.seat_of(player).is_some())
            }
            Self::Tournament(id, _) => {
                let entered = store.open_tournaments_of(player).await?;
                entered.iter().any(|stored| stored.tournament.id == id)
            }
        })
    }
}

impl Job for Refresh {
    const KIND: &str = "refresh";
    type Context = Services;

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let began = Instant::now();
        while self.is_early(services.records.for_erasing()).await? {
            if began.elapsed() > PATIENCE {
                return Err(Retry::NOT_YET);
            }
            sleep(LOOK_EVERY.max(began.elapsed() / 4)).await;
        }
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
