//! The sessions that are going on, by channel, and the one way to start one or act on one.
//!
//! The lobby knows no Discord. What a caller's action did is returned to that caller. What happens
//! without one, such as a time-out or the computer's move, is published as an [`Update`].

mod alarms;
mod database;
mod desk;
mod health;
mod ids;
mod limits;
mod referee;
mod table;
mod tables;
pub mod upkeep;

#[cfg(test)]
pub mod tests;

pub use database::Database;
pub use desk::Lobby;
pub use health::Health;
pub use limits::Allowance;
pub use referee::{Surroundings, Update};
