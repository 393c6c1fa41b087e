//! `tictactoe run`: wiring the bot together, and ending it in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::runtime::{Builder, Handle};
use tokio::time::{sleep, timeout};

use super::logging::Logging;
use crate::config::Config;
use crate::discord::{Bot, Gateway, Rest};
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::shards::Shards;
use crate::store::{Ownership, Store};

/// Together these stay within the five seconds that a shutdown may take.
const DISCONNECT_TIME: Duration = Duration::from_millis(500);
const FINISH_TIME: Duration = Duration::from_millis(3200);
const CLOSE_TIME: Duration = Duration::from_millis(600);

const LOCK_CHECK_EVERY: Duration = Duration::from_secs(1);

/// Why a term as the games' owner ended.
#[derive(PartialEq)]
enum Parting {
    Signalled,
    /// The database was away, and another process got the games first.
    Ousted,
}

pub fn run(config: &Config) -> Result<()> {
    config.token()?;
    let _logging = Logging::start(&config.log);
    loop {
        // Each term has its own runtimes, so that no task or socket of the last one lives on.
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let gateway = Builder::new_multi_thread()
            .worker_threads(1)
            .thread_name("gateway")
            .enable_all()
            .build()?;
        let parting = runtime.block_on(term(config, gateway.handle()));
        gateway.shutdown_background();
        runtime.shutdown_background();
        if parting? == Parting::Signalled {
            return Ok(());
        }
    }
}

async fn term(config: &Config, gateway_thread: &Handle) -> Result<Parting> {
    let mut signalled = std::pin::pin!(signal()?);
    let starting = async {
        let (metrics, api_url, location) = (
            Arc::new(Metrics::default()),
            &config.discord.api_url,
            config.database()?,
        );
        if let Some(address) = config.metrics.listen {
            metrics.serve(address.0).await?;
        }
        let mut rest = Rest::new(config.token()?, api_url, metrics.clone())?;
        let mut gateway = Gateway::find(&rest, api_url).await?;
        let shards = config.shards(gateway.advised_shards());
        rest.share_limit(shards);

        let cannot_open = || format!("cannot open the database at {location} (database.url)");
        let store = Store::open(&location).await.with_context(cannot_open)?;
        tracing::info!("keeping the games in {location}");
        let ownership = match store.claim(shards).await.with_context(cannot_open)? {
            Some(ownership) => ownership,
            None => {
                let ownership = stand_by(&store, shards).await;
                // The owner may have used up the day's logins meanwhile.
                gateway = Gateway::find(&rest, api_url).await.unwrap_or(gateway);
                ownership
            }
        };
        let (lobby, updates) = Lobby::start(store, shards, metrics.clone())
            .await
            .with_context(cannot_open)?;
        let bot = Bot::start(lobby.clone(), updates, rest, config.game, metrics);
        anyhow::Ok((
            gateway.connect(&bot, gateway_thread).await?,
            bot,
            lobby,
            ownership,
        ))
    };
    let (mut connection, bot, lobby, mut ownership) = tokio::select! {
        started = starting => started?,
        () = &mut signalled => return Ok(Parting::Signalled),
    };

    let parting = tokio::select! {
        failure = connection.run() => failure.map(|never| match never {}),
        () = keep(&mut ownership, &lobby.store, lobby.shards) => Ok(Parting::Ousted),
        () = signalled => Ok(Parting::Signalled),
    };
    tracing::info!("disconnecting");
    lobby.stop_clocks();
    // Whatever does not finish in time is repaired at the next start.
    let _ = timeout(DISCONNECT_TIME, connection.close()).await;
    bot.finish(FINISH_TIME).await;
    let _ = timeout(CLOSE_TIME, async {
        bot.store_shown().await;
        lobby.store.close().await;
    })
    .await;
    parting
}

/// Waits until no other process has any of these shards' games.
async fn stand_by(store: &Store, shards: Shards) -> Ownership {
    tracing::warn!("another process is running these games; waiting to take over when it ends");
    loop {
        // At uneven times, so that two waiting processes do not keep getting in each other's way.
        sleep(LOCK_CHECK_EVERY.mul_f64(rand::random_range(0.3..1.0))).await;
        if let Ok(Some(ownership)) = store.claim(shards).await {
            return ownership;
        }
    }
}

/// Returns if another process gets the games. While the database is down, no other can, so the bot stays to apologise.
async fn keep(ownership: &mut Ownership, store: &Store, shards: Shards) {
    loop {
        sleep(LOCK_CHECK_EVERY).await;
        if !ownership.is_held().await {
            match store.claim(shards).await {
                Ok(Some(regained)) => *ownership = regained,
                // After a mere stall, it is our own connection that still has the lock.
                Ok(None) if !ownership.is_held().await => {
                    return tracing::warn!("another process has taken over these games");
                }
                Ok(None) | Err(_) => {}
            }
        }
    }
}

#[cfg(unix)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn signal() -> std::io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or(()) })
}
