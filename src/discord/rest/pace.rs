//! Staying within Discord's rate limits, on the routes that use the bot's own token.
//!
//! A route's limit is learned only from its answers. So each lane sends one request at a time, and
//! knows from the last answer whether it may send the next.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::{RatelimitingBucket, Route};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until};

use crate::session::ServerId;

/// Discord allows a bot 50 requests a second, over all its processes.
const GAP: Duration = Duration::from_millis(21);

/// No wait that Discord asks for is taken to be longer.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// The requests that may share a limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Lane(RatelimitingBucket);

impl Lane {
    /// The routes of an interaction's token are outside the bot's limits, and have none.
    pub fn of(route: Route) -> Option<Self> {
        let route = match route {
            Route::InteractionResponse { .. }
            | Route::WebhookOriginalInteractionResponse { .. }
            | Route::WebhookFollowupMessages { .. }
            | Route::WebhookFollowupMessage { .. } => return None,
            Route::ChannelMessage { channel_id, .. } => Route::ChannelMessages { channel_id },
            other => other,
        };
        Some(Self(route.ratelimiting_bucket()))
    }
}

pub struct Pacer {
    gap: Duration,
    /// When each lane's next request may go.
    lanes: DashMap<Lane, Arc<Mutex<Instant>>>,
    /// Each server has one request at a time in the global queue, so that servers take turns.
    doors: DashMap<Option<ServerId>, Arc<Mutex<()>>>,
    /// When the next request of all may go. Waiting for this lock is the global queue.
    next: Mutex<Instant>,
    paused_until: parking_lot::Mutex<Instant>,
}

/// The right to send one request. The lane's next waits until it is dropped.
pub struct Turn(OwnedMutexGuard<Instant>);

impl Pacer {
    pub fn new() -> Self {
        Self {
            gap: GAP,
            lanes: DashMap::new(),
            doors: DashMap::new(),
            next: Instant::now().into(),
            paused_until: Instant::now().into(),
        }
    }

    pub fn share(&mut self, own_shards: usize, all_shards: u16) {
        self.gap = GAP * u32::from(all_shards) / own_shards as u32;
    }

    /// Waits until both the lane's limit and the global one allow a request.
    pub async fn take_turn(&self, lane: Lane, server: Option<ServerId>) -> Turn {
        let open = || Arc::new(Instant::now().into());
        let lane = self.lanes.entry(lane).or_insert_with(open).clone();
        let lane = lane.lock_owned().await;
        if *lane > Instant::now() {
            sleep_until(*lane).await;
        }

        let door = self.doors.entry(server).or_default().clone();
        let _first_of_its_server = door.lock().await;
        let mut next = self.next.lock().await;
        let turn = || (*next).max(*self.paused_until.lock());
        while turn() > Instant::now() {
            sleep_until(turn()).await;
        }
        *next = Instant::now() + self.gap;
        Turn(lane)
    }

    /// Holds back every lane. It never shortens a pause that is under way.
    pub fn pause(&self, wait: Duration) {
        let mut paused_until = self.paused_until.lock();
        *paused_until = (Instant::now() + wait).max(*paused_until);
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        let is_waiting = |lane: &Mutex<Instant>| lane.try_lock().is_ok_and(|next| *next > now);
        self.lanes
            .retain(|_, lane| Arc::strong_count(lane) > 1 || is_waiting(lane));
        self.doors.retain(|_, door| Arc::strong_count(door) > 1);
    }
}

impl Turn {
    /// Holds back the lane if an answer says that its limit is used up.
    pub fn learn(&mut self, headers: &HeaderMap) {
        if number(headers, "x-ratelimit-remaining") == Some(0.0)
            && let Some(wait) = number(headers, "x-ratelimit-reset-after").and_then(seconds)
        {
            self.pause(wait);
        }
    }

    pub fn pause(&mut self, wait: Duration) {
        *self.0 = (Instant::now() + wait).max(*self.0);
    }
}

pub fn retry_after(in_body: Option<f64>, headers: &HeaderMap) -> Duration {
    let asked = in_body.or_else(|| number(headers, "retry-after"));
    asked.and_then(seconds).unwrap_or(Duration::from_secs(1))
}

pub fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn channel(id: u64) -> Lane {
        Lane::of(Route::ChannelMessages {
            channel_id: id.into(),
        })
        .unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn a_process_with_half_the_shards_sends_under_half_the_requests() {
        let mut pacer = Pacer::new();
        pacer.share(2, 4);
        let start = Instant::now();
        let mut sent = 0;
        while start.elapsed() < Duration::from_secs(1) {
            pacer.take_turn(channel(1), None).await;
            sent += 1;
        }
        assert_eq!(sent, 25, "24 within the second, and the one that ended it");
    }

    #[tokio::test(start_paused = true)]
    async fn one_servers_backlog_does_not_hold_up_another_server() {
        let pacer = Pacer::new();
        let start = Instant::now();
        let wait_of = async |server, id| {
            pacer.take_turn(channel(id), Some(ServerId(server))).await;
            start.elapsed()
        };
        let backlog = futures_util::future::join_all((1..=25).map(|id| wait_of(1, id)));
        let (backlog, other) = tokio::join!(backlog, wait_of(2, 99));
        assert_eq!(backlog.last(), Some(&(25 * GAP)));
        assert_eq!(other, 2 * GAP);
    }

    #[tokio::test(start_paused = true)]
    async fn a_later_answer_does_not_shorten_the_wait_after_a_429() {
        let wait = Duration::from_secs(9);
        let pacer = Pacer::new();
        let start = Instant::now();
        let mut turn = pacer.take_turn(channel(1), None).await;
        turn.pause(wait);
        turn.pause(wait / 3);
        drop(turn);
        pacer.sweep();
        pacer.take_turn(channel(1), None).await;
        assert_eq!(start.elapsed(), wait);

        pacer.pause(wait);
        pacer.pause(wait / 3);
        pacer.take_turn(channel(2), None).await;
        assert_eq!(start.elapsed(), 2 * wait);
    }
}
