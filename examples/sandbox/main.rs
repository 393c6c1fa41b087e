//! The real bot on a fake Discord, played from a terminal: `cargo run --example sandbox`. It needs no token.
//!
//! Settings under `TTT_GAME__` are passed on to the bot, so `TTT_GAME__MOVE_TIMEOUT=10s` shows a time-out soon.

#[path = "../../tests/fake/mod.rs"]
mod fake;
mod screen;
mod stage;

use std::env;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::process::ExitCode;

use tokio::io::{AsyncBufReadExt, BufReader};

use crate::stage::Stage;

/// Set for the copy of this program that runs as the bot.
const BE_THE_BOT: &str = "SANDBOX_BE_THE_BOT";

fn main() -> ExitCode {
    if env::var_os(BE_THE_BOT).is_some() {
        return tictactoe::main();
    }
    match play() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sandbox: {error}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn play() -> io::Result<()> {
    let discord = fake::Discord::start().await;
    let launch = fake::Bot::launch(env::current_exe()?, &discord).env(BE_THE_BOT, "1");
    let settings = env::vars().filter(|(key, _)| key.starts_with("TTT_GAME__"));
    let bot = settings
        .fold(launch, |launch, (key, value)| launch.env(&key, value))
        .start()
        .await;
    let mut stage = Stage::new(discord, bot);

    println!(
        "You are ada, ben and admin. Try `ada /ttt play opponent:ben`, then `ben click Accept`; or `help`."
    );
    let mut lines = BufReader::new(tokio::io::stdin()).split(b'\n');
    while let Some(line) = stage.screen.watch_during(lines.next_segment()).await? {
        let line = String::from_utf8_lossy(&line);
        if !io::stdin().is_terminal() {
            println!("> {}", line.trim());
        }
        match stage.perform(&line).await {
            Ok(ControlFlow::Continue(())) => {}
            Ok(ControlFlow::Break(())) => break,
            Err(why) => println!("! {}", stage.screen.readable(&why)),
        }
    }
    stage.close().await;
    Ok(())
}
