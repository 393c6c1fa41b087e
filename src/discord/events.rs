//! What each gateway event means to the bot.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use parking_lot::Mutex;
use serenity::all::{
    self as discord, Context, Event, Interaction, InteractionId, RawEventHandler, Reaction,
    ReactionAddEvent, ReactionRemoveEvent, Ready,
};
use tokio::runtime::Handle;

use super::asker::Asker;
use super::handlers::Request;
use super::{Bot, views};
use crate::session::{Action, ChannelId, Controls, MessageId, PlayerId, ServerId};

/// The interactions of the last half minute or more, since Discord may deliver one twice.
#[derive(Default)]
pub struct Seen(Mutex<[HashSet<InteractionId>; 2]>);

impl Seen {
    fn is_new(&self, id: InteractionId) -> bool {
        let [recent, older] = &mut *self.0.lock();
        !older.contains(&id) && recent.insert(id)
    }

    pub fn age(&self) {
        let [recent, older] = &mut *self.0.lock();
        *older = std::mem::take(recent);
    }
}

/// Takes events on the gateway's thread, and hands them to the bot's `runtime`.
pub struct Events {
    pub bot: Arc<Bot>,
    pub runtime: Handle,
}

#[serenity::async_trait]
impl RawEventHandler for Events {
    async fn raw_event(&self, context: Context, event: Event) {
        let (bot, shard) = (self.bot.clone(), context.shard_id.0 as u16);
        let _runtime = self.runtime.enter();
        match event {
            Event::InteractionCreate(event) => bot.interaction(event.interaction),
            // Taking a reaction off counts as pressing it, so that one pressed too early does not cost two taps.
            Event::ReactionAdd(ReactionAddEvent { reaction, .. })
            | Event::ReactionRemove(ReactionRemoveEvent { reaction, .. }) => {
                self.bot
                    .tasks
                    .spawn(async move { bot.reaction(reaction).await });
            }
            other => drop(tokio::spawn(bot.news(shard, Box::new(other)))),
        }
    }
}

impl Bot {
    fn interaction(self: &Arc<Self>, interaction: Interaction) {
        if !self.seen.is_new(interaction.id()) {
            return;
        }
        let (asker, request) = match interaction {
            Interaction::Command(command) => {
                (Asker::from(&command), Request::Command(command.data.into()))
            }
            Interaction::Autocomplete(command) => (
                Asker::from(&command),
                Request::Complete(command.data.into()),
            ),
            Interaction::Component(click) => (Asker::from(&click), Request::click(click.data)),
            // The bot opens no modals, and pings come only by HTTP.
            _ => return,
        };
        self.tasks.spawn(self.clone().dispatch(asker, request));
    }

    /// Everything but play.
    async fn news(self: Arc<Self>, shard: u16, event: Box<Event>) {
        let server = |id: discord::GuildId| ServerId(id.get());
        match *event {
            Event::Ready(event) => self.ready(shard, event.ready).await,
            Event::Resumed(_) => {
                tracing::info!(shard, "resumed the connection to Discord");
                self.lobby.outages.note_shard(shard);
            }
            Event::GuildCreate(event) => self.lobby.present_in(server(event.guild.id)).await,
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.lobby.removed_from(server(event.guild.id)).await
            }
            Event::ChannelDelete(event) => self.closed(event.channel.id).await,
            Event::ThreadDelete(event) => self.closed(event.thread.id).await,
            Event::ThreadUpdate(event)
                if event
                    .thread
                    .thread_metadata
                    .is_some_and(|thread| thread.locked) =>
            {
                self.closed(event.thread.id).await;
            }
            Event::Unknown(event)
                if event.kind == "INTERACTION_CREATE"
                    || event.kind.starts_with("MESSAGE_REACTION") =>
            {
                tracing::warn!(kind = event.kind, "could not read an event");
            }
            _ => {}
        }
    }

    /// A reaction cannot be answered, so a refused one is silent.
    async fn reaction(self: &Arc<Self>, reaction: Reaction) {
        let pressed = reaction.emoji.to_string().replace('\u{fe0f}', "");
        let number =
            (1..=9).find(|&number| views::keycap(number).replace('\u{fe0f}', "") == pressed);
        let (Some(number), Some(user)) = (number, reaction.user_id) else {
            return;
        };
        let message = Some(MessageId(reaction.message_id.get()));
        for session in self.lobby.sessions(ChannelId(reaction.channel_id.get())) {
            if session.terms.controls == Controls::Reactions
                && self.boards.message(&session) == message
            {
                let play = Action::Play {
                    by: PlayerId(user.get()),
                    number,
                    seen: None,
                };
                let _ = self.lobby.act_and_publish(&session, play).await;
            }
        }
    }

    async fn ready(self: &Arc<Self>, shard: u16, ready: Ready) {
        tracing::info!(
            shard,
            servers = ready.guilds.len(),
            "connected to Discord as {}",
            ready.user.name
        );
        self.lobby.outages.note_shard(shard);
        let is_first = self.user.swap(ready.user.id.get(), Ordering::Relaxed) == 0;
        self.lobby
            .only_in(
                shard,
                &ready
                    .guilds
                    .iter()
                    .map(|server| ServerId(server.id.get()))
                    .collect(),
            )
            .await;
        if is_first {
            self.register(ready.application.id).await;
        }
    }

    async fn closed(&self, channel: discord::ChannelId) {
        self.lobby
            .call_off(self.lobby.sessions(ChannelId(channel.get())))
            .await;
    }
}
