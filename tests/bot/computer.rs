//! Playing the computer.

use futures_util::future::join_all;

use crate::scene::{DRAW, Scene};
use fake::Message;

/// Ada moves, and the computer answers.
pub async fn exchange(s: &Scene, board: &Message, cell: &str) -> Message {
    s.ada.clicks(board, cell).await.updated();
    s.until(board.id, |board| !board.content.contains("Thinking"))
        .await
}

#[tokio::test]
async fn following_the_hints_draws_with_perfect_and_is_recorded_as_helped() {
    let s = Scene::new().await;
    let mut board = s
        .ada
        .types("/ttt solo level:perfect first:me")
        .await
        .public();
    assert_eq!(board.offers()[9..], ["Hint", "Undo", "Resign"]);
    s.refused(s.ben.clicks(&board, "Hint"), "not your game")
        .await;
    while board.button("Hint").is_some() {
        s.ada.clicks(&board, "Hint").await.private().lacks("Try ");
        let hint = s.ada.clicks(&board, "Hint").await.private();
        board = exchange(&s, &board, &hint.says("Try ").content[4..5]).await;
    }
    board.says("It's a draw").says("you had a hint");
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("(perfect), with help: 0 wins, 1 draw")
        .lacks("Against people");
    s.ada
        .types("/ttt history")
        .await
        .private()
        .says("Draw · Computer (perfect) · Classic · with help");
    let rematch = s.ada.clicks(&board, "Rematch").await.public();
    assert_eq!(
        s.until_says(&rematch, "Your turn")
            .await
            .grid()
            .matches('X')
            .count(),
        1,
        "the computer starts"
    );
}

#[tokio::test]
async fn the_computer_punishes_careless_play() {
    let s = Scene::new().await;
    let mut board = s
        .ada
        .types("/ttt solo level:perfect variant:vanishing first:opponent")
        .await
        .public();
    board = s.until_says(&board, "Your turn").await;
    while board.button("Hint").is_some() {
        board = exchange(&s, &board, &board.offers()[0]).await;
    }
    board.says("The computer wins").lacks("Congratulations");
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("(perfect): 0 wins, 0 draws, 1 loss");
}

#[tokio::test]
async fn undo_takes_back_a_move_and_its_reply_once() {
    let s = Scene::new().await;
    let board = s.ada.types("/ttt solo first:me").await.public();
    s.refused(s.ada.types("/ttt undo"), "nothing to undo").await;
    let after_one = exchange(&s, &board, "5").await;
    let after_two = exchange(&s, &after_one, &after_one.offers()[0]).await;
    tokio::join!(
        s.ada.clicks(&after_two, "Undo"),
        s.ada.clicks(&after_two, "Undo")
    );
    s.quiet().await;
    assert_eq!(s.message(board.id).grid(), after_one.grid());
    s.ada.types("/ttt undo").await.private();
    s.until_shows(&board, "... ... ...").await;
}

#[tokio::test]
async fn fifty_searches_delay_no_click_and_all_end_in_a_move() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let solo = |game| {
        let player = s
            .user(&format!("player{game}"))
            .in_channel(s.new_channel(s.channel()));
        player.types("/ttt solo variant:ultimate level:perfect first:opponent")
    };
    let thinking = join_all((0..50).map(solo)).await;
    assert!(!s.ada.clicks(&board, "5").await.deferred);
    for game in thinking {
        s.until_says(&game.public(), "Your turn").await;
    }
}

#[tokio::test]
async fn what_costs_more_than_a_move_is_limited_for_each_player() {
    let s = Scene::new().await;
    let over = s.play(&s.game("").await, DRAW).await;
    let board = s.ada.types("/ttt solo first:me").await.public();
    for _ in 1..60 {
        s.ada.clicks(&board, "Hint").await.private().says("lines");
    }
    for line in ["/ttt hint", "/ttt solo", "/ttt profile", "/ttt leaderboard"] {
        s.refused(s.ada.types(line), "try again <t:").await;
    }
    s.refused(s.ada.clicks(&over, "Review"), "try again <t:")
        .await;
    exchange(&s, &board, "5").await;
    s.ben.types("/ttt solo").await.public();
}
