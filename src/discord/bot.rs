//! The bot's services, wired together. Each owns its state.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::GatewayIntents;
use tokio_util::task::TaskTracker;

use super::boards::{Boards, Presenter, Tunes};
use super::delivery::Courier;
use super::findings::Findings;
use super::game_night::{
    Awards, Chores, Noticeboard, Standings, Steward, close_months, post_puzzles,
};
use super::own_emoji::{Duty, OwnEmoji};
use super::rest::Rest;
use super::roll::Roll;
use super::servers::Servers;
use super::styles::Styles;
use super::veto::Veto;
use crate::coach::{Hint, Survey};
use crate::lobby::{Database, Health, Lobby, Surroundings, upkeep};
use crate::results::{Contests, Host, OnResult, Tournaments};
use crate::session::{Fingerprint, HOUR, MINUTE, PlayerId, SessionId, Timeouts};
use crate::support::metrics::Metrics;
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::text::Texts;
use crate::support::time::{Time, every};
use crate::{results, store};

const REPORT_EVERY: Duration = Duration::from_secs(1);
const CHECK_ACCESS_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

/// What the host has chosen for the game.
pub struct Hosting {
    pub texts: Texts,
    /// For the servers that have chosen none.
    pub timeouts: Timeouts,
    pub has_own_emoji: bool,
    pub veto: Veto,
    pub on_result: Option<OnResult>,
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
    pub(super) tournaments: Arc<Tournaments>,
    pub(super) steward: Arc<Steward>,
    pub(super) awards: Awards,
    pub(super) roll: Roll,
    pub(super) servers: Arc<Servers>,
    pub(super) styles: Styles,
    pub(super) surveys: Findings<SessionId, Arc<Survey>>,
    pub(super) hints: Findings<(SessionId, Fingerprint), Hint>,
    pub(super) texts: Arc<Texts>,
    pub(super) metrics: Arc<Metrics>,
    /// The host's, for the servers that have chosen none.
    pub(super) timeouts: Timeouts,
    pub(super) veto: Veto,
    /// Set where the game is a guest on another bot's connection.
    pub(super) hosts_intents: OnceLock<GatewayIntents>,
    /// The bot's own user, once the gateway has said who that is.
    pub(super) user: Arc<OnceLock<PlayerId>>,
    /// The answers and edits that a shutdown waits for.
    pub(super) tasks: TaskTracker,
}

impl Bot {
    /// Loads the servers and the games, and starts all that runs in the background.
    pub async fn start(
        around: Surroundings,
        rest: Rest,
        hosting: Hosting,
        metrics: Arc<Metrics>,
    ) -> store::Result<Arc<Self>> {
        let (lobby, updates) = Lobby::new(around.clone());
        let lobby = Arc::new(lobby);
        let rest = Arc::new(rest);
        let texts = Arc::new(hosting.texts);
        let servers = Arc::new(Servers::load(&around).await?);
        // Only one process has the first shard, so no two upload at once.
        let duty = match around.shards.first {
            _ if !hosting.has_own_emoji => Duty::Ignore,
            0 => Duty::Upload,
            _ => Duty::Use,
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
        let user = Arc::<OnceLock<_>>::default();
        let (database, tournaments) = (
            around.database.clone(),
            Arc::new(Tournaments::new(lobby.clone(), around.clone())),
        );
        let contests = Contests {
            lobby: lobby.clone(),
            tournaments: tournaments.clone(),
        };
        let awards = Awards {
            rest: rest.clone(),
            database: database.clone(),
            bot: user.clone(),
        };
        let noticeboard = Noticeboard {
            rest: rest.clone(),
            database: database.clone(),
            boards: boards.clone(),
            styles: styles.clone(),
        };
        let standings = Standings {
            tournaments: tournaments.clone(),
            boards: boards.clone(),
            database: database.clone(),
            styles: styles.clone(),
        };
        let steward = Arc::new(Steward {
            courier: Arc::new(Courier::new(
                standings.clone(),
                rest.clone(),
                around.time.clone(),
                tasks.clone(),
            )),
            chores: Chores {
                standings,
                awards: awards.clone(),
                noticeboard: noticeboard.clone(),
                rest: rest.clone(),
                time: around.time.clone(),
            },
        });

        if let Some(on_result) = hosting.on_result {
            let host = Host {
                on_result,
                database: database.clone(),
            };
            results::feed(host, database.clone(), around.shards);
        }
        // No game ends, and no contest moves on, until all that it may belong to has been loaded.
        let restored = tournaments.restore().await?;
        upkeep::restore(&lobby).await?;
        results::feed(tunes, database.clone(), around.shards);
        results::feed(contests, database.clone(), around.shards);
        results::feed(noticeboard, database, around.shards);
        restored.into_iter().for_each(|news| steward.attend(news));
        upkeep::start(&lobby);
        every(HOUR, &servers, async |servers| servers.tidy().await);
        every(SWEEP_EVERY, &rest, async |rest| rest.sweep());
        every(CHECK_ACCESS_EVERY, &rest, async |rest| {
            rest.check_access().await
        });

        let Surroundings {
            database,
            health,
            pool,
            shards,
            time,
        } = around;
        let bot = Arc::new(Self {
            roll: Roll {
                rest: rest.clone(),
                database: database.clone(),
                time: time.clone(),
            },
            tournaments,
            steward,
            awards,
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
            surveys: Findings::new(),
            hints: Findings::new(),
            texts,
            metrics,
            timeouts: hosting.timeouts,
            veto: hosting.veto,
            hosts_intents: OnceLock::new(),
            user,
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

    /// Starts closing each month and posting each day's puzzle. It needs to know the bot's servers.
    pub(super) fn watch_the_calendar(self: &Arc<Self>) {
        every(MINUTE, self, async |bot| {
            close_months(&bot.roll, &bot.steward.chores.noticeboard, &bot.awards).await;
            post_puzzles(&bot.steward.chores.noticeboard, bot.time.now().day()).await;
        });
    }

    pub(super) fn is_guest(&self) -> bool {
        self.hosts_intents.get().is_some()
    }

    /// Whether the connection brings such events.
    pub(super) fn hears(&self, intents: GatewayIntents) -> bool {
        self.hosts_intents
            .get()
            .is_none_or(|held| held.contains(intents))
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
