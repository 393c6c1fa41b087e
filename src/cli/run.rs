//! `tictactoe run`: wiring the bot together, and ending it in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use tokio::runtime::{Builder, Handle};
use tokio::time::timeout;

use super::logging::Logging;
use super::{monitor, standby};
use crate::config::Config;
use crate::discord::{Bot, Gateway, Rest};
use crate::lobby::{Database, Health, Surroundings};
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::session::clock::{Reason, Scope};
use crate::store::{Ownership, Store};
use crate::time::Time;

/// Together these stay within the five seconds that a shutdown may take.
const DISCONNECT_TIME: Duration = Duration::from_millis(500);
const FINISH_TIME: Duration = Duration::from_millis(3200);
const CLOSE_TIME: Duration = Duration::from_millis(600);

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

/// A bot that owns its games, and has yet to connect.
struct Running {
    bot: Arc<Bot>,
    around: Surroundings,
    ownership: Ownership,
}

/// One term as the games' owner, with any wait for it.
async fn term(config: &Config, gateway_thread: &Handle) -> Result<Parting> {
    let mut signalled = std::pin::pin!(signal()?);
    let starting = async {
        let (running, gateway) = start(config).await?;
        let connection = gateway.connect(&running.bot, gateway_thread).await?;
        anyhow::Ok((running, connection))
    };
    let (
        Running {
            bot,
            around,
            mut ownership,
        },
        mut connection,
    ) = tokio::select! {
        started = starting => started?,
        () = &mut signalled => return Ok(Parting::Signalled),
    };

    let store = around.database.unlimited();
    let parting = tokio::select! {
        failure = connection.run() => failure.map(|never| match never {}),
        () = standby::until_ousted(&mut ownership, store, around.shards) => Ok(Parting::Ousted),
        () = signalled => Ok(Parting::Signalled),
    };
    tracing::info!("disconnecting");
    around.health.pause(Scope::Process, Reason::Stopping);
    // Whatever does not finish in time is repaired at the next start.
    let _ = timeout(DISCONNECT_TIME, connection.close()).await;
    bot.finish(FINISH_TIME).await;
    let close = async {
        bot.store_progress().await;
        store.close().await;
    };
    let _ = timeout(CLOSE_TIME, close).await;
    parting
}

async fn start(config: &Config) -> Result<(Running, Gateway)> {
    let location = config.database()?;
    let time = Time::system();
    let metrics = Arc::new(Metrics::default());
    let health = Arc::new(Health::new(time.clone()));
    if let Some(address) = config.metrics.listen {
        monitor::serve(address.0, metrics.clone(), health.clone()).await?;
    }
    let api_url = &config.discord.api_url;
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
            let ownership = standby::wait(&store, shards).await;
            // The owner may have used up the day's logins meanwhile.
            gateway = Gateway::find(&rest, api_url).await.unwrap_or(gateway);
            ownership.with_context(cannot_open)?
        }
    };

    health.expect_shards(shards);
    let database = Arc::new(Database::new(store, health.clone(), metrics.clone()));
    let around = Surroundings {
        database,
        health,
        pool: Pool::for_this_machine(),
        shards,
        time,
    };
    let bot = Bot::start(around.clone(), rest, config.timeouts(), metrics)
        .await
        .with_context(cannot_open)?;
    Ok((
        Running {
            bot,
            around,
            ownership,
        },
        gateway,
    ))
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
