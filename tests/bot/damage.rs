//! A stored row that cannot be read harms only its own game, player or server.

use crate::clocks::SHORT_MOVES;
use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, WIN};
use fake::Database;
use fake::Discord;

#[tokio::test]
async fn an_unreadable_game_leaves_the_history_and_stops_no_clock() {
    let s = Scene::with(&[SHORT_MOVES, METRICS]).await;
    let over = s.beats(&s.ada, &s.ben).await;
    let [damaged] = &s.database.rows("SELECT id FROM games").await[..] else {
        panic!("there is one game");
    };
    s.database.run("UPDATE games SET state = '{oops'").await;
    s.beats(&s.ben, &s.ada).await;

    let cleo = s.cleo.in_channel(s.new_server());
    let elsewhere = s.game_of(&cleo, &s.admin, "").await;
    let elsewhere = s.play_as([&cleo, &s.admin], &elsewhere, "1 2").await;
    let asking = async {
        loop {
            let history = s.ada.types("/ttt history").await.private();
            history.says("Lost").lacks("Won");
            until_served(&s.bot, "/metrics", 200, "tictactoe_store_up 1").await;
            s.quiet().await;
        }
    };
    tokio::select! {
        _ = s.until_says(&elsewhere, "ran out of time") => {}
        () = asking => {}
    }
    s.refused(s.ada.clicks(&over, "Review"), "can't find").await;
    s.bot.until_logged(&format!("id={damaged}")).await;
    assert!(!s.bot.log().contains("the database"));
}

#[tokio::test]
async fn the_players_of_an_unreadable_live_game_start_afresh_and_can_be_forgotten() {
    let mut s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 2").await;
    s.bot.kill().await;
    s.database.run("UPDATE games SET state = '[]'").await;
    s.bot.restart().await;
    s.refused(s.ada.clicks(&board, "3"), "Start a new one")
        .await;
    s.play(&s.game("").await, WIN).await.says("Congratulations");

    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await.updated();
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
}

#[tokio::test]
async fn a_game_ends_and_is_rated_in_spite_of_an_unreadable_trail_or_preferences() {
    let s = Scene::new().await;
    s.beats(&s.ada, &s.ben).await;
    s.ben
        .types("/ttt preferences layout:numpad")
        .await
        .private();
    s.database.run("UPDATE ratings SET trail = 'oops'").await;
    s.database
        .run("UPDATE preferences SET preferences = 'oops'")
        .await;
    s.ada.types("/ttt profile").await.public().says("**1662**");
    s.beats(&s.ada, &s.ben).await.says("1662 → ");

    let afresh = s.ben.types("/ttt preferences sounds:true").await.private();
    afresh.says("`sounds`: **on**").says("phone");
    for place in ["ratings.trail", "preferences.preferences"] {
        s.bot.until_logged(place).await;
    }
}

#[tokio::test]
async fn a_server_with_unreadable_settings_has_the_defaults_and_others_keep_theirs() {
    let mut s = Scene::new().await;
    let abroad = s.admin.in_channel(s.new_server());
    for admin in [&s.admin, &abroad] {
        admin.types("/ttt-admin settings x:🐱").await.private();
    }
    s.bot.kill().await;
    let home = s.channel().server.unwrap();
    s.database
        .run(&format!(
            "UPDATE servers SET settings = '{{' WHERE id = {home}"
        ))
        .await;
    s.bot.restart().await;
    s.bot.until_logged(&format!("id={home}")).await;
    s.ada.types("/ttt together").await.public().says("❌");
    abroad.types("/ttt together").await.public().says("🐱");
    s.set("games", &["5"]).await.says("channel:** 5");
}

#[tokio::test]
async fn an_unreadable_entrant_is_out_and_their_tournament_and_every_result_go_on() {
    let mut s = Scene::on(Discord::start().await, Database::sqlite(), &[]).await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    s.play(&s.next_board(&s.ada, &message).await, "5").await;
    s.bot.kill().await;
    let damage = format!(
        "UPDATE entrants SET player = 'x' WHERE player = {};
         INSERT INTO tictactoe_jobs (kind, server, key, queue, turn) VALUES ('contests', 'x', '1', '', 1)",
        s.ben.id
    );
    s.database.run(&damage).await;
    s.bot.restart().await;
    s.until_crowned(s.channel()).await.says(&s.ada.mention());
    s.until_jobs_are_done().await;
    for table in ["entrants", "tictactoe_jobs"] {
        s.bot.until_logged(&format!("table=\"{table}\"")).await;
    }
}
