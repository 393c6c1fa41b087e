//! A tic-tac-toe bot for Discord, with the same game in a terminal.
//!
//! The library offers the rules ([`game`]), the computer ([`engine`]), and the whole game for a bot of
//! your own ([`embed`]). The default feature, `cli`, adds the program and all that only it needs.

// What only the program uses is still checked for being used whenever it is built.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod engine;
pub mod game;
pub use discord::embed;

mod coach;
mod contest;
mod discord;
mod hooks;
mod jobs;
mod lobby;
mod rating;
mod session;
mod store;
mod support;
mod tournaments;

#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "cli")]
mod config;
#[cfg(feature = "cli")]
mod terminal;

/// Runs the program with this process's arguments and environment.
#[cfg(feature = "cli")]
pub fn main() -> std::process::ExitCode {
    cli::main()
}
