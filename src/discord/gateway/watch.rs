//! Watching whether each shard is really connected.

use std::sync::Arc;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager, ShardRunnerInfo};

use crate::discord::bot::Bot;
use crate::session::Moment;
use crate::session::clock::{Reason, Scope};

const WATCH_EVERY: Duration = Duration::from_millis(250);

/// serenity reconnects for ever after some refusals, and each try uses one of the day's thousand logins. So the bot
/// ends once a shard has spent this long on an open socket without getting in.
const HANDSHAKE_PATIENCE: Duration = Duration::from_secs(30);

/// Discord allows an early heartbeat. serenity keeps the sequence number to itself, so this has a new session's null.
const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// This uses at most half of the 120 events a minute that a connection may send.
const HEARTBEAT_GAP: Duration = Duration::from_secs(1);

/// Longer than Discord's usual gap between heartbeats. serenity drops a shard without a word if a send fails.
const SILENCE_PATIENCE: Duration = Duration::from_secs(45);

#[derive(Default)]
struct Shard {
    id: u16,
    handshake: Duration,
    /// How long a time-out has waited for a sign of life.
    silence: Duration,
    latency: Option<Duration>,
    next_heartbeat: Option<Moment>,
}

/// Stops the clocks of the shards that are not connected, and returns one that is stuck.
pub async fn watch(bot: &Bot, manager: &Arc<ShardManager>) -> u16 {
    let mut shards: Vec<_> = bot
        .shards
        .own()
        .map(|id| Shard {
            id,
            ..Shard::default()
        })
        .collect();
    loop {
        let runners = manager.runners.lock().await;

        for shard in &mut shards {
            shard.look(bot, runners.get(&ShardId(shard.id.into())));
            if shard.handshake > HANDSHAKE_PATIENCE {
                return shard.id;
            }
            if shard.silence > SILENCE_PATIENCE {
                tracing::warn!(
                    shard = shard.id,
                    "Discord has fallen silent; logging in again"
                );
                shard.silence = Duration::ZERO;
                let (manager, id) = (manager.clone(), ShardId(shard.id.into()));
                tokio::spawn(async move { manager.restart(id).await });
            }
        }
        drop(runners);

        tokio::time::sleep(WATCH_EVERY).await;
    }
}

impl Shard {
    fn look(&mut self, bot: &Bot, runner: Option<&ShardRunnerInfo>) {
        let shard = self.id;
        if let Some(runner) = runner.filter(|runner| runner.stage == ConnectionStage::Connected) {
            bot.health.resume(Scope::Shard(shard), Reason::Disconnected);
            self.handshake = Duration::ZERO;
            return self.listen(bot, runner);
        }
        if bot.health.pause(Scope::Shard(shard), Reason::Disconnected) {
            tracing::warn!(
                shard,
                "lost the connection to Discord; clocks are stopped until it is back"
            );
        }
        self.silence = Duration::ZERO;
        self.handshake += runner.map_or(Duration::ZERO, |_| WATCH_EVERY);
    }

    /// Asks for a sign of life if a time-out is waiting for one. Its only trace in serenity is a new latency, which is
    /// `None` after a heartbeat that had no answer.
    fn listen(&mut self, bot: &Bot, runner: &ShardRunnerInfo) {
        let now = Some(bot.time.now());
        if std::mem::replace(&mut self.latency, runner.latency) != runner.latency
            && runner.latency.is_some()
        {
            bot.health.hear(self.id);
        }
        let is_doubted = bot.health.awaits_heartbeat(self.id);
        self.silence = if is_doubted {
            self.silence + WATCH_EVERY
        } else {
            Duration::ZERO
        };
        if is_doubted && now >= self.next_heartbeat {
            self.next_heartbeat = now.map(|now| now + HEARTBEAT_GAP);
            runner.runner_tx.websocket_message(HEARTBEAT.into());
        }
    }
}
