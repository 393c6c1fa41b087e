//! A tic-tac-toe bot for Discord, with the same game in a terminal.
//!
//! The library offers the rules ([`game`]), the computer ([`engine`]) and the program's entry point ([`main`]).

pub mod engine;
pub mod game;

mod cli;
mod coach;
mod config;
mod contest;
mod discord;
mod lines;
mod lobby;
mod metrics;
mod pool;
mod rating;
mod results;
mod session;
mod shards;
mod sound;
mod store;
mod terminal;
mod text;
mod time;
mod words;

/// Runs the program with this process's arguments and environment.
pub fn main() -> std::process::ExitCode {
    cli::main()
}
