//! The store, for those who have a player waiting: within a time limit, and with failures logged.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::{Instant, timeout};

use super::Health;
use crate::session::Refusal;
use crate::session::clock::{Reason, Scope};
use crate::store::{self, Store};
use crate::support::metrics::Metrics;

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

    /// For work that may take long, and whose caller sees to its failure.
    pub fn unlimited(&self) -> &Store {
        &self.store
    }

    pub async fn query<'a, T, Query>(
        &'a self,
        query: impl FnOnce(&'a Store) -> Query,
    ) -> Result<T, Refusal>
    where
        Query: Future<Output = store::Result<T>>,
    {
        self.try_query(query).await.or(Err(Refusal::StoreFailed))
    }

    pub async fn try_query<'a, T, Query>(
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

    /// Finds out whether the database takes writes. Only this declares an outage, so a query that
    /// fails over its own rows stops no one else's clock.
    pub(super) async fn check(&self) {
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
