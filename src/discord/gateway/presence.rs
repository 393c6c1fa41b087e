//! The events that say where the bot is: connections, servers, channels and roles.
//!
//! What is kept in memory is changed at once, in the events' order. The store follows in a task.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{self as discord, Event, GatewayIntents, GuildId, Ready};

use super::deletions;
use crate::contest::{Finish, Tournament};
use crate::discord::bot::Bot;
use crate::discord::commands;
use crate::discord::rest::is_community;
use crate::session::clock::{Reason, Scope};
use crate::session::{ChannelId, PlayerId, RoleId, ServerId, Session};
use crate::support::shards::Shards;

pub fn note(bot: &Arc<Bot>, event: Event) {
    match event {
        Event::Ready(event) => ready(bot, event.ready),
        Event::Resumed(_) => tracing::info!("resumed the connection to Discord"),
        Event::GuildCreate(event) if event.guild.unavailable => unavailable(bot, event.guild.id),
        Event::GuildCreate(event) => {
            available(bot, event.guild.id);
            let (id, channels) = (server(event.guild.id), event.guild.channels.keys());
            bot.servers.outline(id, |outline| {
                outline.is_community = Some(is_community(&event.guild.features));
                outline.channels = Some(channels.map(|id| ChannelId(id.get())).collect());
            });
            deletions::look_for(bot, &event.guild);
        }
        Event::GuildUpdate(event) => bot.servers.outline(server(event.guild.id), |outline| {
            outline.is_community = Some(is_community(&event.guild.features));
        }),
        Event::GuildDelete(event) if event.guild.unavailable => unavailable(bot, event.guild.id),
        Event::GuildDelete(event) => removed(bot, server(event.guild.id)),
        Event::GuildRoleDelete(event) => {
            deletions::drop_role(bot, server(event.guild_id), RoleId(event.role_id.get()));
        }
        Event::ChannelCreate(event) => {
            let made = ChannelId(event.channel.id.get());
            bot.servers
                .outline(server(event.channel.guild_id), |outline| {
                    outline.channels.iter_mut().for_each(|all| all.push(made));
                });
        }
        Event::ChannelDelete(event) => {
            let deleted = ChannelId(event.channel.id.get());
            deletions::drop_channel(bot, server(event.channel.guild_id), deleted);
            closed(bot, event.channel.id);
        }
        Event::ThreadDelete(event) => closed(bot, event.thread.id),
        Event::ThreadUpdate(event) if event.thread.thread_metadata.is_some_and(|it| it.locked) => {
            closed(bot, event.thread.id)
        }
        _ => {}
    }
}

/// A host may have no events of servers, or pass them on out of order. An interaction from a server
/// then shows that the bot has joined it, and that it is available.
pub fn note_use(bot: &Arc<Bot>, server: ServerId) {
    if !bot.hears(GatewayIntents::GUILDS) {
        set_has_bot(bot, server, true);
    }
    if bot.is_guest() {
        bot.health
            .resume(Scope::Server(server), Reason::Unavailable);
    }
}

fn server(id: GuildId) -> ServerId {
    ServerId(id.get())
}

/// READY lists the shard's servers, each as unavailable until its own event.
fn ready(bot: &Arc<Bot>, ready: Ready) {
    let (shard, total) = ready
        .shard
        .map_or((0, 1), |it| (it.id.0 as u16, it.total.max(1) as u16));
    let listed = Shards {
        first: shard,
        last: shard,
        total,
    };
    let name = &ready.user.name;
    tracing::info!(
        shard,
        servers = ready.guilds.len(),
        "connected to Discord as {name}"
    );
    let present: HashSet<ServerId> = ready.guilds.iter().map(|guild| server(guild.id)).collect();
    let is_gone = |server| listed.serve(Some(server)) && !present.contains(&server);
    for server in bot
        .servers
        .all()
        .into_iter()
        .filter(|&server| is_gone(server))
    {
        set_has_bot(bot, server, false);
    }
    // On a host's threads a server's own event may overtake this one, if it comes at all.
    let note = if bot.is_guest() {
        available
    } else {
        unavailable
    };
    ready.guilds.iter().for_each(|guild| note(bot, guild.id));
    bot.servers.note_listed(listed);
    // The boards in a server that is gone are written again, and a refusal calls the game off.
    for session in bot
        .lobby
        .matching(|session| session.place.home().is_some_and(is_gone))
    {
        bot.boards.verify(&session);
    }

    let is_first = bot.user.set(PlayerId(ready.user.id.get())).is_ok();
    let (bot, application) = (bot.clone(), ready.application.id);
    tokio::spawn(async move {
        if is_first {
            bot.watch_the_calendar();
            if !bot.is_guest() {
                commands::register(&bot.rest, &bot.texts, application).await;
            }
            let bot = bot.clone();
            tokio::spawn(async move { bot.styles.own_emoji.keep(&bot.rest, application).await });
        }
        bot.servers.tidy().await;
    });
}

/// No one can move in a server that is unavailable, though its shard stays connected.
fn unavailable(bot: &Arc<Bot>, id: GuildId) {
    set_has_bot(bot, server(id), true);
    bot.health
        .pause(Scope::Server(server(id)), Reason::Unavailable);
}

fn available(bot: &Arc<Bot>, id: GuildId) {
    set_has_bot(bot, server(id), true);
    bot.health
        .resume(Scope::Server(server(id)), Reason::Unavailable);
}

fn removed(bot: &Arc<Bot>, server: ServerId) {
    set_has_bot(bot, server, false);
    stop_tournaments(bot, move |tournament| tournament.plan.server == server);
    call_off(
        bot,
        bot.lobby
            .matching(|session| session.place.home() == Some(server)),
    );
}

fn closed(bot: &Arc<Bot>, channel: discord::ChannelId) {
    let channel = ChannelId(channel.get());
    stop_tournaments(bot, move |tournament| tournament.plan.hall == channel);
    call_off(bot, bot.lobby.in_channel(channel));
}

fn stop_tournaments(
    bot: &Arc<Bot>,
    is_meant: impl Fn(&Tournament) -> bool + Send + Sync + 'static,
) {
    let tournaments = bot.tournaments.clone();
    // After a failure, the next write to its message finds out again.
    bot.tasks
        .spawn(async move { tournaments.stop_all(Finish::Unreachable, is_meant).await });
}

fn set_has_bot(bot: &Arc<Bot>, server: ServerId, has_bot: bool) {
    if !has_bot {
        bot.health
            .resume(Scope::Server(server), Reason::Unavailable);
    }
    if bot.servers.set_has_bot(server, has_bot) {
        let servers = bot.servers.clone();
        bot.tasks
            .spawn(async move { servers.store_presence(server).await });
    }
}

fn call_off(bot: &Arc<Bot>, sessions: Vec<Arc<Session>>) {
    let lobby = bot.lobby.clone();
    bot.tasks.spawn(async move {
        for session in sessions {
            lobby.call_off(&session).await;
        }
    });
}
