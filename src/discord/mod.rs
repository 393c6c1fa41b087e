//! The bot: events become actions, and sessions become messages. This is the only module that names serenity.

mod asker;
mod boards;
mod buttons;
mod commands;
mod dispatch;
mod events;
mod gateway;
mod handlers;
mod message;
mod rest;
mod views;
mod watch;

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use dashmap::DashMap;
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;

pub use gateway::Gateway;
pub use rest::Rest;

use crate::config;
use crate::lobby::{Lobby, Update};
use crate::metrics::Metrics;
use crate::session::{Moment, Place, PlayerId, Session};
use crate::text::{Lang, Texts};
use boards::Boards;
use events::Seen;
use views::Style;

const FLUSH_EVERY: Duration = Duration::from_secs(1);
const SWEEP_EVERY: Duration = Duration::from_secs(30);

pub struct Bot {
    lobby: Arc<Lobby>,
    rest: Rest,
    boards: Boards,
    texts: Texts,
    times: config::Game,
    metrics: Arc<Metrics>,
    /// The bot's own user id, or 0 until the gateway has said it.
    user: AtomicU64,
    seen: Seen,
    /// When each player may next use `/ttt board`.
    next_repost: DashMap<PlayerId, Moment>,
    /// The answers and edits that a shutdown waits for.
    tasks: TaskTracker,
}

impl Bot {
    /// Starts showing what the lobby publishes.
    pub fn start(
        lobby: Arc<Lobby>,
        mut updates: mpsc::UnboundedReceiver<Update>,
        rest: Rest,
        times: config::Game,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let bot = Arc::new(Self {
            lobby,
            rest,
            times,
            metrics,
            texts: Texts::load(),
            boards: Boards::new(),
            user: AtomicU64::new(0),
            seen: Seen::default(),
            next_repost: DashMap::new(),
            tasks: TaskTracker::new(),
        });
        let shower = bot.clone();
        tokio::spawn(async move {
            while let Some(update) = updates.recv().await {
                shower.show(&update);
            }
        });
        tokio::spawn(crate::every(FLUSH_EVERY, bot.clone(), |bot| async move {
            bot.store_shown().await
        }));
        tokio::spawn(crate::every(SWEEP_EVERY, bot.clone(), |bot| async move {
            bot.sweep()
        }));
        bot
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

    fn sweep(&self) {
        self.seen.age();
        self.rest.sweep();
        let now = Moment::now();
        self.next_repost.retain(|_, &mut next| next > now);
    }

    /// The language of public messages in a place: the admin's choice, or else the place's own.
    fn public_lang(&self, place: Place, locale: &str) -> Lang<'_> {
        self.texts.lang(
            self.lobby
                .settings(place)
                .language
                .as_deref()
                .unwrap_or(locale),
        )
    }

    /// How a session looks to everyone.
    fn style(&self, session: &Session) -> Style<'_> {
        Style::new(
            self.public_lang(session.place, &session.locale),
            &self.lobby.settings(session.place),
            session,
        )
    }
}
