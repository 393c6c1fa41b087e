//! Keeping every shard connected: log in, watch the connection, and log in again when it is lost.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use futures_util::future::select_all;
use serenity::all::BotGateway;
use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until, timeout};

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

/// A login waits this long to hear how many are left. Discord can refuse that question for hours.
const ASK_PATIENCE: Duration = Duration::from_secs(3);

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
pub struct Gateway {
    answer: BotGateway,
    asked: Instant,
    /// This process has made so many logins since.
    logins: u64,
}

impl Gateway {
    /// Asks Discord about its gateway. This is also the check of the token and of `discord.api_url`.
    pub async fn find(rest: &Rest) -> Result<Self> {
        Self::ask(rest)
            .await
            .map_err(|failure| Self::explain(rest, &failure))
    }

    /// Does what [`Self::find`] does, but waits out a ban of the address, or a limit on this question.
    pub async fn find_once_allowed(rest: &Rest) -> Result<Self> {
        loop {
            match Self::ask(rest).await {
                Err(Failure::Banned) => {}
                Err(failure) if failure.is_rate_limit() => {
                    tracing::warn!(%failure, "could not ask for the gateway's address; trying again");
                }
                found => return found.map_err(|failure| Self::explain(rest, &failure)),
            }
        }
    }

    async fn ask(rest: &Rest) -> Result<Self, Failure> {
        Ok(Self {
            answer: rest.gateway().await?,
            asked: Instant::now(),
            logins: 0,
        })
    }

    pub fn url(&self) -> &str {
        &self.answer.url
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
        self.answer.shards.try_into().unwrap_or(u16::MAX)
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
             none. Start it again in {:#}.",
            jiff::SignedDuration::from_secs(reset_after.as_secs() as i64),
        );
        Ok(())
    }

    /// Keeps the bot's shards connected, and returns only when it cannot go on.
    pub async fn run(self, connection: Arc<Connection>, rest: Rest) -> Fatal {
        let supervisor = Supervisor {
            connection: &connection,
            rest,
            turn: Mutex::new(Turn {
                next_login: Instant::now(),
                gateway: self,
            }),
        };
        let shards = connection
            .shards
            .own()
            .map(|shard| Box::pin(supervisor.keep_connected(shard)));
        select_all(shards).await.0
    }

    fn allowance(&self) -> Logins {
        let limit = &self.answer.session_start_limit;
        let then = Logins {
            remaining: limit.remaining,
            reset_after: Duration::from_millis(limit.reset_after),
        };
        then.after(self.asked.elapsed(), self.logins)
    }
}

struct Supervisor<'a> {
    connection: &'a Arc<Connection>,
    rest: Rest,
    /// The shards queue by waiting for this lock. One holds it until Discord has answered its login,
    /// since only then is it sure that the login has arrived.
    turn: Mutex<Turn>,
}

struct Turn {
    /// The next login may be made at this time.
    next_login: Instant,
    /// This is the last that Discord said.
    gateway: Gateway,
}

impl Supervisor<'_> {
    async fn keep_connected(&self, shard: u16) -> Fatal {
        let mut failures = 0;
        let mut last_login = Instant::now();
        loop {
            let mut turn = self.wait_to_log_in(shard, failures, last_login).await;
            last_login = Instant::now();
            let mut watch = Watch::new(last_login.into());
            let link = Link::open(
                self.connection,
                &self.rest,
                shard,
                turn.gateway.url().into(),
            );
            let link = link.inspect_err(
                |error| tracing::error!(shard, %error, "could not start a connection"),
            );
            let loss = async {
                let mut link = link.or(Err(Loss::NoSocket))?;
                turn.gateway.logins += 1;
                let logged_in = self
                    .follow(shard, &mut link, &mut watch, Watch::is_connected)
                    .await;
                turn.next_login = Instant::now() + LOGIN_GAP;
                drop(turn);
                logged_in?;
                self.follow(shard, &mut link, &mut watch, |_| false).await
            };
            let loss = loss.await.expect_err("a link is followed until it is lost");
            self.connection.note_connected(shard, false);
            if let Some(fatal) = Fatal::of(loss, shard) {
                return fatal;
            }
            tracing::warn!(shard, "{loss}; logging in again");
            failures = if watch.was_steady() { 0 } else { failures + 1 };
        }
    }

    /// Waits for a shard's turn to log in. Before each login, Discord is asked how many are left. If it
    /// does not say, its last answer is counted down.
    async fn wait_to_log_in(
        &self,
        shard: u16,
        failures: u32,
        last_login: Instant,
    ) -> MutexGuard<'_, Turn> {
        sleep_until(last_login + BACKOFF.after(failures)).await;
        loop {
            let mut turn = self.turn.lock().await;
            sleep_until(turn.next_login).await;
            match timeout(ASK_PATIENCE, Gateway::find(&self.rest)).await {
                Ok(Ok(gateway)) => turn.gateway = gateway,
                Ok(Err(error)) => tracing::warn!(shard, "{error}"),
                Err(_) => {}
            }
            let gap = turn
                .gateway
                .allowance()
                .gap(failures, self.connection.shards.total);
            let wait = if self.rest.is_banned() {
                ASK_PATIENCE
            } else if gap.is_some_and(|gap| last_login.elapsed() >= gap) {
                return turn;
            } else {
                tracing::warn!(shard, "waiting, to save the day's logins");
                ASK_EVERY
            };
            drop(turn);
            sleep(wait).await;
        }
    }

    /// Reports on a link until `is_enough` says so, or the link is lost.
    async fn follow(
        &self,
        shard: u16,
        link: &mut Link,
        watch: &mut Watch,
        is_enough: fn(&Watch) -> bool,
    ) -> Result<(), Loss> {
        let connection = self.connection;
        while !is_enough(watch) {
            let signs = link.signs(WATCH_EVERY).await;
            let now = Instant::now().into();
            for sign in signs {
                watch.see(&sign, now);
                connection.note_connected(shard, watch.is_connected());
                match sign {
                    Sign::HeartbeatAnswered if watch.is_connected() => {
                        connection.note_heard(shard, connection.time.now());
                    }
                    Sign::DialFailed(cause) => {
                        tracing::warn!(shard, cause, "could not dial the gateway")
                    }
                    _ => {}
                }
            }
            match watch.decide(connection.is_awaited(shard), now) {
                Decision::Wait => {}
                Decision::SendHeartbeat => link.send_heartbeat(),
                Decision::GiveUp(loss) => return Err(loss),
            }
        }
        Ok(())
    }
}
