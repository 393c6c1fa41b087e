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
mod tournament;
mod undo;
mod unlist;

#[cfg(test)]
pub use definitions::definitions;
pub use list::{complete, handle};
pub use registration::register;
