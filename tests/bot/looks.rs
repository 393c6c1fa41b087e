//! The bot's own emoji, and what a grid tells at a glance.

use std::time::Duration;

use crate::connection::refuse_the_commands;
use crate::scene::{Scene, WIN, launch};
use fake::Database;
use fake::{Discord, Fault, Message, Request, eventually};

const OWN: &[(&str, &str)] = &[("TTT_LOOK__EMOJI", " Own")];
const IN_USE: &str = "drawn with the bot's own emoji";
const SET_SIZE: usize = 39;

/// X wins board 1 and O board 9. O's last move sends X to board 7.
pub const ULTIMATE_MIDDLE: &str = "19 91 15 51 11 92 29 93 37 75 55 57";

async fn with_own_emoji() -> Scene {
    let scene = Scene::with(OWN).await;
    scene.bot.until_logged(IN_USE).await;
    scene
}

fn uploads(discord: &Discord) -> usize {
    discord
        .requests()
        .iter()
        .filter(|request| request.is_emoji_upload())
        .count()
}

/// The rows of a grid of own emoji, by their names without `ttt_`.
fn rows(board: &Message) -> Vec<String> {
    let names = |line: &str| {
        let names = line
            .split("<:ttt_")
            .skip(1)
            .filter_map(|rest| rest.split(':').next());
        names.collect::<Vec<_>>().join(" ")
    };
    let is_a_row = |line: &&str| {
        line.starts_with("<:")
            && line
                .split('>')
                .all(|piece| piece.is_empty() || piece.trim().starts_with("<:"))
    };
    board.content.lines().filter(is_a_row).map(names).collect()
}

#[tokio::test]
async fn the_own_set_shows_numbers_the_last_move_and_the_line_for_one_call_a_move() {
    let scene = with_own_emoji().await;
    let board = scene.game("").await;
    scene.quiet().await;
    let before = scene.request_count();
    let board = scene.play_slowly(&board, "1 4 2").await;
    assert_eq!(rows(&board), ["x x_last 3", "o 5 6", "7 8 9"]);
    assert_eq!(scene.request_count(), before + 3);
    assert!(!board.is_v2);
    let board = scene.play(&board, "5 3").await;
    assert_eq!(rows(&board), ["x_win x_win x_win", "o o 6", "7 8 9"]);

    let board = scene.play(&scene.game("variant:5x5").await, "13 25").await;
    assert_eq!(
        rows(&board)[2..],
        ["11 12 x 14 15", "16 17 18 19 20", "21 22 23 24 o_last"]
    );
    assert!(
        board.is_v2
            && board
                .offers()
                .ends_with(&["Offer draw".into(), "Resign".into()])
    );
}

#[tokio::test]
async fn ultimate_shows_who_leads_where_to_play_and_the_last_move() {
    let scene = with_own_emoji().await;
    let board = scene.game("variant:ultimate").await;
    assert_eq!(rows(&board)[0], ["open"; 9].join(" "));
    for (ply, cell) in ULTIMATE_MIDDLE.split(' ').enumerate() {
        let mover = [&scene.ada, &scene.ben][ply % 2];
        mover
            .types(&format!("/ttt move cell:{cell}"))
            .await
            .private()
            .says("You played");
    }
    let board = scene.until_says(&board, "on 57").await;
    let rows = rows(&board);
    assert_eq!(
        rows[0],
        "x_tile x_tile x_tile empty empty empty empty empty empty"
    );
    assert_eq!(
        rows[5],
        "empty empty empty o_last empty empty empty empty empty"
    );
    assert_eq!(rows[7], "4 o 6 empty empty empty o_tile o_tile o_tile");
}

#[tokio::test]
async fn the_set_is_uploaded_once_whatever_happens_to_the_uploads() {
    let discord = Discord::start().await;
    let slow_down = Fault::RateLimit {
        retry_after: Duration::from_millis(300),
        global: false,
    };
    let refusal = Fault::Refuse {
        status: 400,
        code: 30008,
    };
    let mut faults = [
        None,
        Some(Fault::LoseAnswer),
        Some(slow_down),
        None,
        Some(refusal),
    ]
    .into_iter();
    discord.inject(move |request| request.is_emoji_upload().then(|| faults.next().flatten())?);
    let mut scene = Scene::on(discord, Database::fresh().await, OWN).await;
    scene.bot.until_logged(IN_USE).await;
    assert_eq!(
        (scene.own_emoji().len(), uploads(&scene)),
        (SET_SIZE, SET_SIZE + 2)
    );

    scene.bot.restart().await;
    eventually("the set", || scene.bot.log().matches(IN_USE).count() == 2).await;
    assert_eq!(uploads(&scene), SET_SIZE + 2);
}

#[tokio::test]
async fn play_does_not_wait_for_the_set_and_goes_on_in_it() {
    let discord = Discord::start().await;
    discord.inject(|request| request.is_emoji_upload().then_some(Fault::ServerError));
    let scene = Scene::on(discord, Database::fresh().await, OWN).await;
    let board = scene.play(&scene.game("").await, "5").await;
    assert_eq!(board.grid(), "... .X. ...");
    scene.heal();
    scene.bot.until_logged(IN_USE).await;
    assert_eq!(
        rows(&scene.play(&board, "1").await),
        ["o_last 2 3", "4 x 6", "7 8 9"]
    );
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn of_two_processes_one_uploads_and_both_use_the_set_on_postgresql() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    let process = |shard| {
        let settings = [
            OWN[0],
            ("TTT_DISCORD__SHARD_COUNT", "2"),
            ("TTT_DISCORD__SHARDS", shard),
        ];
        launch(&discord, &database, &settings).spawn()
    };
    let bots = [process("1"), process("0")];
    for bot in &bots {
        bot.until_logged(IN_USE).await;
    }
    assert_eq!(uploads(&discord), SET_SIZE);
    discord.assert_clean();
}

#[tokio::test]
async fn a_deleted_emoji_costs_no_click_and_no_server_its_marks_and_is_uploaded_again() {
    let scene = with_own_emoji().await;
    scene.admin.types("/ttt-admin settings x:🐱").await;
    let board = scene.game("").await;
    scene.delete_emoji(scene.own_emoji()["ttt_9"]);
    let board = scene.play(&board, "1").await;
    board.says("🐱2️⃣3️⃣");
    eventually("the set", || scene.bot.log().matches(IN_USE).count() == 2).await;
    scene
        .play(&board, "5")
        .await
        .says("🐱<:ttt_2:")
        .says("<:ttt_o_last:");
    assert_eq!(uploads(&scene), SET_SIZE + 1);
}

#[tokio::test]
async fn standard_emoji_upload_nothing_and_give_a_row_one_kind_of_button() {
    let scene = Scene::new().await;
    let board = scene.play(&scene.game("variant:4x4").await, "1 16").await;
    board.says("❌⬜⬜⬜").says("⬜⬜⬜🅾️");
    let labels = |row: usize| Vec::from_iter(board.rows[row].buttons().iter().map(|it| &*it.label));
    assert_eq!(
        [labels(0), labels(3)],
        [["❌", "02", "03", "04"], ["13", "14", "15", "🅾️"]]
    );
    assert!(
        !scene
            .requests()
            .iter()
            .any(|request: &Request| request.path.ends_with("/emojis"))
    );
}

#[tokio::test]
async fn commands_can_be_clicked_choices_are_translated_and_a_chart_has_alt_text() {
    let scene = Scene::new().await;
    let commands = scene.commands();
    let id = commands[0]["id"].as_str().unwrap();
    let card = scene.ada.types("/ttt help").await.private();
    scene
        .ada
        .clicks(&card, "How to play")
        .await
        .private()
        .says(&format!("</ttt solo:{id}>"))
        .lacks("`/ttt");
    let easy = &commands[0]["options"][1]["options"][0]["choices"][0];
    assert_eq!(
        [&easy["value"], &easy["name_localizations"]["de"]],
        ["easy", "leicht"]
    );

    scene.beats(&scene.ada, &scene.ben).await;
    let profile = scene.ada.types("/ttt profile").await.public();
    assert!(
        profile.files[0]
            .alt_text
            .starts_with("Rating, game by game: Classic 1")
    );
}

#[tokio::test]
async fn a_server_can_choose_the_variant_that_is_played() {
    let scene = Scene::new().await;
    scene
        .set("variant", &["misere"])
        .await
        .says("**Variant:** Misère");
    scene.play(&scene.game("").await, WIN).await.says("Misère");
    scene
        .ada
        .types("/ttt leaderboard")
        .await
        .public()
        .says("Misère");
    scene
        .ada
        .types("/ttt solo variant:classic")
        .await
        .public()
        .says("Classic");
}

#[tokio::test]
async fn the_emoji_are_uploaded_though_discord_refuses_the_commands() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    refuse_the_commands(&discord);
    let _bot = launch(&discord, &database, OWN).spawn();
    eventually("the emoji", || discord.own_emoji().len() == SET_SIZE).await;
}
