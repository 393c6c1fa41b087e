//! The release binary under load, beside a floor measured in the same run: `cargo bench --bench load`,
//! on Linux. Name `cost`, `scale`, `churn`, `fairness` or `arena` after `--` to run that part alone.
//! `TEST_PROGRAM` names another binary to measure.

#[path = "../../tests/fake/mod.rs"]
mod fake;

mod arena;
mod crowd;
mod fairness;
mod floor;

use std::env;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crowd::{AT_ONCE, Game, click, cpu_ms, mib, places, start_games};
use fake::{Bot, Discord};

/// Set for the copy of this program that runs as the floor.
const BE_THE_FLOOR: &str = "LOAD_BE_THE_FLOOR";

async fn start(is_floor: bool) -> (Discord, Bot) {
    start_on(Discord::start_for_load().await, is_floor).await
}

async fn start_on(discord: Discord, is_floor: bool) -> (Discord, Bot) {
    let launch = if is_floor {
        Bot::launch(env::current_exe().unwrap(), &discord).env(BE_THE_FLOOR, "1")
    } else {
        let program = env::var("TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").into());
        Bot::launch(program, &discord).env("TTT_GAME__MOVE_TIMEOUT", "2h")
    };
    let bot = launch.start().await;
    sleep(Duration::from_secs(2)).await;
    (discord, bot)
}

/// The bot and the floor take turns, so that a change in the machine's speed touches both.
async fn cost() {
    println!(
        "| 1,000 live games | Idle memory | CPU a move at 50 clicks a second | At 500 |\n|---|---|---|---|"
    );
    for is_floor in [true, false, true, false] {
        let (discord, bot) = start(is_floor).await;
        let (idle, mut games) = (mib(&bot), start_games(&discord, 1000, is_floor).await);
        let slow = click(&discord, &bot, &mut games, 50, 20).await.cpu_ms;
        let fast = click(&discord, &bot, &mut games, 500, 14).await.cpu_ms;
        println!(
            "| {} | {idle:.1} MiB | {slow:.2} ms | {fast:.2} ms |",
            if is_floor { "floor" } else { "tictactoe" }
        );
    }
}

async fn scale() {
    const GAMES: usize = 100_000;
    let (discord, mut bot) = start(false).await;
    let (idle, mut games) = (mib(&bot), start_games(&discord, GAMES, false).await);
    println!("\n| {GAMES} live games | |\n|---|---|");
    println!(
        "| CPU a move at 500 clicks a second | {:.2} ms |",
        click(&discord, &bot, &mut games, 500, 14).await.cpu_ms
    );
    let rush = click(&discord, &bot, &mut games, 1000, 30).await;
    println!(
        "| 1,000 clicks a second for 30 s | {} unanswered, p99 {:.1?} |",
        rush.unanswered, rush.p99
    );
    println!(
        "| Memory for each game | {:.2} KiB |",
        (mib(&bot) - idle) * 1024.0 / GAMES as f64
    );

    sleep(Duration::from_secs(2)).await;
    let (killed, requests) = (Instant::now(), discord.request_count());
    bot.restart().await;
    games[0].click(&discord).await.updated();
    let answering = killed.elapsed();
    sleep(Duration::from_secs(10)).await;
    let calls = discord.request_count() - requests;
    println!(
        "| From `kill -9` to the next answered click | {answering:.1?}; {calls} REST calls in the next 10 s |"
    );
}

async fn churn() {
    const STEP: usize = 25_000;
    let (discord, bot) = start(false).await;
    let mut places = places(&discord);
    println!(
        "\n| Games played to their end | Memory | CPU for a game of five moves |\n|---|---|---|"
    );
    for step in 1..=8 {
        let play = async |channel| {
            Game::start(&discord, channel, false)
                .await
                .win(&discord)
                .await
        };
        let before = cpu_ms(&bot);
        stream::iter(places.by_ref().take(STEP))
            .for_each_concurrent(AT_ONCE, play)
            .await;
        println!(
            "| {} | {:.1} MiB | {:.1} ms |",
            step * STEP,
            mib(&bot),
            (cpu_ms(&bot) - before) / STEP as f64
        );
    }
}

async fn fairness() {
    use fairness::Load;
    println!(
        "\n| Load | Slowest `easy` reply | Ultimate's review | Memory | Threads |\n|---|---|---|---|---|"
    );
    for load in [
        Load::Hints,
        Load::SoloGames,
        Load::Profiles,
        Load::HonestGames,
    ] {
        let (discord, bot) = start(false).await;
        fairness::measure(&discord, &bot, load).await;
    }
}

async fn arena() {
    println!(
        "\n| New threads allowed | All first boards | Next board: median (slowest) | Closest edits of the standings | p99 of other servers' clicks: alone, beside it | 429s |"
    );
    println!("|---|---|---|---|---|---|");
    for (threads, seconds) in [(50, 300), (5, 5)] {
        let (discord, bot) = start_on(Discord::start().await, false).await;
        arena::measure(&discord, &bot, (threads, Duration::from_secs(seconds))).await;
    }
}

fn main() {
    if env::var_os(BE_THE_FLOOR).is_some() {
        return floor::run();
    }
    let named: Vec<String> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let wants = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    // One thread, which leaves the other cores to the bot.
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(async {
            if wants("cost") {
                cost().await;
            }
            if wants("scale") {
                scale().await;
            }
            if wants("churn") {
                churn().await;
            }
            if wants("fairness") {
                fairness().await;
            }
            if wants("arena") {
                arena().await;
            }
        });
}
