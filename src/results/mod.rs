//! What follows from a game's end: the feed of ended games, the contests that it drives, and the
//! host's code.

mod contests;
mod feed;
mod finished;
mod host;
mod tournaments;

pub use contests::Contests;
pub use feed::{Reader, feed};
pub use finished::{Finished, FinishedGame, FinishedTournament, Player, Reason, Standing};
pub use host::{Error, Host, OnResult};
pub use tournaments::{News, Tournaments};
