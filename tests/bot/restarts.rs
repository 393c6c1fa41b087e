//! The process ends, and another takes its place.

use crate::clocks::SHORT_MOVES;
use crate::scene::{Scene, WIN, launch};
use fake::{Fault, Request, eventually};

#[tokio::test]
async fn after_kill_9_everything_goes_on_with_the_same_buttons() {
    let mut s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4").await;
    let challenge = s
        .cleo
        .types("/ttt play first:me controls:reactions")
        .await
        .public();
    s.bot.restart().await;
    s.refused(s.ada.types("/ttt play"), "already have").await;
    let over = s.play(&board, "2 5 3").await;
    s.admin.clicks(&challenge, "Accept").await.updated();

    s.bot.restart().await;
    s.until(challenge.id, |board| board.bot_reactions().len() == 9)
        .await;
    s.cleo.reacts(&challenge, "5");
    s.until_shows(&challenge, "... .X. ...").await;
    s.ben
        .clicks(&over, "Review")
        .await
        .private()
        .says("Playing 4 was a mistake");
    s.ben.clicks(&over, "Rematch").await.public().says("Score");
}

#[tokio::test]
async fn a_restart_repairs_the_boards_that_are_behind_and_no_others() {
    let mut s = Scene::new().await;
    let behind = s.game("").await;
    // A board that shows a deadline would be given the new one.
    let current = s.cleo.types("/ttt solo first:me").await.public();
    s.until_messages_are_stored().await;
    s.until_noted_as_shown().await;
    s.inject(|request| request.is_edit().then_some(Fault::Stall));
    s.ada.types("/ttt move cell:5").await.private();
    s.bot.terminate().await;
    s.heal();
    s.bot.restart().await;
    s.until_shows(&behind, "... .X. ...").await;
    s.quiet().await;
    assert_eq!(s.message(current.id).edits, current.edits);
}

#[tokio::test]
async fn the_computer_moves_after_a_restart() {
    let mut s = Scene::new().await;
    let board = s.ada.types("/ttt solo first:me").await.public();
    s.until_messages_are_stored().await;
    s.bot.terminate().await;
    // This makes it look as if the bot had ended just after storing Ada's move.
    let played = r#"UPDATE games SET state = REPLACE(state, '"classic",""', '"classic","5"')"#;
    s.database.run(played).await;
    s.bot.restart().await;
    s.until_says(&board, "Last move: ⭕")
        .await
        .says("Your turn");
}

#[tokio::test]
async fn no_one_loses_on_time_while_the_bot_is_down() {
    let mut s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.bot.kill().await;
    s.let_an_hour_pass_in_the_store().await;
    s.bot.restart().await;
    // The reminder comes after the clock has looked at the game, and before the end.
    s.until_posted(s.channel(), |reminder| reminder.content.contains('⏰'))
        .await;
    let board = s.play(&board, "2").await;
    s.until_says(&board, &format!("{} ran out of time", s.ben.mention()))
        .await;
}

#[tokio::test]
async fn a_slow_game_s_turn_is_posted_once_even_if_a_kill_comes_first() {
    let mut s = Scene::new().await;
    let board = s.game("pace:slow").await;
    s.inject(|request| {
        request
            .path
            .starts_with("/channels")
            .then_some(Fault::Stall)
    });
    s.play(&board, "5").await;
    s.bot.kill().await;
    s.heal();
    s.bot.restart().await;
    let turn = s.until_reposted(&board).await;
    assert_eq!(turn.notified, [s.ben.id]);
    s.until_deleted(&board).await;
    s.bot.restart().await;
    s.quiet().await;
    assert_eq!(s.messages(s.channel()).last().unwrap().id, turn.id);
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_the_answer_in_flight_finish() {
    for signal in [fake::Signal::TERM, fake::Signal::INT] {
        let mut s = Scene::new().await;
        let board = s.game("").await;
        s.inject_once(
            |request| request.is_callback(),
            Fault::RateLimit {
                retry_after: std::time::Duration::from_secs(1),
                global: false,
            },
        );
        let (before, click) = (s.request_count(), s.ada.clicks(&board, "5"));
        eventually("the first try", || s.request_count() > before).await;
        s.bot.signal(signal);
        assert_eq!(click.await.updated().grid(), "... .X. ...");
        assert!(s.bot.exit().await.success());
    }
}

#[tokio::test]
async fn a_second_process_waits_and_then_takes_over() {
    let mut s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4").await;
    let mut second = launch(&s, &s.database, &[]).spawn();
    second.until_logged("waiting to take over").await;
    let board = s.play(&board, "2").await;
    assert_eq!(s.identifies().len(), 1);
    s.bot.kill().await;
    second.until_ready().await;
    s.play(&board, "5 3").await.says("Congratulations");
}

#[tokio::test]
async fn a_database_from_a_newer_release_is_refused_untouched() {
    let mut s = Scene::new().await;
    s.game("").await;
    s.bot.terminate().await;
    s.database
        .run("UPDATE tictactoe_migrations SET version = 9999 WHERE version = 1")
        .await;
    let before = s.database.dump().await;
    let mut older = launch(&s, &s.database, &[]).spawn();
    assert_eq!(older.exit().await.code(), Some(1));
    older.until_logged("newer release").await;
    assert_eq!(s.database.dump().await, before);
    assert_eq!(
        s.database
            .rows("SELECT MAX(version) FROM tictactoe_migrations")
            .await,
        ["9999"]
    );
}

#[tokio::test]
async fn a_user_installed_game_still_times_out_after_a_restart() {
    let mut s = Scene::with(&[SHORT_MOVES]).await;
    let ada = s.ada.in_channel(s.group_dm());
    s.play(&s.game_of(&ada, &s.ben, "first:me").await, "1 4")
        .await;
    s.bot.restart().await;
    s.database
        .until_none("SELECT id FROM games WHERE ended_at = 0")
        .await;
    ada.types("/ttt history")
        .await
        .private()
        .says("Lost on time");
}

#[tokio::test]
async fn a_game_in_a_server_that_removed_the_bot_meanwhile_has_no_result() {
    let mut s = Scene::with(&[SHORT_MOVES]).await;
    s.play(&s.game("").await, "1 4").await;
    // The reminder would find the server gone too.
    s.until_posted(s.channel(), |reminder| reminder.content.contains('⏰'))
        .await;
    s.bot.terminate().await;
    s.remove_from_server(s.channel());
    s.bot.restart().await;
    s.bot.until_logged("out of reach").await;
    s.until_every_game_is_over().await;
    s.rejoin_server(s.channel());
    s.ada
        .types("/ttt history")
        .await
        .private()
        .says("Called off");
}

#[tokio::test]
async fn no_clock_runs_out_during_a_shutdown() {
    let mut s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1").await;
    s.inject(|request| request.is_edit().then_some(Fault::Stall));
    s.ben.types("/ttt move cell:4").await.private();
    s.bot.terminate().await;
    s.heal();
    s.bot.restart().await;
    s.play(&s.until_shows(&board, "X.. O.. ...").await, "2")
        .await;
}

#[tokio::test]
async fn a_restart_adds_the_reactions_that_were_missing() {
    let mut s = Scene::new().await;
    s.inject(|request| {
        request
            .path
            .contains("/reactions/5")
            .then_some(Fault::Stall)
    });
    let board = s.game("controls:reactions").await;
    s.ada.reacts(&board, "1");
    s.until_shows(&board, "X.. ... ...").await;
    // Time for another game to be noted as shown, and so for this one if it wrongly were.
    let other = s.cleo.types("/ttt together").await.public();
    s.cleo.clicks(&other, "5").await.updated();
    let unnoted = format!(
        "SELECT id FROM games WHERE host = {} AND shown_revision = 0",
        s.cleo.id
    );
    s.database.until_none(&unnoted).await;
    s.heal();
    s.bot.restart().await;
    s.until(board.id, |board| board.bot_reactions().len() == 9)
        .await;
}

#[tokio::test]
async fn a_tune_that_a_kill_cut_off_is_sent_after_the_restart() {
    let mut s = Scene::new().await;
    s.ben.types("/ttt preferences sounds:true").await.private();
    let is_tune = |request: &Request| request.body["attachments"].is_array();
    s.inject(move |request| is_tune(request).then_some(Fault::Stall));
    s.play(&s.game("").await, WIN).await;
    eventually("the tune", || s.requests().iter().any(is_tune)).await;
    s.bot.kill().await;
    s.heal();
    s.bot.restart().await;
    s.until_posted(s.channel(), |tune| !tune.files.is_empty())
        .await;
    s.until_jobs_are_done().await;
}
