//! The bot's services, as handlers and jobs are given them. `embed/instance.rs` makes them.

use std::sync::{Arc, OnceLock};

use serenity::all::GatewayIntents;
use tokio_util::task::TaskTracker;

use super::api::Rest;
use super::boards::{BoardSync, Styles};
use super::records::Records;
use super::settings::Servers;
use crate::coach::{Hint, Survey};
use crate::hooks::{ResultHook, Veto};
use crate::jobs::Jobs;
use crate::lobby::Lobby;
use crate::session::{Fingerprint, SessionId, Timeouts};
use crate::support::health::Health;
use crate::support::metrics::Metrics;
use crate::support::pool::Pool;
use crate::support::search_cache::SearchCache;
use crate::support::shards::Shards;
use crate::support::text::Texts;
use crate::support::time::Time;
use crate::tournaments::Tournaments;

/// Everything that a handler or a job may use. The database is not here, so they must ask a service.
pub struct Services {
    pub lobby: Arc<Lobby>,
    pub tournaments: Tournaments,
    pub jobs: Arc<Jobs>,
    pub records: Records,
    pub servers: Arc<Servers>,
    pub boards: Arc<BoardSync>,
    pub styles: Styles,
    pub rest: Rest,
    pub searches: Searches,
    pub options: Options,
    pub health: Arc<Health>,
    pub metrics: Arc<Metrics>,
    pub shards: Shards,
    pub time: Time,
    /// A shutdown waits for these answers, edits and jobs.
    pub tasks: TaskTracker,
}

/// The threads for slow work, and what the latest searches found.
pub struct Searches {
    pub pool: Pool,
    pub surveys: SearchCache<(SessionId, Fingerprint), Arc<Survey>>,
    pub hints: SearchCache<(SessionId, Fingerprint), Hint>,
}

/// What the operator, or the embedding bot, has chosen.
pub struct Options {
    pub texts: Arc<Texts>,
    /// These hold in the servers that have chosen none.
    pub timeouts: Timeouts,
    pub veto: Veto,
    pub result_hook: ResultHook,
    /// These intents are set only where the game listens on an embedding bot's connection.
    pub embedded_intents: OnceLock<GatewayIntents>,
}

impl Options {
    pub fn is_embedded(&self) -> bool {
        self.embedded_intents.get().is_some()
    }

    /// Says whether the connection brings such events.
    pub fn hears(&self, intents: GatewayIntents) -> bool {
        self.embedded_intents
            .get()
            .is_none_or(|held| held.contains(intents))
    }
}
