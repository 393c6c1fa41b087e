//! The first release hands over to this one. `TEST_OLD_PROGRAM` is that release's binary.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::hosting::{on_each_shard, shard};
use crate::scene::{Scene, WIN, launch, launch_program, program};
use fake::Database;
use fake::{Bot, Discord, Launch};

fn old(discord: &Discord, database: &Database, settings: &[(&str, &str)]) -> Launch {
    let program = std::env::var("TEST_OLD_PROGRAM").expect("TEST_OLD_PROGRAM should be set");
    launch_program(&program, discord, database, settings)
}

async fn old_scene(settings: &[(&str, &str)]) -> Scene {
    let discord = Discord::start().await;
    let database = Database::fresh().await;
    let bot = old(&discord, &database, settings).start().await;
    Scene::around(discord, database, bot)
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn ranks_of_the_first_release_are_counted_again_from_rated_games() {
    let mut s = old_scene(&[]).await;
    for rival in [&s.ben, &s.cleo, &s.admin] {
        s.beats(&s.ada, rival).await;
    }
    for rival in [&s.cleo, &s.admin] {
        s.win(&s.ben, rival, &s.game_of(&s.ben, rival, "first:me").await)
            .await;
    }
    s.cleo
        .types("/ttt leaderboard")
        .await
        .public()
        .says("**2.**");
    s.bot.kill().await;
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.cleo
        .types("/ttt leaderboard")
        .await
        .public()
        .says("**1.** ada")
        .says("– ben");
}

/// A command's every subcommand, option and choice, each after its parents' names.
fn names(named: &Value) -> BTreeSet<String> {
    let own = format!("{} {} {}", named["name"], named["type"], named["value"]);
    let lists = ["options", "choices"].map(|list| named[list].as_array());
    let below = lists.into_iter().flatten().flatten().flat_map(names);
    below
        .map(|name| format!("{own} {name}"))
        .chain([own.clone()])
        .collect()
}

async fn is_upgraded(s: &Scene) -> bool {
    s.database
        .tables()
        .await
        .contains(&"tictactoe_migrations".into())
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn every_game_record_and_button_of_the_first_release_goes_on() {
    let mut s = old_scene(&[]).await;
    let [dee, eve, fay] = ["dee", "eve", "fay"].map(|name| s.user(name));
    s.ben
        .types("/ttt preferences reminders:false")
        .await
        .private();
    let settings = s.set("move-time", &["600"]).await;
    let over = s.beats(&s.ada, &s.ben).await;
    let history = s.ada.types("/ttt history").await.private();
    let review = s.ada.clicks(&over, "Review").await.private();
    let outdated = s.play(&s.game("").await, "1").await;
    let board = s.play(&outdated, "4 2").await;
    let resign = s.ben.clicks(&board, "Resign").await.private();
    let challenge = s.cleo.types("/ttt play variant:4x4").await.public();
    let ultimate = dee.types("/ttt together variant:ultimate").await.public();
    let ultimate = dee.clicks(&ultimate, "Board 5").await.updated();
    let solo = eve.types("/ttt solo first:opponent").await.public();
    let solo = s.until_says(&solo, "Your turn").await;
    let commands = s.commands();

    s.bot.kill().await;
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.bot.until_logged("the commands are registered").await;
    s.ada.types("/ttt draw").await.private().says("You offered");
    for (before, after) in commands.iter().zip(s.commands()) {
        assert!(names(before).is_subset(&names(&after)), "{before}");
    }
    s.refused(s.ben.clicks(&outdated, "9"), "played nothing")
        .await;
    let board = s.ben.clicks(&board, "5").await.updated();
    assert_eq!(board.grid(), "XX. OO. ...");
    s.ben
        .clicks(&resign, "Yes, resign")
        .await
        .updated()
        .says("You resigned");
    fay.clicks(&challenge, "Accept")
        .await
        .updated()
        .says("Your turn");
    dee.clicks(&ultimate, "Other board")
        .await
        .updated()
        .says("Free choice");
    let ultimate = dee.clicks(&ultimate, "3").await.updated();
    assert!(ultimate.says("on 53").says("❎").is_v2);
    eve.clicks(&solo, "Hint")
        .await
        .private()
        .says("Ask for a hint again");
    eve.clicks(&solo, &solo.offers()[0])
        .await
        .updated()
        .says("Thinking");
    s.ada
        .clicks(&review, "Start")
        .await
        .updated()
        .says("before the first move");
    s.ada
        .clicks(&history, "Review")
        .await
        .private()
        .says("Move");
    s.ada
        .clicks(&over, "Rematch")
        .await
        .public()
        .says("10 minutes");
    s.admin
        .selects(&settings, 1, &["60"])
        .await
        .updated()
        .says("1 minute");
    s.ben
        .types("/ttt preferences")
        .await
        .private()
        .says("`reminders`: **off**");
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("2 wins")
        .says("**1662**");
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn nothing_upgrades_the_database_under_an_older_owner() {
    let mut s = old_scene(&[]).await;
    let board = s.game("").await;
    let mut standby = launch(&s, &s.database, &[]).spawn();
    standby
        .until_logged("once every older process has stopped")
        .await;
    let mut scores = launch_program(&program(), &s, &s.database, &[])
        .arg("scores")
        .spawn();
    assert_eq!(scores.exit().await.code(), Some(1));
    scores
        .until_logged("an older release of tictactoe is running")
        .await;
    let board = s.play(&board, "1 4").await;
    assert!(!is_upgraded(&s).await);

    s.bot.terminate().await;
    standby.until_ready().await;
    s.play(&board, "2 5 3").await.says("Congratulations");
    assert!(is_upgraded(&s).await);
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn an_older_standby_ends_rather_than_take_over_upgraded_games() {
    let mut s = old_scene(&[]).await;
    s.game("").await;
    let mut standby = old(&s, &s.database, &[]).spawn();
    standby.until_logged("waiting to take over").await;
    // Paused, the older standby cannot be the first to get the lock.
    standby.pause();
    s.bot.terminate().await;
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.bot.terminate().await;
    let before = s.database.dump().await;
    standby.resume();
    assert_eq!(standby.exit().await.code(), Some(1));
    assert_eq!(s.database.dump().await, before);
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM and TEST_POSTGRES_URL"]
async fn on_postgresql_two_formats_never_own_shards_at_once() {
    let mut s = old_scene(&shard("0")).await;
    let [here, there] = on_each_shard(&s);
    let board = s.game_of(&here, &s.ben, "first:me").await;
    let mut newer: Bot = launch(&s, &s.database, &shard("1")).spawn();
    newer
        .until_logged("once every older process has stopped")
        .await;
    s.play(&board, WIN).await.says("Congratulations");
    assert!(!is_upgraded(&s).await);

    s.bot.terminate().await;
    newer.until_ready().await;
    s.beats(&there, &s.ben).await.says("Congratulations");
    let mut older = old(&s, &s.database, &shard("0")).spawn();
    assert_eq!(older.exit().await.code(), Some(1));
    older.until_logged("already exists").await;
}
