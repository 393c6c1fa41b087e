//! The events that say where the bot is: connections, servers and channels.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{self as discord, Event, Ready};

use crate::discord::bot::Bot;
use crate::discord::commands;
use crate::session::clock::{Reason, Scope};
use crate::session::{ChannelId, PlayerId, ServerId};

pub async fn note(bot: Arc<Bot>, shard: u16, event: Box<Event>) {
    match *event {
        Event::Ready(event) => ready(&bot, shard, event.ready).await,
        Event::Resumed(_) => {
            tracing::info!(shard, "resumed the connection to Discord");
            reconnected(&bot, shard);
        }
        Event::GuildCreate(event) => bot.servers.note_present(server(event.guild.id)).await,
        Event::GuildDelete(event) if !event.guild.unavailable => {
            removed(&bot, server(event.guild.id)).await
        }
        Event::ChannelDelete(event) => closed(&bot, event.channel.id).await,
        Event::ThreadDelete(event) => closed(&bot, event.thread.id).await,
        Event::ThreadUpdate(event) if event.thread.thread_metadata.is_some_and(|it| it.locked) => {
            closed(&bot, event.thread.id).await
        }
        Event::Unknown(event)
            if event.kind == "INTERACTION_CREATE" || event.kind.starts_with("MESSAGE_REACTION") =>
        {
            tracing::warn!(kind = event.kind, "could not read an event");
        }
        _ => {}
    }
}

fn server(id: discord::GuildId) -> ServerId {
    ServerId(id.get())
}

/// The watch may have missed so short a gap.
fn reconnected(bot: &Bot, shard: u16) {
    bot.health.pause(Scope::Shard(shard), Reason::Disconnected);
    bot.health.resume(Scope::Shard(shard), Reason::Disconnected);
}

async fn ready(bot: &Bot, shard: u16, ready: Ready) {
    let name = &ready.user.name;
    tracing::info!(
        shard,
        servers = ready.guilds.len(),
        "connected to Discord as {name}"
    );
    reconnected(bot, shard);
    let is_first = bot.user.set(PlayerId(ready.user.id.get())).is_ok();
    let present = ready
        .guilds
        .iter()
        .map(|listed| server(listed.id))
        .collect();
    only_in(bot, shard, &present).await;
    if is_first {
        commands::register(&bot.rest, &bot.texts, ready.application.id).await;
    }
}

/// Finds the servers of a shard that removed the bot while it was away. Their boards are written
/// again, and a refusal then calls the game off.
async fn only_in(bot: &Bot, shard: u16, present: &HashSet<ServerId>) {
    let is_gone =
        |server: &ServerId| bot.shards.of(Some(*server)) == shard && !present.contains(server);
    let gone: HashSet<ServerId> = bot.servers.joined().into_iter().filter(is_gone).collect();
    if gone.is_empty() {
        return;
    }
    for &server in &gone {
        bot.servers.note_left(server).await;
    }
    let stranded = bot.lobby.matching(|session| {
        session
            .place
            .home()
            .is_some_and(|home| gone.contains(&home))
    });
    for session in stranded {
        bot.boards.verify(&session);
    }
}

async fn removed(bot: &Bot, server: ServerId) {
    bot.servers.note_left(server).await;
    for session in bot
        .lobby
        .matching(|session| session.place.home() == Some(server))
    {
        bot.lobby.call_off(&session).await;
    }
}

async fn closed(bot: &Bot, channel: discord::ChannelId) {
    for session in bot.lobby.in_channel(ChannelId(channel.get())) {
        bot.lobby.call_off(&session).await;
    }
}
