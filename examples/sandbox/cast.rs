//! The players and the places, and how Discord's markup names them.

use std::time::UNIX_EPOCH;

use crate::fake::{Channel, Discord, Message, User, custom_emoji, permission};

pub const PLAYERS_ROLE: u64 = 1_100_000_000_000_000_000;

#[derive(Clone)]
pub struct Cast {
    pub discord: Discord,
    pub players: Vec<User>,
    places: Vec<(String, Channel)>,
}

impl Cast {
    pub fn new(discord: Discord) -> Self {
        let home = discord.channel();
        let places = [
            ("home", home),
            ("thread", discord.new_thread(home)),
            ("dm", discord.bot_dm()),
            ("group", discord.group_dm()),
            ("foreign", discord.foreign_server()),
        ];
        let players = vec![
            discord.user("ada").with_role(PLAYERS_ROLE),
            discord.user("ben"),
            discord
                .user("admin")
                .with_permissions(permission::MANAGE_GUILD),
        ];
        players.iter().for_each(|player| discord.update(player));
        Self {
            discord,
            players,
            places: places.map(|(name, channel)| (name.into(), channel)).into(),
        }
    }

    pub fn places(&self) -> Vec<(String, Channel)> {
        self.places.clone()
    }

    pub fn place(&self, name: &str) -> Option<Channel> {
        let mut places = self.places().into_iter();
        let found = places.find(|(own, _)| same(own, name.trim_start_matches('#')));
        found.map(|(_, channel)| channel)
    }

    /// A player, or the bot.
    pub fn person(&self, name: &str) -> Option<User> {
        self.people()
            .find(|one| same(one.name(), name.trim_start_matches('@')))
    }

    /// The messages that a player sees in a place, oldest first.
    pub fn seen_by(&self, player: &User) -> Vec<Message> {
        let mut messages = self.discord.messages(player.channel);
        messages.retain(|message| message.private_to.is_none_or(|viewer| viewer == player.id));
        messages
    }

    /// The name of a person, a place or the role.
    pub fn name_of(&self, id: u64) -> Option<String> {
        let people = self.people().map(|one| (one.name().into(), one.id));
        let places = self
            .places()
            .into_iter()
            .map(|(name, channel)| (name, channel.id));
        let mut all = people
            .chain(places)
            .chain([("players".into(), PLAYERS_ROLE)]);
        all.find(|&(_, own)| own == id).map(|(name, _)| name)
    }

    /// What Discord's client shows for a piece of `<…>` markup.
    pub fn shown(&self, markup: &str) -> Option<String> {
        if let Some((name, _)) = custom_emoji(markup) {
            return Some(format!(":{name}:"));
        }
        match markup
            .strip_prefix('<')?
            .strip_suffix('>')?
            .split_at_checked(1)?
        {
            (sign @ ("@" | "#"), id) => {
                let id = id.trim_start_matches(['&', '!']).parse().ok()?;
                Some(format!("{sign}{}", self.name_of(id)?))
            }
            ("/", command) => Some(format!("/{}", command.split_once(':')?.0)),
            ("t", time) => Some(relative(time.split(':').nth(1)?.parse().ok()?)),
            _ => None,
        }
    }

    /// Replaces all such markup in a text.
    pub fn readable(&self, text: &str) -> String {
        let pieces = text.split_inclusive('>').map(|piece| {
            let (before, tag) = piece.split_at(piece.rfind('<').unwrap_or(0));
            format!("{before}{}", self.shown(tag).as_deref().unwrap_or(tag))
        });
        pieces.collect()
    }

    fn people(&self) -> impl Iterator<Item = User> {
        self.players
            .iter()
            .cloned()
            .chain([self.discord.bot_user()])
    }
}

pub fn same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn relative(unix_seconds: u64) -> String {
    let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let seconds = now.abs_diff(unix_seconds);
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let unit = units.into_iter().find(|&(length, _)| seconds >= length);
    let (length, unit) = unit.unwrap_or((1, "second"));
    let count = (seconds + length / 2) / length;
    let span = format!("{count} {unit}{}", if count == 1 { "" } else { "s" });
    if unix_seconds > now {
        format!("in {span}")
    } else {
        format!("{span} ago")
    }
}
