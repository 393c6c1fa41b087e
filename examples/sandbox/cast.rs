//! The players and the places, and how Discord's markup names them.

use std::time::UNIX_EPOCH;

use fake::{Channel, Discord, Message, Role, User, custom_emoji, permission};

const PLAYERS_ROLE: u64 = 1_100_000_000_000_000_000;
const CHAMPION_ROLE: u64 = PLAYERS_ROLE + 1;
const ADMINS_ROLE: u64 = PLAYERS_ROLE + 2;

/// Together with ada and ben, these players are enough for a game night.
const OTHERS: &str = "cleo dev emi finn gus hana ivo jun kit lou";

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
            ("results", discord.new_channel(home)),
            ("thread", discord.new_thread(home)),
            ("dm", discord.bot_dm()),
            ("group", discord.group_dm()),
            ("foreign", discord.foreign_server()),
        ];
        places
            .iter()
            .for_each(|&(name, channel)| discord.name_channel(channel, name));
        let admins = Role {
            permissions: permission::MANAGE_ROLES,
            position: 9,
            ..Role::badge(ADMINS_ROLE, "admins")
        };
        for role in [
            Role {
                mentionable: true,
                ..Role::badge(PLAYERS_ROLE, "players")
            },
            Role::badge(CHAMPION_ROLE, "champion"),
            admins,
        ] {
            discord.add_role(home, role);
        }
        discord.let_bot_manage_roles(home, true);
        let mut players = vec![
            discord.user("ada").with_role(PLAYERS_ROLE),
            discord.user("ben"),
            discord
                .user("admin")
                .with_role(ADMINS_ROLE)
                .with_permissions(permission::MANAGE_GUILD),
        ];
        players.extend(OTHERS.split(' ').map(|name| discord.user(name)));
        players.iter().for_each(|player| discord.update(player));
        Self {
            discord,
            players,
            places: places.map(|(name, channel)| (name.into(), channel)).into(),
        }
    }

    /// Has the server add the bot, and waits for the card with which that greets it.
    pub async fn invite_bot(&self) {
        let home = self.discord.channel();
        self.discord.invite_bot(home);
        self.discord.until_posted(home, |_| true).await;
    }

    /// Returns the channels, with the threads that the bot has made.
    pub fn places(&self) -> Vec<(String, Channel)> {
        let threads = self
            .places
            .iter()
            .flat_map(|&(_, parent)| self.discord.threads(parent));
        let threads = threads.map(|thread| (thread.name, thread.channel));
        self.places.iter().cloned().chain(threads).collect()
    }

    pub fn roles(&self) -> Vec<Role> {
        self.discord.roles(self.discord.channel())
    }

    pub fn place(&self, name: &str) -> Option<Channel> {
        let found = self
            .places()
            .into_iter()
            .rfind(|(own, _)| same(own, name.trim_start_matches('#')));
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

    /// Says whether a message has notified a player, by name or by a role.
    pub fn has_notified(&self, message: &Message, player: &User) -> bool {
        let is_called =
            |role: &Role| message.notified_roles.contains(&role.id) && player.has_role(role);
        message.notified.contains(&player.id) || self.roles().iter().any(is_called)
    }

    /// The name of a person, a place or a role.
    pub fn name_of(&self, id: u64) -> Option<String> {
        let people = self.people().map(|one| (one.name().into(), one.id));
        let places = self
            .places()
            .into_iter()
            .map(|(name, channel)| (name, channel.id));
        let mut all = people
            .chain(places)
            .chain(self.roles().into_iter().map(|role| (role.name, role.id)));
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
            ("t", time) => {
                let (seconds, style) = time.strip_prefix(':')?.split_once(':')?;
                Some(if style == "R" { relative } else { absolute }(
                    seconds.parse().ok()?,
                ))
            }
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

    pub fn people(&self) -> impl Iterator<Item = User> {
        self.players
            .iter()
            .cloned()
            .chain([self.discord.bot_user()])
    }
}

pub fn same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

fn absolute(unix_seconds: u64) -> String {
    let time = jiff::Timestamp::from_second(unix_seconds as i64).unwrap_or_default();
    time.strftime("%A %F %R UTC").to_string()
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
