//! Waiting out a ban of the bot's address, under which Discord refuses every request.
//!
//! Each refused request counts towards the next ban. So all calls wait, and when the time is up one of
//! them is the trial that finds out whether the ban is over.

use std::sync::Arc;
use std::time::Duration;

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use tokio::sync::watch;
use tokio::time::{Instant, timeout_at};

use crate::session::clock::{Reason, Scope};
use crate::session::{DAY, MINUTE};
use crate::support::health::Health;

/// If a trial has had no answer in this time, another call takes its place.
const TRIAL_TIME: Duration = Duration::from_secs(10);

pub struct Ban {
    /// While there is a ban, the next trial may go at this time.
    next_trial: watch::Sender<Option<Instant>>,
    health: Arc<Health>,
}

/// Returns how long an answer asks the bot to wait, if it tells of a ban. Discord's ordinary limits
/// always come with headers of their own.
pub fn wait_asked(status: StatusCode, headers: &HeaderMap) -> Option<Duration> {
    let is_ordinary = headers
        .keys()
        .any(|name| name.as_str().starts_with("x-ratelimit-"));
    let asked = || Duration::try_from_secs_f64(super::pace::number(headers, "retry-after")?).ok();
    (status == StatusCode::TOO_MANY_REQUESTS && !is_ordinary)
        .then(|| asked().map_or(MINUTE, |wait| wait.clamp(Duration::from_secs(1), DAY)))
}

impl Ban {
    pub fn new(health: Arc<Health>) -> Self {
        Self {
            next_trial: watch::Sender::new(None),
            health,
        }
    }

    pub fn is_on(&self) -> bool {
        self.next_trial.borrow().is_some()
    }

    /// Waits until a call may go, and says whether it is the trial.
    pub async fn wait(&self) -> bool {
        let mut news = self.next_trial.subscribe();
        loop {
            let Some(next_trial) = *news.borrow_and_update() else {
                return false;
            };
            if next_trial <= Instant::now() {
                self.next_trial
                    .send_replace(Some(Instant::now() + TRIAL_TIME));
                return true;
            }
            // Whether it is the time or news that ends the wait, the loop looks again.
            let _ = timeout_at(next_trial, news.changed()).await;
        }
    }

    /// Notes an answer that tells of a ban. No one's time runs out until it ends.
    pub fn note(&self, wait: Duration) {
        self.next_trial.send_replace(Some(Instant::now() + wait));
        if self.health.pause(Scope::Process, Reason::Banned) {
            let wait = jiff::SignedDuration::from_secs(wait.as_secs() as i64);
            tracing::error!(
                "Discord has banned this machine's address, perhaps for another program's requests; \
                 all calls and clocks wait, and the next try is in {wait:#}"
            );
        }
    }

    /// Notes that the trial got through.
    pub fn end(&self) {
        self.next_trial.send_replace(None);
        if self.health.resume(Scope::Process, Reason::Banned) {
            tracing::info!("the ban of this machine's address has ended");
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::support::time::Time;

    #[tokio::test(start_paused = true)]
    async fn without_a_stated_wait_one_call_tries_each_minute_and_the_rest_follow_its_success() {
        let ban = Ban::new(Health::new(Time::system()).into());
        let wait = wait_asked(StatusCode::TOO_MANY_REQUESTS, &HeaderMap::new()).unwrap();
        let start = Instant::now();
        ban.note(wait);
        let call = async || {
            let is_trial = ban.wait().await;
            match start.elapsed() {
                early if early < 3 * MINUTE => ban.note(wait),
                _ => ban.end(),
            }
            (start.elapsed().as_secs(), is_trial)
        };
        let mut sent = join_all([(); 5].map(|()| call())).await;
        sent.sort_by_key(|&(at, is_trial)| (at, !is_trial));
        assert_eq!(
            sent,
            [
                (60, true),
                (120, true),
                (180, true),
                (180, false),
                (180, false)
            ]
        );
    }
}
