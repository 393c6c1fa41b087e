//! The wall clock. The rooms that decide things are told the time.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use crate::session::Moment;

/// Where a service reads the time, so that a test can bring its own.
#[derive(Clone)]
pub struct Time(Arc<dyn Fn() -> Moment + Send + Sync>);

impl Time {
    pub fn system() -> Self {
        let since_1970 = || SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        Self(Arc::new(move || Moment::LONG_AGO + since_1970()))
    }

    /// Returns a time that is whatever the cell holds.
    #[cfg(test)]
    pub fn set_by(cell: Arc<parking_lot::Mutex<Moment>>) -> Self {
        Self(Arc::new(move || *cell.lock()))
    }

    pub fn now(&self) -> Moment {
        self.0()
    }
}

/// Waits for something that is about to happen and sends no signal, but no longer than `patience`.
pub async fn until(patience: Duration, has_happened: impl Fn() -> bool) {
    const LOOK_EVERY: Duration = Duration::from_millis(10);
    let start = tokio::time::Instant::now();
    while !has_happened() && start.elapsed() < patience {
        tokio::time::sleep(LOOK_EVERY).await;
    }
}

impl From<Moment> for SystemTime {
    fn from(moment: Moment) -> Self {
        Self::UNIX_EPOCH + Duration::from_millis(moment.0)
    }
}

/// Tries a write each second until it holds. It is for one that follows something done in Discord,
/// which must not be done a second time.
pub async fn until_ok<Error, Write>(write: impl Fn() -> Write)
where
    Write: Future<Output = Result<(), Error>>,
{
    while write().await.is_err() {
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}
