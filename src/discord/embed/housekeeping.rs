//! The loops that run beside the games. None of them has anything to lose in a crash, as whatever
//! must be done once is a job.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::Event;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use crate::discord::services::Services;
use crate::rating::RANK_LASTS_DAYS;
use crate::session::{DAY, HOUR, MINUTE, Moment};
use crate::store::{self, Database, Store};

const COUNT_EVERY: Duration = Duration::from_secs(1);

/// At a login the servers come one after another, and are gathered for this long.
const GATHER_TIME: Duration = Duration::from_millis(100);

/// An ended session that is in no one's history is kept this long, for its Rematch and Review buttons.
const UNRECORDED_LIFE: Duration = DAY.saturating_mul(30);

/// A session's message is worth bringing up to date for this long after its end.
const UNSHOWN_LIFE: Duration = DAY;

/// These end a loop's sleep when the gateway brings what it has been waiting for.
#[derive(Default)]
pub struct Wakers {
    calendar: Notify,
    tidy: Notify,
}

impl Wakers {
    pub fn note(&self, event: &Event) {
        match event {
            Event::Ready(_) => {
                self.calendar.notify_one();
                self.tidy.notify_one();
            }
            Event::GuildCreate(_) => self.calendar.notify_one(),
            _ => {}
        }
    }
}

/// Each second, counts the live games for the metrics.
pub async fn count_games(services: Arc<Services>) {
    loop {
        services
            .metrics
            .live_games
            .set(services.lobby.session_count() as i64);
        sleep(COUNT_EVERY).await;
    }
}

/// Each minute, gives every server that is there the jobs of the day and the month.
pub async fn follow_calendar(services: Arc<Services>, wakers: Arc<Wakers>) {
    loop {
        let mut servers = services.servers.with_bot();
        servers.retain(|&server| !services.health.is_unavailable(server));
        // After a failure, the next round tries again.
        let _ = services
            .jobs
            .add_recurring(&servers, services.time.now())
            .await;
        services.lobby.sweep();
        services.rest.sweep();
        if timeout(MINUTE, wakers.calendar.notified()).await.is_ok() {
            sleep(GATHER_TIME).await;
        }
    }
}

/// Each hour and at each login, erases what is no longer needed.
pub async fn tidy(services: Arc<Services>, database: Arc<Database>, wakers: Arc<Wakers>) {
    loop {
        let now = services.time.now();
        if let Err(error) = erase_old(database.unlimited(), now).await {
            tracing::warn!(%error, "could not erase old games; trying again in an hour");
        }
        let is_connected = |server| {
            services
                .health
                .shards()
                .contains(&(services.shards.of(Some(server)), true))
        };
        services.servers.erase_left(now, is_connected).await;
        if timeout(HOUR, wakers.tidy.notified()).await.is_ok() {
            sleep(GATHER_TIME).await;
        }
    }
}

async fn erase_old(store: &Store, now: Moment) -> store::Result<()> {
    store.erase_unrecorded(now - UNRECORDED_LIFE).await?;
    store.erase_marks(now).await?;
    store.unrank_idle(now - RANK_LASTS_DAYS * DAY).await?;
    store.abandon_unshown(now - UNSHOWN_LIFE).await
}
