//! What two players agree to before they start.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Seat;
use crate::engine::Level;
use crate::game::{Cell, Position, Variant};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Declares options that are typed, stored and translated by one lower-case name. The first is the default.
macro_rules! choices {
    ($($(#[$doc:meta])* $name:ident { $first:ident, $($rest:ident),* })*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        #[derive(EnumString, IntoStaticStr, VariantArray, Serialize, Deserialize)]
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
    pub fn other(self) -> Self {
        if self == Self::X { Self::O } else { Self::X }
    }
}

/// Who sits in the guest's seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    #[default]
    Person,
    Computer(Level),
    /// The host again: one account plays both marks.
    Together,
}

/// How the first player is found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum First {
    #[default]
    Drawn,
    Chosen(Seat),
    /// It is this seat's turn to start, in a run of rematches.
    Alternated(Seat),
}

/// Why a game is not quite what was asked for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, Serialize, Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Note {
    NoReactionsInVariant,
    NoReactionsHere,
    ReactionsFailed,
    NoSlowPaceHere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub variant: Variant,
    pub opponent: Opponent,
    /// The host's mark. Without one, whoever starts is X.
    pub mark: Option<Mark>,
    pub first: First,
    pub controls: Controls,
    pub layout: Layout,
    pub pace: Pace,
    /// The time to accept the challenge.
    pub challenge_time: Duration,
    /// The time for a move at live pace.
    pub move_time: Duration,
}

impl Terms {
    /// Whether this is a game with one account, which needs no accepting and has no clock.
    pub fn is_casual(&self) -> bool {
        self.opponent != Opponent::Person
    }

    /// How long a game waits for a move.
    pub fn patience(&self) -> Duration {
        if self.is_casual() || self.pace == Pace::Slow {
            DAY
        } else {
            self.move_time
        }
    }

    /// The same terms as the guest would offer them.
    pub fn mirrored(self) -> Self {
        let first = match self.first {
            First::Drawn => First::Drawn,
            First::Chosen(seat) => First::Chosen(seat.other()),
            First::Alternated(seat) => First::Alternated(seat.other()),
        };
        Self {
            mark: self.mark.map(Mark::other),
            first,
            ..self
        }
    }

    /// The number that players see on a cell.
    pub fn number(&self, cell: Cell) -> u8 {
        self.renumber(cell.number())
    }

    /// The cell that players mean by a number.
    pub fn cell(&self, number: u8) -> Option<Cell> {
        Cell::new(self.renumber(number))
    }

    /// Swaps the top and bottom rows on a numpad, which is its own inverse.
    fn renumber(&self, number: u8) -> u8 {
        match number {
            _ if self.layout == Layout::Phone || Position::new(self.variant).size() != 3 => number,
            1..=3 => number + 6,
            7..=9 => number - 6,
            _ => number,
        }
    }
}

/// Reads a cell's number as people type it: `5`, or in Ultimate `53`, `5 3` or `5-3`.
pub fn typed_number(text: &str, variant: Variant) -> Option<u8> {
    let separators: &[char] = if variant == Variant::Ultimate {
        &[' ', ',', '-', '.', '/']
    } else {
        &[]
    };
    // Japanese keyboards type full-width digits, and a phone offers keycap emoji.
    let plain = |c: char| {
        if ('０'..='９').contains(&c) {
            char::from(b'0' + (c as u32 - '０' as u32) as u8)
        } else {
            c
        }
    };
    text.trim()
        .replace(separators, "")
        .replace(['\u{fe0f}', '\u{20e3}'], "")
        .chars()
        .map(plain)
        .collect::<String>()
        .parse()
        .ok()
}
