//! The running game, as its host holds it. The game has a thread and a runtime of its own, so a busy
//! host cannot make it late, and no task of it outlives its end.

use std::sync::Arc;
use std::thread;

use anyhow::Context;
use parking_lot::Mutex;
use serenity::all::{Client, ClientBuilder, CreateCommand};
use tokio::runtime::{self, Handle};
use tokio::sync::oneshot;
use tokio::task::AbortHandle;
use tokio_util::sync::CancellationToken;

use super::term::{Plan, Term};
use crate::discord::bot::Bot;
use crate::discord::commands::definitions;
use crate::discord::gateway::{Events, guest};
use crate::results::Error;

/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// The whole game. It runs until [`Self::stop`] or the process's end, even if this is dropped.
pub struct TicTacToe {
    bot: Arc<Bot>,
    events: Events,
    runtime: Handle,
    stopping: CancellationToken,
    stopped: CancellationToken,
    /// The task that watches the host's client.
    watch: Mutex<Option<AbortHandle>>,
}

impl TicTacToe {
    pub(super) async fn start(plan: Plan) -> anyhow::Result<Self> {
        let (tell, told) = oneshot::channel();
        let builder = thread::Builder::new().name("tictactoe".into());
        builder.stack_size(STACK_BYTES).spawn(move || {
            let stopped = CancellationToken::new();
            let _at_the_end = stopped.clone().drop_guard();
            match runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(Self::live(plan, tell, stopped));
                    runtime.shutdown_background();
                }
                Err(error) => _ = tell.send(Err(error.into())),
            }
        })?;
        told.await.context("the game's thread panicked")?
    }

    /// If the host stops waiting for the start, the game ends.
    async fn live(
        plan: Plan,
        mut tell: oneshot::Sender<anyhow::Result<Self>>,
        stopped: CancellationToken,
    ) {
        let term = tokio::select! {
            () = tell.closed() => return,
            begun = Term::begin(plan) => match begun {
                Ok(term) => term,
                Err(error) => return drop(tell.send(Err(error))),
            },
        };
        let stopping = CancellationToken::new();
        let game = Self {
            bot: term.bot.clone(),
            events: Events::new(term.bot.clone()),
            runtime: Handle::current(),
            stopping: stopping.clone(),
            stopped,
            watch: Mutex::default(),
        };
        if tell.send(Ok(game)).is_ok() {
            term.serve(&stopping).await;
        }
    }

    /// The game's commands, for the host to register globally beside its own. It asks Discord whether
    /// the application allows a user install.
    pub async fn commands(&self) -> Result<Vec<CreateCommand>, Error> {
        let rest = self.bot.rest.clone();
        let asked = self.runtime.spawn(async move { rest.application().await });
        let application = asked.await??;
        Ok(definitions(&self.bot.texts, application.has_user_install()))
    }

    /// Builds the host's client, with the game listening to it. Use this in place of awaiting the
    /// builder. A client that is built again must have the same intents.
    pub async fn attach(&self, client: ClientBuilder) -> Result<Client, Error> {
        self.bot.hosts_intents.get_or_init(|| client.get_intents());
        // Only serenity's log tells of a dropped channel, and here that log is the host's.
        self.bot.servers.doubt_channels();
        let relay = guest::Relay {
            bot: self.bot.clone(),
            events: self.events.clone(),
            stopping: self.stopping.clone(),
        };
        let client = client.raw_event_handler(relay).await?;
        let watch = guest::watch(self.bot.clone(), client.shard_manager.clone());
        let earlier = self
            .watch
            .lock()
            .replace(self.runtime.spawn(watch).abort_handle());
        if let Some(earlier) = earlier {
            earlier.abort();
        }
        Ok(client)
    }

    /// Finishes the answers in flight and lets go of the database, within five seconds. Nothing is
    /// lost without it, but the next start has more boards to repair.
    pub async fn stop(&self) {
        self.stopping.cancel();
        self.stopped().await;
    }

    /// Waits until the game has ended: by [`Self::stop`], or because another process took over its
    /// games while PostgreSQL was out of reach.
    pub async fn stopped(&self) {
        self.stopped.cancelled().await;
    }

    /// The program's way in, in place of [`Self::attach`]: it keeps its own shards connected. There is
    /// no fault to return if the game ends first.
    #[cfg(feature = "cli")]
    pub(crate) async fn connect(&self) -> Option<crate::discord::gateway::Fatal> {
        let connected =
            crate::discord::gateway::Gateway::run(self.bot.clone(), self.events.clone());
        let until_stopping = self.stopping.clone().run_until_cancelled_owned(connected);
        self.runtime.spawn(until_stopping).await.ok()?
    }
}
