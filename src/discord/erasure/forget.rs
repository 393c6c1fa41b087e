//! The job behind `/ttt forget-me`.

use std::time::Duration;

use futures_util::future::join_all;
use serde::{Deserialize, Serialize};

use super::refresh::Refresh;
use crate::discord::game_night::roles;
use crate::discord::services::Services;
use crate::jobs::{Attempt, Job, Retry};
use crate::session::{PlayerId, ServerId, SessionId};
use crate::store::{self, Erasure};
use crate::tournaments::NextGame;

/// The erasure waits this long for its boards and standings. If Discord or another process is away, they
/// are brought up to date later.
const SHOWING_PATIENCE: Duration = Duration::from_millis(5500);

/// Erases the player of the erasure that has this id.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Forget(SessionId);

impl Forget {
    /// Marks a player, and has them erased. The job is filed under `server`.
    pub async fn begin(
        services: &Services,
        server: ServerId,
        player: PlayerId,
    ) -> store::Result<Self> {
        let (id, now) = (services.lobby.new_id(), services.time.now());
        let erasure = Erasure { id, player };
        let added = services
            .jobs
            .add_with(server, &Self(id), |store, job| {
                store.begin_erasure(erasure, now, job)
            })
            .await;
        added.map(|()| Self(id))
    }
}

impl Job for Forget {
    const KIND: &str = "forget";
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Services;

    async fn run(self, services: &Services, _: &Attempt) -> Result<(), Retry> {
        let store = services.records.for_erasing();
        if let Some(erasure) = store.pending_erasure(self.0).await? {
            let mut refreshes = leave_tournaments(services, erasure).await?;
            refreshes.extend(leave_games(services, erasure).await?);
            roles::take_back(services, erasure.player).await?;
            store.erase(erasure, &services.time).await?;
            let shown = |(server, job)| services.jobs.until_done(server, job, SHOWING_PATIENCE);
            join_all(refreshes.into_iter().map(shown)).await;
        }
        Ok(store.scrub().await?)
    }
}

/// Withdraws the player from their tournaments, and returns the jobs that show that.
async fn leave_tournaments(
    services: &Services,
    erasure: Erasure,
) -> store::Result<Vec<(ServerId, Refresh)>> {
    let mut refreshes = Vec::new();
    for stored in services
        .records
        .for_erasing()
        .open_tournaments_of(erasure.player)
        .await?
    {
        let server = stored.tournament.plan.server;
        let refresh = Refresh::Tournament(stored.tournament.id, erasure.id);
        services.jobs.add(server, &refresh).await?;
        services.tournaments.forget(stored, erasure.player).await?;
        refreshes.push((server, refresh));
    }
    Ok(refreshes)
}

/// Resigns the player's games, and takes them off those whose boards may still be written. It returns
/// the jobs that show that.
async fn leave_games(
    services: &Services,
    erasure: Erasure,
) -> Result<Vec<(ServerId, Refresh)>, Retry> {
    let mut refreshes = Vec::new();
    // A game can end, and its match go on, while the others are being left.
    loop {
        let mut open = services
            .records
            .for_erasing()
            .sessions_of(erasure.player)
            .await?;
        open.retain(|stored| !erasure.spares(&stored.session, services.time.now()));
        if open.is_empty() {
            return Ok(refreshes);
        }
        for stored in open {
            if !NextGame::has_followed(&services.jobs, &stored.session).await {
                return Err(Retry::NOT_YET);
            }
            let (refresh, place) = (
                Refresh::Game(stored.session.id, erasure.id),
                stored.session.place,
            );
            for server in services.shards.servers_for_all_jobs(place) {
                services.jobs.add(server, &refresh).await?;
                refreshes.push((server, refresh));
            }
            services.lobby.forget(stored, erasure.player).await?;
        }
    }
}
