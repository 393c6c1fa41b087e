//! The code of an embedding bot, or the operator's webhook, that the game asks and tells things.

mod examples;
mod finished;
mod hook;
mod result_hook;
mod veto;
#[cfg(feature = "cli")]
pub mod webhook;

pub use finished::{
    Finished, FinishedGame, FinishedTournament, Player, RatingChange, Reason, SolvedPuzzle,
    Standing,
};
pub use hook::{Callback, Hook, callback};
pub use result_hook::{DeliverResult, Error, ResultHook};
pub use veto::{Request, Veto};
