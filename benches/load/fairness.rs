//! How long the computer's `easy` reply and a review of Ultimate take in one server, while another keeps
//! the pool busy.

use std::time::Duration;

use tictactoe::game::{Position, Variant};
use tokio::time::{Instant, sleep, sleep_until};

use crate::crowd::{Game, mib, threads};
use fake::{Bot, Discord, Message, User};

const FLOOD_A_SECOND: u32 = 200;
const FLOOD_SECONDS: u32 = 5;
const HARDEST: &str = "/ttt solo variant:ultimate level:perfect";

#[derive(Clone, Copy, Debug)]
pub enum Load {
    Hints,
    SoloGames,
    Profiles,
    /// There are as many players as a flood has commands in a second, and each waits for one `perfect`
    /// move.
    HonestGames,
}

pub async fn measure(discord: &Discord, bot: &Bot, load: Load) {
    let flooder = prepare(discord, load).await;
    let (reviewer, over) = ultimate_game(discord).await;
    let reviewing = async {
        sleep(Duration::from_millis(500)).await;
        let start = Instant::now();
        let page = reviewer.clicks(&over, "Review").await.private();
        let chart = ["no chart", "with its chart"][page.files.len()];
        format!("{:.1?}, {chart}", start.elapsed())
    };
    let mut worst = Duration::ZERO;
    let mut peak = (0.0_f64, 0);
    let probing = async {
        let end = Instant::now() + Duration::from_secs(FLOOD_SECONDS.into());
        while Instant::now() < end {
            sleep(Duration::from_millis(200)).await;
            worst = worst.max(easy_reply(discord).await);
            peak = (peak.0.max(mib(bot)), peak.1.max(threads(bot)));
        }
    };
    let ((), (), review) = tokio::join!(apply(discord, &flooder, load), probing, reviewing);
    let (memory, threads) = peak;
    println!("| {load:?} | {worst:.0?} | {review} | {memory:.0} MiB | {threads} |");
}

/// The member who floods, with a game to ask hints in and a rating to chart.
async fn prepare(discord: &Discord, load: Load) -> User {
    let game = Game::start(discord, discord.channel(), false).await;
    let flooder = game.starter().clone();
    game.win(discord).await;
    if let Load::Hints = load {
        flooder.types(&format!("{HARDEST} first:me")).await.public();
    }
    flooder
}

async fn apply(discord: &Discord, flooder: &User, load: Load) {
    let computer_starts = format!("{HARDEST} first:opponent");
    let line = match load {
        Load::Hints => "/ttt hint",
        Load::SoloGames => &computer_starts,
        Load::Profiles => "/ttt profile",
        Load::HonestGames => {
            for _ in 0..FLOOD_A_SECOND {
                drop(stranger(discord).types(&computer_starts));
            }
            return;
        }
    };
    let start = Instant::now();
    for sent in 0..FLOOD_A_SECOND * FLOOD_SECONDS {
        sleep_until(start + Duration::from_secs(1) * sent / FLOOD_A_SECOND).await;
        drop(flooder.types(line));
    }
}

/// A player, and the last board of a game in which they played the lowest free cell each time.
async fn ultimate_game(discord: &Discord) -> (User, Message) {
    let player = stranger(discord);
    let board = player
        .types("/ttt together variant:ultimate")
        .await
        .public();
    let mut position = Position::new(Variant::Ultimate);
    while let Some(cell) = position.legal().next() {
        player.types(&format!("/ttt move cell:{cell}")).await;
        position = position.play(cell).unwrap();
    }
    (
        player,
        discord
            .until(board.id, |board| board.button("Review").is_some())
            .await,
    )
}

fn stranger(discord: &Discord) -> User {
    let name = format!("p{:x}", rand::random::<u64>());
    discord.user(&name).in_channel(discord.new_server())
}

/// Returns the time from a click until the board shows the computer's move.
async fn easy_reply(discord: &Discord) -> Duration {
    let player = stranger(discord);
    let board = player.types("/ttt solo level:easy first:me").await.public();
    let start = Instant::now();
    player.clicks(&board, "5").await.updated();
    discord
        .until(board.id, |board| {
            board.content.contains("Last move: <:ttt_o")
        })
        .await;
    start.elapsed()
}
