//! `tictactoe run`: wiring the bot together, and ending it in good order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::runtime::Builder;
use tokio::time::{sleep, timeout};

use super::logging::Logging;
use super::{monitor, standby};
use crate::config::Config;
use crate::discord::{Bot, Fatal, Gateway, Rest};
use crate::lobby::{Database, Health, Surroundings};
use crate::metrics::Metrics;
use crate::pool::Pool;
use crate::session::clock::{Reason, Scope};
use crate::store::{Error, Ownership, Store};
use crate::time::Time;

/// Together these stay within the five seconds that a shutdown may take.
const FINISH_TIME: Duration = Duration::from_millis(3200);
const CLOSE_TIME: Duration = Duration::from_millis(600);

const ASK_AGAIN_AFTER: Duration = Duration::from_secs(5);

/// Why a term as the games' owner ended.
#[derive(PartialEq)]
enum Parting {
    Signalled,
    /// The database was away, and another process got the games first.
    Ousted,
    /// The bot has outgrown its number of shards, and Discord advises another.
    Resharded,
}

pub fn run(config: &Config) -> Result<()> {
    config.token()?;
    let _logging = Logging::start(&config.log);
    let mut has_run = false;
    loop {
        // Each term has its own runtime, so that no task or socket of the last one lives on.
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let parting = runtime.block_on(term(config, has_run));
        runtime.shutdown_background();
        if parting? == Parting::Signalled {
            return Ok(());
        }
        has_run = true;
    }
}

/// A bot that owns its games, and has yet to connect.
struct Running {
    bot: Arc<Bot>,
    around: Surroundings,
    ownership: Ownership,
}

/// One term as the games' owner, with any wait for it.
async fn term(config: &Config, has_run: bool) -> Result<Parting> {
    let mut signalled = std::pin::pin!(signal()?);
    let Running {
        bot,
        around,
        mut ownership,
    } = tokio::select! {
        started = start(config, has_run) => started?,
        () = &mut signalled => return Ok(Parting::Signalled),
    };

    let store = around.database.unlimited();
    let connected = async {
        let fatal = Gateway::run(&bot).await;
        if let Fatal::Shards(_) = fatal
            && let Ok(gateway) = Gateway::find(bot.rest()).await
            && config.shards(gateway.advised_shards()) != around.shards
        {
            return Ok(Parting::Resharded);
        }
        Err(fatal.into())
    };
    let parting = tokio::select! {
        parting = connected => parting,
        () = standby::until_ousted(&mut ownership, store, around.shards) => Ok(Parting::Ousted),
        () = signalled => Ok(Parting::Signalled),
    };
    tracing::info!("disconnecting");
    around.health.pause(Scope::Process, Reason::Stopping);
    // Whatever does not finish in time is repaired at the next start.
    sleep(Gateway::CLOSE_TIME).await;
    bot.finish(FINISH_TIME).await;
    let close = async {
        bot.store_progress().await;
        store.close().await;
    };
    let _ = timeout(CLOSE_TIME, close).await;
    parting
}

/// Once the bot `has_run`, its settings are known to be right, so it waits for a Discord that is away.
async fn start(config: &Config, has_run: bool) -> Result<Running> {
    let location = config.database()?;
    let time = Time::system();
    let metrics = Arc::new(Metrics::default());
    let health = Arc::new(Health::new(time.clone()));
    if let Some(address) = &config.metrics.listen {
        monitor::serve(&address.0, metrics.clone(), health.clone()).await?;
    }
    let api_url = &config.discord.api_url;
    let mut rest = Rest::new(config.token()?, api_url, health.clone(), metrics.clone())?;
    let gateway = loop {
        match Gateway::find(&rest).await {
            Err(error) if has_run => tracing::warn!("{error}"),
            found => break found?,
        }
        sleep(ASK_AGAIN_AFTER).await;
    };
    let shards = config.shards(gateway.advised_shards());
    rest.share_limit(shards);

    gateway.check_logins(shards)?;

    let cannot_open = |error: Error| {
        anyhow!(
            "cannot open the database at {location} (database.url): {}",
            error.with_cure()
        )
    };
    let store = Store::open(&location)
        .await
        .map_err(cannot_open)?
        .keyed_by(config.token()?);
    tracing::info!("keeping the games in {location}");
    let ownership = match store.claim(shards).await.map_err(cannot_open)? {
        Some(ownership) => ownership,
        None => standby::wait(&store, shards).await.map_err(cannot_open)?,
    };
    store.probe_disk().await.map_err(cannot_open)?;

    health.expect_shards(shards);
    let database = Arc::new(Database::new(store, health.clone(), metrics.clone()));
    let around = Surroundings {
        database,
        health,
        pool: Pool::for_this_machine(),
        shards,
        time,
    };
    let bot = Bot::start(around.clone(), rest, config.defaults(), metrics)
        .await
        .map_err(cannot_open)?;
    Ok(Running {
        bot,
        around,
        ownership,
    })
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
