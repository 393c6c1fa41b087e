//! The list of variants: each one's name and its rules.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray, VariantNames};

use super::{grid, ultimate, vanishing};

/// Turns the list into [`Variant`], [`AnyRules`] and [`with_rules`].
macro_rules! variants {
    ($($(#[$attribute:meta])* $variant:ident($name:literal) => $rules:ty,)*) => {
        /// A set of rules. It parses from, and displays as, the name that players type.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[derive(Display, EnumString, IntoStaticStr, VariantArray, VariantNames)]
        #[strum(ascii_case_insensitive)]
        #[non_exhaustive]
        pub enum Variant {
            $(
                $(#[$attribute])*
                #[strum(serialize = $name)]
                #[serde(rename = $name)]
                $variant,
            )*
        }

        /// A position of any variant, in that variant's own type.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub(crate) enum AnyRules {
            $($variant($rules),)*
        }

        impl Variant {
            /// Every variant, with the default first. A later release may add more.
            pub const ALL: &[Self] = <Self as VariantArray>::VARIANTS;

            pub(super) fn start(self) -> AnyRules {
                match self {
                    $(Self::$variant => AnyRules::$variant(Default::default()),)*
                }
            }
        }

        /// Evaluates an expression on an [`AnyRules`], compiled once for each variant.
        macro_rules! with_rules {
            ($any:expr, $own:ident => $body:expr) => {
                match $any {
                    $($crate::game::AnyRules::$variant($own) => $body,)*
                }
            };
        }
        pub(crate) use with_rules;
    };
}

variants! {
    /// Three in a row win, on 3×3.
    #[default]
    Classic("classic") => grid::Grid<3, 3>,
    /// Three in a row lose, on 3×3.
    Misere("misere") => grid::Grid<3, 3, { grid::LINE_LOSES }>,
    /// A side's fourth mark removes its oldest, on 3×3.
    Vanishing("vanishing") => vanishing::Vanishing,
    /// Four in a row win, on 4×4.
    FourByFour("4x4") => grid::Grid<4, 4>,
    /// Four in a row win, on 5×5.
    FiveByFive("5x5") => grid::Grid<5, 4>,
    /// There are nine small boards, and three won boards in a row win.
    Ultimate("ultimate") => ultimate::Ultimate,
}
