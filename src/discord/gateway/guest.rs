//! Listening on a host's connection, which is the host's to keep alive.
//!
//! The host may have more shards than the game was told of. One of the game's then stands for all
//! those whose number leaves that remainder, and is only as well as the worst of them.

use std::collections::HashMap;
use std::sync::Arc;

use serenity::all::{ConnectionStage, Context, Event, RawEventHandler, ShardId, ShardManager};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::events::Events;
use super::pulse::{self, HEARTBEAT_GAP, Latency, WATCH_EVERY};
use crate::discord::bot::Bot;
use crate::session::Moment;
use crate::session::clock::Scope;

/// Passes on the host's events, until the game is stopping.
pub struct Relay {
    pub bot: Arc<Bot>,
    pub events: Events,
    pub stopping: CancellationToken,
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, cx: Context, event: Event) {
        // A connection can die and be replaced between two looks at it.
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            let shard = Scope::Shard(own_shard(&self.bot, cx.shard_id));
            self.bot.health.interrupt(shard, self.bot.time.now());
        }
        if !self.stopping.is_cancelled() {
            self.events.take(event);
        }
    }
}

fn own_shard(bot: &Bot, hosts: ShardId) -> u16 {
    (hosts.0 % u32::from(bot.shards.total)) as u16
}

/// One of the host's shards.
#[derive(Default)]
struct HostShard {
    latency: Latency,
    heard: Option<Moment>,
    asked: Option<Instant>,
}

/// Stops the clocks while the host is disconnected, and gets the heartbeats that time-outs wait for.
pub async fn watch(bot: Arc<Bot>, manager: Arc<ShardManager>) {
    let mut seen = HashMap::<ShardId, HostShard>::new();
    let mut told = HashMap::new();
    loop {
        sleep(WATCH_EVERY).await;
        let runners = manager.runners.lock().await;
        for (id, runner) in runners.iter() {
            let seen = seen.entry(*id).or_default();
            if seen.latency.has_news(runner.latency) {
                seen.heard = Some(bot.time.now());
            }
            let may_ask = seen
                .asked
                .is_none_or(|asked| asked.elapsed() >= HEARTBEAT_GAP);
            if may_ask
                && runner.stage == ConnectionStage::Connected
                && bot.health.awaits_heartbeat(own_shard(&bot, *id))
            {
                seen.asked = Some(Instant::now());
                pulse::send_heartbeat(runner);
            }
        }
        for shard in bot.shards.own() {
            let parts = || seen.iter().filter(|&(&id, _)| own_shard(&bot, id) == shard);
            // A shard that is logging in again has no runner.
            let stages = parts().map(|(id, _)| runners.get(id).map(|runner| runner.stage));
            let is_connected = stages
                .map(|stage| stage == Some(ConnectionStage::Connected))
                .min();
            pulse::note_connected(&bot.health, shard, is_connected == Some(true));
            if let Some(Some(heard)) = parts().map(|(_, seen)| seen.heard).min()
                && told.insert(shard, heard) != Some(heard)
            {
                bot.health.hear(shard, heard);
            }
        }
    }
}
