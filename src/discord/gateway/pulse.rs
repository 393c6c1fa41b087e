//! What the clocks need to know of any connection: whether it is up, and that it is still heard.

use std::time::Duration;

use serenity::all::ShardRunnerInfo;

use crate::lobby::Health;
use crate::session::clock::{Reason, Scope};

pub const WATCH_EVERY: Duration = Duration::from_millis(250);

/// How long a connection that is dropped has to say goodbye, and to hand over its last events.
pub const CLOSE_TIME: Duration = Duration::from_millis(100);

/// This uses at most half of the 120 events a minute that a connection may send.
pub const HEARTBEAT_GAP: Duration = Duration::from_secs(1);

/// Discord allows an early heartbeat. serenity keeps the sequence number to itself, so this has a
/// new session's null.
pub fn send_heartbeat(runner: &ShardRunnerInfo) {
    runner
        .runner_tx
        .websocket_message(r#"{"op":1,"d":null}"#.into());
}

/// A runner's latency changes with each answered heartbeat, which leaves no other trace.
#[derive(Default)]
pub struct Latency(Option<Duration>);

impl Latency {
    /// Says whether a heartbeat has been answered since it was last asked.
    pub fn has_news(&mut self, latest: Option<Duration>) -> bool {
        std::mem::replace(&mut self.0, latest) != latest && latest.is_some()
    }
}

pub fn note_connected(health: &Health, shard: u16, is_connected: bool) {
    if is_connected {
        health.resume(Scope::Shard(shard), Reason::Disconnected);
    } else if health.pause(Scope::Shard(shard), Reason::Disconnected) {
        tracing::warn!(
            shard,
            "lost the connection to Discord; clocks wait until it is back"
        );
    }
}
