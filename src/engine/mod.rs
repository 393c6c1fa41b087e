//! The computer: exact solving, tree search and levels.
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
mod best_first;
mod budget;
mod inputs;
mod level;
mod net;
mod prover;
mod rung;
mod tree;
mod value;

/// This is for the `train` example alone, and is no part of the API.
#[cfg(any(test, feature = "trainer"))]
#[doc(hidden)]
pub mod training;

pub use analysis::analyse;
pub use level::Level;
pub use value::{Analysis, Value};

pub(crate) use analysis::{analyse_game, analyse_within, prove, solve};
pub(crate) use budget::{Budget, Waiting};
pub(crate) use rung::Rung;
