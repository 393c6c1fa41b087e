//! Servers, channels and threads, and what their admins do to them.

use serde_json::json;
use tokio::sync::watch;

use super::error::Error;
use super::gateway::GUILDS;
use super::permission::{self, *};
use super::rest::Answer;
use super::world::{TIME_SHIFT, World};
use super::{Discord, Role, payloads};

/// A time in 2023 that every shard count up to 16 divides, so that the first server falls on shard 0.
const FIRST_SERVER_MS: u64 = 720_720 * 360_000;

/// A channel, thread or DM.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Channel {
    pub id: u64,
    pub server: Option<u64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    Voice,
    BotDm,
    GroupDm,
    Thread {
        parent: u64,
        archived: bool,
        locked: bool,
    },
}

pub struct Place {
    pub channel: Channel,
    pub kind: Kind,
    pub deleted: bool,
    pub position: i64,
    /// Only a thread that the bot has made has a given name.
    pub given_name: Option<String>,
    /// Roles, and what each is allowed here.
    pub overwrites: Vec<(u64, u64)>,
    /// For a private thread, this says whether the bot is in it.
    pub private: Option<bool>,
    /// The ids of its messages, oldest first, deleted ones included.
    pub messages: Vec<u64>,
    /// Wakes whoever waits for a message here.
    pub changed: watch::Sender<()>,
    /// `None` inherits from a thread's parent, or else means [`EVERYDAY`].
    pub bot_permissions: Option<u64>,
}

impl Place {
    pub fn parent(&self) -> Option<u64> {
        match self.kind {
            Kind::Thread { parent, .. } => Some(parent),
            _ => None,
        }
    }

    pub fn permission_to_post(&self) -> u64 {
        if self.parent().is_some() {
            SEND_MESSAGES_IN_THREADS
        } else {
            SEND_MESSAGES
        }
    }
}

pub struct Server {
    pub has_bot: bool,
    /// Only a Community server has a language of its own.
    pub community_locale: Option<String>,
    pub channels: Vec<u64>,
    pub roles: Vec<Role>,
    pub owner: u64,
    /// The people who have left.
    pub departed: Vec<u64>,
    /// It has the app's commands, whether or not it has the bot.
    pub has_commands: bool,
    /// The time in this id is when the bot joined.
    pub joined: u64,
    pub system_channel: Option<u64>,
}

impl Server {
    /// The language that Discord reports.
    pub fn locale(&self) -> &str {
        self.community_locale.as_deref().unwrap_or("en-US")
    }
}

pub struct Emoji {
    /// The application's id, for one of its own.
    pub server: u64,
    pub name: String,
    pub png: Vec<u8>,
}

impl Discord {
    /// The channel where users start out.
    pub fn channel(&self) -> Channel {
        self.world().default_channel
    }

    /// The first channel of a new server with the bot in it, one shard on from the last such server.
    pub fn new_server(&self) -> Channel {
        self.world().add_server(true)
    }

    /// A channel in a server that has not added the bot, where it works only through a user's install.
    pub fn foreign_server(&self) -> Channel {
        self.world().add_server(false)
    }

    pub fn new_channel(&self, beside: Channel) -> Channel {
        self.new_channel_with(beside, |_| ())
    }

    pub fn new_hidden_channel(&self, beside: Channel) -> Channel {
        self.new_channel_with(beside, |place| place.bot_permissions = Some(0))
    }

    /// Gives a channel a position that Discord has been seen to send, and that serenity cannot read.
    pub fn move_far_down(&self, channel: Channel) {
        self.world().place_mut(channel).position = 99_999;
    }

    fn new_channel_with(&self, beside: Channel, change: impl FnOnce(&mut Place)) -> Channel {
        let mut world = self.world();
        let channel = world.add_place(beside.server, Kind::Text);
        change(world.place_mut(channel));
        let event = payloads::channel_on_gateway(&world, &world.places[&channel.id]);
        world.tell_bot(channel, GUILDS, "CHANNEL_CREATE", event);
        channel
    }

    pub fn new_voice_chat(&self, beside: Channel) -> Channel {
        self.world().add_place(beside.server, Kind::Voice)
    }

    /// A channel in a server that has installed the app's commands, but not its bot.
    pub fn server_without_bot(&self) -> Channel {
        let mut world = self.world();
        let channel = world.add_server(false);
        world.server_mut(channel).has_commands = true;
        channel
    }

    /// Begins an outage of one server, which [`Self::rejoin_server`] ends.
    pub fn make_unavailable(&self, channel: Channel) {
        let event = json!({ "id": payloads::id(channel.server), "unavailable": true });
        self.world()
            .tell_bot(channel, GUILDS, "GUILD_DELETE", event);
    }

    pub fn block_word(&self, word: &str) {
        self.world().blocked_word = Some(word.into());
    }

    pub fn new_thread(&self, parent: Channel) -> Channel {
        self.world().add_place(
            parent.server,
            Kind::Thread {
                parent: parent.id,
                archived: false,
                locked: false,
            },
        )
    }

    pub fn group_dm(&self) -> Channel {
        self.world().add_place(None, Kind::GroupDm)
    }

    pub fn bot_dm(&self) -> Channel {
        self.world().add_place(None, Kind::BotDm)
    }

    /// Deletes a channel or thread. A channel's threads go with it, with no events of their own.
    pub fn delete_channel(&self, channel: Channel) {
        let world = &mut *self.world();
        let place = &world.places[&channel.id];
        let event = if place.parent().is_some() {
            "THREAD_DELETE"
        } else {
            "CHANNEL_DELETE"
        };
        world.tell_bot(channel, GUILDS, event, payloads::channel(place));
        for place in world.places.values_mut() {
            if place.channel == channel || place.parent() == Some(channel.id) {
                place.deleted = true;
                place
                    .messages
                    .iter()
                    .for_each(|id| _ = world.messages.remove(id));
                place.changed.send_replace(());
            }
        }
    }

    pub fn archive_thread(&self, thread: Channel, locked: bool) {
        self.world().update_thread(thread, true, locked);
    }

    pub fn remove_from_server(&self, channel: Channel) {
        let mut world = self.world();
        world.tell_bot(
            channel,
            GUILDS,
            "GUILD_DELETE",
            json!({ "id": payloads::id(channel.server) }),
        );
        world.server_mut(channel).has_bot = false;
    }

    /// Has a server add the bot just now, with this as its system channel. Any other added it years ago.
    pub fn invite_bot(&self, system_channel: Channel) {
        let mut world = self.world();
        let now = world.next_id();
        let server = world.server_mut(system_channel);
        (server.joined, server.system_channel) = (now, Some(system_channel.id));
        world.join_server(system_channel);
    }

    pub fn rejoin_server(&self, channel: Channel) {
        self.world().join_server(channel);
    }

    pub fn set_bot_permissions(&self, channel: Channel, permissions: u64) {
        self.world().place_mut(channel).bot_permissions = Some(permissions);
    }

    pub fn deny_bot(&self, channel: Channel, permissions: u64) {
        let granted = self.world().bot_permissions(channel);
        self.set_bot_permissions(channel, granted & !permissions);
    }

    /// Makes the server a Community, with this language.
    pub fn set_server_locale(&self, channel: Channel, locale: &str) {
        let mut world = self.world();
        world.server_mut(channel).community_locale = Some(locale.into());
        let server = payloads::server(&world, channel.server.expect("the channel is in a server"));
        world.tell_bot(channel, GUILDS, "GUILD_UPDATE", server);
    }

    /// Adds a custom emoji to the channel's server, and returns its id.
    pub fn add_emoji(&self, channel: Channel, name: &str) -> u64 {
        let server = channel.server.expect("only servers have emoji");
        let mut world = self.world();
        let id = world.next_id();
        world.emojis.insert(
            id,
            Emoji {
                server,
                name: name.into(),
                png: Vec::new(),
            },
        );
        id
    }

    pub fn delete_emoji(&self, id: u64) {
        self.world().emojis.remove(&id);
    }
}

impl World {
    pub fn add_server(&mut self, has_bot: bool) -> Channel {
        let id = if has_bot {
            (FIRST_SERVER_MS + self.servers_joined) << TIME_SHIFT
        } else {
            self.next_id()
        };
        self.servers.insert(
            id,
            Server {
                has_bot: false,
                community_locale: None,
                channels: Vec::new(),
                roles: Role::first_of(id),
                owner: 1,
                departed: Vec::new(),
                has_commands: false,
                joined: id,
                system_channel: None,
            },
        );
        let channel = self.add_place(Some(id), Kind::Text);
        if has_bot {
            self.servers_joined += 1;
            self.join_server(channel);
        }
        channel
    }

    /// Says whether the bot itself is here, and not just installed by a user who is.
    pub fn has_bot(&self, channel: Channel) -> bool {
        channel.server.map_or_else(
            || self.places[&channel.id].kind == Kind::BotDm,
            |id| self.servers[&id].has_bot,
        )
    }

    /// Says whether the app's commands are here by the place's own install.
    pub fn is_installed(&self, channel: Channel) -> bool {
        self.has_bot(channel)
            || channel
                .server
                .is_some_and(|id| self.servers[&id].has_commands)
    }

    pub fn bot_permissions(&self, channel: Channel) -> u64 {
        let place = &self.places[&channel.id];
        let inherited = || self.places[&place.parent()?].bot_permissions;
        permission::effective(place.bot_permissions.or_else(inherited).unwrap_or(EVERYDAY))
    }

    pub fn is_hidden(&self, place: &Place) -> bool {
        self.bot_permissions(place.channel) & VIEW_CHANNEL == 0
    }

    /// REST leaves out the channels that the bot cannot see.
    pub fn visible_channels(&self, server: &str) -> Answer {
        let all = &self.servers[&self.joined_server(server)?].channels;
        let visible = all
            .iter()
            .map(|id| &self.places[id])
            .filter(|place| !place.deleted && place.parent().is_none() && !self.is_hidden(place));
        Ok(Some(visible.map(payloads::channel).collect()))
    }

    pub fn one_channel(&self, id: &str) -> Answer {
        match id.parse().ok().and_then(|id| self.places.get(&id)) {
            Some(place) if place.deleted => Err(Error::UNKNOWN_CHANNEL),
            Some(place) if self.is_hidden(place) => Err(Error::MISSING_ACCESS),
            Some(place) => Ok(Some(payloads::channel(place))),
            None => Err(Error::UNKNOWN_CHANNEL),
        }
    }

    /// Reopens an archived thread, as posting in it does. Returns whether the channel is now open.
    pub fn reopen(&mut self, channel: Channel) -> bool {
        let Kind::Thread {
            archived: true,
            locked,
            ..
        } = self.places[&channel.id].kind
        else {
            return true;
        };
        if !locked {
            self.update_thread(channel, false, false);
        }
        !locked
    }

    pub fn place_mut(&mut self, channel: Channel) -> &mut Place {
        self.places
            .get_mut(&channel.id)
            .expect("the channel is of this Discord")
    }

    pub fn server_mut(&mut self, channel: Channel) -> &mut Server {
        channel
            .server
            .and_then(|id| self.servers.get_mut(&id))
            .expect("the channel is in a server")
    }

    pub fn add_place(&mut self, server: Option<u64>, kind: Kind) -> Channel {
        let channel = Channel {
            id: self.next_id(),
            server,
        };
        let changed = watch::Sender::new(());
        let place = Place {
            channel,
            kind,
            deleted: false,
            position: 0,
            given_name: None,
            overwrites: Vec::new(),
            private: None,
            messages: Vec::new(),
            changed,
            bot_permissions: None,
        };
        self.places.insert(channel.id, place);
        if server.is_some() {
            self.server_mut(channel).channels.push(channel.id);
        }
        channel
    }

    fn join_server(&mut self, channel: Channel) {
        self.server_mut(channel).has_bot = true;
        let server = payloads::server(self, channel.server.expect("the channel is in a server"));
        self.tell_bot(channel, GUILDS, "GUILD_CREATE", server);
    }

    pub fn update_thread(&mut self, thread: Channel, archived: bool, locked: bool) {
        let place = self.place_mut(thread);
        place.kind = Kind::Thread {
            parent: place.parent().expect("the channel is a thread"),
            archived,
            locked,
        };
        let payload = payloads::channel(place);
        self.tell_bot(thread, GUILDS, "THREAD_UPDATE", payload);
    }
}
