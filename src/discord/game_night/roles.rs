//! Roles as prizes. One may be a badge and nothing more, so that winning it gives no one a power.

use std::cmp::Reverse;
use std::time::Duration;

use serenity::all::Permissions;

use crate::discord::api::permissions::grants;
use crate::discord::api::{Failure, Role, Server, code};
use crate::discord::services::Services;
use crate::discord::views::Unfit;
use crate::jobs::Retry;
use crate::session::{ChannelId, PlayerId, RoleId, ServerId};

/// Checks that a role is only a badge, and that the bot can give it, as can any `asker` with their
/// roles. A fit role comes with the channels that could be checked, which are those that the bot can
/// see. It is an error only if asking again may help.
pub async fn check(
    services: &Services,
    id: ServerId,
    role: RoleId,
    asker: Option<(PlayerId, &[RoleId])>,
) -> Result<Result<Vec<ChannelId>, Unfit>, Failure> {
    let Some(&bot) = services.servers.bot_user.get() else {
        let cause = "the bot has not logged in yet".into();
        return Err(Failure::Unsure {
            cause,
            wait: Duration::ZERO,
        });
    };
    let rest = match asker {
        Some(_) => services.rest.clone(),
        None => services.rest.in_background(),
    };
    let (server, channels, bot) =
        match tokio::try_join!(rest.server(id), rest.channels(id), rest.member(id, bot)) {
            Ok(answers) => answers,
            Err(failure) => return unfit_if_refused(failure).map(Err),
        };
    let find = |wanted: u64| server.roles.iter().find(|role| role.id.get() == wanted);
    let (Some(role), Some(everyone)) = (find(role.0), find(id.0)) else {
        return Ok(Err(Unfit::Special));
    };
    let mut overwrites = channels
        .iter()
        .flat_map(|channel| &channel.permission_overwrites);
    let bots_roles: Vec<_> = bot.roles.iter().map(|role| RoleId(role.get())).collect();
    let unfit = if role.managed || role.id == everyone.id {
        Unfit::Special
    } else if asker.is_some_and(|(asker, held)| {
        asker.0 != server.owner_id.get() && !can_give(&server, everyone, held, role)
    }) {
        Unfit::BeyondAsker
    } else if role.permissions.0 & !everyone.permissions.0 != 0
        || overwrites.any(|overwrite| overwrite.id == role.id && overwrite.allow.0 != 0)
    {
        Unfit::Powerful
    } else if !can_give(&server, everyone, &bots_roles, role) {
        Unfit::BeyondBot
    } else {
        return Ok(Ok(channels
            .iter()
            .map(|it| ChannelId(it.id.get()))
            .collect()));
    };
    Ok(Err(unfit))
}

/// Moves a role to the winners, from the members whom the bot last gave it, unless the role is unfit.
pub(super) async fn give(
    services: &Services,
    server: ServerId,
    role: RoleId,
    winners: &[PlayerId],
) -> Result<Result<(), Unfit>, Retry> {
    if let Err(unfit) = check(services, server, role, None).await? {
        return Ok(Err(unfit));
    }
    let rest = services.rest.in_background();
    let mut last = services.records.holders(server, role).await?;
    last.retain(|holder| !winners.contains(holder));
    let move_it = async {
        for holder in last {
            unless_gone(rest.take_role(server, holder, role).await)?;
            services.records.drop_holder(holder, Some(role)).await?;
        }
        for &winner in winners {
            // The holder is stored first, so that an erasure at any moment finds the role and takes it back.
            let note_holder = || services.records.add_holder(server, role, winner);
            unless_gone(rest.give_role(server, winner, role, note_holder).await)?;
        }
        Ok(())
    };
    match move_it.await {
        Ok(()) => Ok(Ok(())),
        Err(failure) => Ok(Err(unfit_if_refused(failure)?)),
    }
}

/// Takes back every role that the bot has given a player who is being erased. One that Discord does not
/// let it take stays theirs.
pub async fn take_back(services: &Services, player: PlayerId) -> Result<(), Retry> {
    let roles = services.records.roles_of(player).await?;
    for &(server, role) in &roles {
        let taken = unless_gone(services.rest.take_role(server, player, role).await);
        taken
            .or_else(|failure| failure.retry_unless_refused("take back an erased player's role"))?;
    }
    Ok(services.records.drop_holder(player, None).await?)
}

/// Drops the failure that a member has left the server, or has been erased.
fn unless_gone(done: Result<(), Failure>) -> Result<(), Failure> {
    match done {
        Err(Failure::Outdated) => Ok(()),
        Err(failure) if failure.is(code::UNKNOWN_MEMBER) => Ok(()),
        done => done,
    }
}

/// Says whether a member with these roles could give another. What a channel allows has no say in it.
fn can_give(server: &Server, everyone: &Role, held: &[RoleId], role: &Role) -> bool {
    let theirs = || {
        server
            .roles
            .iter()
            .filter(|own| held.contains(&RoleId(own.id.get())))
    };
    let permissions = theirs().fold(everyone.permissions.0, |all, own| all | own.permissions.0);
    let rank = |role: &Role| (role.position, Reverse(role.id));
    grants(
        Permissions::from_bits_truncate(permissions),
        Permissions::MANAGE_ROLES,
    ) && theirs().any(|own| rank(own) > rank(role))
}

fn unfit_if_refused(failure: Failure) -> Result<Unfit, Failure> {
    tracing::warn!(%failure, "could not check or give a role");
    match failure.retry_after() {
        Some(_) => Err(failure),
        None => Ok(Unfit::BeyondBot),
    }
}
