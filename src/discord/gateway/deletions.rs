//! Taking deleted channels and roles out of a server's settings and tournaments.

use std::sync::Arc;

use serenity::all::Guild;

use crate::contest::Tournament;
use crate::discord::bot::Bot;
use crate::discord::rest::{Failure, code};
use crate::discord::settings::{champion, channels, results, roles};
use crate::session::{ChannelId, Place, RoleId, ServerId};
use crate::store::SettingsMap;

/// Finds the chosen channels and roles that were deleted while the bot was away. A list can lack one
/// that is still there, as serenity drops what it cannot read, so Discord is asked about each.
pub fn look_for(bot: &Arc<Bot>, guild: &Guild) {
    let id = ServerId(guild.id.get());
    let chosen = bot.servers.settings_of(id);
    let mut channels = channels::ALLOWED.get(&chosen).unwrap_or_default();
    channels.extend(chosen.get(&results::FIELD));
    channels.retain(|channel| !guild.channels.contains_key(&channel.0.into()));
    let mut roles = roles::ALLOWED.get(&chosen).unwrap_or_default();
    roles.extend(chosen.get(&champion::FIELD));
    let tournaments = bot.tournaments.matching(|it| it.plan.server == id);
    roles.extend(tournaments.iter().filter_map(|it| it.tournament.plan.prize));
    roles.retain(|role| !guild.roles.contains_key(&role.0.into()));

    let bot = bot.clone();
    // After any other failure, the next login asks again.
    tokio::spawn(async move {
        let says = |code| move |failure: Failure| failure.is(code);
        for channel in channels {
            let found = bot.rest.channel(Place::in_server(id, channel)).await;
            if found.is_err_and(says(code::UNKNOWN_CHANNEL)) {
                drop_channel(&bot, id, channel);
            }
        }
        for role in roles {
            let found = bot.rest.role(id, role).await;
            if found.is_err_and(says(code::UNKNOWN_ROLE)) {
                drop_role(&bot, id, role);
            }
        }
    });
}

pub fn drop_channel(bot: &Arc<Bot>, server: ServerId, deleted: ChannelId) {
    let is_kept = move |channel: &ChannelId| *channel != deleted;
    bot.servers.outline(server, |outline| {
        outline
            .channels
            .iter_mut()
            .for_each(|all| all.retain(is_kept));
    });
    change_settings(bot, server, move |chosen| {
        channels::ALLOWED.retain(chosen, is_kept);
        chosen.retain(&results::FIELD, is_kept);
    });
}

pub fn drop_role(bot: &Arc<Bot>, server: ServerId, deleted: RoleId) {
    let has_lost_prize = |tournament: &Tournament| {
        tournament.plan.server == server && tournament.plan.prize == Some(deleted)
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
    let is_kept = move |role: &RoleId| *role != deleted;
    change_settings(bot, server, move |chosen| {
        roles::ALLOWED.retain(chosen, is_kept);
        chosen.retain(&champion::FIELD, is_kept);
    });
}

/// Stores a change in the background, unless it changes nothing.
fn change_settings(
    bot: &Arc<Bot>,
    server: ServerId,
    change: impl Fn(&mut SettingsMap) + Send + Sync + 'static,
) {
    let before = bot.servers.settings_of(server);
    let mut after = SettingsMap::clone(&before);
    change(&mut after);
    if after == *before {
        return;
    }
    let servers = bot.servers.clone();
    bot.tasks.spawn(async move {
        let change = |chosen: &mut SettingsMap| {
            change(chosen);
            Ok(())
        };
        // After a failure, the next login tries again.
        let _ = servers.change_settings(server, change).await;
    });
}
