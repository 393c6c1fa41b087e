//! The real bot on a fake Discord, which needs no token. `cargo run --example sandbox` plays it from
//! a terminal, and with `-- --web` from a browser.
//!
//! Settings under `TTT_GAME__` and `TTT_LOOK__` are passed on to the bot, so
//! `TTT_GAME__MOVE_TIMEOUT=10s` shows a time-out soon.

mod cast;
mod screen;
mod stage;
mod web;

use std::env;
use std::io::{self, IsTerminal};
use std::net::Ipv4Addr;
use std::ops::ControlFlow;
use std::process::ExitCode;

use clap::Parser;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::net::TcpListener;
#[cfg(unix)]
use tokio::signal::unix::{SignalKind, signal};

use crate::cast::Cast;
use crate::stage::Stage;
use fake::{Bot, Discord};

/// This variable is set for the copy of this program that runs as the bot.
const BE_THE_BOT: &str = "SANDBOX_BE_THE_BOT";

/// The real bot on a fake Discord.
#[derive(Parser)]
struct Options {
    /// Serve a page for a browser, on this machine only
    #[arg(long)]
    web: bool,
    /// The page's port. Left out: any free one
    #[arg(long, requires = "web")]
    port: Option<u16>,
}

fn main() -> ExitCode {
    if env::var_os(BE_THE_BOT).is_some() {
        return tictactoe::main();
    }
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("sandbox: {error}");
            ExitCode::FAILURE
        }
    }
}

#[tokio::main]
async fn run(options: Options) -> io::Result<()> {
    let discord = Discord::start().await;
    let mut launch = Bot::launch(env::current_exe()?, &discord).env(BE_THE_BOT, "1");
    if !options.web {
        // A terminal cannot show the bot's own.
        launch = launch.env("TTT_LOOK__EMOJI", "standard");
    }
    for (key, value) in env::vars() {
        if key.starts_with("TTT_GAME__") || key.starts_with("TTT_LOOK__") {
            launch = launch.env(&key, value);
        }
    }
    let bot = launch.start().await;
    let cast = Cast::new(discord);
    cast.invite_bot().await;
    if options.web {
        in_a_browser(cast, options.port.unwrap_or(0)).await
    } else {
        in_a_terminal(Stage::new(cast, bot)).await
    }
}

/// It ends in good order on a signal, so that the bot does not outlive it.
async fn in_a_browser(cast: Cast, port: u16) -> io::Result<()> {
    #[cfg(unix)]
    let mut terminate = signal(SignalKind::terminate())?;
    #[cfg(windows)]
    let mut terminate = tokio::signal::windows::ctrl_close()?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await?;
    println!(
        "Open http://{}/ in a browser. Ctrl-C ends it.",
        listener.local_addr()?
    );
    tokio::select! {
        served = web::serve(cast, listener) => served,
        interrupted = tokio::signal::ctrl_c() => interrupted,
        _ = terminate.recv() => Ok(()),
    }
}

async fn in_a_terminal(mut stage: Stage) -> io::Result<()> {
    println!(
        "You are ada, ben, admin and ten more. Try `ada click Find a game`, then the same as ben; or `help`."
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
            Err(why) => println!("! {}", stage.cast.readable(&why)),
        }
    }
    stage.close().await;
    Ok(())
}
