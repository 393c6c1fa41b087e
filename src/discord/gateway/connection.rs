//! The connection to Discord's gateway.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use serenity::all::{BotGateway, ClientBuilder, GatewayError, GatewayIntents, ShardManager};
use tokio::runtime::Handle;
use tokio::task::JoinHandle;

use super::events::Events;

use super::watch::watch;
use crate::discord::bot::Bot;
use crate::discord::rest::{Failure, Rest};
use crate::shards::Shards;

/// None is privileged. Interactions need no intent.
const INTENTS: GatewayIntents = GatewayIntents::GUILDS
    .union(GatewayIntents::GUILD_MESSAGE_REACTIONS)
    .union(GatewayIntents::DIRECT_MESSAGE_REACTIONS);

/// Discord resets the token of a bot that uses up its logins, so a crash loop must stop short of that.
const SPARE_LOGINS: u64 = 10;

const REJECTED_TOKEN: &str = "Discord rejected DISCORD_TOKEN. Copy a new one from Bot > Reset Token at \
                              https://discord.com/developers/applications.";

/// Where the gateway is, and what Discord says about using it.
pub struct Gateway(BotGateway);

impl Gateway {
    /// This is also the check of the token and of `discord.api_url`.
    pub async fn find(rest: &Rest, api_url: &str) -> Result<Self> {
        rest.gateway().await.map(Self).map_err(|failure| match failure {
            Failure::Refused { status: 401, .. } => anyhow!(REJECTED_TOKEN),
            _ => anyhow!("cannot reach Discord at {api_url}: {failure}. Check the network and discord.api_url."),
        })
    }

    pub fn advised_shards(&self) -> u16 {
        self.0.shards.try_into().unwrap_or(u16::MAX)
    }

    /// serenity runs on `own_thread`, since after some refusals it spins without letting any other task run.
    pub async fn connect(self, bot: &Arc<Bot>, own_thread: &Handle) -> Result<Connection> {
        let logins = self.0.session_start_limit;
        ensure!(
            logins.remaining >= bot.shards.own().len() as u64 + SPARE_LOGINS,
            "Discord allows this bot only {} more logins today, and resets its token at none. Start it again in {}.",
            logins.remaining,
            humantime::format_duration(Duration::from_secs(logins.reset_after / 1000)),
        );
        let events = Events::new(bot.clone());
        let builder = ClientBuilder::new_with_http(bot.rest.for_serenity()?, INTENTS)
            .raw_event_handler(events);
        let mut client = own_thread.spawn(builder.into_future()).await??;
        // serenity asks for the address itself, and falls back to the real Discord if that fails.
        *client.ws_url.lock().await = self.0.url;
        let (manager, Shards { first, last, total }) = (client.shard_manager.clone(), bot.shards);
        // serenity's range includes its end.
        let running = async move {
            client
                .start_shard_range(first.into()..last.into(), total.into())
                .await
        };
        Ok(Connection {
            bot: bot.clone(),
            manager,
            running: own_thread.spawn(running),
        })
    }
}

pub struct Connection {
    bot: Arc<Bot>,
    manager: Arc<ShardManager>,
    running: JoinHandle<serenity::Result<()>>,
}

impl Connection {
    /// Returns only when the bot cannot go on.
    pub async fn run(&mut self) -> Result<Infallible> {
        tokio::select! {
            ended = &mut self.running => match ended? {
                Err(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => bail!(REJECTED_TOKEN),
                Err(error) => bail!("Discord's gateway refused the bot: {error}"),
                Ok(()) => bail!("the connection to Discord's gateway ended"),
            },
            stuck = watch(&self.bot, &self.manager) => bail!(
                "Discord's gateway keeps refusing shard {stuck}. Check discord.shard_count and discord.shards; \
                 Discord needs a shard for every 2,500 servers."
            ),
        }
    }

    /// serenity can hang here, so the caller sets a time limit.
    pub async fn close(&self) {
        self.manager.shutdown_all().await;
    }
}
