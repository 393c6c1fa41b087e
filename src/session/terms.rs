//! What two players agree to before they start.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{ChannelId, DAY, Seat, TournamentId};
use crate::game::{Cell, Position, Variant};

/// Declares options that are typed, stored and translated by one lower-case name, which therefore
/// never changes. The first is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $first:ident, $($rest:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
        #[strum(serialize_all = "lowercase", ascii_case_insensitive)]
        #[serde(rename_all = "lowercase")]
        pub enum $name {
            #[default]
            $first,
            $($rest),*
        }
    )*};
}

choices! {
    Mark { X, O }
    Controls { Buttons, Reactions }
    /// How a 3×3 board is numbered: 1 2 3 on top, or 7 8 9.
    Layout { Phone, Numpad }
    Pace { Live, Slow }
}

impl Mark {
    pub const BOTH: [Self; 2] = [Self::X, Self::O];

    pub fn other(self) -> Self {
        self.pick([Self::O, Self::X])
    }

    /// Picks this mark's item from a pair that has X's first.
    pub fn pick<T>(self, [x, o]: [T; 2]) -> T {
        match self {
            Self::X => x,
            Self::O => o,
        }
    }

    pub fn letter(self) -> &'static str {
        self.pick(["X", "O"])
    }
}

/// How the first player is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum First {
    #[default]
    Random,
    Chosen(Seat),
    /// It is this seat's turn to start, in a run of rematches.
    Alternated(Seat),
}

/// Why a game is not quite what was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    NoReactionsInVariant,
    NoReactionsHere,
    ReactionsFailed,
    NoReactionsInPrivate,
    NoSlowPaceHere,
}

/// A game's place in a tournament. It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub tournament: TournamentId,
    /// This is the tournament's channel. The game may be in one of its threads.
    #[serde(rename = "hall")]
    pub channel: ChannelId,
    /// This is the game's number in its pairing, counted from 1.
    pub game: u8,
    /// Whether the players may still have to find their table.
    #[serde(default)]
    pub is_opening: bool,
    /// Whether each seat's player could join again after being withdrawn.
    #[serde(default)]
    pub may_rejoin: [bool; 2],
}

impl Fixture {
    /// A pairing has this many games, and as many again if it must break a tie.
    pub const GAMES: u8 = 2;

    pub fn is_tie_break(self) -> bool {
        self.game > Self::GAMES
    }
}

/// The time limits of a session at live pace.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timeouts {
    pub to_accept: Duration,
    pub to_move: Duration,
}

impl Timeouts {
    /// An operator may choose any time in this range for either limit.
    pub const ALLOWED: RangeInclusive<Duration> =
        Duration::from_secs(1)..=Duration::from_hours(30 * 24);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub variant: Variant,
    /// This is the host's mark. Without one, whoever starts is X.
    pub mark: Option<Mark>,
    pub first: First,
    pub controls: Controls,
    pub layout: Layout,
    pub pace: Pace,
    pub timeouts: Timeouts,
    /// Whether only its one player sees the game.
    pub is_private: bool,
    /// The game is part of a match of at most this many games.
    pub match_of: Option<u8>,
    pub fixture: Option<Fixture>,
    /// The `adaptive` level plays at the rung with this number. Without one, which is 0, it plays the
    /// bottom rung.
    pub rung: u8,
}

impl Terms {
    /// Returns the same terms as the guest would offer them.
    pub fn mirrored(self) -> Self {
        let first = match self.first {
            First::Random => First::Random,
            First::Chosen(seat) => First::Chosen(seat.other()),
            First::Alternated(seat) => First::Alternated(seat.other()),
        };
        Self {
            mark: self.mark.map(Mark::other),
            first,
            ..self
        }
    }

    pub fn time_to_accept(&self) -> Duration {
        match self.pace {
            Pace::Live => self.timeouts.to_accept,
            Pace::Slow => DAY,
        }
    }

    /// Says whether the game counts towards those that a channel holds at once.
    pub fn takes_room(&self) -> bool {
        self.pace == Pace::Live && !self.is_private && self.fixture.is_none()
    }

    /// Says whether the board has 7 8 9 on top.
    pub fn is_numpad(&self) -> bool {
        self.layout == Layout::Numpad && Position::new(self.variant).is_three_by_three()
    }

    /// Returns the number that players see on a cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.renumber(cell.number())
    }

    /// Returns the cell that players mean by a number.
    pub fn cell(&self, number: u8) -> Option<Cell> {
        Cell::new(self.renumber(number))
    }

    /// Swaps the top and bottom rows on a numpad, which is its own inverse.
    fn renumber(&self, number: u8) -> u8 {
        match number {
            1..=3 if self.is_numpad() => number + 6,
            7..=9 if self.is_numpad() => number - 6,
            _ => number,
        }
    }
}

/// Reads a cell's number as people type it: `5`, or in Ultimate `53`, `5 3` or `5-3`.
pub fn typed_number(text: &str, variant: Variant) -> Option<u8> {
    let has_two_digits = Position::new(variant).has_boards();
    let digit = |typed| match typed {
        ' ' | ',' | '-' | '.' | '/' if has_two_digits => None,
        // A phone offers keycap emoji, which are a digit and then these two.
        '\u{fe0f}' | '\u{20e3}' => None,
        // Japanese keyboards type full-width digits.
        '０'..='９' => char::from_digit(typed as u32 - '０' as u32, 10),
        _ => Some(typed),
    };
    let digits: String = text.trim().chars().filter_map(digit).collect();
    digits.parse().ok()
}
