//! One run as the games' owner: from the wait for their lock, through wiring the services together,
//! to an end in good order.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::housekeeping::{self, Wakers};
use super::start_error::StartError;
use super::{job_kinds, router, standby};
use crate::discord::api::Rest;
use crate::discord::boards::{self, BoardSync, EmojiUse, OwnEmoji, Styles};
use crate::discord::game_night::tournament_task;
use crate::discord::gateway::{CLOSE_TIME, Connection};
use crate::discord::records::Records;
use crate::discord::services::{Options, Searches, Services};
use crate::discord::settings::Servers;
use crate::hooks::{Error, Finished, Hook, ResultHook, Veto};
use crate::jobs::{self, Jobs};
use crate::lobby::Lobby;
use crate::session::Timeouts;
use crate::session::clock::{Reason, Scope};
use crate::store::{self, Database, Location, Ownership, Store};
use crate::support::health::Health;
use crate::support::metrics::Metrics;
use crate::support::pool::Pool;
use crate::support::search_cache::SearchCache;
use crate::support::shards::Shards;
use crate::support::text::Texts;
use crate::support::time::Time;
use crate::tournaments::Tournaments;

/// Together these stay within the five seconds that a shutdown may take.
const FINISH_TIME: Duration = Duration::from_millis(3200);
const STORE_TIME: Duration = Duration::from_millis(600);

/// What the builder was given, checked.
pub struct Setup {
    pub location: Location,
    pub token: String,
    pub rest: Rest,
    pub shards: Shards,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,
    pub texts: Texts,
    pub timeouts: Timeouts,
    pub has_own_emoji: bool,
    pub veto: Veto,
    pub on_result: Option<Hook<Finished, Result<(), Error>>>,
}

pub struct Instance {
    pub services: Arc<Services>,
    pub connection: Arc<Connection>,
    database: Arc<Database>,
    shards: Shards,
    ownership: Ownership,
    /// The bot cannot do without any of these tasks, and none of them ends unless it panics.
    pub(super) vital: JoinSet<()>,
}

impl Instance {
    pub async fn begin(setup: Setup) -> Result<Self, StartError> {
        let location = setup.location.clone();
        Self::try_to_begin(setup).await.map_err(|error| {
            let error = error.with_cure();
            StartError::Database(format!(
                "cannot open the database at {location} (database.url): {error}"
            ))
        })
    }

    async fn try_to_begin(setup: Setup) -> store::Result<Self> {
        let Setup {
            location,
            rest,
            shards,
            health,
            metrics,
            ..
        } = setup;
        let store = Store::open(&location).await?.keyed_by(&setup.token);
        tracing::info!("keeping the games in {location}");
        let ownership = match store.claim(shards).await? {
            Some(ownership) => ownership,
            None => standby::wait(&store, shards).await?,
        };
        store.probe_disk().await?;
        health.expect_shards(shards);

        let (time, pool, tasks) = (Time::system(), Pool::for_this_machine(), TaskTracker::new());
        let database = Arc::new(Database::new(store, health.clone(), metrics.clone()));
        let servers = Arc::new(Servers::load(database.clone(), shards).await?);
        let kinds = job_kinds::all(setup.on_result.is_some());
        let settings = servers.clone();
        let (jobs, new_jobs) = Jobs::new(database.clone(), &kinds, move |server| {
            settings.settings_of(server)
        });
        let (lobby, updates) = Lobby::new(
            database.clone(),
            health.clone(),
            jobs.clone(),
            pool.clone(),
            shards,
            time.clone(),
        );
        // Only one process has the first shard, so no two upload at once.
        let emoji_use = match shards.first {
            _ if !setup.has_own_emoji => EmojiUse::Ignore,
            0 => EmojiUse::Upload,
            _ => EmojiUse::Use,
        };
        let texts = Arc::new(setup.texts);
        let styles = Styles {
            texts: texts.clone(),
            servers: servers.clone(),
            own_emoji: Arc::new(OwnEmoji::new(emoji_use)),
        };
        let (connection, events) = Connection::new(shards, health.clone(), time.clone());
        let services = Arc::new(Services {
            tournaments: Tournaments::new(
                lobby.clone(),
                database.clone(),
                jobs.clone(),
                time.clone(),
            ),
            records: Records::new(database.clone(), rest.clone(), time.clone()),
            boards: BoardSync::new(
                lobby.clone(),
                database.clone(),
                rest.clone(),
                styles.clone(),
                health.clone(),
                time.clone(),
                tasks.clone(),
            ),
            searches: Searches {
                pool,
                surveys: SearchCache::new(),
                hints: SearchCache::new(),
            },
            options: Options {
                texts,
                timeouts: setup.timeouts,
                veto: setup.veto,
                result_hook: ResultHook::new(setup.on_result, database.clone()),
                embedded_intents: OnceLock::new(),
            },
            lobby: lobby.clone(),
            jobs: jobs.clone(),
            rest: rest.clone(),
            time: time.clone(),
            tasks: tasks.clone(),
            servers,
            styles,
            health,
            metrics,
            shards,
        });

        // No task runs until all the games and tournaments that it may ask for have been loaded.
        let tournaments = services.tournaments.load(shards).await?;
        lobby.load().await?;
        for live in tournaments {
            tournament_task::spawn(&services, live, None);
        }
        let (mut vital, wakers) = (JoinSet::new(), Arc::<Wakers>::default());
        vital.spawn(router::run(services.clone(), events, wakers.clone()));
        vital.spawn(boards::clock::run(
            services.boards.clone(),
            connection.clone(),
        ));
        vital.spawn(boards::deadlines::run(services.boards.clone()));
        vital.spawn(services.boards.clone().run(updates));
        vital.spawn(jobs::run(
            jobs,
            new_jobs,
            kinds,
            services.clone(),
            shards,
            time,
            tasks,
        ));
        vital.spawn(database.clone().watch());
        vital.spawn(rest.watch_access());
        vital.spawn(housekeeping::count_games(services.clone()));
        vital.spawn(housekeeping::follow_calendar(
            services.clone(),
            wakers.clone(),
        ));
        vital.spawn(housekeeping::tidy(
            services.clone(),
            database.clone(),
            wakers,
        ));
        Ok(Self {
            services,
            connection,
            database,
            shards,
            ownership,
            vital,
        })
    }

    /// Lasts until `stopping` is cancelled, which it does itself if another process gets the games.
    /// If a vital task ends, it cancels `failed` too.
    pub async fn serve(mut self, stopping: &CancellationToken, failed: &CancellationToken) {
        let (services, store) = (&self.services, self.database.unlimited());
        tokio::select! {
            () = stopping.cancelled() => {}
            () = standby::until_ousted(&mut self.ownership, store, self.shards) => {}
            _ = self.vital.join_next() => {
                tracing::error!("a task that the game cannot do without has ended");
                failed.cancel();
            }
        }
        stopping.cancel();

        tracing::info!("stopping");
        services.health.pause(Scope::Process, Reason::Stopping);
        sleep(CLOSE_TIME).await;
        services.tasks.close();
        if timeout(FINISH_TIME, services.tasks.wait()).await.is_err() {
            tracing::warn!("some boards or jobs are behind, and will catch up at the next start");
        }
        let close = async {
            services.boards.store_shown().await;
            store.close().await;
        };
        // Whatever does not finish in time is repaired at the next start.
        let _ = timeout(STORE_TIME, close).await;
    }
}
