//! The events that say where the bot is: connections, servers, channels and roles.
//!
//! What is kept in memory is changed at once, in the events' order. The store follows in a task.

use std::collections::HashSet;
use std::sync::Arc;

use serenity::all::{self as discord, ApplicationId, Event, GatewayIntents, GuildId, Ready};

use super::{deletions, welcome};
use crate::contest::Finish;
use crate::discord::api::own_locale;
use crate::discord::interactions;
use crate::discord::services::Services;
use crate::session::clock::{Reason, Scope};
use crate::session::{ChannelId, PlayerId, RoleId, ServerId, Session};
use crate::support::shards::Shards;
use crate::tournaments::LiveTournament;

pub fn note(services: &Arc<Services>, event: Event) {
    match event {
        Event::Ready(event) => ready(services, event.ready),
        Event::Resumed(_) => tracing::info!("resumed the connection to Discord"),
        Event::GuildCreate(event) if event.guild.unavailable => {
            unavailable(services, event.guild.id)
        }
        Event::GuildCreate(event) => {
            available(services, event.guild.id);
            let (id, channels) = (server(event.guild.id), event.guild.channels.keys());
            services.servers.change_info(id, |info| {
                info.locale = Some(own_locale(
                    &event.guild.features,
                    &event.guild.preferred_locale,
                ));
                info.channels = Some(channels.map(|id| ChannelId(id.get())).collect());
            });
            deletions::look_for(services, &event.guild);
            welcome::if_new(services, &event.guild);
        }
        Event::GuildUpdate(event) => services
            .servers
            .change_info(server(event.guild.id), |info| {
                info.locale = Some(own_locale(
                    &event.guild.features,
                    &event.guild.preferred_locale,
                ));
            }),
        Event::GuildDelete(event) if event.guild.unavailable => {
            unavailable(services, event.guild.id)
        }
        Event::GuildDelete(event) => removed(services, server(event.guild.id)),
        Event::GuildRoleDelete(event) => {
            deletions::drop_role(
                services,
                server(event.guild_id),
                RoleId(event.role_id.get()),
            );
        }
        Event::ChannelCreate(event) => {
            let made = ChannelId(event.channel.id.get());
            services
                .servers
                .change_info(server(event.channel.guild_id), |info| {
                    info.channels.iter_mut().for_each(|all| all.push(made));
                });
        }
        Event::ChannelDelete(event) => {
            let deleted = ChannelId(event.channel.id.get());
            deletions::drop_channel(services, server(event.channel.guild_id), deleted);
            closed(services, event.channel.guild_id, event.channel.id);
        }
        Event::ThreadDelete(event) => closed(services, event.thread.guild_id, event.thread.id),
        Event::ThreadUpdate(event) if event.thread.thread_metadata.is_some_and(|it| it.locked) => {
            closed(services, event.thread.guild_id, event.thread.id)
        }
        _ => {}
    }
}

/// An embedding bot may have no events of servers, or pass them on out of order. An interaction from a server
/// then shows that the bot has joined it, and that it is available.
pub fn note_use(services: &Arc<Services>, server: ServerId) {
    let options = &services.options;
    if !options.is_embedded() {
        return;
    }
    // The server is taken to have the bot until its shard's READY says otherwise.
    let awaits_ready =
        services.shards.serve(Some(server)) && !services.servers.is_presence_known(server);
    if awaits_ready || !options.hears(GatewayIntents::GUILDS) {
        set_has_bot(services, server, true);
    }
    services
        .health
        .resume(Scope::Server(server), Reason::Unavailable);
}

fn server(id: GuildId) -> ServerId {
    ServerId(id.get())
}

/// READY lists the shard's servers, each as unavailable until its own event.
fn ready(services: &Arc<Services>, ready: Ready) {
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
    for server in services
        .servers
        .all()
        .into_iter()
        .filter(|&server| is_gone(server))
    {
        set_has_bot(services, server, false);
    }
    // On an embedding bot's threads a server's own event may overtake this one, if it comes at all.
    let note = if services.options.is_embedded() {
        available
    } else {
        unavailable
    };
    ready
        .guilds
        .iter()
        .for_each(|guild| note(services, guild.id));
    services.servers.note_listed(listed);
    // The boards in a server that is gone are written again, and a refusal calls the game off.
    for session in services
        .lobby
        .matching(|session| session.place.home().is_some_and(is_gone))
    {
        services.boards.verify(&session);
    }

    if services
        .servers
        .bot_user
        .set(PlayerId(ready.user.id.get()))
        .is_ok()
    {
        tokio::spawn(set_up_application(services.clone(), ready.application.id));
    }
}

/// Registers the commands, unless an embedding bot does, and keeps the bot's emoji uploaded.
async fn set_up_application(services: Arc<Services>, application: ApplicationId) {
    let (rest, options) = (&services.rest, &services.options);
    let register = async {
        if !options.is_embedded() {
            interactions::register(rest, &options.texts, &services.health, application).await;
        }
    };
    let in_background = rest.in_background();
    let upload = services.styles.own_emoji.keep(&in_background, application);
    tokio::join!(register, upload);
}

/// No one can move in a server that is unavailable, though its shard stays connected.
fn unavailable(services: &Arc<Services>, id: GuildId) {
    set_has_bot(services, server(id), true);
    services
        .health
        .pause(Scope::Server(server(id)), Reason::Unavailable);
}

fn available(services: &Arc<Services>, id: GuildId) {
    set_has_bot(services, server(id), true);
    services
        .health
        .resume(Scope::Server(server(id)), Reason::Unavailable);
}

fn removed(services: &Arc<Services>, server: ServerId) {
    set_has_bot(services, server, false);
    stop_tournaments(services, services.tournaments.in_server(server));
    call_off(
        services,
        services
            .lobby
            .matching(|session| session.place.home() == Some(server)),
    );
}

fn closed(services: &Arc<Services>, id: GuildId, channel: discord::ChannelId) {
    let channel = ChannelId(channel.get());
    stop_tournaments(
        services,
        Vec::from_iter(services.tournaments.in_channel(server(id), channel)),
    );
    call_off(services, services.lobby.in_channel(channel));
}

fn stop_tournaments(services: &Arc<Services>, tournaments: Vec<Arc<LiveTournament>>) {
    for live in tournaments {
        let own = services.clone();
        // After a failure, the next write to its message finds out again.
        services
            .tasks
            .spawn(async move { own.tournaments.stop(&live, Finish::Unreachable).await });
    }
}

fn set_has_bot(services: &Arc<Services>, server: ServerId, has_bot: bool) {
    if !has_bot {
        services
            .health
            .resume(Scope::Server(server), Reason::Unavailable);
    }
    if services.servers.set_has_bot(server, has_bot) {
        let (servers, now) = (services.servers.clone(), services.time.now());
        // After a failure, the next login tries again.
        services
            .tasks
            .spawn(async move { servers.store_presence(server, now).await });
    }
}

fn call_off(services: &Arc<Services>, sessions: Vec<Arc<Session>>) {
    let lobby = services.lobby.clone();
    services.tasks.spawn(async move {
        for session in sessions {
            lobby.call_off(&session).await;
        }
    });
}
