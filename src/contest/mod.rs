//! Matches, arenas and knockouts, as state machines: results in, games to start out.
//!
//! It does no I/O: the time and the ids are passed in. A tournament is stored under the names of
//! its fields, which the fixtures guard.

mod arena;
mod entrant;
mod knockout;
mod matches;
mod pairing;
mod plan;
mod refusal;
mod tables;
mod tournament;

#[cfg(test)]
pub mod tests;

pub use entrant::{Entrant, Presence};
pub use matches::{LONGEST_MATCH, Match};
pub use pairing::Pairing;
pub use plan::{CLOCKS, Format, LENGTHS, Plan, Threads, WAITS};
pub use refusal::Refusal;
pub use tournament::{Finish, MAX_PLAYERS, Stage, Tournament};
