//! Draws before the board is full.

use crate::scene::Scene;

#[tokio::test]
async fn an_offer_outdates_no_click_and_the_opponents_move_declines_it() {
    let scene = Scene::new().await;
    let Scene { ada, ben, .. } = &scene;
    let board = scene.play(&scene.game("").await, "1").await;
    assert!(board.button("Offer draw").is_none());
    scene
        .refused(ada.types("/ttt draw"), "both made a move")
        .await;
    let before = scene.play(&board, "5").await;

    let offered = ben.clicks(&before, "Offer draw").await.updated();
    offered.says(&format!("{} offers a draw", ben.mention()));
    scene
        .refused(ben.clicks(&offered, "Accept draw"), "your own offer")
        .await;
    scene
        .refused(scene.cleo.clicks(&offered, "Accept draw"), "not your game")
        .await;

    let played = ada.clicks(&before, "9").await.updated();
    assert_eq!(played.lacks("offers").grid(), "X.. .O. ..X");
    scene
        .refused(
            ada.clicks(&offered, "Accept draw"),
            "offer of a draw is over",
        )
        .await;
    scene
        .refused(ada.clicks(&before, "Offer draw"), "had changed")
        .await;
    scene
        .refused(ben.clicks(&played, "Offer draw"), "once in 3")
        .await;
}

#[tokio::test]
async fn an_offer_survives_its_makers_move_and_a_restart_and_is_a_rated_draw() {
    let mut scene = Scene::new().await;
    let board = scene.game_of(&scene.ada, &scene.ben, "").await;
    let board = scene.play(&board, "1 5").await;
    let offerer = scene.mover(&board, [&scene.ada, &scene.ben]).clone();
    let other = if offerer.id == scene.ada.id {
        scene.ben.clone()
    } else {
        scene.ada.clone()
    };
    offerer
        .types("/ttt draw")
        .await
        .private()
        .says("You offered");
    scene.until_says(&board, "offers a draw").await;
    scene.play(&board, "9").await.says("offers a draw");
    scene.bot.restart().await;
    other.types("/ttt draw").await.private().says("You agreed");
    scene
        .until_says(&board, "It's a draw")
        .await
        .says("agreed")
        .says("Rating:");
}

#[tokio::test]
async fn there_is_no_offer_against_the_computer_or_on_one_account() {
    let scene = Scene::new().await;
    for command in ["/ttt solo", "/ttt together"] {
        scene.ada.types(command).await.public();
        scene
            .refused(scene.ada.types("/ttt draw"), "between two people")
            .await;
    }
}

#[tokio::test]
async fn a_game_in_which_every_line_is_blocked_ends_at_once() {
    let scene = Scene::new().await;
    let board = scene
        .play(&scene.game("variant:4x4").await, "1 2 7 6 12 11 14 13")
        .await;
    board.says("Your turn");
    let board = scene.play(&board, "15 8").await;
    board
        .says("No one can make a line")
        .says("It's a draw")
        .says("⬜");
}
