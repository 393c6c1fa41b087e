//! The events that say where the bot is: connections, servers, channels and roles.
//!
//! What is kept in memory is changed at once, in the events' order. The store follows in a task.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{self as discord, Event, GatewayIntents, Guild, GuildId, Ready};

use crate::contest::{Finish, Tournament};
use crate::discord::bot::Bot;
use crate::discord::commands;
use crate::discord::settings::{champion, channels, results, roles};
use crate::session::clock::{Reason, Scope};
use crate::session::{ChannelId, PlayerId, RoleId, ServerId, Session};
use crate::shards::Shards;
use crate::store::Choices;

pub fn note(bot: &Arc<Bot>, event: Event) {
    match event {
        Event::Ready(event) => ready(bot, event.ready),
        Event::Resumed(_) => tracing::info!("resumed the connection to Discord"),
        Event::GuildCreate(event) if event.guild.unavailable => unavailable(bot, event.guild.id),
        Event::GuildCreate(event) => {
            available(bot, event.guild.id);
            keep_only_what_is_in(bot, &event.guild);
        }
        Event::GuildDelete(event) if event.guild.unavailable => unavailable(bot, event.guild.id),
        Event::GuildDelete(event) => removed(bot, server(event.guild.id)),
        Event::GuildRoleDelete(event) => {
            let deleted = RoleId(event.role_id.get());
            prune(bot, event.guild_id, |_| true, move |&role| role != deleted);
        }
        Event::ChannelDelete(event) => {
            let deleted = ChannelId(event.channel.id.get());
            prune(
                bot,
                event.channel.guild_id,
                move |&channel| channel != deleted,
                |_| true,
            );
            closed(bot, event.channel.id);
        }
        Event::ThreadDelete(event) => closed(bot, event.thread.id),
        Event::ThreadUpdate(event) if event.thread.thread_metadata.is_some_and(|it| it.locked) => {
            closed(bot, event.thread.id)
        }
        // An unavailable server comes with nothing but its id, which serenity cannot read.
        Event::Unknown(event) if event.kind == "GUILD_CREATE" => {
            match serde_json::from_value(event.value["id"].clone()) {
                Ok(id) if event.value["unavailable"] == true => unavailable(bot, id),
                Ok(id) => available(bot, id),
                Err(_) => {}
            }
        }
        Event::Unknown(event) if event.kind.starts_with("MESSAGE_REACTION") => {
            tracing::warn!(kind = event.kind, "could not read an event");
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

/// Finds the channels and roles that were deleted while the bot was away.
fn keep_only_what_is_in(bot: &Arc<Bot>, guild: &Guild) {
    let threads = guild.threads.iter().map(|thread| &thread.id);
    let channels: HashSet<_> = guild
        .channels
        .keys()
        .chain(threads)
        .map(|id| ChannelId(id.get()))
        .collect();
    let roles: HashSet<_> = guild.roles.keys().map(|id| RoleId(id.get())).collect();
    prune(
        bot,
        guild.id,
        move |channel| channels.contains(channel),
        move |role| roles.contains(role),
    );
}

/// Takes the channels and roles that do not exist out of a server's settings and tournaments.
fn prune(
    bot: &Arc<Bot>,
    id: GuildId,
    is_channel: impl Fn(&ChannelId) -> bool + Send + Sync + 'static,
    is_role: impl Fn(&RoleId) -> bool + Send + Sync + 'static,
) {
    let has_lost_prize = |tournament: &Tournament| {
        tournament.plan.server == server(id)
            && tournament.plan.prize.is_some_and(|role| !is_role(&role))
    };
    for booking in bot.tournaments.matching(has_lost_prize) {
        let tournaments = bot.tournaments.clone();
        let drop_prize = |tournament: &mut Tournament, _| {
            tournament.plan.prize = None;
            Ok(())
        };
        bot.tasks
            .spawn(async move { tournaments.change(booking.tournament.id, drop_prize).await });
    }
    let change = move |chosen: &mut Choices| {
        channels::ALLOWED.retain(chosen, &is_channel);
        roles::ALLOWED.retain(chosen, &is_role);
        chosen.retain(&results::FIELD, &is_channel);
        chosen.retain(&champion::FIELD, &is_role);
    };
    let before = bot.servers.settings_of(server(id));
    let mut after = Choices::clone(&before);
    change(&mut after);
    if after == *before {
        return;
    }
    let servers = bot.servers.clone();
    bot.tasks.spawn(async move {
        let change = |chosen: &mut Choices| {
            change(chosen);
            Ok(())
        };
        // After a failure, the next login tries again.
        let _ = servers.change_settings(server(id), change).await;
    });
}
