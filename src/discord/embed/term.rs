//! One term as the games' owner: from the wait for their lock to an end in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::standby;
use crate::discord::bot::{Bot, Hosting};
use crate::discord::gateway::CLOSE_TIME;
use crate::discord::rest::Rest;
use crate::lobby::{Database, Health, Surroundings};
use crate::session::clock::{Reason, Scope};
use crate::store::{self, Location, Ownership, Store};
use crate::support::metrics::Metrics;
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::time::Time;

/// Together these stay within the five seconds that a shutdown may take.
const FINISH_TIME: Duration = Duration::from_millis(3200);
const STORE_TIME: Duration = Duration::from_millis(600);

/// The host's choices, checked.
pub struct Plan {
    pub location: Location,
    pub token: String,
    pub rest: Rest,
    pub shards: Shards,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,
    pub hosting: Hosting,
}

pub struct Term {
    pub bot: Arc<Bot>,
    ownership: Ownership,
}

impl Term {
    pub async fn begin(plan: Plan) -> anyhow::Result<Self> {
        let location = plan.location.clone();
        Self::try_to_begin(plan).await.map_err(|error| {
            let error = error.with_cure();
            anyhow!("cannot open the database at {location} (database.url): {error}")
        })
    }

    async fn try_to_begin(plan: Plan) -> store::Result<Self> {
        let Plan {
            location,
            shards,
            health,
            metrics,
            ..
        } = plan;
        let store = Store::open(&location).await?.keyed_by(&plan.token);
        tracing::info!("keeping the games in {location}");
        let ownership = match store.claim(shards).await? {
            Some(ownership) => ownership,
            None => standby::wait(&store, shards).await?,
        };
        store.probe_disk().await?;

        health.expect_shards(shards);
        let around = Surroundings {
            database: Arc::new(Database::new(store, health.clone(), metrics.clone())),
            health,
            pool: Pool::for_this_machine(),
            shards,
            time: Time::system(),
        };
        let bot = Bot::start(around, plan.rest, plan.hosting, metrics).await?;
        Ok(Self { bot, ownership })
    }

    /// Lasts until `stopping` is cancelled, which it does itself if another process gets the games.
    pub async fn serve(mut self, stopping: &CancellationToken) {
        let (bot, store) = (&self.bot, self.bot.database.unlimited());
        let ousted = standby::until_ousted(&mut self.ownership, store, bot.shards);
        stopping.run_until_cancelled(ousted).await;
        stopping.cancel();

        tracing::info!("stopping");
        bot.health.pause(Scope::Process, Reason::Stopping);
        // Whatever does not finish in time is repaired at the next start.
        sleep(CLOSE_TIME).await;
        bot.finish(FINISH_TIME).await;
        let close = async {
            bot.store_progress().await;
            store.close().await;
        };
        let _ = timeout(STORE_TIME, close).await;
    }
}
