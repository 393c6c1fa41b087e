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
mod welcome;

#[cfg(test)]
pub(super) mod tests;

pub use crate::hooks::{
    Error, Finished, FinishedGame, FinishedTournament, Player, Reason, Request, Standing,
};
pub use builder::Builder;
pub use handle::TicTacToe;
