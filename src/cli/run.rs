//! `tictactoe run`: the game, with a connection of its own, signals and a log.

use std::time::Duration;

use anyhow::Result;
use tokio::time::sleep;

use super::logging::Logging;
use super::{monitor, runtime, signals};
use crate::config::Config;
use crate::discord::embed::TicTacToe;
use crate::discord::{Fatal, Gateway};
use crate::support::shards::Shards;

const ASK_AGAIN_AFTER: Duration = Duration::from_secs(5);

/// Why one run as the games' owner ended.
#[derive(PartialEq)]
enum Exit {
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
        // Each run has its own runtime, so that no task or socket of the last one lives on.
        let runtime = runtime::new()?;
        let exit = runtime.block_on(run_once(config, has_run));
        runtime.shutdown_background();
        if exit? == Exit::Signalled {
            return Ok(());
        }
        has_run = true;
    }
}

/// Runs once as the games' owner, with any wait for it.
async fn run_once(config: &Config, has_run: bool) -> Result<Exit> {
    let mut signalled = std::pin::pin!(signals::told_to_end()?);
    let (game, shards, gateway) = tokio::select! {
        started = start(config, has_run) => started?,
        () = &mut signalled => return Ok(Exit::Signalled),
    };
    let connected = async {
        let Some(fatal) = game.connect(gateway).await else {
            return Ok(Exit::Ousted);
        };
        if let Fatal::Shards(_) = fatal
            && let Ok(gateway) = Gateway::find(&config.rest()?).await
            && config.shards(gateway.advised_shards()) != shards
        {
            return Ok(Exit::Resharded);
        }
        Err(fatal.into())
    };
    let exit = tokio::select! {
        exit = connected => exit,
        () = signalled => Ok(Exit::Signalled),
    };
    game.stop().await;
    exit
}

/// Starts the game. Once the bot `has_run`, its settings are known to be right, so it waits for a
/// Discord that is away.
async fn start(config: &Config, has_run: bool) -> Result<(TicTacToe, Shards, Gateway)> {
    let game = config.game()?;
    if let Some(address) = &config.metrics.listen {
        monitor::serve(&address.0, game.metrics.clone(), game.health.clone()).await?;
    }
    let gateway = loop {
        match Gateway::find_once_allowed(&config.rest()?).await {
            Err(error) if has_run => tracing::warn!("{error}"),
            found => break found?,
        }
        sleep(ASK_AGAIN_AFTER).await;
    };
    let shards = config.shards(gateway.advised_shards());
    gateway.check_logins(shards)?;
    let started = game.shards(shards.own(), shards.total).start().await;
    Ok((started?, shards, gateway))
}
