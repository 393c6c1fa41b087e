//! A tic-tac-toe bot for Discord, with the same game in a terminal.
//!
//! The library offers the rules ([`game`]), the computer ([`engine`]) and the program's entry point ([`main`]).

pub mod engine;
pub mod game;

mod cli;
mod coach;
mod config;
mod discord;
mod lines;
mod lobby;
mod metrics;
mod session;
mod shards;
mod sound;
mod store;
mod terminal;
mod text;
mod words;

/// Runs the program with this process's arguments and environment.
pub fn main() -> std::process::ExitCode {
    cli::main()
}

/// Runs a job now, and again after each pause, for ever.
async fn every<T: Clone, Job: Future<Output = ()>>(
    pause: std::time::Duration,
    owner: T,
    job: impl Fn(T) -> Job,
) {
    loop {
        job(owner.clone()).await;
        tokio::time::sleep(pause).await;
    }
}
