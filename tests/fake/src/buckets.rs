//! Limits on the bot's calls, with the headers that announce them.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use axum::response::Response;
use tokio::time::Instant;

use super::faults::rate_limited;
use super::world::World;
use super::{Discord, Request};

const GLOBAL_CALLS_A_SECOND: usize = 50;

/// So many calls in each window of this length.
pub type Rate = (u32, Duration);

pub struct Buckets {
    for_channels: Rate,
    for_new_threads: Rate,
    /// For each channel and whether it is making threads: when its window ends, and the calls left in it.
    open: HashMap<(u64, bool), (Instant, u32)>,
    /// The last second's calls, if they are limited.
    global: Option<VecDeque<Instant>>,
}

impl Discord {
    pub fn limit_channels(&self, calls: u32, window: Duration) {
        let rate = (calls, window);
        self.world().buckets = Some(Buckets {
            for_channels: rate,
            for_new_threads: rate,
            open: HashMap::new(),
            global: None,
        });
    }

    /// Discord's global limit, and five calls in five seconds for each channel. It publishes no
    /// number for a route, so that one is from common experience.
    pub fn limit_like_discord(&self, for_new_threads: Rate) {
        self.world().buckets = Some(Buckets {
            for_channels: (5, Duration::from_secs(5)),
            for_new_threads,
            open: HashMap::new(),
            global: Some(VecDeque::new()),
        });
    }
}

impl World {
    pub fn within_limit(
        &mut self,
        request: &Request,
        respond: impl FnOnce(&mut Self) -> Response,
    ) -> Response {
        let is_by_token = request.is_callback() || request.path.starts_with("/webhooks/");
        let Some(buckets) = self.buckets.as_mut().filter(|_| !is_by_token) else {
            return respond(self);
        };
        let now = Instant::now();
        if let Some(recent) = &mut buckets.global {
            recent.retain(|&at| now - at < Duration::from_secs(1));
            if recent.len() >= GLOBAL_CALLS_A_SECOND {
                return rate_limited(1.0, true);
            }
            recent.push_back(now);
        }
        let Some(channel) = request.channel else {
            return respond(self);
        };
        let makes_thread = request.path.ends_with("/threads");
        let (calls, window) = if makes_thread {
            buckets.for_new_threads
        } else {
            buckets.for_channels
        };
        let (ends, left) = buckets
            .open
            .entry((channel.id, makes_thread))
            .or_insert((now, 0));
        if *ends <= now {
            (*ends, *left) = (now + window, calls);
        }
        let reset_after = (*ends - now).as_secs_f64();
        if *left == 0 {
            return rate_limited(reset_after, false);
        }
        *left -= 1;
        let headers = [
            ("x-ratelimit-limit", calls.to_string()),
            ("x-ratelimit-remaining", left.to_string()),
            (
                "x-ratelimit-reset-after",
                format!("{:.3}", reset_after + 0.0005),
            ),
        ];
        let mut response = respond(self);
        for (name, value) in headers {
            response
                .headers_mut()
                .insert(name, value.parse().expect("a number is a header"));
        }
        response
    }
}
