//! Who is in a server or a private thread.

use serde_json::json;

use super::error::Error;
use super::rest::Answer;
use super::world::World;
use super::{BOT_ID, Channel, Discord, User, payloads};

impl Discord {
    /// The bot is not told.
    pub fn leave_server(&self, user: &User, channel: Channel) {
        self.world().server_mut(channel).departed.push(user.id);
    }

    /// Makes a thread private, with or without the bot in it.
    pub fn make_private(&self, thread: Channel, has_bot: bool) {
        self.world().place_mut(thread).private = Some(has_bot);
    }
}

impl World {
    pub fn joined_server(&self, server: &str) -> Result<u64, Error> {
        let has_bot = |id: &u64| self.servers.get(id).is_some_and(|server| server.has_bot);
        server
            .parse()
            .ok()
            .filter(has_bot)
            .ok_or(Error::MISSING_ACCESS)
    }

    pub fn member(&self, server: &str, user: &str) -> Answer {
        let server = &self.servers[&self.joined_server(server)?];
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
