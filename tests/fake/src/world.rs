//! Everything that the fake knows, behind one lock. The other files each add the methods of their own subject.

use std::collections::{BTreeMap, HashMap};
use std::time::{SystemTime, UNIX_EPOCH};

use serde_json::Value;
use tokio::time::Instant;

use super::buckets::Buckets;
use super::gateway::Gateway;
use super::interactions::Interaction;
use super::places::{Emoji, Place, Server};
use super::user::Person;
use super::{Channel, Message, Request};

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;
/// A snowflake's bits below its time.
pub const TIME_SHIFT: u32 = 22;

#[derive(Default)]
pub struct World {
    pub gateway: Gateway,
    pub commands: Vec<Value>,
    pub user_install_disabled: bool,
    pub guild_install_disabled: bool,
    pub endpoint_url: Option<String>,
    pub requires_code_grant: bool,
    pub refuses_token: bool,
    pub interaction_edit: Option<fn(&mut Value)>,
    pub buckets: Option<Buckets>,
    /// AutoMod blocks a user-installed app's message that has this in it.
    pub blocked_word: Option<String>,

    pub default_channel: Channel,
    pub servers: HashMap<u64, Server>,
    pub servers_joined: u64,
    pub places: HashMap<u64, Place>,
    pub channel_names: HashMap<String, u64>,
    pub emojis: HashMap<u64, Emoji>,
    /// People are found by their names, in lower case.
    pub people: HashMap<String, Person>,

    pub messages: HashMap<u64, Message>,
    /// The message that each of the bot's nonces has made, in whatever channel, and when.
    pub nonces: HashMap<String, (u64, std::time::Instant)>,
    /// A hash map would stop the fake for a moment each time that it grew, in the middle of a benchmark.
    pub interactions: BTreeMap<u64, Interaction>,
    /// The deferred clicks on each message, which its next edit answers.
    pub deferred_clicks: HashMap<u64, Vec<u64>>,
    /// Interactions with a smaller id have lost their token.
    pub tokens_valid_from: u64,

    pub keeps_requests: bool,
    pub requests: Vec<Request>,
    pub request_count: usize,
    pub delayed_requests: usize,
    pub last_request: Option<Instant>,
    pub violations: Vec<String>,

    last_id: u64,
}

impl World {
    pub fn new(gateway_url: String, keeps_requests: bool) -> Self {
        let mut world = Self {
            gateway: Gateway::new(gateway_url),
            keeps_requests,
            ..Self::default()
        };
        world.default_channel = world.add_server(true);
        let bot = Person::bot();
        world.people.insert(bot.name.clone(), bot);
        world
    }

    /// A snowflake of this moment, greater than all before it.
    pub fn next_id(&mut self) -> u64 {
        let now = SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .expect("it is after 1970")
            .as_millis() as u64;
        self.last_id = (self.last_id + 1).max((now - DISCORD_EPOCH_MS) << TIME_SHIFT);
        self.last_id
    }
}

/// Reads an id, which Discord takes as a string or a number.
pub fn id_in(value: &Value) -> Option<u64> {
    value.as_u64().or_else(|| value.as_str()?.parse().ok())
}
