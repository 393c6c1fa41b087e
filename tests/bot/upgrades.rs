//! Earlier releases hand over to this one. `TEST_OLD_PROGRAM` is the first release's binary, and
//! `TEST_LAST_PROGRAM` is the latest one's.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::hosting::{on_each_shard, shard};
use crate::scene::{Scene, WIN, launch, launch_program, program};
use fake::Database;
use fake::{Bot, Discord, Fault, Launch};

const FIRST: &str = "TEST_OLD_PROGRAM";
const LAST: &str = "TEST_LAST_PROGRAM";

fn released(
    release: &str,
    discord: &Discord,
    database: &Database,
    settings: &[(&str, &str)],
) -> Launch {
    let program = std::env::var(release).unwrap_or_else(|_| panic!("{release} should be set"));
    let launch = launch_program(&program, discord, database, settings);
    // The first release knows no such setting.
    if release == FIRST {
        launch
    } else {
        launch.env("TTT_LOOK__EMOJI", "standard")
    }
}

async fn scene_of(release: &str, settings: &[(&str, &str)]) -> Scene {
    let discord = Discord::start().await;
    let database = Database::fresh().await;
    let bot = released(release, &discord, &database, settings)
        .start()
        .await;
    Scene::around(discord, database, bot)
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn ranks_of_the_first_release_are_counted_again_from_rated_games() {
    let mut s = scene_of(FIRST, &[]).await;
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
    s.database.tables().await.contains(&"tictactoe_jobs".into())
}

#[tokio::test]
#[ignore = "needs TEST_LAST_PROGRAM"]
async fn every_game_record_and_button_of_the_last_release_goes_on() {
    let mut s = scene_of(LAST, &[]).await;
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
    s.until_messages_are_stored().await;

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
#[ignore = "needs TEST_OLD_PROGRAM and TEST_LAST_PROGRAM"]
async fn nothing_upgrades_the_database_under_an_older_owner() {
    for release in [FIRST, LAST] {
        waits_for(scene_of(release, &[]).await).await;
    }
}

async fn waits_for(mut s: Scene) {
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
    s.ada.types("/ttt move cell:2").await.private();
    s.until_shows(&board, "XX. O.. ...").await;
    assert!(is_upgraded(&s).await);
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn an_older_standby_ends_rather_than_take_over_upgraded_games() {
    let mut s = scene_of(FIRST, &[]).await;
    s.game("").await;
    let mut standby = released(FIRST, &s, &s.database, &[]).spawn();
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
    let mut s = scene_of(FIRST, &shard("0")).await;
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
    let mut older = released(FIRST, &s, &s.database, &shard("0")).spawn();
    assert_eq!(older.exit().await.code(), Some(1));
    older.until_logged("already exists").await;
}

#[tokio::test]
#[ignore = "needs TEST_OLD_PROGRAM"]
async fn the_first_releases_games_go_on_with_new_buttons() {
    let mut s = scene_of(FIRST, &[]).await;
    s.ben
        .types("/ttt preferences reminders:false")
        .await
        .private();
    s.set("move-time", &["600"]).await;
    let over = s.beats(&s.ada, &s.ben).await;
    let board = s.play(&s.game("").await, "1 4 2").await;
    let challenge = s.cleo.types("/ttt play variant:4x4").await.public();
    s.until_messages_are_stored().await;
    s.quiet().await;

    s.bot.kill().await;
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.refused(s.ben.clicks(&board, "5"), "press again").await;
    s.play(&board, "5 3").await.says("Congratulations");
    s.refused(s.admin.clicks(&challenge, "Accept"), "press again")
        .await;
    s.admin
        .clicks(&s.message(challenge.id), "Accept")
        .await
        .updated()
        .says("Your turn");
    s.ada
        .clicks(&over, "Rematch")
        .await
        .public()
        .says("10 minutes");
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
#[ignore = "needs TEST_LAST_PROGRAM"]
async fn the_last_releases_tournaments_go_on_and_its_unfinished_work_is_done_once() {
    let mut s = scene_of(LAST, &[]).await;
    let [results, second, third] = [(); 3].map(|()| s.new_channel(s.channel()));
    s.admin
        .types(&format!("/ttt-admin settings results:{}", results.id))
        .await;
    s.bot.restart().await;
    s.until_posted(results, |it| it.content.contains("Daily puzzle"))
        .await;
    s.database
        .until_none("SELECT id FROM servers WHERE settings NOT LIKE '%puzzle_posted%'")
        .await;

    let waiting = s
        .admin
        .in_channel(third)
        .types("/ttt tournament")
        .await
        .public();
    let [dee, eve] = ["dee", "eve"].map(|name| s.user(name).in_channel(second));
    let running = s.tournament("format:knockout", &[&dee, &eve]).await;
    let first = s.win(&dee, &eve, &s.next_board(&dee, &running).await).await;
    let under_way = s
        .play_as([&dee, &eve], &s.next_board(&dee, &first).await, "9")
        .await;

    // A game's line and all that follows a tournament's end cannot be posted, and so are left to do.
    let won = s
        .tournament("format:knockout weekly:true", &[&s.ada, &s.ben])
        .await;
    let stuck = [results, s.channel()];
    s.inject(move |call| {
        let is_post = call.method == "POST" && call.path.ends_with("/messages");
        (is_post && stuck.contains(&call.channel?)).then_some(Fault::ServerError)
    });
    s.beats(&s.cleo.in_channel(third), &s.admin).await;
    s.sweeps(&s.ada, &s.ben, &won).await;
    s.database
        .until_none("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tournaments WHERE stage = 1)")
        .await;

    s.bot.kill().await;
    s.heal();
    s.forget_nonces();
    s.bot = launch(&s, &s.database, &[]).start().await;
    s.until_crowned(s.channel()).await.says(&s.ada.mention());
    s.until_posted(s.channel(), |next| {
        next.id > won.id && next.button("Join").is_some()
    })
    .await;
    s.cleo
        .clicks(&waiting, "Join")
        .await
        .private()
        .says("You're in");
    s.until_says(&waiting, "cleo").await;
    let under_way = s.play_as([&dee, &eve], &under_way, "1").await;
    eve.in_channel(under_way.channel)
        .types("/ttt resign")
        .await
        .private();
    s.until_crowned(second).await.says(&dee.mention());
    s.until_cleared_up().await;
    s.until_jobs_are_done().await;
    assert!(s.threads(s.channel()).iter().all(|table| table.is_archived));
    let lines = s.messages(results);
    let count = |text| lines.iter().filter(|it| it.content.contains(text)).count();
    assert_eq!(
        ["Daily puzzle", "**cleo** beat", "ada", "dee"].map(count),
        [1; 4]
    );
}
