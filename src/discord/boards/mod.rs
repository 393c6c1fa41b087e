//! Keeping each game's message true to the stored game.
//!
//! [`BoardSync`] has a `SyncState` for each board, which decides with no I/O what is to be done next.
//! `BoardSync` does that, by a `Route` to the message, and reports back how it went.

pub mod clock;
pub mod deadlines;
mod events;
mod notices;
mod own_emoji;
mod route;
mod state;
mod styles;
mod sync;
mod writes;

#[cfg(test)]
mod tests;

pub use own_emoji::{EmojiUse, OwnEmoji};
pub use styles::Styles;
pub use sync::{BoardSync, Hold, POSTING_TIME};
