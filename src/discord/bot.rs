//! The bot's services, wired together. Each owns its state.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use tokio_util::task::TaskTracker;

use super::boards::{Boards, Presenter, Tunes};
use super::own_emoji::{Duty, OwnEmoji};
use super::rest::Rest;
use super::servers::Servers;
use super::styles::Styles;
use crate::lobby::{Database, Health, Lobby, Surroundings, upkeep};
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::session::{HOUR, PlayerId, Timeouts};
use crate::shards::Shards;
use crate::text::Texts;
use crate::time::{Time, every};
use crate::{results, store};

const REPORT_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

/// What the host has chosen for the game.
#[derive(Clone, Copy)]
pub struct Defaults {
    /// For the servers that have chosen none.
    pub timeouts: Timeouts,
    pub emoji: EmojiSet,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum EmojiSet {
    Own,
    Standard,
}

pub struct Bot {
    pub(super) lobby: Arc<Lobby>,
    pub(super) database: Arc<Database>,
    pub(super) health: Arc<Health>,
    pub(super) pool: Pool,
    pub(super) shards: Shards,
    pub(super) time: Time,
    pub(super) rest: Arc<Rest>,
    pub(super) boards: Arc<Boards>,
    pub(super) servers: Arc<Servers>,
    pub(super) styles: Styles,
    pub(super) texts: Arc<Texts>,
    pub(super) metrics: Arc<Metrics>,
    /// The host's, for the servers that have chosen none.
    pub(super) timeouts: Timeouts,
    /// The bot's own user, once the gateway has said who that is.
    pub(super) user: OnceLock<PlayerId>,
    /// The answers and edits that a shutdown waits for.
    pub(super) tasks: TaskTracker,
}

impl Bot {
    /// Loads the servers and the games, and starts all that runs in the background.
    pub async fn start(
        around: Surroundings,
        rest: Rest,
        Defaults { timeouts, emoji }: Defaults,
        metrics: Arc<Metrics>,
    ) -> store::Result<Arc<Self>> {
        let (lobby, updates) = Lobby::new(around.clone());
        let lobby = Arc::new(lobby);
        let rest = Arc::new(rest);
        let texts = Arc::new(Texts::load());
        let servers = Arc::new(Servers::load(&around).await?);
        // Only one process has the first shard, so no two upload at once.
        let duty = match emoji {
            EmojiSet::Standard => Duty::Ignore,
            EmojiSet::Own if around.shards.first == 0 => Duty::Upload,
            EmojiSet::Own => Duty::Use,
        };
        let styles = Styles {
            texts: texts.clone(),
            servers: servers.clone(),
            own_emoji: Arc::new(OwnEmoji::new(duty)),
        };
        let tasks = TaskTracker::new();
        let presenter = Presenter::new(&around, lobby.clone(), styles.clone());
        let boards = Boards::start(
            presenter,
            rest.clone(),
            around.time.clone(),
            tasks.clone(),
            updates,
        );

        let tunes = Tunes {
            around: around.clone(),
            servers: servers.clone(),
            boards: boards.clone(),
        };
        results::feed(tunes, around.database.clone(), around.shards);
        upkeep::restore(&lobby).await?;
        upkeep::start(&lobby);
        every(HOUR, &servers, async |servers| servers.tidy().await);
        every(SWEEP_EVERY, &rest, async |rest| rest.sweep());
        every(REPORT_EVERY, &rest, async |rest| rest.check_token().await);

        let Surroundings {
            database,
            health,
            pool,
            shards,
            time,
        } = around;
        let bot = Arc::new(Self {
            lobby,
            database,
            health,
            pool,
            shards,
            time,
            rest,
            boards,
            servers,
            styles,
            texts,
            metrics,
            timeouts,
            user: OnceLock::new(),
            tasks,
        });
        every(REPORT_EVERY, &bot, async |bot| {
            bot.metrics
                .live_games
                .set(upkeep::session_count(&bot.lobby) as i64);
            bot.store_progress().await;
        });
        Ok(bot)
    }

    pub fn rest(&self) -> &Rest {
        &self.rest
    }

    /// Lets the answers and edits in flight finish, for as long as `patience`.
    pub async fn finish(&self, patience: Duration) {
        self.tasks.close();
        if tokio::time::timeout(patience, self.tasks.wait())
            .await
            .is_err()
        {
            tracing::warn!("some boards are behind, and will catch up at the next start");
        }
    }

    /// Stores which boards are up to date, so that the next start leaves them alone.
    pub async fn store_progress(&self) {
        self.boards.store_shown().await;
    }
}
