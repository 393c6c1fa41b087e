//! The store, for those who have a player waiting: within a time limit, and with failures logged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::{self as store, Store};
use crate::session::clock::{Reason, Scope};
use crate::support::health::Health;
use crate::support::metrics::Metrics;

const CHECK_EVERY: Duration = Duration::from_secs(1);
const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);

/// After this long, a query is given up and the player gets an apology.
const TIME_LIMIT: Duration = Duration::from_secs(5);

pub struct Database {
    store: Store,
    health: Arc<Health>,
    metrics: Arc<Metrics>,
    /// A query has failed since the last check.
    has_failed: AtomicBool,
}

impl Database {
    pub fn new(store: Store, health: Arc<Health>, metrics: Arc<Metrics>) -> Self {
        Self {
            store,
            health,
            metrics,
            has_failed: AtomicBool::new(false),
        }
    }

    /// Returns the store with no time limit, for work that may take long and whose caller sees to its
    /// failure.
    pub fn unlimited(&self) -> &Store {
        &self.store
    }

    pub fn is_up(&self) -> bool {
        self.health.is_database_up()
    }

    /// Runs a query within the time limit. A failure is logged here, so a caller need not log it.
    pub async fn query<'a, T, Query>(
        &'a self,
        query: impl FnOnce(&'a Store) -> Query,
    ) -> store::Result<T>
    where
        Query: Future<Output = store::Result<T>>,
    {
        let start = Instant::now();
        // sqlx's futures are large, and would otherwise be part of every task that might run one.
        let result = in_time(Box::pin(query(&self.store))).await;
        self.metrics
            .store_seconds
            .observe(start.elapsed().as_secs_f64());
        match &result {
            Ok(_) | Err(store::Error::Conflict) => {}
            Err(error) => {
                tracing::error!(error = error.with_cure(), "the database failed");
                self.has_failed.store(true, Ordering::Relaxed);
            }
        }
        result
    }

    /// Notices when the database goes and comes back, and keeps SQLite's log short. It never returns.
    pub async fn watch(self: Arc<Self>) {
        let checks = async {
            loop {
                self.check().await;
                sleep(CHECK_EVERY).await;
            }
        };
        let checkpoints = async {
            loop {
                // A failure here is found, and logged, by the next check or the next move.
                let _ = self.store.checkpoint().await;
                sleep(CHECKPOINT_EVERY).await;
            }
        };
        tokio::join!(checks, checkpoints);
    }

    /// Finds out whether the database takes writes. Only this declares an outage, so a query that
    /// fails over its own rows stops no one else's clock.
    async fn check(&self) {
        let has_failed = self.has_failed.swap(false, Ordering::Relaxed);
        let probed = if has_failed || !self.health.is_database_up() {
            in_time(self.store.probe_disk()).await
        } else {
            in_time(self.store.probe()).await
        };
        match probed {
            Ok(()) if self.health.resume(Scope::Process, Reason::DatabaseDown) => {
                tracing::info!("the database is back");
            }
            Err(error) if self.health.pause(Scope::Process, Reason::DatabaseDown) => {
                let error = error.with_cure();
                tracing::error!(
                    error,
                    "the database is down; moves are refused until it is back"
                );
            }
            _ => {}
        }
    }
}

async fn in_time<T>(query: impl Future<Output = store::Result<T>>) -> store::Result<T> {
    timeout(TIME_LIMIT, query)
        .await
        .unwrap_or(Err(store::Error::Timeout))
}
