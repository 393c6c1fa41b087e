//! One login of one shard: a serenity client on a thread of its own.
//!
//! On a dead socket serenity can spin without letting any other task run, and its dial has no time
//! limit. So a link is never repaired: it is dropped, and its thread with it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use serenity::all::{
    ClientBuilder, Context, Event, GatewayIntents, RawEventHandler, ShardManager, ShardRunnerInfo,
};
use tokio::sync::{Mutex, mpsc, oneshot};

use super::eavesdrop;
use super::watch::Sign;
use crate::discord::api::Rest;
use crate::discord::gateway::connection::{CLOSE_TIME, Connection, Latency, send_heartbeat};
use crate::discord::gateway::event::can_be_repaired;

/// No intent here is privileged. Interactions need none.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGE_REACTIONS)
    .union(GatewayIntents::DIRECT_MESSAGE_REACTIONS);

/// The address that a serenity client dials.
type SharedUrl = Arc<Mutex<String>>;

pub struct Link {
    manager: Arc<OnceLock<Arc<ShardManager>>>,
    signs: mpsc::UnboundedReceiver<Sign>,
    /// Each event sets this flag, since a sign for each would wake the watch at every click.
    has_heard: Arc<AtomicBool>,
    latency: Latency,
    _keep_running: oneshot::Sender<()>,
}

impl Link {
    pub fn open(
        connection: &Arc<Connection>,
        rest: &Rest,
        shard: u16,
        url: String,
    ) -> anyhow::Result<Self> {
        let (sender, signs) = mpsc::unbounded_channel();
        let (keep_running, dropped) = oneshot::channel();
        let manager = Arc::<OnceLock<_>>::default();
        let has_heard = Arc::<AtomicBool>::default();
        let shared_url = Arc::<OnceLock<_>>::default();
        let relay = Relay {
            url: shared_url.clone(),
            connection: connection.clone(),
            signs: sender.clone(),
            has_heard: has_heard.clone(),
        };
        let builder =
            ClientBuilder::new_with_http(rest.for_serenity()?, INTENTS).raw_event_handler(relay);
        let (total, started) = (connection.shards.total, manager.clone());
        let client = async move {
            let mut client = builder.await?;
            // serenity asks for the address itself, and falls back to the real Discord if that fails.
            *client.ws_url.lock().await = url;
            shared_url.get_or_init(|| client.ws_url.clone());
            started.get_or_init(|| client.shard_manager.clone());
            client.start_shard(shard.into(), total.into()).await
        };

        let eavesdropper = eavesdrop::subscriber(sender, connection.clone());
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        std::thread::Builder::new()
            .name(format!("shard {shard}"))
            .spawn(move || {
                let _listening = tracing::subscriber::set_default(eavesdropper);
                runtime.spawn(client);
                runtime.block_on(async {
                    let _ = dropped.await;
                    tokio::time::sleep(CLOSE_TIME).await;
                });
            })?;
        Ok(Self {
            manager,
            signs,
            has_heard,
            latency: Latency::default(),
            _keep_running: keep_running,
        })
    }

    /// Waits for something to be noticed, but no longer than `patience`, and returns all that has been.
    pub async fn signs(&mut self, patience: Duration) -> Vec<Sign> {
        let mut signs = Vec::new();
        let _ = tokio::time::timeout(patience, self.signs.recv_many(&mut signs, usize::MAX)).await;
        if self.has_heard.swap(false, Ordering::Relaxed) {
            signs.push(Sign::Event);
        }
        if let Some(latency) = self.with_runner(|runner| runner.latency) {
            signs.insert(0, Sign::SocketOpen);
            if self.latency.has_news(latency) {
                signs.push(Sign::HeartbeatAnswered);
            }
        }
        signs
    }

    pub fn send_heartbeat(&self) {
        self.with_runner(send_heartbeat);
    }

    /// Does something with the shard's runner, which does not exist until the socket is open.
    fn with_runner<T>(&self, work: impl FnOnce(&ShardRunnerInfo) -> T) -> Option<T> {
        let runners = self.manager.get()?.runners.try_lock().ok()?;
        runners.values().next().map(work)
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        // A write to a dead socket fails, and so ends a runner that is spinning. Told to close such
        // a socket, it would spin for ever.
        self.send_heartbeat();
        self.with_runner(|runner| runner.runner_tx.shutdown_clean());
    }
}

/// Passes on each event, and tells the watch of it.
struct Relay {
    connection: Arc<Connection>,
    signs: mpsc::UnboundedSender<Sign>,
    has_heard: Arc<AtomicBool>,
    url: Arc<OnceLock<SharedUrl>>,
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        let is_connected = match &event {
            Event::Ready(event) => {
                // serenity reads this address again at each resume, and never changes it itself.
                if let Some(url) = self.url.get() {
                    url.lock().await.clone_from(&event.ready.resume_gateway_url);
                }
                true
            }
            Event::Unknown(event) => event.kind == "READY" && can_be_repaired(event),
            other => matches!(other, Event::Resumed(_)),
        };
        if is_connected {
            // The receiver goes once the connection has been given up.
            let _ = self.signs.send(Sign::Connected);
        } else {
            self.has_heard.store(true, Ordering::Relaxed);
        }
        self.connection.take(event);
    }
}
