//! Everything that can be chosen, with its stored name and its default.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::contest::Zone;
use crate::game::Variant;
use crate::session::{ChannelId, Controls, Layout, RoleId};
use crate::store::{Field, SettingsMap};

/// Games can start only in these channels and their threads.
pub const CHANNELS: AllowList<ChannelId> = AllowList::new("channels", "channels_emptied");
/// Only the members with one of these roles can play.
pub const ROLES: AllowList<RoleId> = AllowList::new("roles", "roles_emptied");

// These three hold unless the players choose otherwise.
pub const VARIANT: Field<Variant> = Field::new("variant", Variant::default);
pub const CONTROLS: Field<Controls> = Field::new("controls", Controls::default);
pub const LAYOUT: Field<Layout> = Field::new("layout", Layout::default);

// `None` leaves these two to the bot's operator.
pub const CHALLENGE_TIME: Field<Option<Duration>> = Field::new("challenge_time", || None);
pub const MOVE_TIME: Field<Option<Duration>> = Field::new("move_time", || None);

/// A channel holds this many live games and challenges.
pub const GAMES: Field<usize> = Field::new("games_per_channel", || 25);
/// Public messages are in this language, such as `pt-BR`. `None` leaves it to the server's own.
pub const LANGUAGE: Field<Option<String>> = Field::new("language", || None);
pub const MARKS: Field<ChosenMarks> = Field::new("marks", ChosenMarks::default);
/// Whether a game may end with a tune.
pub const SOUNDS: Field<bool> = Field::new("sounds", || true);
/// Whether games against the computer, and records, are shown to their asker alone.
pub const PRIVATE: Field<bool> = Field::new("private", || false);
/// This channel gets the results, each month's top three and the daily puzzle.
pub const RESULTS: Field<Option<ChannelId>> = Field::new("results", || None);
/// Whether that channel gets a line for each game and match.
pub const GAME_LINES: Field<bool> = Field::new("game_lines", || true);
/// This role moves to each month's winner.
pub const CHAMPION: Field<Option<RoleId>> = Field::new("champion", || None);
/// This role is mentioned for an open challenge, and when a tournament is about to start.
pub const NOTIFY: Field<Option<RoleId>> = Field::new("notify", || None);
/// A tournament's `starts` is read in this zone, unless it names another.
pub const TIMEZONE: Field<Option<Zone>> = Field::new("timezone", || None);

/// What a player can choose for themselves, in every server alike.
pub mod preferences {
    use super::{Field, Layout, SettingsMap, Variant};
    use crate::engine::Level;
    use crate::session::Pace;
    pub use crate::store::{LISTED, WORDS};

    /// Whether others can challenge the player.
    pub const CHALLENGES: Field<bool> = Field::new("challenges", || true);
    /// Whether the player is reminded when their time is running out.
    pub const REMINDERS: Field<bool> = Field::new("reminders", || true);
    /// Whether the player's games end with a tune.
    pub const SOUNDS: Field<bool> = Field::new("sounds", || false);
    pub const LAYOUT: Field<Option<Layout>> = Field::new("layout", || None);

    // These three serve only the home card's buttons.
    pub const VARIANT: Field<Option<Variant>> = Field::new("variant", || None);
    pub const LEVEL: Field<Level> = Field::new("level", || Level::Adaptive);
    pub const PACE: Field<Pace> = Field::new("pace", Pace::default);

    /// The game that the home card's buttons start for a player.
    #[derive(Clone, Copy)]
    pub struct UsualGame {
        pub variant: Variant,
        pub level: Level,
        pub pace: Pace,
    }

    impl UsualGame {
        /// Reads a player's `own` choices. Until they choose a variant, it is the server's.
        pub fn of(own: &SettingsMap, settings: &SettingsMap) -> Self {
            Self {
                variant: own
                    .get(&VARIANT)
                    .unwrap_or_else(|| settings.get(&super::VARIANT)),
                level: own.get(&LEVEL),
                pace: own.get(&PACE),
            }
        }
    }

    /// Returns the player's own layout, or else the server's.
    pub fn layout_in_effect(own: &SettingsMap, settings: &SettingsMap) -> Layout {
        own.get(&LAYOUT)
            .unwrap_or_else(|| settings.get(&super::LAYOUT))
    }
}

/// The emoji that a server has chosen for X and for O, as they are written in a message.
pub type ChosenMarks = [Option<String>; 2];

/// A list of the channels or roles that are allowed, any of which can be deleted in Discord.
pub struct AllowList<Id> {
    ids: Field<Vec<Id>>,
    /// Whether deletions have emptied the list, which must not open the game to everyone.
    is_emptied: Field<bool>,
}

impl<Id: Serialize + DeserializeOwned> AllowList<Id> {
    const fn new(ids: &'static str, is_emptied: &'static str) -> Self {
        Self {
            ids: Field::new(ids, Vec::new),
            is_emptied: Field::new(is_emptied, || false),
        }
    }

    /// Returns `None` if everything is allowed.
    pub fn get(&self, chosen: &SettingsMap) -> Option<Vec<Id>> {
        let ids = chosen.get(&self.ids);
        (!ids.is_empty() || chosen.get(&self.is_emptied)).then_some(ids)
    }

    /// An empty list allows everything.
    pub fn set(&self, chosen: &mut SettingsMap, ids: Vec<Id>) {
        chosen.set(&self.ids, ids);
        chosen.set(&self.is_emptied, false);
    }

    /// Drops the ids that no longer exist.
    pub fn retain(&self, chosen: &mut SettingsMap, exists: impl Fn(&Id) -> bool) {
        let mut ids = chosen.get(&self.ids);
        if !ids.iter().all(&exists) {
            ids.retain(exists);
            chosen.set(&self.is_emptied, ids.is_empty());
            chosen.set(&self.ids, ids);
        }
    }
}
