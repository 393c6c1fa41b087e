//! Expiry, reminders and time-outs.

use crate::scene::{Scene, outlast};

pub const SHORT_MOVES: (&str, &str) = ("TTT_GAME__MOVE_TIMEOUT", "3s");

#[tokio::test]
async fn a_challenge_expires_and_frees_its_challenger() {
    let s = Scene::with(&[("TTT_GAME__CHALLENGE_TIMEOUT", "1s")]).await;
    let challenge = s.ada.types("/ttt play opponent:ben").await.public();
    assert!(
        s.until_says(&challenge, "has expired")
            .await
            .rows
            .is_empty()
    );
    s.ada.types("/ttt play opponent:ben").await.public();
}

#[tokio::test]
async fn a_slow_player_is_reminded_once_and_then_loses() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 2").await;
    let over = s
        .until_says(&board, &format!("{} ran out of time", s.ada.mention()))
        .await;
    assert_eq!(
        over.says(&format!("**Congratulations**, {}", s.ben.mention()))
            .offers(),
        ["Rematch", "Review"]
    );
    let reminders = s
        .messages(s.channel())
        .into_iter()
        .filter(|message| message.content.contains('⏰'));
    assert_eq!(
        reminders
            .map(|reminder| reminder.notified)
            .collect::<Vec<_>>(),
        [[s.ada.id]]
    );
    s.ada
        .types("/ttt history")
        .await
        .private()
        .says("Lost on time");
    s.ben
        .types("/ttt history")
        .await
        .private()
        .says("Won on time");
}

#[tokio::test]
async fn a_time_out_before_both_have_moved_is_no_result_and_reminders_can_be_off() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    s.ben.types("/ttt preferences reminders:false").await;
    let board = s.play(&s.game("").await, "1").await;
    s.until_says(&board, "no result")
        .await
        .lacks("Congratulations");
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|message| !message.content.contains('⏰'))
    );
}

#[tokio::test]
async fn no_timer_touches_a_finished_game_or_one_against_the_computer() {
    let s = Scene::with(&[SHORT_MOVES, ("TTT_GAME__CHALLENGE_TIMEOUT", "3s")]).await;
    let last_turn = s.play(&s.game("").await, "1 4 2 5").await;
    s.play(&last_turn, "3").await;
    s.cleo
        .types("/ttt solo first:me")
        .await
        .public()
        .lacks("Time runs out");
    s.quiet().await;
    let before = s.request_count();
    outlast(&last_turn).await;
    assert_eq!(s.request_count(), before);
}
