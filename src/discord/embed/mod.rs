#![doc = include_str!("../../../docs/embedding.md")]

mod builder;
mod deletions;
mod guild_events;
mod handle;
mod housekeeping;
mod instance;
mod job_kinds;
mod router;
mod standby;
mod start_error;
mod welcome;

#[cfg(test)]
pub(super) mod tests;

pub use crate::hooks::{
    Error, Finished, FinishedGame, FinishedTournament, Player, RatingChange, Reason, Request,
    SolvedPuzzle, Standing,
};
pub use builder::Builder;
pub use handle::TicTacToe;
pub use start_error::StartError;
