//! The computer: exact solving, tree search, levels, hints and review.
//!
//! ```
//! use std::time::Duration;
//! use tictactoe::engine::{Value, analyse};
//! use tictactoe::game::{Game, Variant};
//!
//! let game = Game::parse(Variant::Classic, "5 2")?;
//! let analysis = analyse(game.position(), Duration::from_millis(100), 1);
//! assert_eq!((analysis.value, analysis.plies), (Some(Value::Win), Some(5)));
//! # Ok::<(), tictactoe::game::IllegalMove>(())
//! ```

mod analysis;
mod budget;
mod hint;
mod level;
mod prover;
mod review;
mod tree;

#[cfg(test)]
mod tests;

pub use analysis::{Analysis, Value, analyse};
pub use level::Level;

pub(crate) use budget::{Budget, Waiting};
#[cfg(test)]
pub(crate) use hint::Reason;
pub(crate) use hint::{Hint, hint};
pub(crate) use review::{Finding, review};
