//! A server's roles, and the giving of them.

use serde_json::json;

use super::error::Error;
use super::gateway::GUILDS;
use super::permission::{self, EVERYDAY, MANAGE_ROLES};
use super::rest::Answer;
use super::world::World;
use super::{BOT_ID, Channel, Discord, User, payloads};

/// The role that Discord makes for the bot in each server.
pub const BOT_ROLE: u64 = BOT_ID + 1;

#[derive(Clone, Default)]
pub struct Role {
    pub id: u64,
    pub name: String,
    pub permissions: u64,
    pub position: i64,
    pub managed: bool,
    pub mentionable: bool,
    /// Those to whom the bot has given it.
    pub holders: Vec<u64>,
}

impl Role {
    /// A low one, with no permission.
    pub fn badge(id: u64, name: &str) -> Self {
        Self {
            id,
            name: name.into(),
            position: 1,
            ..Self::default()
        }
    }

    /// `@everyone`, and the bot's own.
    pub(super) fn first_of(server: u64) -> Vec<Self> {
        vec![
            Self {
                permissions: EVERYDAY,
                position: 0,
                ..Self::badge(server, "everyone")
            },
            Self {
                position: 5,
                managed: true,
                ..Self::badge(BOT_ROLE, "tictactoe")
            },
        ]
    }
}

impl Discord {
    pub fn add_role(&self, channel: Channel, role: Role) {
        self.world().server_mut(channel).roles.push(role);
    }

    pub fn roles(&self, channel: Channel) -> Vec<Role> {
        self.world().server_mut(channel).roles.clone()
    }

    pub fn change_role<T>(
        &self,
        channel: Channel,
        id: u64,
        change: impl FnOnce(&mut Role) -> T,
    ) -> T {
        let mut world = self.world();
        let mut roles = world.server_mut(channel).roles.iter_mut();
        change(
            roles
                .find(|role| role.id == id)
                .expect("the role is of this server"),
        )
    }

    pub fn holders(&self, channel: Channel, role: u64) -> Vec<u64> {
        self.change_role(channel, role, |role| role.holders.clone())
    }

    pub fn let_bot_manage_roles(&self, channel: Channel, may: bool) {
        self.change_role(channel, BOT_ROLE, |role| {
            role.permissions = if may { MANAGE_ROLES } else { 0 }
        });
    }

    /// Has a channel allow a role something.
    pub fn allow_role(&self, channel: Channel, role: u64, permissions: u64) {
        self.world()
            .place_mut(channel)
            .overwrites
            .push((role, permissions));
    }

    pub fn make_owner(&self, user: &User) {
        self.world().server_mut(user.channel).owner = user.id;
    }

    pub fn delete_role(&self, channel: Channel, role: u64) {
        let mut world = self.world();
        world
            .server_mut(channel)
            .roles
            .retain(|other| other.id != role);
        let event =
            json!({ "guild_id": payloads::id(channel.server), "role_id": payloads::id(role) });
        world.tell_bot(channel, GUILDS, "GUILD_ROLE_DELETE", event);
    }
}

impl World {
    pub fn one_role(&self, server: &str, id: &str) -> Answer {
        let mut roles = self.servers[&self.joined_server(server)?].roles.iter();
        let role = roles.find(|role| id.parse() == Ok(role.id));
        Ok(Some(payloads::role(role.ok_or(Error::UNKNOWN_ROLE)?)))
    }

    pub fn set_role(&mut self, server: &str, user: &str, role: &str, has_it: bool) -> Answer {
        self.member(server, user)?;
        let (id, user) = (
            self.joined_server(server)?,
            user.parse::<u64>().unwrap_or_default(),
        );
        let roles = &mut self
            .servers
            .get_mut(&id)
            .ok_or(Error::MISSING_ACCESS)?
            .roles;
        let own = roles
            .iter()
            .find(|role| role.id == BOT_ROLE)
            .cloned()
            .unwrap_or_default();
        let role = roles
            .iter_mut()
            .find(|other| role.parse() == Ok(other.id))
            .ok_or(Error::UNKNOWN_ROLE)?;
        let may = permission::effective(own.permissions) & MANAGE_ROLES != 0;
        if !may || role.position >= own.position || role.managed || role.id == id {
            return Err(Error::MISSING_PERMISSIONS);
        }
        role.holders.retain(|&holder| holder != user);
        role.holders.extend(has_it.then_some(user));
        Ok(None)
    }
}
