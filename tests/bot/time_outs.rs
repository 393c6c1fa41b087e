//! No one loses on time without a chance to move, and the deadline that they see is the real one.

use std::time::Duration;

use fake::{Fault, Message, Request, eventually, permission};

use crate::clocks::SHORT_MOVES;
use crate::scene::{Scene, deadline, outlast};

/// These moves leave a test time to act between the reminder and the deadline.
const LONGER_MOVES: (&str, &str) = ("TTT_GAME__MOVE_TIMEOUT", "9s");

fn is_edit_of(board: &Message) -> impl Fn(&Request) -> bool + use<> {
    let channel = board.channel;
    move |call| call.is_edit() && call.channel == Some(channel)
}

/// Returns the board of a game in which Ada is to move, and has just been reminded.
async fn reminded(s: &Scene) -> Message {
    let board = s.play(&s.game("").await, "1 4").await;
    s.until_posted(board.channel, |it| it.content.contains('⏰'))
        .await;
    s.message(board.id)
}

async fn until_later_deadline(s: &Scene, board: &Message) -> Message {
    let is_later =
        |now: &Message| now.content.contains("<t:") && deadline(now) > deadline(board) + 1;
    s.until(board.id, is_later).await
}

#[tokio::test]
async fn one_failed_write_after_the_deadline_gives_a_full_move_again() {
    let limit = Fault::RateLimit {
        retry_after: Duration::from_millis(100),
        global: false,
    };
    let outlives = async |fault| {
        let s = Scene::with(&[LONGER_MOVES]).await;
        let board = reminded(&s).await;
        s.inject_once(is_edit_of(&board), fault);
        let renewed = until_later_deadline(&s, &board).await;
        s.play(&renewed, "2")
            .await
            .says(&format!("**Your turn:** {}", s.ben.mention()));
    };
    tokio::join!(
        outlives(Fault::ServerError),
        outlives(limit),
        outlives(Fault::Stall)
    );
}

#[tokio::test]
async fn time_stands_still_for_as_long_as_rest_fails_though_heartbeats_are_answered() {
    let s = Scene::with(&[LONGER_MOVES]).await;
    let board = reminded(&s).await;
    s.inject(|_| Some(Fault::ServerError));
    outlast(&board).await;
    tokio::time::sleep(Duration::from_secs(9)).await;
    assert_eq!(s.database.rows("SELECT ended_at FROM games").await, ["0"]);
    s.heal();
    let renewed = until_later_deadline(&s, &board).await;
    s.until_says(&renewed, &format!("{} ran out of time", s.ada.mention()))
        .await;
}

#[tokio::test]
async fn a_write_that_makes_way_for_a_newer_one_proves_nothing() {
    let s = Scene::with(&[LONGER_MOVES]).await;
    let board = reminded(&s).await;
    // The draw is offered while the write finds that its token has expired, and before it tries the channel.
    s.expire_tokens();
    let late = Fault::LateAnswer(Duration::from_secs(2));
    s.inject_once(Request::is_callback, late);
    s.inject_once(is_edit_of(&board), Fault::Delay(Duration::from_secs(1)));
    s.inject(|call| call.is_edit().then_some(Fault::Stall));
    eventually("the write", || s.delayed_requests() > 0).await;
    s.ben.clicks(&board, "Offer draw").await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    s.ada.clicks(&board, "2").await.updated().says("Your turn");
}

#[tokio::test]
async fn a_game_whose_channel_was_deleted_while_the_bot_was_down_is_called_off() {
    let mut s = Scene::with(&[LONGER_MOVES]).await;
    let (home, doomed) = (s.channel(), s.new_channel(s.channel()));
    s.ada = s.ada.in_channel(doomed);
    reminded(&s).await;
    s.bot.kill().await;
    s.delete_channel(doomed);
    s.bot.restart().await;
    s.until_every_game_is_over().await;
    let history = s.ada.in_channel(home).types("/ttt history").await.private();
    history.says("Called off").lacks("Lost");
}

#[tokio::test]
async fn an_archived_thread_or_a_deleted_board_gives_a_full_move_again_once_in_a_turn() {
    let costs_once = async |spoil: fn(&Scene, &Message)| {
        let mut s = Scene::with(&[LONGER_MOVES]).await;
        let home = s.channel();
        s.ada = s.ada.in_channel(s.new_thread(home));
        let board = reminded(&s).await;
        spoil(&s, &board);
        let reposted = s.until_reposted(&board).await;
        assert!(deadline(reposted.says("Your turn")) >= deadline(&board) + 9);

        s.until(reposted.id, |it| it.edits > 0).await;
        spoil(&s, &reposted);
        s.until_reposted(&reposted).await.says("ran out of time");
    };
    tokio::join!(
        costs_once(|s, board| s.archive_thread(board.channel, false)),
        costs_once(|s, board| s.delete_message(board.id)),
    );
}

#[tokio::test]
async fn an_archived_thread_gives_a_full_move_again_with_reminders_off() {
    let mut s = Scene::with(&[LONGER_MOVES]).await;
    s.ada.types("/ttt preferences reminders:false").await;
    s.ada = s.ada.in_channel(s.new_thread(s.channel()));
    let board = s.play_slowly(&s.game("").await, "1 4").await;
    s.archive_thread(board.channel, false);
    let reposted = s.until_reposted(&board).await;
    assert!(deadline(&reposted) >= deadline(&board) + 5);
    s.play(&reposted, "2 5 3").await.says("Congratulations");
}

#[tokio::test]
async fn where_the_bot_has_no_way_to_write_being_heard_from_is_enough() {
    let mut s = Scene::with(&[SHORT_MOVES]).await;
    let abroad = s
        .game_of(&s.cleo.in_channel(s.foreign_server()), &s.admin, "")
        .await;
    s.play_as([&s.cleo, &s.admin], &abroad, "1 4").await;
    s.play(&s.game("").await, "1 4").await;
    s.deny_bot(s.channel(), permission::VIEW_CHANNEL);
    // Refusals that are slow to come stop the clock for long enough to move the deadline.
    let slow = Fault::Delay(Duration::from_millis(700));
    s.inject(move |call| call.channel.map(|_| slow));
    // The tokens go with the process.
    s.bot.restart().await;
    s.until_every_game_is_over().await;
    let lost = s
        .database
        .rows("SELECT id FROM games WHERE state LIKE '%timed-out%'");
    assert_eq!(lost.await.len(), 2);
}

#[tokio::test]
async fn after_a_restart_boards_challenges_and_the_list_of_games_show_the_new_deadline() {
    let mut s = Scene::new().await;
    let (live, slow) = (s.game("").await, s.game("pace:slow").await);
    let challenge = s.cleo.types("/ttt play").await.public();
    s.until_messages_are_stored().await;
    s.until_noted_as_shown().await;
    s.bot.kill().await;
    s.let_an_hour_pass_in_the_store().await;
    tokio::time::sleep(Duration::from_secs(2)).await;
    s.bot.restart().await;
    until_later_deadline(&s, &challenge).await;
    for board in [live, slow] {
        let shown = deadline(&until_later_deadline(&s, &board).await);
        s.ada
            .types("/ttt games")
            .await
            .private()
            .says(&format!("<t:{shown}:R>"));
    }
}

#[tokio::test]
async fn after_an_outage_of_the_gateway_or_of_a_server_the_board_shows_the_new_deadline() {
    let s = Scene::new().await;
    let board = s.game("").await;
    s.make_unavailable(s.channel());
    tokio::time::sleep(Duration::from_secs(2)).await;
    s.rejoin_server(s.channel());
    let board = until_later_deadline(&s, &board).await;

    tokio::time::sleep(Duration::from_secs(2)).await;
    s.drop_gateway();
    eventually("a resume", || s.connections() == 2).await;
    let board = until_later_deadline(&s, &board).await;
    s.play(&board, "5").await;
}
