//! The list of variants: each one's name and its rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::grid::Grid;
use super::ultimate::Ultimate;
use super::vanishing::Vanishing;

/// A set of rules. It parses from, and displays as, the name that players type.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// 3×3, three in a row.
    #[default]
    Classic,
    /// 3×3, three in a row loses.
    Misere,
    /// 3×3; a side's fourth mark removes its oldest.
    Vanishing,
    /// 4×4, four in a row.
    #[strum(serialize = "4x4")]
    #[serde(rename = "4x4")]
    FourByFour,
    /// 5×5, four in a row.
    #[strum(serialize = "5x5")]
    #[serde(rename = "5x5")]
    FiveByFive,
    /// Nine small boards; three won boards in a row win.
    Ultimate,
}

impl Variant {
    /// Whether the board has nine cells, each played at most once, so that a row of number reactions can play it.
    pub(crate) fn suits_reactions(self) -> bool {
        matches!(self, Self::Classic | Self::Misere)
    }

    pub(super) fn start(self) -> Board {
        match self {
            Self::Classic => Board::Classic(Grid::default()),
            Self::Misere => Board::Misere(Grid::default()),
            Self::Vanishing => Board::Vanishing(Vanishing::default()),
            Self::FourByFour => Board::FourByFour(Grid::default()),
            Self::FiveByFive => Board::FiveByFive(Grid::default()),
            Self::Ultimate => Board::Ultimate(Ultimate::default()),
        }
    }
}

/// A position of any variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Board {
    Classic(Grid<3, 3, false>),
    Misere(Grid<3, 3, true>),
    Vanishing(Vanishing),
    FourByFour(Grid<4, 4, false>),
    FiveByFive(Grid<5, 4, false>),
    Ultimate(Ultimate),
}

/// Evaluates an expression on a [`Board`]'s own [`Rules`](super::Rules) type.
macro_rules! with_rules {
    ($board:expr, $rules:ident => $body:expr) => {
        match $board {
            $crate::game::Board::Classic($rules) => $body,
            $crate::game::Board::Misere($rules) => $body,
            $crate::game::Board::Vanishing($rules) => $body,
            $crate::game::Board::FourByFour($rules) => $body,
            $crate::game::Board::FiveByFive($rules) => $body,
            $crate::game::Board::Ultimate($rules) => $body,
        }
    };
}
pub(crate) use with_rules;
