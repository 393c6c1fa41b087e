#![doc = include_str!("../../../docs/embedding.md")]

mod builder;
mod handle;
mod standby;
mod term;

pub use super::veto::Request;
pub use crate::results::{
    Error, Finished, FinishedGame, FinishedTournament, Player, Reason, Standing,
};
pub use builder::Builder;
pub use handle::TicTacToe;
