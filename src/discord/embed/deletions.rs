//! Taking deleted channels and roles out of a server's settings and tournaments.

use std::sync::Arc;

use serenity::all::Guild;

use crate::contest::Tournament;
use crate::discord::api::{Failure, code};
use crate::discord::services::Services;
use crate::discord::settings::{CHAMPION, CHANNELS, NOTIFY, RESULTS, ROLES};
use crate::session::{ChannelId, Place, RoleId, ServerId};
use crate::store::{self, SettingsMap};

/// Finds the chosen channels and roles that were deleted while the bot was away. A list can lack one
/// that is still there, as serenity drops what it cannot read, so Discord is asked about each.
pub fn look_for(services: &Arc<Services>, guild: &Guild) {
    let id = ServerId(guild.id.get());
    let chosen = services.servers.settings_of(id);
    let mut channels = CHANNELS.get(&chosen).unwrap_or_default();
    channels.extend(chosen.get(&RESULTS));
    channels.retain(|channel| !guild.channels.contains_key(&channel.0.into()));
    let mut roles = ROLES.get(&chosen).unwrap_or_default();
    roles.extend(chosen.get(&CHAMPION));
    roles.extend(chosen.get(&NOTIFY));
    let tournaments = services.tournaments.in_server(id);
    roles.extend(
        tournaments
            .iter()
            .filter_map(|it| it.stored().tournament.plan.prize),
    );
    roles.retain(|role| !guild.roles.contains_key(&role.0.into()));

    let services = services.clone();
    // After any other failure, the next login asks again.
    tokio::spawn(async move {
        let rest = services.rest.in_background();
        let says = |code| move |failure: Failure| failure.is(code);
        for channel in channels {
            let found = rest.channel(Place::in_server(id, channel)).await;
            if found.is_err_and(says(code::UNKNOWN_CHANNEL)) {
                drop_channel(&services, id, channel);
            }
        }
        for role in roles {
            let found = rest.role(id, role).await;
            if found.is_err_and(says(code::UNKNOWN_ROLE)) {
                drop_role(&services, id, role);
            }
        }
    });
}

pub fn drop_channel(services: &Arc<Services>, server: ServerId, deleted: ChannelId) {
    let is_kept = move |channel: &ChannelId| *channel != deleted;
    services.servers.change_info(server, |info| {
        info.channels.iter_mut().for_each(|all| all.retain(is_kept));
    });
    change_settings(services, server, move |chosen| {
        CHANNELS.retain(chosen, is_kept);
        chosen.retain(&RESULTS, is_kept);
    });
}

pub fn drop_role(services: &Arc<Services>, server: ServerId, deleted: RoleId) {
    for live in services.tournaments.in_server(server) {
        if live.stored().tournament.plan.prize == Some(deleted) {
            let own = services.clone();
            let drop_prize = |tournament: &mut Tournament, _| tournament.plan.prize = None;
            // After a failure, the next login tries again.
            services
                .tasks
                .spawn(async move { own.tournaments.change(&live, drop_prize).await });
        }
    }
    let is_kept = move |role: &RoleId| *role != deleted;
    change_settings(services, server, move |chosen| {
        ROLES.retain(chosen, is_kept);
        chosen.retain(&CHAMPION, is_kept);
        chosen.retain(&NOTIFY, is_kept);
    });
}

/// Stores a change in the background, unless it changes nothing.
fn change_settings(
    services: &Arc<Services>,
    server: ServerId,
    change: impl Fn(&mut SettingsMap) + Send + Sync + 'static,
) {
    let before = services.servers.settings_of(server);
    let mut after = SettingsMap::clone(&before);
    change(&mut after);
    if after == *before {
        return;
    }
    let servers = services.servers.clone();
    services.tasks.spawn(async move {
        let change = |chosen: &mut SettingsMap| {
            change(chosen);
            store::Result::Ok(())
        };
        // After a failure, the next login tries again.
        let _ = servers.change_settings(server, change).await;
    });
}
