//! What follows from a game's end: the feed of ended games, and the contests that it drives.

mod contests;
mod feed;
mod tournaments;

pub use contests::Contests;
pub use feed::{Reader, feed};
pub use tournaments::{News, Tournaments};
