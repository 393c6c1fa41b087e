//! Getting the lock on this process's games, and keeping it.

use std::time::Duration;

use tokio::time::sleep;

use crate::store::{self, Ownership, Store};
use crate::support::shards::Shards;

const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Waits until no other process has any of these shards' games, or has another format.
pub async fn wait(store: &Store, shards: Shards) -> store::Result<Ownership> {
    tracing::warn!("another process is running these games; waiting to take over when it ends");
    // A standby outlasts a database that is away, so a failure here only costs the line.
    if let Ok(false) = store.is_current().await {
        tracing::warn!("the database will be upgraded once every older process has stopped");
    }
    loop {
        // The tries come at uneven times, so that two waiting processes do not keep getting in each
        // other's way.
        sleep(CHECK_EVERY.mul_f64(rand::random_range(0.3..1.0))).await;
        match store.claim(shards).await {
            Ok(Some(ownership)) => return Ok(ownership),
            Err(newer @ store::Error::Newer(_)) => return Err(newer),
            Ok(None) | Err(_) => {}
        }
    }
}

/// Returns if another process gets the games. While the database is down no other can, so the bot
/// stays to apologise.
pub async fn until_ousted(ownership: &mut Ownership, store: &Store, shards: Shards) {
    loop {
        sleep(CHECK_EVERY).await;
        if ownership.is_held().await {
            continue;
        }
        match store.claim(shards).await {
            Ok(Some(regained)) => *ownership = regained,
            // After a mere stall, it is our own connection that still has the lock.
            Ok(None) if ownership.is_held().await => {}
            Ok(None) | Err(store::Error::Newer(_)) => {
                return tracing::warn!("another process has taken over these games");
            }
            Err(_) => {}
        }
    }
}
