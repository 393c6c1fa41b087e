//! Staying within Discord's rate limits, on the routes that use the bot's own token.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::RatelimitingBucket;
use tokio::time::{Instant, sleep_until};

use crate::session::ServerId;

/// Discord allows a bot 50 requests a second, over all its processes.
const GAP: Duration = Duration::from_millis(21);

/// No wait that Discord asks for is taken to be longer.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);

#[derive(Clone, Copy)]
struct Bucket {
    limit: u32,
    remaining: u32,
    window: Duration,
    reset: Instant,
}

pub struct Pacer {
    gap: Duration,
    /// When the next request may go. Waiting for this lock is the queue.
    next: tokio::sync::Mutex<Instant>,
    paused_until: parking_lot::Mutex<Instant>,
    buckets: DashMap<RatelimitingBucket, Bucket>,
    /// Each server has one request at a time in that queue, so that servers take turns.
    doors: DashMap<Option<ServerId>, Arc<tokio::sync::Mutex<()>>>,
}

impl Pacer {
    pub fn new() -> Self {
        Self {
            gap: GAP,
            next: Instant::now().into(),
            paused_until: Instant::now().into(),
            buckets: DashMap::new(),
            doors: DashMap::new(),
        }
    }

    pub fn share(&mut self, own_shards: usize, all_shards: u16) {
        self.gap = GAP * u32::from(all_shards) / own_shards as u32;
    }

    /// Waits until both the route's limit and the global one allow a request.
    pub async fn take_turn(&self, bucket: RatelimitingBucket, server: Option<ServerId>) {
        while let Some(reset) = self.take_from(bucket) {
            sleep_until(reset).await;
        }
        let door = self.doors.entry(server).or_default().clone();
        let _first_of_its_server = door.lock().await;
        let mut next = self.next.lock().await;
        let turn = || (*next).max(*self.paused_until.lock());
        while turn() > Instant::now() {
            sleep_until(turn()).await;
        }
        *next = Instant::now() + self.gap;
    }

    /// Uses up one of a bucket's requests, or else says when it has more.
    fn take_from(&self, bucket: RatelimitingBucket) -> Option<Instant> {
        let mut bucket = self.buckets.get_mut(&bucket)?;
        let now = Instant::now();
        if now >= bucket.reset {
            bucket.remaining = bucket.limit.max(1);
            bucket.reset = now + bucket.window;
        }
        let Some(remaining) = bucket.remaining.checked_sub(1) else {
            return Some(bucket.reset);
        };
        bucket.remaining = remaining;
        None
    }

    pub fn learn(&self, bucket: RatelimitingBucket, headers: &HeaderMap) {
        let [limit, remaining, reset_after] = [
            "x-ratelimit-limit",
            "x-ratelimit-remaining",
            "x-ratelimit-reset-after",
        ]
        .map(|name| number(headers, name));
        if let (Some(limit), Some(remaining), Some(window)) =
            (limit, remaining, reset_after.and_then(seconds))
        {
            let (limit, remaining) = (limit as u32, remaining as u32);
            self.note(
                bucket,
                Bucket {
                    limit,
                    remaining,
                    window,
                    reset: Instant::now() + window,
                },
            );
        }
    }

    /// Holds back a route, or all of them, after a 429.
    pub fn pause(&self, bucket: RatelimitingBucket, wait: Duration, global: bool) {
        let reset = Instant::now() + wait;
        if global {
            let mut paused_until = self.paused_until.lock();
            *paused_until = reset.max(*paused_until);
        } else {
            self.note(
                bucket,
                Bucket {
                    limit: 1,
                    remaining: 0,
                    window: Duration::ZERO,
                    reset,
                },
            );
        }
    }

    /// Answers come in any order, so none cuts short a wait that another has asked for.
    fn note(&self, bucket: RatelimitingBucket, new: Bucket) {
        let mut known = self.buckets.entry(bucket).or_insert(new);
        let is_waiting = known.remaining == 0 && known.reset > Instant::now();
        if !is_waiting || (new.remaining == 0 && new.reset > known.reset) {
            *known = new;
        }
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        self.buckets.retain(|_, bucket| bucket.reset > now);
        self.doors.retain(|_, door| Arc::strong_count(door) > 1);
    }
}

pub fn retry_after(in_body: Option<f64>, headers: &HeaderMap) -> Duration {
    in_body
        .or_else(|| number(headers, "retry-after"))
        .and_then(seconds)
        .unwrap_or(Duration::from_secs(1))
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(seconds: f64) -> Option<Duration> {
    Some(Duration::try_from_secs_f64(seconds).ok()?.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_process_with_half_the_shards_sends_under_half_the_requests() {
        let (mut pacer, start, mut sent) = (Pacer::new(), Instant::now(), 0);
        pacer.share(2, 4);
        while start.elapsed() < Duration::from_secs(1) {
            pacer
                .take_turn(Route::Gateway.ratelimiting_bucket(), None)
                .await;
            sent += 1;
        }
        assert_eq!(sent, 25, "24 within the second, and the one that ended it");
    }

    #[tokio::test(start_paused = true)]
    async fn one_servers_backlog_does_not_hold_up_another_server() {
        let pacer = Pacer::new();
        let start = Instant::now();
        let wait_of = async |server| {
            let bucket = Route::Gateway.ratelimiting_bucket();
            pacer.take_turn(bucket, Some(ServerId(server))).await;
            start.elapsed()
        };
        let backlog = futures_util::future::join_all((0..25).map(|_| wait_of(1)));
        let (backlog, other) = tokio::join!(backlog, wait_of(2));
        assert_eq!(backlog.last(), Some(&(25 * GAP)));
        assert_eq!(other, 2 * GAP);
    }

    #[tokio::test(start_paused = true)]
    async fn a_later_answer_does_not_shorten_the_wait_after_a_429() {
        let (bucket, wait) = (Route::Gateway.ratelimiting_bucket(), Duration::from_secs(9));
        for global in [false, true] {
            let (pacer, start) = (Pacer::new(), Instant::now());
            pacer.pause(bucket, wait, global);
            pacer.pause(bucket, wait / 3, global);
            pacer.note(
                bucket,
                Bucket {
                    limit: 5,
                    remaining: 4,
                    window: wait * 2,
                    reset: start + wait * 2,
                },
            );
            pacer.take_turn(bucket, None).await;
            assert_eq!(start.elapsed(), wait);
        }
    }
}
