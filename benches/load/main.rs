//! The bot under load, beside a floor measured in the same run: `cargo bench --bench load`, on Linux.
//! Name `cost`, `scale`, `slow-card`, `million`, `churn`, `fairness`, `arena`, `waiting` or `puzzle` after `--` to
//! run that part alone. `TEST_PROGRAM` names another binary to measure, and `TEST_LAST_PROGRAM` an earlier
//! release's, which `cost`, `waiting` and `puzzle` then measure too.

mod arena;
mod background;
mod crowd;
mod fairness;
mod floor;

use std::env;
use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use tokio::time::sleep;

use crowd::{AT_ONCE, Game, click, cpu_ms, mib, mib_of_files, places, start_games};
use fake::Database;
use fake::disk::Disk;
use fake::{Bot, Discord, Launch};

/// This variable is set for the copy of this program that runs as the floor.
const BE_THE_FLOOR: &str = "LOAD_BE_THE_FLOOR";

const ROUNDS: usize = 5;

async fn start(settings: &[(&str, &str)]) -> (Discord, Bot) {
    start_on(Discord::start_for_load().await, settings).await
}

/// Returns this build's program and then any earlier release's, each with its name.
fn programs() -> Vec<(&'static str, String)> {
    let own = env::var("TEST_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_tictactoe").into());
    let last = env::var("TEST_LAST_PROGRAM").map(|last| ("the last release", last));
    [("tictactoe", own)].into_iter().chain(last).collect()
}

async fn start_on(discord: Discord, settings: &[(&str, &str)]) -> (Discord, Bot) {
    start_program(&programs()[0].1, discord, settings).await
}

async fn start_program(
    program: &str,
    discord: Discord,
    settings: &[(&str, &str)],
) -> (Discord, Bot) {
    let mut launch = Bot::launch(program, &discord).env("TTT_GAME__MOVE_TIMEOUT", "2h");
    for (name, value) in settings {
        launch = launch.env(name, value);
    }
    (discord, settle(launch).await)
}

async fn start_floor() -> (Discord, Bot) {
    let discord = Discord::start_for_load().await;
    let launch = Bot::launch(env::current_exe().unwrap(), &discord).env(BE_THE_FLOOR, "1");
    (discord, settle(launch).await)
}

async fn settle(launch: Launch) -> Bot {
    let bot = launch.start().await;
    sleep(Duration::from_secs(2)).await;
    bot
}

/// The bot and the floor take turns, so that a change in the machine's speed touches both.
async fn cost() {
    println!(
        "| 1,000 live games | Idle memory (files) | CPU a move at 50 clicks a second | At 500 |"
    );
    println!("|---|---|---|---|");
    let measure = async |name, (discord, bot): (Discord, Bot)| {
        let files = mib_of_files(&bot);
        let (idle, mut games) = (
            mib(&bot),
            start_games(&discord, 1000, name == "floor").await,
        );
        let slow = click(&discord, &bot, &mut games, 50, 20).await.cpu_ms;
        let fast = click(&discord, &bot, &mut games, 500, 14).await.cpu_ms;
        println!("| {name} | {idle:.1} MiB ({files:.1}) | {slow:.2} ms | {fast:.2} ms |");
        [slow, fast]
    };
    let mut ratios = Vec::new();
    for _ in 0..ROUNDS {
        let floor = measure("floor", start_floor().await).await;
        for (name, program) in programs() {
            let started = start_program(&program, Discord::start_for_load().await, &[]).await;
            let [slow, fast] = measure(name, started).await;
            ratios.push((name, [slow / floor[0], fast / floor[1]]));
        }
    }
    for (name, _) in programs() {
        let [slow, fast] = [0, 1].map(|rate| {
            let own = ratios.iter().filter(|(measured, _)| *measured == name);
            let mut own: Vec<_> = own.map(|(_, ratios)| ratios[rate]).collect();
            own.sort_by(f64::total_cmp);
            own[ROUNDS / 2]
        });
        println!("| {name}: the median ratio to the floor | | {slow:.2} | {fast:.2} |");
    }
}

async fn scale() {
    const GAMES: usize = 100_000;
    let (discord, mut bot) = start(&[]).await;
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

    let disk = Disk::default();
    disk.slow_down(&mut bot, 4, 4);
    restart(&discord, &mut bot, &mut games[0]).await;
    let rush = click(&discord, &bot, &mut games[1..], 1000, 30).await;
    println!(
        "| The same clicks, with 4 ms more for each sync | {} unanswered, p99 {:.1?} |",
        rush.unanswered, rush.p99
    );
}

/// A click that is refused, as after a write that took too long, ends the run.
async fn slow_card() {
    let ((discord, mut bot), disk) = (start(&[]).await, Disk::default());
    // Each game is played to its end, and its clicks are ten seconds apart.
    let mut games = start_games(&discord, 100, false).await;
    disk.slow_down(&mut bot, 100, 1500);
    bot.terminate().await;
    bot.restart().await;
    let cost = click(&discord, &bot, &mut games, 10, 90).await;
    println!("\n| Syncs of 100 ms, and one in a hundred of 1.5 s | |\n|---|---|");
    println!(
        "| 10 clicks a second for 90 s | {} unanswered, p99 {:.1?} |",
        cost.unanswered, cost.p99
    );
}

/// Each of a thousand real games is copied into 999 more channels, as a million challenges take over
/// twenty minutes. The copies have never been clicked, so they take under half the memory of a game in play.
async fn million() {
    const COPY: &str = "
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 999)
        INSERT INTO games
        SELECT id - (i << 42), scope, host - (i << 42), guest - (i << 42), stage, revision, shown_revision,
            ended_at, recorded,
            json_set(state, '$.id', id - (i << 42), '$.place.channel', (state ->> '$.place.channel') - (i << 42)),
            version
        FROM n, games";
    let database = Database::sqlite();
    let (discord, mut bot) = start(&[("TTT_DATABASE__URL", &database.url)]).await;
    let mut games = start_games(&discord, 1000, false).await;
    bot.terminate().await;
    database.run(COPY).await;
    bot.restart().await;
    bot.until_logged("games=1000000").await;
    println!("\n| 1000000 live games | |\n|---|---|");
    let cost = click(&discord, &bot, &mut games, 50, 15).await;
    println!(
        "| CPU a move at 50 clicks a second | {:.2} ms |",
        cost.cpu_ms
    );
    println!(
        "| Unanswered, and p99 | {}, {:.1?} |",
        cost.unanswered, cost.p99
    );
    println!("| Memory | {:.0} MiB |", mib(&bot));
    restart(&discord, &mut bot, &mut games[0]).await;
}

async fn restart(discord: &Discord, bot: &mut Bot, game: &mut Game) {
    sleep(Duration::from_secs(2)).await;
    let (killed, requests) = (Instant::now(), discord.request_count());
    bot.restart().await;
    game.click(discord).await.updated();
    let answering = killed.elapsed();
    sleep(Duration::from_secs(10)).await;
    let calls = discord.request_count() - requests;
    println!(
        "| From `kill -9` to the next answered click | {answering:.1?}; {calls} REST calls in the next 10 s |"
    );
}

/// The webhook's receiver takes connections and never answers, so every result stays undelivered.
async fn churn() {
    const STEP: usize = 25_000;
    let receiver = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}", receiver.local_addr().unwrap());
    let secret = format!("whsec_{}", "A".repeat(32));
    let (discord, bot) = start(&[("TTT_HOOKS__URL", &url), ("TTT_HOOKS__SECRET", &secret)]).await;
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
        let (discord, bot) = start(&[]).await;
        fairness::measure(&discord, &bot, load).await;
    }
}

async fn arena() {
    println!(
        "\n| New threads allowed | All first boards | Next board: median (slowest) | Closest edits of the standings | p99 of other servers' clicks: alone, beside it | 429s |"
    );
    println!("|---|---|---|---|---|---|");
    for (threads, seconds) in [(50, 300), (5, 5)] {
        let (discord, bot) = start_on(Discord::start().await, &[]).await;
        arena::measure(&discord, &bot, (threads, Duration::from_secs(seconds))).await;
    }
}

async fn waiting() {
    println!(
        "\n| After a restart | Waiting tournaments | A command at login | A match's next board | Memory |"
    );
    println!("|---|---|---|---|---|");
    for count in [1000, 10_000] {
        for (name, program) in programs() {
            let (discord, mut bot) =
                start_program(&program, Discord::start_for_load().await, &[]).await;
            let cells = background::waiting_tournaments(&discord, &mut bot, count).await;
            println!("| {name} | {count} | {cells} |");
        }
    }
}

async fn puzzle() {
    println!(
        "\n| The daily puzzle | Servers reached | p99 of clicks: alone, beside it | Unanswered |"
    );
    println!("|---|---|---|---|");
    for (name, program) in programs() {
        let (discord, mut bot) =
            start_program(&program, Discord::start_for_load().await, &[]).await;
        println!(
            "| {name} | {} |",
            background::daily_puzzle(&discord, &mut bot).await
        );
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
            if wants("slow-card") {
                slow_card().await;
            }
            if wants("million") {
                million().await;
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
            if wants("waiting") {
                waiting().await;
            }
            if wants("puzzle") {
                puzzle().await;
            }
        });
}
