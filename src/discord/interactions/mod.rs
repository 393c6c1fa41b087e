//! Commands, buttons and reactions: the dispatcher, and the handlers by subject.
//!
//! [`receive`] gives an interaction to its handler, by the list in `commands.rs` or the match in
//! `clicks.rs`. The handler returns an answer, and only the dispatcher sends it.

mod answer;
mod arguments;
mod clicks;
mod commands;
mod context;
mod definitions;
mod dispatch;

mod admin;
mod board;
mod coach;
mod erasure;
mod home;
mod moderation;
mod opening;
mod player;
mod proposal;
mod reactions;
mod records;
mod settings;
mod start;
mod tournament;
mod typed;

#[cfg(test)]
mod tests;

pub use commands::NAME_MAX_CHARS;
pub use definitions::{definitions, register};
pub use dispatch::{receive, receive_unreadable};
pub use reactions::react;
