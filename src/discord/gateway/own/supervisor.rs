//! Keeping every shard connected: log in, watch the connection, and log in again when it is lost.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use futures_util::future::select_all;
use serenity::all::BotGateway;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};

use super::link::Link;
use super::logins::{BACKOFF, Logins, SPARE_LOGINS};
use super::watch::{Decision, Loss, Sign, Watch};
use crate::discord::api::{Failure, Rest};
use crate::discord::gateway::connection::{Connection, WATCH_EVERY};
use crate::support::shards::Shards;

/// Discord takes one login in this time, from all shards together.
const LOGIN_GAP: Duration = Duration::from_secs(5);

/// While no login may be made, Discord is asked again this often.
const ASK_EVERY: Duration = Duration::from_secs(30);

/// A fault that no waiting cures.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord rejected DISCORD_TOKEN. Copy a new one from Bot > Reset Token at \
         https://discord.com/developers/applications."
    )]
    Token,
    #[error(
        "Discord's gateway keeps refusing shard {0}. Check discord.shard_count and discord.shards; \
         Discord needs a shard for every 2,500 servers."
    )]
    Shards(u16),
    #[error("Discord's gateway refused this release (code {0}). Install a newer one.")]
    Outdated(u16),
    #[error("the bot has stopped because of a bug, which the log names above. Start it again.")]
    Bug,
}

impl Fatal {
    fn of(loss: Loss, shard: u16) -> Option<Self> {
        match loss {
            Loss::Closed(4004) => Some(Self::Token),
            Loss::Closed(4010 | 4011) => Some(Self::Shards(shard)),
            Loss::Closed(code @ 4012..=4014) => Some(Self::Outdated(code)),
            _ => None,
        }
    }
}

/// What Discord says about using its gateway.
pub struct Gateway(BotGateway);

impl Gateway {
    /// Asks Discord about its gateway. This is also the check of the token and of `discord.api_url`.
    pub async fn find(rest: &Rest) -> Result<Self> {
        let found = rest.gateway().await;
        found
            .map(Self)
            .map_err(|failure| Self::explain(rest, &failure))
    }

    /// Does what [`Self::find`] does, but waits out a ban of the address.
    pub async fn find_once_allowed(rest: &Rest) -> Result<Self> {
        loop {
            match rest.gateway().await {
                Err(Failure::Banned) => {}
                found => {
                    return found
                        .map(Self)
                        .map_err(|failure| Self::explain(rest, &failure));
                }
            }
        }
    }

    /// Explains why a call that any bot may make has failed, and gives the cure.
    pub fn explain(rest: &Rest, failure: &Failure) -> anyhow::Error {
        match failure {
            Failure::TokenRefused => Fatal::Token.into(),
            Failure::Banned => anyhow!(
                "{failure}, perhaps for another program's requests. That can last up to a day, and \
                 `tictactoe run` waits for its end; or use a machine with another address."
            ),
            _ => anyhow!(
                "cannot reach Discord at {}: {failure}. Check the network and discord.api_url.",
                rest.origin()
            ),
        }
    }

    pub fn advised_shards(&self) -> u16 {
        self.0.shards.try_into().unwrap_or(u16::MAX)
    }

    /// Fails unless each of these shards can log in, so that a crash loop stops short of the limit.
    pub fn check_logins(&self, shards: Shards) -> Result<()> {
        let Logins {
            remaining,
            reset_after,
        } = self.allowance();
        ensure!(
            remaining >= shards.own().len() as u64 + SPARE_LOGINS,
            "Discord allows this bot only {remaining} more logins today, and resets its token at \
             none. Start it again in {}.",
            humantime::format_duration(Duration::from_secs(reset_after.as_secs())),
        );
        Ok(())
    }

    /// Keeps the bot's shards connected, and returns only when it cannot go on.
    pub async fn run(connection: Arc<Connection>, rest: Rest) -> Fatal {
        let supervisor = Supervisor {
            connection: &connection,
            rest,
            next_login: Instant::now().into(),
        };
        let shards = connection
            .shards
            .own()
            .map(|shard| Box::pin(supervisor.keep_connected(shard)));
        select_all(shards).await.0
    }

    fn allowance(&self) -> Logins {
        let limit = &self.0.session_start_limit;
        Logins {
            remaining: limit.remaining,
            reset_after: Duration::from_millis(limit.reset_after),
        }
    }
}

struct Supervisor<'a> {
    connection: &'a Arc<Connection>,
    rest: Rest,
    /// The next login may be made at this time. The shards queue by waiting for this lock.
    next_login: Mutex<Instant>,
}

impl Supervisor<'_> {
    async fn keep_connected(&self, shard: u16) -> Fatal {
        let mut failures = 0;
        let mut last_login = Instant::now();
        loop {
            let url = self.wait_to_log_in(shard, failures, last_login).await;
            last_login = Instant::now();
            let mut watch = Watch::new(last_login.into());
            let loss = match Link::open(self.connection, &self.rest, shard, url) {
                Ok(link) => self.follow(shard, link, &mut watch).await,
                Err(error) => {
                    tracing::error!(shard, %error, "could not start a connection");
                    Loss::NoSocket
                }
            };
            self.connection.note_connected(shard, false);
            if let Some(fatal) = Fatal::of(loss, shard) {
                return fatal;
            }
            tracing::warn!(shard, "{loss}; logging in again");
            failures = if watch.was_steady() { 0 } else { failures + 1 };
        }
    }

    /// Returns the gateway's address. No login is made without asking how many are left.
    async fn wait_to_log_in(&self, shard: u16, failures: u32, last_login: Instant) -> String {
        let mut unanswered = 0;
        sleep_until(last_login + BACKOFF.after(failures)).await;
        loop {
            let mut next_login = self.next_login.lock().await;
            sleep_until(*next_login).await;
            let wait = match Gateway::find(&self.rest).await {
                Ok(gateway) => match gateway
                    .allowance()
                    .gap(failures, self.connection.shards.total)
                {
                    Some(gap) if last_login.elapsed() >= gap => {
                        *next_login = Instant::now() + LOGIN_GAP;
                        return gateway.0.url;
                    }
                    _ => {
                        tracing::warn!(shard, "waiting, to save the day's logins");
                        ASK_EVERY
                    }
                },
                Err(error) => {
                    tracing::warn!(shard, "{error}");
                    unanswered += 1;
                    BACKOFF.after(unanswered)
                }
            };
            drop(next_login);
            sleep(wait).await;
        }
    }

    /// Reports on a link for as long as it lives.
    async fn follow(&self, shard: u16, mut link: Link, watch: &mut Watch) -> Loss {
        let connection = self.connection;
        loop {
            let signs = link.signs(WATCH_EVERY).await;
            let now = Instant::now().into();
            for sign in signs {
                watch.see(sign, now);
                connection.note_connected(shard, watch.is_connected());
                if sign == Sign::HeartbeatAnswered && watch.is_connected() {
                    connection.note_heard(shard, connection.time.now());
                }
            }
            match watch.decide(connection.is_awaited(shard), now) {
                Decision::Wait => {}
                Decision::SendHeartbeat => link.send_heartbeat(),
                Decision::GiveUp(loss) => return loss,
            }
        }
    }
}
