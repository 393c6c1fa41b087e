//! Who is in a server or a private thread, and a server's roles.

use serde_json::json;

use super::error::Error;
use super::gateway::GUILDS;
use super::rest::Answer;
use super::world::World;
use super::{BOT_ID, Channel, Discord, User, payloads};

impl Discord {
    /// The bot is not told.
    pub fn leave_server(&self, user: &User, channel: Channel) {
        self.world().server_mut(channel).departed.push(user.id);
    }

    pub fn add_role(&self, channel: Channel, role: u64) {
        self.world().server_mut(channel).roles.push(role);
    }

    pub fn delete_role(&self, channel: Channel, role: u64) {
        let mut world = self.world();
        world
            .server_mut(channel)
            .roles
            .retain(|&other| other != role);
        let event =
            json!({ "guild_id": payloads::id(channel.server), "role_id": payloads::id(role) });
        world.tell_bot(channel, GUILDS, "GUILD_ROLE_DELETE", event);
    }

    /// Makes a thread private, with or without the bot in it.
    pub fn make_private(&self, thread: Channel, has_bot: bool) {
        self.world().place_mut(thread).private = Some(has_bot);
    }
}

impl World {
    pub fn member(&self, server: &str, user: &str) -> Answer {
        let server = server.parse().ok().and_then(|id| self.servers.get(&id));
        let server = server
            .filter(|server| server.has_bot)
            .ok_or(Error::MISSING_ACCESS)?;
        let person = self
            .people
            .values()
            .find(|person| user.parse() == Ok(person.id) && !server.departed.contains(&person.id));
        Ok(Some(payloads::member(person.ok_or(Error::UNKNOWN_MEMBER)?)))
    }

    pub fn bot_in_thread(&self, thread: &str) -> Answer {
        let thread = thread.parse().ok().and_then(|id| self.places.get(&id));
        match thread.ok_or(Error::UNKNOWN_CHANNEL)?.private {
            Some(true) => Ok(Some(json!({ "user_id": payloads::id(BOT_ID), "flags": 0 }))),
            Some(false) => Err(Error::MISSING_ACCESS),
            None => Err(Error::UNKNOWN_MEMBER),
        }
    }
}
