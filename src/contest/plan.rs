//! What an organiser chooses for a tournament.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use crate::game::Variant;
use crate::session::{ChannelId, Layout, Place, RoleId, ServerId};

/// These ranges limit the wait until the start, an arena's length, and the time for a move.
pub const WAITS: RangeInclusive<Duration> = Duration::from_secs(5)..=Duration::from_hours(31 * 24);
pub const LENGTHS: RangeInclusive<Duration> = Duration::from_secs(5)..=Duration::from_hours(3);
pub const CLOCKS: RangeInclusive<Duration> = Duration::from_secs(2)..=Duration::from_mins(10);

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum Format {
    #[default]
    Arena,
    Knockout,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub server: ServerId,
    /// The tournament's message is in this channel.
    #[serde(rename = "hall")]
    pub channel: ChannelId,
    /// This was the server's own language when the tournament was opened.
    pub locale: String,
    pub format: Format,
    pub variant: Variant,
    pub layout: Layout,
    /// An arena lasts this long.
    pub length: Duration,
    pub clock: Duration,
    pub is_weekly: bool,
    pub prize: Option<RoleId>,
    pub threads: Threads,
}

/// The kind of thread that the bot can make in a tournament's channel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Threads {
    None,
    Public,
    /// An announcement channel has a kind of thread of its own.
    News,
}

impl Plan {
    pub fn place(&self) -> Place {
        Place::in_server(self.server, self.channel)
    }
}
