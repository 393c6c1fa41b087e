//! An older write reaches a board after a newer one.

use std::time::Duration;

use crate::scene::Scene;
use fake::{Fault, Message, Request, eventually};

fn delay(seconds: u64) -> Fault {
    Fault::Delay(Duration::from_secs(seconds))
}

impl Scene {
    /// Waits until a delayed request has turned the board back, and then until the board is right again.
    async fn until_written_over(&self, board: &Message, old: &str, new: &str) {
        self.until_shows(board, old).await;
        self.until_shows(board, new).await;
    }
}

async fn a_late_edit_is_written_over(seconds: u64) {
    let s = Scene::new().await;
    let board = s.game("").await;
    let earlier = s.edits().len();
    s.inject_once(
        Request::is_callback,
        Fault::Refuse {
            status: 404,
            code: 10062,
        },
    );
    s.inject_once(Request::is_edit, delay(seconds));
    drop(s.ada.clicks(&board, "1"));
    eventually("the edit", || s.edits().len() > earlier).await;
    let board = s.ben.clicks(&board, "2").await.updated();
    assert_eq!(s.play(&board, "2").await.grid(), "XO. ... ...");
    eventually("the edit to land", || s.edits()[earlier].status == 200).await;
    s.until_shows(&board, "XO. ... ...").await;
}

#[tokio::test]
async fn an_edit_that_lands_late_is_written_over() {
    a_late_edit_is_written_over(1).await;
}

#[tokio::test]
async fn an_edit_that_lands_after_the_bot_has_stopped_waiting_is_written_over() {
    a_late_edit_is_written_over(7).await;
}

#[tokio::test]
async fn an_edit_that_lands_twice_does_not_hide_the_result() {
    let s = Scene::new().await;
    let board = s.play_slowly(&s.game("").await, "1 4 2").await;
    let earlier = s.edits().len();
    s.inject_once(Request::is_edit, Fault::LoseAnswer);
    s.inject_once(Request::is_edit, delay(2));
    s.ben.types("/ttt move cell:5").await.private();
    eventually("the request", || s.edits().len() == earlier + 2).await;
    s.play(&board, "3").await.says("Congratulations");
    eventually("the request", || s.edits()[earlier + 1].status == 200).await;
    s.until_says(&board, "Congratulations").await;
}

#[tokio::test]
async fn an_edit_that_is_still_waiting_gives_way_to_a_newer_one() {
    let s = Scene::new().await;
    let board = s.game("").await;
    s.expire_tokens();
    let held_up = Fault::RateLimit {
        retry_after: Duration::from_secs(60),
        global: true,
    };
    s.inject_once(|request| request.path.starts_with("/channels"), held_up);
    s.ada.types("/ttt move cell:1").await.private();
    eventually("the request", || {
        s.edits().iter().any(|edit| edit.status == 429)
    })
    .await;
    // This click brings a token, which the limit does not hold up.
    s.refused(s.ben.clicks(&board, "2"), "changed").await;
    s.ben.types("/ttt move cell:2").await.private();
    s.until_shows(&board, "XO. ... ...").await;
}

#[tokio::test]
async fn a_killed_process_s_edit_is_written_over_even_after_a_second_kill() {
    let mut s = Scene::new().await;
    let board = s.game("").await;
    let earlier = s.edits().len();
    s.inject_once(Request::is_edit, delay(7));
    s.ada.types("/ttt move cell:1").await.private();
    eventually("the request", || s.edits().len() == earlier + 1).await;
    s.ben.types("/ttt move cell:2").await.private();
    s.bot.restart().await;
    s.until_shows(&board, "XO. ... ...").await;
    // This gives it the chance to note the board as shown, which it must not yet do.
    s.bot.terminate().await;
    s.bot.restart().await;
    s.until_written_over(&board, "X.. ... ...", "XO. ... ...")
        .await;
}

#[tokio::test]
async fn a_killed_process_s_answer_is_written_over_on_a_board_that_was_up_to_date() {
    let mut s = Scene::new().await;
    let first = s.game("").await;
    let board = s.play(&first, "1").await;
    s.until_noted_as_shown().await;
    s.inject_once(
        Request::is_callback,
        Fault::Delay(Duration::from_millis(2500)),
    );
    let before = s.request_count();
    drop(s.ben.clicks(&first, "2"));
    eventually("the request", || s.request_count() > before).await;
    s.bot.restart().await;
    s.play(&board, "2").await;
    eventually("the answer to land", || s.requests()[before].status != 0).await;
    s.until_shows(&board, "XO. ... ...").await;
}
