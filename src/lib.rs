//! A tic-tac-toe bot for Discord, with the same game in a terminal.

pub mod engine;
pub mod game;

mod config;
mod lobby;
mod metrics;
mod session;
mod store;
mod text;

/// Runs the program with this process's arguments and environment.
pub fn main() -> std::process::ExitCode {
    eprintln!("tictactoe has no commands yet");
    std::process::ExitCode::FAILURE
}
