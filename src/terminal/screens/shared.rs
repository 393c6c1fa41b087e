//! What all screens share, and what of that is remembered for the next launch.

use serde::{Deserialize, Serialize};

use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Layout, Mark, PlayerId, Seat};
use crate::store::{Field, SettingsMap};
use crate::support::text::{Lang, say};
use crate::terminal::local_play::LocalPlay;
use crate::terminal::scores::{Player, Scores};
use crate::terminal::speaker::{self, Speaker};

/// The choices are stored among the preferences, under the id that no player has.
const NO_ONE: PlayerId = PlayerId(0);
const CHOICES: Field<Choices> = Field::new("terminal", Choices::default);

/// Each player has a level of their own, so that a new one meets `adaptive` whatever the others play.
pub const LEVEL: Field<Level> = Field::new("level", || Level::Adaptive);

/// The choices are stored under these field names.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// A seat has no name until the game has asked for one.
    pub names: [Option<String>; 2],
    pub variant: Variant,
    /// This is the first player's mark.
    pub mark: Mark,
    pub layout: Layout,
    sound: Option<bool>,
}

pub struct Shared<'a> {
    pub lang: Lang<'a>,
    pub local: LocalPlay,
    pub choices: Choices,
    stored: Choices,
}

impl<'a> Shared<'a> {
    /// Picks up where the last launch left off.
    pub fn new(lang: Lang<'a>, mut local: LocalPlay) -> Self {
        let stored = local.query(async |store| store.preferences(NO_ONE).await);
        let stored = stored.unwrap_or_default().get(&CHOICES);
        local.speaker = Speaker::new(stored.sound.unwrap_or(speaker::IS_USUALLY_ON));
        let mut shared = Self {
            lang,
            local,
            choices: stored.clone(),
            stored,
        };
        // Someone who gave no name last time is asked again.
        shared.choices.names = Seat::BOTH.map(|seat| shared.own_name(seat));
        shared
    }

    /// Stores the choices, if they have changed.
    pub fn remember(&mut self) {
        if self.choices != self.stored {
            self.stored = self.choices.clone();
            self.set_preference(NO_ONE, &CHOICES, self.choices.clone());
        }
    }

    pub fn set_preference<T: Serialize>(&mut self, player: PlayerId, field: &Field<T>, value: T) {
        let mut change = SettingsMap::default();
        change.set(field, value);
        self.local
            .query(async |store| store.change_preferences(player, change).await);
    }

    pub fn toggle_sound(&mut self) {
        self.local.speaker = Speaker::new(!self.local.speaker.is_on());
        self.choices.sound = Some(self.local.speaker.is_on());
    }

    pub fn players(&mut self) -> Vec<Player> {
        self.local.with_scores(Scores::players).unwrap_or_default()
    }

    /// Frees each seat whose name is no longer in the scores, as another window may have seen to.
    pub fn free_seats_of_deleted(&mut self) {
        if let Some(players) = self.local.with_scores(Scores::players) {
            for seat in &mut self.choices.names {
                seat.take_if(|name| players.iter().all(|player| player.name != *name));
            }
        }
    }

    /// Returns a seat's player, who is added to the scores if new.
    pub fn player(&mut self, seat: Seat) -> PlayerId {
        self.local.player(&self.name(seat), seat)
    }

    /// Returns a seat's name, which is "Player 1" or "Player 2" until it has another.
    pub fn name(&self, seat: Seat) -> String {
        let chosen = self.choices.names[seat].clone();
        chosen.unwrap_or_else(|| self.placeholder(seat))
    }

    /// Returns a seat's name, if that is someone's own.
    pub fn own_name(&self, seat: Seat) -> Option<String> {
        let placeholders = Seat::BOTH.map(|seat| self.placeholder(seat));
        Some(self.name(seat)).filter(|name| !placeholders.contains(name))
    }

    fn placeholder(&self, seat: Seat) -> String {
        say!(self.lang, "menu-player", number = seat.number())
    }
}
