//! The job behind `/ttt-admin reset`.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::contest::Finish;
use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::{Moment, ServerId};
use crate::store;
use crate::support::time::until;
use crate::tournaments::NextGame;

/// A tournament that has just ended gets this long to show that, before its row is erased.
const TOURNAMENT_PATIENCE: Duration = Duration::from_secs(6);

/// Clears a server's records, as was asked for at this moment.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Reset(Moment);

impl Reset {
    /// Cancels a server's tournaments, and has its records cleared.
    pub async fn begin(services: &Services, server: ServerId) -> store::Result<Self> {
        for live in services.tournaments.in_server(server) {
            services.tournaments.stop(&live, Finish::Cancelled).await?;
        }
        let now = services.time.now();
        let added = services
            .jobs
            .add_with(server, &Self(now), |store, job| {
                store.begin_reset(server, now, job)
            })
            .await;
        added.map(|()| Self(now))
    }
}

impl Job for Reset {
    const KIND: &str = "reset";
    const IN_ORDER: bool = true;
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Services;

    async fn run(self, services: &Services, attempt: &Attempt) -> Result<(), Retry> {
        let (store, server) = (services.records.for_erasing(), attempt.server);
        let none_is_ending = || {
            let tournaments = services.tournaments.in_server(server);
            !tournaments
                .iter()
                .any(|live| live.stored().tournament.is_over())
        };
        until(TOURNAMENT_PATIENCE, none_is_ending).await;
        for game in store.unshown_in(server).await? {
            if !NextGame::has_followed(&services.jobs, &game).await {
                return Err(Retry::NOT_YET);
            }
        }
        store.reset(server, &services.time).await?;
        Ok(store.scrub().await?)
    }
}
