//! Small pieces of a message, mostly in Discord's markup.

use std::str::FromStr;

use serenity::all::ReactionType;
use strum::VariantArray;

use crate::contest::{Format, LocalTime};
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{
    ChannelId, Controls, Layout, Mark, MessageId, Moment, Occupant, Pace, Place, PlayerId, RoleId,
};
use crate::support::text::{Lang, say};
use crate::support::words;

pub const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

pub fn occupant(lang: Lang, occupant: Occupant) -> String {
    match occupant {
        Occupant::Person(player) => mention(player),
        Occupant::Computer(level) => words::computer(lang, level),
        Occupant::Open => say!(lang, "whoever-accepts"),
        Occupant::Forgotten => say!(lang, "former-player"),
    }
}

pub fn mentions(players: &[PlayerId]) -> String {
    let mentions: Vec<_> = players.iter().map(|&player| mention(player)).collect();
    mentions.join(" ")
}

pub fn channels(channels: &[ChannelId]) -> String {
    first_few(channels.iter().map(|id| format!("<#{id}>")).collect())
}

pub fn roles(roles: &[RoleId]) -> String {
    first_few(roles.iter().map(|id| format!("<@&{id}>")).collect())
}

/// Joins the first few mentions, since two full lists of 25 would leave a message no room for its
/// words.
fn first_few(mut mentions: Vec<String>) -> String {
    const SHOWN: usize = 15;
    if mentions.len() > SHOWN {
        let hidden = mentions.drain(SHOWN..).count();
        mentions.push(format!("+{hidden}"));
    }
    mentions.join(" ")
}

/// Returns the link to a message, or else to its channel.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let server = place.server.map_or("@me".into(), |id| id.to_string());
    let channel = format!("https://discord.com/channels/{server}/{}", place.channel);
    match message {
        Some(message) => format!("{channel}/{message}"),
        None => channel,
    }
}

/// Writes a time such as "in 3 minutes", which Discord keeps current in each reader's language.
pub fn relative(moment: Moment) -> String {
    format!("<t:{}:R>", moment.0 / 1000)
}

/// Writes the day and the hour, which Discord shows in each reader's time zone.
pub fn date(moment: Moment) -> String {
    format!("<t:{}:F>", moment.0 / 1000)
}

/// Writes a weekday and an hour with their zone, such as "Friday 20:00 (Europe/Berlin)".
pub fn local_time(lang: Lang, local: &LocalTime) -> String {
    say!(
        lang,
        "local-time",
        weekday = local.time.weekday().to_monday_one_offset(),
        hour = local.time.strftime("%H:%M").to_string(),
        zone = local.zone.name()
    )
}

pub fn small_print(text: String) -> String {
    format!("-# {text}")
}

pub fn on_or_off(lang: Lang, is_on: bool) -> String {
    if is_on {
        say!(lang, "on")
    } else {
        say!(lang, "off")
    }
}

/// Returns the emoji for a number from 1 to 10.
pub fn keycap(number: u8) -> &'static str {
    const KEYCAPS: [&str; 10] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
    KEYCAPS[usize::from(number.clamp(1, 10) - 1)]
}

/// Returns an emoji for a button or a menu, from how it is written in text.
pub fn emoji(written: &str) -> ReactionType {
    written
        .try_into()
        .unwrap_or_else(|_| ReactionType::Unicode(written.into()))
}

/// An enum that is picked from a list of its values' names.
pub trait Listed: VariantArray + FromStr + Into<&'static str> + Copy {
    fn label(self, lang: Lang) -> String;
}

/// Has an enum's values labelled by a family of messages.
macro_rules! listed {
    ($type:ty => $family:literal) => {
        impl crate::discord::views::markup::Listed for $type {
            fn label(self, lang: crate::support::text::Lang) -> String {
                crate::support::text::say!(lang, $family + self)
            }
        }
    };
}
pub(crate) use listed;

listed!(Controls => "controls-");
listed!(Format => "format-");
listed!(Layout => "layout-");
listed!(Level => "level-");
listed!(Pace => "pace-");
listed!(Variant => "variant-");

impl Listed for Mark {
    fn label(self, _: Lang) -> String {
        self.letter().into()
    }
}
