//! Logs, metrics, the gateway's refusals, and several processes on one PostgreSQL.

use std::time::Duration;

use tokio::net::TcpStream;

use crate::scene::{Scene, launch};
use fake::Database;
use fake::{BOT_ID, Bot, Discord, eventually, poll};

pub const METRICS: (&str, &str) = ("TTT_METRICS__LISTEN", "127.0.0.1:0");

/// Waits until a page of the metrics server has a status and a text.
pub async fn until_served(bot: &Bot, path: &str, status: u16, text: &str) {
    bot.until_logged("/healthz on ").await;
    let log = bot.log();
    let (_, rest) = log.split_once("/healthz on ").unwrap();
    let address = rest.lines().next().unwrap();
    until_answered(&format!("{address}{path}"), status, text).await;
}

async fn until_answered(url: &str, status: u16, text: &str) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let mut page = Default::default();
    for _ in 0..400 {
        let answer = client.get(url).send().await.unwrap();
        page = (answer.status().as_u16(), answer.text().await.unwrap());
        if page.0 == status && page.1.contains(text) {
            return;
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
    panic!("{url} never had {text:?}: {page:?}");
}

#[tokio::test]
async fn the_log_has_an_invite_link_and_can_be_json() {
    let s = Scene::with(&[("TTT_LOG__FORMAT", "JSON")]).await;
    s.bot
        .until_logged(&format!(
            "client_id={BOT_ID}&scope=bot+applications.commands&permissions=309237746752"
        ))
        .await;
    for line in s.bot.log().lines() {
        assert!(serde_json::from_str::<serde_json::Value>(line).unwrap()["message"].is_string());
    }
    assert_eq!(s.identifies()[0].intents, 9217);
}

#[tokio::test]
async fn metrics_count_games_and_health_follows_the_database_and_the_gateway() {
    let s = Scene::with(&[METRICS]).await;
    s.ben.clicks(&s.game("").await, "5").await;
    for line in [
        "live_games 1",
        "refusals_total{reason=\"not-your-turn\"} 1",
        "answer_seconds_count 3",
        "shard_up{shard=\"0\"} 1",
    ] {
        until_served(&s.bot, "/metrics", 200, &format!("tictactoe_{line}\n")).await;
    }
    until_served(&s.bot, "/healthz", 200, "ok").await;
    let recovery = s.database.fail().await;
    until_served(&s.bot, "/healthz", 503, "database").await;
    recovery.await;
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.refuse_gateway(true);
    s.drop_gateway();
    until_served(&s.bot, "/healthz", 503, "shard").await;
}

#[tokio::test]
async fn the_bot_ends_before_it_uses_up_its_logins() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let ends_saying = async |text: &str| {
        let mut bot = launch(&discord, &database, &[]).spawn();
        assert!(poll(Duration::from_secs(70), || bot.log().contains("error: ")).await);
        assert!(
            bot.log().contains(text) && !bot.exit().await.success(),
            "{}",
            bot.log()
        );
    };
    discord.close_identifies_with(4004);
    ends_saying("rejected DISCORD_TOKEN").await;
    discord.close_identifies_with(4011);
    ends_saying("keeps refusing shard 0").await;
    discord.close_identifies_with(4012);
    ends_saying("Install a newer one").await;
    assert_eq!(discord.identifies().len(), 3);
    discord.set_identifies_left(3);
    ends_saying("only 3 more logins").await;
}

#[tokio::test]
async fn a_signal_ends_a_bot_that_the_gateway_refuses() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.close_identifies_with(4003);
    let mut bot = launch(&discord, &database, &[]).spawn();
    bot.until_logged("code 4003").await;
    bot.terminate().await;
}

#[tokio::test]
async fn idle_connections_to_the_metrics_are_closed_to_make_room() {
    let s = Scene::with(&[("TTT_METRICS__LISTEN", "localhost:0")]).await;
    until_served(&s.bot, "/healthz", 200, "ok").await;
    let log = s.bot.log();
    let address = log
        .split_once("/healthz on http://")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let mut idle = Vec::new();
    for _ in 0..100 {
        idle.push(TcpStream::connect(address).await.unwrap());
    }
    until_served(&s.bot, "/healthz", 200, "ok").await;
    let is_closed = |stream: &&TcpStream| matches!(stream.try_read(&mut [0]), Ok(0));
    eventually("all but 32 to close", || {
        idle.iter().filter(is_closed).count() >= 68
    })
    .await;
}

pub fn shard(part: &'static str) -> [(&'static str, &'static str); 2] {
    [
        ("TTT_DISCORD__SHARD_COUNT", "2"),
        ("TTT_DISCORD__SHARDS", part),
    ]
}

/// Two processes, with one shard each.
pub async fn two_processes() -> (Scene, Bot) {
    let database = Database::postgres().await;
    let s = Scene::on(Discord::start().await, database, &shard("0")).await;
    let second = launch(&s, &s.database, &shard("1")).start().await;
    (s, second)
}

/// Ada, in a server of shard 0 and in one of shard 1.
pub fn on_each_shard(s: &Scene) -> [fake::User; 2] {
    let mut servers = [s.new_server(), s.new_server()];
    servers.sort_by_key(|place| (place.server.unwrap() >> 22) % 2);
    servers.map(|server| s.ada.in_channel(server))
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn processes_play_their_own_shards_and_the_count_can_change() {
    let (mut s, mut second) = two_processes().await;
    let [here, there] = on_each_shard(&s);
    let boards = [
        s.game_of(&here, &s.ben, "first:me").await,
        s.game_of(&there, &s.ben, "first:me").await,
    ];
    s.play(&boards[0], "1 4").await;
    s.bot.kill().await;
    s.play(&boards[1], "1 4").await;

    let mut whole = launch(&s, &s.database, &[]).spawn();
    whole.until_logged("waiting to take over").await;
    second.terminate().await;
    whole.until_ready().await;
    whole.until_logged("games=2").await;
    for board in &boards {
        s.play(board, "2 5 3").await.says("Congratulations");
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn preferences_and_erasure_reach_every_process() {
    let (s, _second) = two_processes().await;
    let [here, there] = on_each_shard(&s);
    let board = s.play(&s.game_of(&there, &s.ben, "").await, "1 2").await;
    here.types("/ttt preferences challenges:false").await;
    s.refused(
        s.cleo
            .in_channel(there.channel)
            .types("/ttt play opponent:ada"),
        "turned challenges off",
    )
    .await;

    here.clicks(
        &here.types("/ttt forget-me").await.private(),
        "Delete my data",
    )
    .await
    .updated();
    s.until_says(&board, &format!("**Congratulations**, {}", s.ben.mention()))
        .await;
    s.ben
        .in_channel(there.channel)
        .types("/ttt play")
        .await
        .public();
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_user_installed_game_goes_on_whichever_shard_gets_its_clicks() {
    let (s, _second) = two_processes().await;
    let mut board = s
        .game_of(&s.ada.in_channel(s.foreign_server()), &s.ben, "")
        .await;
    for (shard, cell) in [1, 0, 1, 0, 1].into_iter().zip(["1", "4", "2", "5", "3"]) {
        s.route_user_installs_to(shard);
        board = s.play(&board, cell).await;
    }
    board.says("Congratulations");
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn after_the_database_returns_one_process_has_the_games() {
    let database = Database::postgres().await;
    let s = Scene::on(Discord::start().await, database, &[]).await;
    let board = s.game("").await;
    let standby = launch(&s, &s.database, &[]).spawn();
    standby.until_logged("waiting to take over").await;
    // Paused, the owner cannot be the first to get the lock back.
    s.bot.pause();
    s.database.fail().await.await;
    standby.until_logged("connected to Discord").await;
    s.bot.resume();
    s.bot.until_logged("waiting to take over").await;
    s.play(&board, crate::scene::WIN)
        .await
        .says("Congratulations");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_typed_command_finds_a_user_installed_game_whichever_process_started_it() {
    let (s, _second) = two_processes().await;
    let place = s.foreign_server();
    let [ada, ben] = [&s.ada, &s.ben].map(|player| player.in_channel(place));
    let board = s.game_of(&ada, &ben, "first:me").await;
    s.route_user_installs_to(1);
    s.refused(ada.types("/ttt play"), "already have").await;
    assert_eq!(ada.autocompletes("/ttt move cell:").await.choices.len(), 9);
    ada.types("/ttt move cell:5")
        .await
        .private()
        .says("You played 5");
    s.until_posted(place, |board| board.grid() == "... .X. ...")
        .await;
    s.route_user_installs_to(0);
    ben.types("/ttt resign").await.private().says("called off");
    s.route_user_installs_to(1);
    s.refused(ada.types("/ttt move cell:1"), "no game").await;
    assert!(ada.types("/ttt play").await.public().id > board.id);
}

#[tokio::test]
async fn a_log_that_no_one_reads_holds_up_neither_clicks_nor_health_nor_a_signal() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let address = std::net::TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let listen = address.to_string();
    let unread = launch(&discord, &database, &[(METRICS.0, &listen)]).with_unread_output();
    let mut s = Scene::around(discord, database, unread.start().await);
    // Each of these is logged whole, and together they are several times what a pipe holds.
    let long = format!(r#"{{"marks":"{}"}}"#, "x".repeat(10_000));
    s.admin.types("/ttt-admin settings x:🐱").await.private();
    s.database
        .run(&format!("UPDATE servers SET settings = '{long}'"))
        .await;
    s.bot.restart().await;
    for _ in 0..30 {
        s.admin.types("/ttt-admin settings").await.private();
    }
    s.play(&s.game("").await, crate::scene::WIN)
        .await
        .says("Congratulations");
    until_answered(&format!("http://{address}/healthz"), 200, "ok").await;
    s.bot.terminate().await;
}
