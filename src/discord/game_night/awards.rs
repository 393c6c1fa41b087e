//! Roles as prizes. One may be a badge and nothing more, so that winning it gives no one a power.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use serenity::all::Permissions;

use crate::discord::permissions::grants;
use crate::discord::rest::{Failure, Rest, Role, Server, code};
use crate::lobby::Database;
use crate::session::{ChannelId, PlayerId, Refusal, RoleId, ServerId, Unfit};

#[derive(Clone)]
pub struct Awards {
    pub rest: Arc<Rest>,
    pub database: Arc<Database>,
    /// The bot's own user, once the gateway has said who that is.
    pub bot: Arc<OnceLock<PlayerId>>,
}

impl Awards {
    /// Checks that a role is only a badge, and that the bot can give it, as can any `asker` with
    /// their roles. Returns the channels that it could check, which are those that the bot can see.
    pub async fn check(
        &self,
        id: ServerId,
        role: RoleId,
        asker: Option<(PlayerId, &[RoleId])>,
    ) -> Result<Vec<ChannelId>, Refusal> {
        let bot = *self.bot.get().ok_or(Refusal::NoAnswer)?;
        let rest = &self.rest;
        let asked = tokio::try_join!(rest.server(id), rest.channels(id), rest.member(id, bot));
        let (server, channels, bot) = asked.map_err(refusal)?;
        let find = |wanted: u64| server.roles.iter().find(|role| role.id.get() == wanted);
        let (Some(role), Some(everyone)) = (find(role.0), find(id.0)) else {
            return Err(Refusal::BadRole(Unfit::Special));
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
            return Ok(channels.iter().map(|it| ChannelId(it.id.get())).collect());
        };
        Err(Refusal::BadRole(unfit))
    }

    /// Moves a role to a winner, from the member whom the bot last gave it.
    pub async fn give(
        &self,
        server: ServerId,
        role: RoleId,
        winner: PlayerId,
    ) -> Result<(), Refusal> {
        self.check(server, role, None).await?;
        let set =
            async |player, has_it| match self.rest.set_role(server, player, role, has_it).await {
                Err(failure) if failure.is(code::UNKNOWN_MEMBER) => Ok(()),
                set => set.map_err(refusal),
            };
        set(winner, true).await?;
        let last = self
            .database
            .query(|store| store.holder(server, role))
            .await?;
        if let Some(last) = last.filter(|&last| last != winner) {
            set(last, false).await?;
        }
        self.database
            .query(|store| store.set_holder(server, role, winner))
            .await
    }
}

/// Whether a member with these roles could give another. What a channel allows has no say in it.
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

fn refusal(failure: Failure) -> Refusal {
    tracing::warn!(%failure, "could not check or give a role");
    match failure.retry_after() {
        Some(_) => Refusal::NoAnswer,
        None => Refusal::BadRole(Unfit::BeyondBot),
    }
}
