//! Staying within Discord's rate limits, on the routes that use the bot's own token.
//!
//! A route's limit is learned only from its answers. So each bucket sends one request at a time, and
//! knows from the last answer whether it may send the next.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::{RatelimitingBucket, Route};
use tokio::sync::{Mutex, OwnedMutexGuard};
use tokio::time::{Instant, sleep_until};

use crate::session::ServerId;
use crate::support::shards::Shards;

/// Discord allows a bot 50 requests a second, over all its processes.
const GAP: Duration = Duration::from_millis(21);

/// No wait that Discord asks for is taken to be longer.
const LONGEST_WAIT: Duration = Duration::from_hours(1);

/// The requests that may share a limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bucket(RatelimitingBucket);

impl Bucket {
    /// Returns a route's bucket. The routes of an interaction's token are outside the bot's limits, and
    /// have none.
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

/// Who is waiting for a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Priority {
    Player,
    /// Only one such request at a time stands in the global queue, so that however many there are,
    /// a player's waits for one turn at most.
    Background,
}

/// A queue that lets one request at a time go on to the next.
type Queue = Arc<Mutex<()>>;

pub struct Pacer {
    gap: Duration,
    /// Each bucket's next request may go at this time.
    buckets: DashMap<Bucket, Arc<Mutex<Instant>>>,
    /// Each server has one request at a time in the global queue, so that servers take turns.
    server_queues: DashMap<(Option<ServerId>, Priority), Queue>,
    background_queue: Queue,
    /// The next request of any bucket may go at this time. Those who wait for this lock are the global
    /// queue.
    next: Mutex<Instant>,
    paused_until: parking_lot::Mutex<Instant>,
}

/// The right to send one request. The bucket's next request waits until this is dropped.
pub struct Turn(OwnedMutexGuard<Instant>);

impl Pacer {
    /// A process that has only some of the shards gets that part of the global limit.
    pub fn new(shards: Shards) -> Self {
        Self {
            gap: GAP * u32::from(shards.total) / shards.own().len() as u32,
            buckets: DashMap::new(),
            server_queues: DashMap::new(),
            background_queue: Queue::default(),
            next: Instant::now().into(),
            paused_until: Instant::now().into(),
        }
    }

    /// Waits until both the bucket's limit and the global one allow a request.
    pub async fn take_turn(
        &self,
        bucket: Bucket,
        server: Option<ServerId>,
        priority: Priority,
    ) -> Turn {
        let open = || Arc::new(Instant::now().into());
        let bucket = self.buckets.entry(bucket).or_insert_with(open).clone();
        let queue_of = |priority| {
            self.server_queues
                .entry((server, priority))
                .or_default()
                .clone()
        };
        // The background's queue can be long, so a request in it does not hold its bucket, which a
        // board in the same channel may need. If the bucket is then busy, the request goes on as a
        // player's would.
        if priority == Priority::Background {
            let _first_of_its_server = queue_of(priority).lock_owned().await;
            let _first_in_the_background = self.background_queue.lock().await;
            self.pass_global_limit().await;
            if let Ok(held) = bucket.clone().try_lock_owned()
                && *held <= Instant::now()
            {
                return Turn(held);
            }
        }
        let held = bucket.lock_owned().await;
        if *held > Instant::now() {
            sleep_until(*held).await;
        }
        let _first_of_its_server = queue_of(Priority::Player).lock_owned().await;
        self.pass_global_limit().await;
        Turn(held)
    }

    async fn pass_global_limit(&self) {
        let mut next = self.next.lock().await;
        let turn = || (*next).max(*self.paused_until.lock());
        while turn() > Instant::now() {
            sleep_until(turn()).await;
        }
        *next = Instant::now() + self.gap;
    }

    /// Holds back every bucket. It never shortens a pause that is under way.
    pub fn pause(&self, wait: Duration) {
        let mut paused_until = self.paused_until.lock();
        *paused_until = (Instant::now() + wait).max(*paused_until);
    }

    pub fn sweep(&self) {
        let now = Instant::now();
        let is_waiting = |bucket: &Mutex<Instant>| bucket.try_lock().is_ok_and(|next| *next > now);
        self.buckets
            .retain(|_, bucket| Arc::strong_count(bucket) > 1 || is_waiting(bucket));
        self.server_queues
            .retain(|_, queue| Arc::strong_count(queue) > 1);
    }
}

impl Turn {
    /// Holds back the bucket if an answer says that its limit is used up.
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

    fn channel(id: u64) -> Bucket {
        Bucket::of(Route::ChannelMessages {
            channel_id: id.into(),
        })
        .unwrap()
    }

    #[tokio::test(start_paused = true)]
    async fn a_process_with_half_the_shards_sends_under_half_the_requests() {
        let pacer = Pacer::new(Shards {
            first: 0,
            last: 1,
            total: 4,
        });
        let start = Instant::now();
        let mut sent = 0;
        while start.elapsed() < Duration::from_secs(1) {
            pacer.take_turn(channel(1), None, Priority::Player).await;
            sent += 1;
        }
        assert_eq!(sent, 25, "24 within the second, and the one that ended it");
    }

    #[tokio::test(start_paused = true)]
    async fn one_servers_backlog_does_not_hold_up_another_server() {
        let pacer = Pacer::new(Shards::ONE);
        let start = Instant::now();
        let wait_of = async |server, id| {
            pacer
                .take_turn(channel(id), Some(ServerId(server)), Priority::Player)
                .await;
            start.elapsed()
        };
        let backlog = futures_util::future::join_all((1..=25).map(|id| wait_of(1, id)));
        let (backlog, other) = tokio::join!(backlog, wait_of(2, 99));
        assert_eq!(backlog.last(), Some(&(25 * GAP)));
        assert_eq!(other, 2 * GAP);
    }

    #[tokio::test(start_paused = true)]
    async fn a_player_waits_one_turn_behind_any_background_even_in_the_same_channel() {
        let pacer = Pacer::new(Shards::ONE);
        let start = Instant::now();
        let wait_of = async |id, priority| {
            pacer
                .take_turn(channel(id), Some(ServerId(id)), priority)
                .await;
            start.elapsed()
        };
        let posts =
            futures_util::future::join_all((1..=25).map(|id| wait_of(id, Priority::Background)));
        let (posts, board) = tokio::join!(posts, wait_of(25, Priority::Player));
        assert_eq!(posts.last(), Some(&(25 * GAP)));
        assert_eq!(board, 2 * GAP);
    }

    #[tokio::test(start_paused = true)]
    async fn background_requests_that_share_a_bucket_all_get_their_turn() {
        let pacer = Pacer::new(Shards::ONE);
        let send = async |server| {
            let turn = pacer.take_turn(channel(1), Some(ServerId(server)), Priority::Background);
            let _turn = turn.await;
            tokio::time::sleep(Duration::from_secs(1)).await;
        };
        let start = Instant::now();
        tokio::join!(send(1), send(1), send(2));
        assert_eq!(start.elapsed().as_secs(), 3);
    }

    #[tokio::test(start_paused = true)]
    async fn a_background_request_never_holds_its_bucket_through_a_backlog() {
        let pacer = Pacer::new(Shards::ONE);
        let turn =
            |id, server, priority| pacer.take_turn(channel(id), Some(ServerId(server)), priority);
        let in_background = async |id, server| drop(turn(id, server, Priority::Background).await);
        let busy = turn(1, 1, Priority::Player).await;
        let boards = async {
            tokio::time::sleep(3 * GAP).await;
            drop(busy);
            let start = Instant::now();
            turn(1, 1, Priority::Player).await;
            start.elapsed()
        };
        let backlog = futures_util::future::join_all((3..100).map(|id| in_background(id, id)));
        let (.., wait) =
            tokio::join!(biased; in_background(1, 1), in_background(2, 1), backlog, boards);
        assert!(wait <= 5 * GAP, "{wait:?}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_later_answer_does_not_shorten_the_wait_after_a_429() {
        let wait = Duration::from_secs(9);
        let pacer = Pacer::new(Shards::ONE);
        let start = Instant::now();
        let mut turn = pacer.take_turn(channel(1), None, Priority::Player).await;
        turn.pause(wait);
        turn.pause(wait / 3);
        drop(turn);
        pacer.sweep();
        pacer.take_turn(channel(1), None, Priority::Player).await;
        assert_eq!(start.elapsed(), wait);

        pacer.pause(wait);
        pacer.pause(wait / 3);
        pacer.take_turn(channel(2), None, Priority::Player).await;
        assert_eq!(start.elapsed(), 2 * wait);
    }
}
