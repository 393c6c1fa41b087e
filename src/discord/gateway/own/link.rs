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
use tokio::sync::{mpsc, oneshot};

use super::eavesdrop;
use super::watch::Sign;
use crate::discord::api::Rest;
use crate::discord::gateway::connection::{CLOSE_TIME, Connection, Latency, send_heartbeat};

/// No intent here is privileged. Interactions need none.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGE_REACTIONS)
    .union(GatewayIntents::DIRECT_MESSAGE_REACTIONS);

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
        let relay = Relay {
            connection: connection.clone(),
            signs: sender.clone(),
            has_heard: has_heard.clone(),
        };
        let builder =
            ClientBuilder::new_with_http(rest.for_serenity()?, INTENTS).raw_event_handler(relay);
        let client = run(
            builder,
            url,
            shard,
            connection.shards.total,
            manager.clone(),
        );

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

async fn run(
    builder: ClientBuilder,
    url: String,
    shard: u16,
    total: u16,
    manager: Arc<OnceLock<Arc<ShardManager>>>,
) -> serenity::Result<()> {
    let mut client = builder.await?;
    // serenity asks for the address itself, and falls back to the real Discord if that fails.
    *client.ws_url.lock().await = url;
    manager.get_or_init(|| client.shard_manager.clone());
    client.start_shard(shard.into(), total.into()).await
}

/// Passes on each event, and tells the watch of it.
struct Relay {
    connection: Arc<Connection>,
    signs: mpsc::UnboundedSender<Sign>,
    has_heard: Arc<AtomicBool>,
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, _: Context, event: Event) {
        match event {
            Event::Ready(_) | Event::Resumed(_) => _ = self.signs.send(Sign::Connected),
            _ => self.has_heard.store(true, Ordering::Relaxed),
        }
        self.connection.take(event);
    }
}
