//! The game inside another bot: the poise example as a process, and a host within the test.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use rand::{RngExt, SeedableRng};
use serenity::all::{ClientBuilder, Command, GatewayIntents, HttpBuilder};
use tictactoe::embed::{Builder, Finished, Player, Reason, StartError, TicTacToe};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

use crate::scene::{Scene, WIN, launch_program};
use fake::Database;
use fake::{BOT_ID, Discord, Message, TOKEN, User, eventually};

/// A program that has the game under `/xo`.
async fn hosted_by(program: &str, settings: &[(&str, &str)]) -> Scene {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let bot =
        launch_program(program, &discord, &database, settings).env("TTT_LOOK__EMOJI", "standard");
    let bot = bot.start().await;
    let mut scene = Scene::around(discord, database, bot);
    scene.command = "/xo";
    scene
}

async fn poise(settings: &[(&str, &str)]) -> Scene {
    let example = Path::new(env!("CARGO_BIN_EXE_tictactoe")).with_file_name("examples/poise");
    let example = example.with_extension(std::env::consts::EXE_EXTENSION);
    assert!(
        example.exists(),
        "run `cargo build --example poise` first, as `cargo test` does"
    );
    hosted_by(example.to_str().unwrap(), settings).await
}

#[tokio::test]
async fn the_hosts_command_and_the_games_both_work_and_each_answers_only_its_own() {
    let s = poise(&[]).await;
    let names: Vec<_> = s.commands().iter().map(|it| it["name"].clone()).collect();
    assert_eq!(names, ["coins", "xo", "xo-admin", "Play tic-tac-toe"]);
    let card = s.ada.types("/xo help").await.private();
    let help = s.ada.clicks(&card, "How to play").await.private();
    help.says("</xo play:").lacks("ttt");
    s.admin.types("/xo-admin settings").await.private();

    let coins = s.ada.types("/coins").await.private();
    coins.says("You have 0 coins");
    s.beats(&s.ada, &s.ben).await.says("Rating:");
    s.play(&s.game("").await, WIN).await.says("Not rated");
    s.until_jobs_are_done().await;
    s.ada
        .clicks(&coins, "Refresh")
        .await
        .updated()
        .says("You have 10 coins");
    s.ben
        .types("/coins")
        .await
        .private()
        .says("You have 0 coins");

    s.quiet().await;
    let mut answers: Vec<_> = s
        .requests()
        .into_iter()
        .map(|request| request.path)
        .collect();
    answers.retain(|path| path.ends_with("/callback"));
    let distinct: std::collections::HashSet<_> = answers.iter().collect();
    assert_eq!(distinct.len(), answers.len(), "both answered something");
}

#[tokio::test]
async fn a_veto_is_explained_to_whoever_starts_accepts_or_joins() {
    let s = poise(&[]).await;
    let why = "5×5 opens at 10 coins";
    s.refused(s.ada.types("/xo solo variant:5x5"), why).await;
    s.refused(s.ada.types("/xo play variant:5x5"), why).await;
    s.beats(&s.ada, &s.ben).await;
    s.until_jobs_are_done().await;
    let challenge = s.ada.types("/xo play variant:5x5").await.public();
    s.refused(s.ben.clicks(&challenge, "Accept"), why).await;
    let tournament = s.admin.types("/xo tournament variant:5x5").await.public();
    s.refused(s.ben.clicks(&tournament, "Join"), why).await;
    s.ada
        .clicks(&tournament, "Join")
        .await
        .private()
        .says("You're in");
}

#[tokio::test]
async fn each_win_pays_once_whenever_the_host_is_killed() {
    let mut s = poise(&[]).await;
    let mut dice = rand::rngs::SmallRng::seed_from_u64(1);
    for round in 0..8 {
        let players = ["a", "b"].map(|name| s.user(&format!("{name}{round}")));
        let players = players.each_ref();
        let board = s.game_of(players[0], players[1], "").await;
        let board = s.play_as(players, &board, "1 4 2 5").await;
        let winner = s.mover(&board, players);
        drop(winner.clicks(&board, "3"));
        sleep(Duration::from_millis(dice.random_range(0..=1 << round))).await;
        s.bot.restart().await;
        // It is refused if the first click was stored.
        winner.clicks(&board, "3").await;
        s.until_says(&board, "Congratulations").await;
        s.until_jobs_are_done().await;
        winner
            .types("/coins")
            .await
            .private()
            .says("You have 10 coins");
    }
    // These jobs are what a kill between each payment and its noting would leave.
    let again = r#"INSERT INTO tictactoe_jobs (kind, server, key, queue, turn)
        SELECT 'host', scope, '{"game":' || id || '}', '', 1 FROM games"#;
    s.database.run(again).await;
    s.until_jobs_are_done().await;
    assert_eq!(
        s.database.rows("SELECT coins FROM rewards").await,
        ["10"; 8]
    );
}

#[tokio::test]
async fn coins_won_in_a_server_of_ones_own_count_in_no_other() {
    let mut s = poise(&[]).await;
    let at_home = s.ada.in_channel(s.new_server());
    // A test types so soon that its command could overtake the news of the server. A login lists it.
    s.bot.restart().await;
    s.beats(&at_home, &s.ben).await;
    s.until_jobs_are_done().await;
    s.refused(at_home.types("/coins"), "You have 10 coins")
        .await;
    s.refused(s.ada.types("/coins"), "You have 0 coins").await;
    s.refused(s.ada.types("/xo solo variant:5x5"), "opens at")
        .await;
}

/// serenity passes each event on in a task of its own, so an embedded game may get them in any order.
#[tokio::test]
async fn a_challenge_that_overtakes_the_login_is_rated_like_any_other() {
    let mut s = poise(&[]).await;
    s.hold_server_events(true);
    s.bot.restart().await;
    let challenge = s.ada.types("/xo play opponent:ben").await.public();
    s.hold_server_events(false);
    let board = s.ben.clicks(&challenge, "Accept").await.updated();
    s.win(&s.ada, &s.ben, &board).await.says("Rating:");

    // After the login, a server that has only the commands is not taken to have the bot.
    let cleo = s.cleo.in_channel(s.server_without_bot());
    s.beats(&cleo, &s.ben).await.lacks("Rating:");
}

#[tokio::test]
async fn time_runs_out_on_the_hosts_connection_but_not_while_it_is_down() {
    let s = poise(&[("TTT_GAME__MOVE_TIMEOUT", "4s")]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.refuse_gateway(true);
    s.drop_gateway();
    crate::scene::outlast(&board).await;
    s.message(board.id).lacks("Congratulations");
    s.refuse_gateway(false);
    s.until_connected(1).await;
    let board = s.play(&board, "2").await;
    s.until_says(&board, &format!("**Congratulations**, {}", s.ada.mention()))
        .await;
}

#[tokio::test]
#[ignore = "needs TEST_HOST_PROGRAM"]
async fn the_lines_in_the_docs_play_a_game_from_a_crate_of_their_own() {
    let s = hosted_by(&std::env::var("TEST_HOST_PROGRAM").unwrap(), &[]).await;
    s.play(&s.game("").await, WIN).await.says("Congratulations");
    s.bot
        .until_logged(&format!("winner: Some(Person({}))", s.ada.id))
        .await;
}

fn builder(discord: &Discord, database: &Database) -> Builder {
    TicTacToe::builder(TOKEN, &database.url)
        .api_url(&discord.url())
        .own_emoji(false)
}

/// A bare serenity bot that asks for no intent. The test must stop the game, which would otherwise outlive it
/// and call whichever fake is given the same port next.
async fn host(discord: &Discord, game: Builder) -> TicTacToe {
    host_with_shards(discord, game, 1).await
}

async fn host_with_shards(discord: &Discord, game: Builder, shards: u32) -> TicTacToe {
    let game = game.start().await.unwrap();
    let http = HttpBuilder::new(TOKEN).application_id(BOT_ID.into());
    let http = http.proxy(discord.url()).ratelimiter_disabled(true).build();
    let commands = game.commands().await.unwrap();
    Command::set_global_commands(&http, commands).await.unwrap();
    let client = ClientBuilder::new_with_http(http, GatewayIntents::empty());
    let mut client = game.attach(client).await.unwrap();
    let logins = discord.identifies().len();
    tokio::spawn(async move { client.start_shards(shards).await });
    eventually("a login", || discord.identifies().len() > logins).await;
    game
}

async fn win(ada: &User, ben: &User, options: &str) -> Message {
    let reply = ada.types(&format!("/ttt play first:me {options}")).await;
    // After a veto that hangs the answer may be deferred, and the challenge is then a follow-up.
    let is_posted = || !reply.deferred || !reply.follow_ups().is_empty();
    eventually("the challenge", is_posted).await;
    let challenge = reply.public();
    let mut board = ben.clicks(&challenge, "Accept").await.updated();
    for (player, cell) in [ada, ben].iter().cycle().zip(WIN.split(' ')) {
        board = player.clicks(&board, cell).await.updated();
    }
    board.says("Congratulations").clone()
}

#[tokio::test]
async fn with_no_intents_games_use_buttons_and_a_new_server_has_its_records() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let game = host(&discord, builder(&discord, &database)).await;
    let place = discord.new_server();
    let [ada, ben] = ["ada", "ben"].map(|name| discord.user(name).in_channel(place));
    let challenge = ada.types("/ttt play controls:reactions").await.public();
    challenge.says("this game uses buttons");
    ada.types("/ttt resign").await;
    win(&ada, &ben, "controls:reactions").await;
    ben.types("/ttt profile player:ada")
        .await
        .public()
        .says("1 win");
    discord.assert_clean();
    game.stop().await;
}

#[tokio::test]
async fn a_shard_that_keeps_resuming_stops_no_other_shards_clocks() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let game = builder(&discord, &database).shards(0..=1, 2);
    let game = game.move_timeout(Duration::from_secs(4));
    let game = host_with_shards(&discord, game, 2).await;
    discord.until_connected(2).await;
    let [ada, ben] = ["ada", "ben"].map(|name| discord.user(name));
    let challenge = ada.types("/ttt play").await.public();
    let board = ben.clicks(&challenge, "Accept").await.updated();
    let unsteady = async {
        loop {
            discord.drop_shard(1);
            sleep(Duration::from_secs(1)).await;
        }
    };
    tokio::select! {
        _ = discord.until(board.id, |board| board.content.contains("time ran out")) => {}
        () = unsteady => {}
    }
    assert!(discord.connections() > 3);
    game.stop().await;
}

#[tokio::test]
async fn finding_a_game_passes_over_an_opponent_whom_the_host_refuses() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let [ada, ben, cleo] = ["ada", "ben", "cleo"].map(|name| discord.user(name));
    let kept_apart = (ben.id, Some(Player::Person(ada.id)));
    let game = builder(&discord, &database).veto(move |request| async move {
        ((request.player, request.opponent) == kept_apart).then(|| "No.".into())
    });
    let game = host(&discord, game).await;
    let oldest = ada.types("/ttt play").await.public();
    ben.types("/ttt play").await.public().says("Who's in?");
    cleo.types("/ttt play")
        .await
        .private()
        .says(&oldest.id.to_string());
    discord.assert_clean();
    game.stop().await;
}

#[tokio::test]
async fn a_veto_that_hangs_or_panics_is_consent() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let [ada, ben] = ["ada", "ben"].map(|name| discord.user(name));
    let hangs_for = ada.id;
    let game = builder(&discord, &database).veto(move |request| async move {
        assert_eq!(request.player, hangs_for, "the host's bug");
        std::future::pending().await
    });
    let game = host(&discord, game).await;
    win(&ada, &ben, "").await;
    discord.assert_clean();
    game.stop().await;
}

#[tokio::test]
async fn a_result_that_the_host_fails_on_comes_again_after_a_stop_and_a_start() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let [ada, ben] = ["ada", "ben"].map(|name| discord.user(name));
    let (tell, mut told) = mpsc::unbounded_channel();
    let mut next = async || match timeout(Duration::from_secs(20), told.recv()).await {
        Ok(Some(Finished::Game(game))) => game,
        other => panic!("{other:?}"),
    };
    let listening = |fails: bool| {
        let (tell, tries) = (tell.clone(), AtomicUsize::new(0));
        builder(&discord, &database).on_result(move |finished| {
            tell.send(finished).unwrap();
            assert!(
                !fails || tries.fetch_add(1, Ordering::Relaxed) > 0,
                "the host's bug"
            );
            async move { if fails { Err("not now".into()) } else { Ok(()) } }
        })
    };
    let game = host(&discord, listening(true)).await;
    win(&ada, &ben, "").await;
    let (first, second) = (next().await, next().await);
    game.stop().await;
    let game = host(&discord, listening(false)).await;
    let last = next().await;
    database.until_none("SELECT key FROM tictactoe_jobs").await;
    assert_eq!([first.id, second.id], [last.id; 2]);
    assert_eq!(last.players, [ada.id, ben.id].map(Player::Person));
    assert_eq!(
        (last.winner, last.reason, &*last.moves),
        (Some(last.players[0]), Reason::Line, WIN)
    );
    game.stop().await;
}

#[tokio::test]
async fn a_bad_setting_is_named_when_the_game_starts() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let good = || builder(&discord, &database);
    for (game, cause) in [
        (good().name("noughts and crosses"), "command's name"),
        (good().name(&"x".repeat(27)), "1 to 26 letters"),
        (good().move_timeout(Duration::MAX), "a second to 30 days"),
        (good().shards(0..=0, 0), "shards"),
        (good().api_url("discord.com"), "API URL"),
        (good().text_folder("/no/such/folder"), "/no/such/folder"),
        (TicTacToe::builder("", &database.url), "token"),
        (TicTacToe::builder(TOKEN, "games.db"), "sqlite://PATH"),
    ] {
        let error = game.start().await.err().unwrap();
        assert!(
            matches!(error, StartError::Setting(_)) && error.to_string().contains(cause),
            "{error}"
        );
    }
    std::fs::write(database.file(), "This is no database. ".repeat(10)).unwrap();
    let error = good().start().await.err().unwrap();
    assert!(matches!(error, StartError::Database(_)), "{error}");
}
