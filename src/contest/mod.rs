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
mod ranking;
mod refusal;
mod schedule;
mod start;
mod tables;
mod tournament;
mod zone;

#[cfg(test)]
pub mod tests;

pub use entrant::{Dropped, Entrant, Presence};
pub use matches::{LONGEST_MATCH, Match};
pub use pairing::Pairing;
pub use plan::{CLOCKS, Format, LENGTHS, Plan, Threads, WAITS};
pub use ranking::Rank;
pub use refusal::Refusal;
pub use start::{LocalTime, Start};
pub use tournament::{Finish, MAX_PLAYERS, Stage, Tournament};
pub use zone::Zone;
