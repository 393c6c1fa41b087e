//! The running game, as the program or an embedding bot holds it. The game has a thread and a runtime
//! of its own, so a busy bot cannot make it late, and no task of it outlives its end.

use std::sync::Arc;
use std::{io, thread};

use parking_lot::Mutex;
use serenity::all::{Client, ClientBuilder, CreateCommand};
use tokio::runtime::{self, Handle};
use tokio::sync::oneshot;
use tokio::task::AbortHandle;
use tokio_util::sync::CancellationToken;

use super::instance::{Instance, Setup};
use super::start_error::StartError;
use crate::discord::gateway::{Connection, embedded};
use crate::discord::interactions::definitions;
use crate::discord::services::Services;
use crate::hooks::Error;

/// The game's thread has as much stack as a main thread.
const STACK_BYTES: usize = 8 << 20;

/// The whole game. It runs until [`Self::stop`] or the process's end, even if this is dropped.
pub struct TicTacToe {
    services: Arc<Services>,
    connection: Arc<Connection>,
    runtime: Handle,
    stopping: CancellationToken,
    stopped: CancellationToken,
    /// This is cancelled if the game stops because a vital task has ended.
    failed: CancellationToken,
    /// This task watches the embedding bot's client.
    watch: Mutex<Option<AbortHandle>>,
}

impl TicTacToe {
    pub(super) async fn start(setup: Setup) -> Result<Self, StartError> {
        let (tell, told) = oneshot::channel();
        let builder = thread::Builder::new().name("tictactoe".into());
        builder.stack_size(STACK_BYTES).spawn(move || {
            let stopped = CancellationToken::new();
            let _at_the_end = stopped.clone().drop_guard();
            match runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => {
                    runtime.block_on(Self::live(setup, tell, stopped));
                    runtime.shutdown_background();
                }
                Err(error) => _ = tell.send(Err(error.into())),
            }
        })?;
        told.await.map_err(|_| io::Error::other("it panicked"))?
    }

    /// Runs the game on its own thread. If the caller stops waiting for the start, the game ends.
    async fn live(
        setup: Setup,
        mut tell: oneshot::Sender<Result<Self, StartError>>,
        stopped: CancellationToken,
    ) {
        let instance = tokio::select! {
            () = tell.closed() => return,
            begun = Instance::begin(setup) => match begun {
                Ok(instance) => instance,
                Err(error) => return drop(tell.send(Err(error))),
            },
        };
        let (stopping, failed) = (CancellationToken::new(), CancellationToken::new());
        let game = Self {
            services: instance.services.clone(),
            connection: instance.connection.clone(),
            failed: failed.clone(),
            runtime: Handle::current(),
            stopping: stopping.clone(),
            stopped,
            watch: Mutex::default(),
        };
        if tell.send(Ok(game)).is_ok() {
            instance.serve(&stopping, &failed).await;
        }
    }

    /// Returns the game's commands, for the embedding bot to register globally beside its own. It asks
    /// Discord whether the application allows a user install.
    pub async fn commands(&self) -> Result<Vec<CreateCommand>, Error> {
        let rest = self.services.rest.clone();
        let asked = self.runtime.spawn(async move { rest.application().await });
        let application = asked.await??;
        Ok(definitions(
            &self.services.options.texts,
            application.has_user_install(),
        ))
    }

    /// Builds the embedding bot's client, with the game listening to it. Use this in place of awaiting the
    /// builder. A client that is built again must have the same intents.
    pub async fn attach(&self, client: ClientBuilder) -> Result<Client, Error> {
        self.services
            .options
            .embedded_intents
            .get_or_init(|| client.get_intents());
        // Only serenity's log tells of a dropped channel, and here that log is the embedding bot's.
        self.services.servers.doubt_channels();
        let relay = embedded::Relay {
            connection: self.connection.clone(),
            stopping: self.stopping.clone(),
        };
        let client = client.raw_event_handler(relay).await?;
        let watch = embedded::watch(self.connection.clone(), client.shard_manager.clone());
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

    /// Waits until the game has ended: by [`Self::stop`], because another process took over its
    /// games while PostgreSQL was out of reach, or because of a bug, which is logged.
    pub async fn stopped(&self) {
        self.stopped.cancelled().await;
    }

    /// Keeps the game's own shards connected, which the program does in place of [`Self::attach`].
    /// It returns `None` if the game ends first.
    #[cfg(feature = "cli")]
    pub(crate) async fn connect(
        &self,
        gateway: crate::discord::gateway::Gateway,
    ) -> Option<crate::discord::gateway::Fatal> {
        let (connection, rest) = (self.connection.clone(), self.services.rest.clone());
        let connected = gateway.run(connection, rest);
        let until_stopping = self.stopping.clone().run_until_cancelled_owned(connected);
        let ended = self.runtime.spawn(until_stopping).await;
        if self.failed.is_cancelled() || ended.as_ref().is_err_and(|error| error.is_panic()) {
            return Some(crate::discord::gateway::Fatal::Bug);
        }
        ended.ok()?
    }
}
