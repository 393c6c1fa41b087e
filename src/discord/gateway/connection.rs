//! What both kinds of connection report: their events, whether each shard is up, and when it last
//! had a heartbeat answered.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serenity::all::ShardRunnerInfo;
use tokio::sync::{mpsc, watch};

use super::event::{Event, Events, Incoming};
use crate::session::clock::{Reason, Scope};
use crate::session::{Moment, ServerId};
use crate::support::health::Health;
use crate::support::shards::Shards;
use crate::support::time::Time;

/// serenity announces no answer to a heartbeat, so its shards are looked at this often.
pub const WATCH_EVERY: Duration = Duration::from_millis(250);

/// A connection that is dropped has this long to say goodbye, and to hand over its last events.
pub const CLOSE_TIME: Duration = Duration::from_millis(100);

/// Early heartbeats are at least this far apart, so that they use at most half of the 120 events a
/// minute that a connection may send.
pub const HEARTBEAT_GAP: Duration = Duration::from_secs(1);

pub struct Connection {
    events: mpsc::UnboundedSender<Incoming>,
    /// Each shard had its last heartbeat answered at this moment, and so had got every earlier
    /// move. Any other event may be part of a replay, in which a move is still to come.
    heard: HashMap<u16, watch::Sender<Moment>>,
    pub(super) shards: Shards,
    health: Arc<Health>,
    pub(super) time: Time,
}

impl Connection {
    pub fn new(shards: Shards, health: Arc<Health>, time: Time) -> (Arc<Self>, Events) {
        let (events, receiver) = mpsc::unbounded_channel();
        let never = |shard| (shard, watch::Sender::new(Moment::LONG_AGO));
        let heard = shards.own().map(never).collect();
        (
            Arc::new(Self {
                events,
                heard,
                shards,
                health,
                time,
            }),
            Events::new(receiver),
        )
    }

    /// Waits until a server's events up to `moment` are known to have arrived. While anyone waits
    /// here, [`Self::is_awaited`] has the shard send early heartbeats.
    pub async fn until_heard(&self, server: Option<ServerId>, moment: Moment) {
        let mut heard = self.heard[&self.shards.hearing(server)].subscribe();
        // This cannot fail, as the sender lives as long as `self`.
        let _ = heard.wait_for(|&heard| heard >= moment).await;
    }

    pub(super) fn is_awaited(&self, shard: u16) -> bool {
        self.heard
            .get(&shard)
            .is_some_and(|heard| heard.receiver_count() > 0)
    }

    pub(super) fn note_heard(&self, shard: u16, at: Moment) {
        if let Some(heard) = self.heard.get(&shard) {
            heard.send_if_modified(|heard| std::mem::replace(heard, at) != at);
        }
    }

    pub(super) fn note_connected(&self, shard: u16, is_connected: bool) {
        if is_connected {
            self.health
                .resume(Scope::Shard(shard), Reason::Disconnected);
        } else if self.health.pause(Scope::Shard(shard), Reason::Disconnected) {
            tracing::warn!(
                shard,
                "lost the connection to Discord; clocks wait until it is back"
            );
        }
    }

    /// Notes that a shard may have been away for a moment, though no one saw it go.
    pub(super) fn note_reconnected(&self, shard: u16) {
        self.health.interrupt(Scope::Shard(shard), self.time.now());
    }

    /// Hands one of serenity's events from a shard's thread to the bot's.
    pub(super) fn take(&self, event: serenity::all::Event) {
        self.send(event.into());
    }

    /// Notes that serenity has left a channel that it cannot read out of a server's list.
    pub fn note_dropped_channel(&self) {
        self.send(Incoming::Read(Event::ChannelDropped));
    }

    fn send(&self, incoming: Incoming) {
        // The receiver goes only when the bot does.
        let _ = self.events.send(incoming);
    }
}

/// Sends an early heartbeat, which Discord allows. serenity keeps the sequence number to itself, so the
/// heartbeat has a new session's null.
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
