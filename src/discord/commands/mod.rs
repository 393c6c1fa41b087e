//! The commands: a file for each, and the lists of them.

mod command;
mod definitions;
mod list;

mod board;
mod check;
mod draw;
mod end;
mod export;
pub mod forget_me;
pub mod games;
mod help;
mod hint;
pub mod history;
pub mod leaderboard;
pub mod learn;
mod make_move;
mod play;
mod preferences;
mod profile;
pub mod puzzle;
mod registration;
pub mod reset;
mod resign;
pub mod settings;
mod solo;
mod together;
pub mod tournament;
mod undo;
mod unlist;

pub use definitions::definitions;
pub use list::{NAME_MAX_CHARS, complete, handle, is_ours};
pub use registration::register;
