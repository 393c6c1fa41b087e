//! The rules of every variant: positions, legal moves, outcomes and notation.
//!
//! ```
//! use tictactoe::game::{Game, Outcome, Side, Variant};
//!
//! let game = Game::parse(Variant::Classic, "1 4 2 5 3")?;
//! assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)));
//! # Ok::<(), tictactoe::game::IllegalMove>(())
//! ```

mod cell;
mod grid;
mod notation;
mod pairing;
mod position;
mod rules;
mod three;
mod ultimate;
mod vanishing;
mod variant;

#[cfg(test)]
mod tests;

pub use cell::{Cell, Cells};
pub use notation::Game;
pub use position::{IllegalMove, Position};
pub use rules::{Outcome, Side};
pub use variant::Variant;

pub(crate) use grid::SYMMETRIES;
#[cfg(any(test, feature = "trainer"))]
pub(crate) use grid::reflected;
pub(crate) use rules::Rules;
pub(crate) use ultimate::Ultimate;
pub(crate) use variant::{AnyRules, with_rules};
