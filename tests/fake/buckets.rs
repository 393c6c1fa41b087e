//! A limit on the calls to each channel, with the headers that announce it.

use std::collections::HashMap;
use std::time::Duration;

use axum::response::Response;
use tokio::time::Instant;

use super::faults::rate_limited;
use super::world::World;
use super::{Discord, Request};

pub struct Buckets {
    calls: u32,
    window: Duration,
    /// When each channel's window ends, and the calls that are left in it.
    open: HashMap<u64, (Instant, u32)>,
}

impl Discord {
    pub fn limit_channels(&self, calls: u32, window: Duration) {
        self.world().buckets = Some(Buckets {
            calls,
            window,
            open: HashMap::new(),
        });
    }
}

impl World {
    pub fn within_limit(
        &mut self,
        request: &Request,
        respond: impl FnOnce(&mut Self) -> Response,
    ) -> Response {
        let channel = request
            .channel
            .filter(|_| request.path.starts_with("/channels/"));
        let (Some(buckets), Some(channel)) = (&mut self.buckets, channel) else {
            return respond(self);
        };
        let now = Instant::now();
        let (ends, left) = buckets.open.entry(channel.id).or_insert((now, 0));
        if *ends <= now {
            (*ends, *left) = (now + buckets.window, buckets.calls);
        }
        let reset_after = (*ends - now).as_secs_f64();
        if *left == 0 {
            return rate_limited(reset_after, false);
        }
        *left -= 1;
        let headers = [
            ("x-ratelimit-limit", buckets.calls.to_string()),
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
