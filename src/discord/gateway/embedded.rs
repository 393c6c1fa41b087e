//! Listening on an embedding bot's connection, which is that bot's to keep alive.
//!
//! That bot may have more shards than the game was told of. One of the game's then stands for all
//! those whose number leaves that remainder, and is only as well as the worst of them.

use std::collections::HashMap;
use std::sync::Arc;

use serenity::all::{ConnectionStage, Context, Event, RawEventHandler, ShardId, ShardManager};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::Connection;
use super::connection::{HEARTBEAT_GAP, Latency, WATCH_EVERY, send_heartbeat};
use crate::session::Moment;

/// Passes on the embedding bot's events, until the game is stopping.
pub struct Relay {
    pub connection: Arc<Connection>,
    pub stopping: CancellationToken,
}

#[serenity::async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, cx: Context, event: Event) {
        // A connection can die and be replaced between two looks at it.
        if matches!(event, Event::Ready(_) | Event::Resumed(_)) {
            self.connection
                .note_reconnected(own_shard(&self.connection, cx.shard_id));
        }
        if !self.stopping.is_cancelled() {
            self.connection.take(event);
        }
    }
}

fn own_shard(connection: &Connection, theirs: ShardId) -> u16 {
    (theirs.0 % u32::from(connection.shards.total)) as u16
}

/// One of the embedding bot's shards.
#[derive(Default)]
struct TheirShard {
    latency: Latency,
    heard: Option<Moment>,
    asked: Option<Instant>,
}

/// Stops the clocks while the embedding bot is disconnected, and gets the heartbeats that time-outs wait for.
pub async fn watch(connection: Arc<Connection>, manager: Arc<ShardManager>) {
    let mut seen = HashMap::<ShardId, TheirShard>::new();
    loop {
        sleep(WATCH_EVERY).await;
        let runners = manager.runners.lock().await;
        for (id, runner) in runners.iter() {
            let seen = seen.entry(*id).or_default();
            if seen.latency.has_news(runner.latency) {
                seen.heard = Some(connection.time.now());
            }
            let may_ask = seen
                .asked
                .is_none_or(|asked| asked.elapsed() >= HEARTBEAT_GAP);
            if may_ask
                && runner.stage == ConnectionStage::Connected
                && connection.is_awaited(own_shard(&connection, *id))
            {
                seen.asked = Some(Instant::now());
                send_heartbeat(runner);
            }
        }
        for shard in connection.shards.own() {
            let parts = || {
                seen.iter()
                    .filter(|&(&id, _)| own_shard(&connection, id) == shard)
            };
            // A shard that is logging in again has no runner.
            let stages = parts().map(|(id, _)| runners.get(id).map(|runner| runner.stage));
            let is_connected = stages
                .map(|stage| stage == Some(ConnectionStage::Connected))
                .min();
            connection.note_connected(shard, is_connected == Some(true));
            if let Some(Some(heard)) = parts().map(|(_, seen)| seen.heard).min() {
                connection.note_heard(shard, heard);
            }
        }
    }
}
