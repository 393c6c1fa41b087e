//! How each variant looks and plays in Discord.

use crate::scene::{Scene, WIN};

#[tokio::test]
async fn in_misere_the_line_loses() {
    let s = Scene::new().await;
    let over = s.play(&s.game("variant:misere").await, WIN).await;
    over.says("❌ made a line")
        .says(&format!("**Congratulations**, {}", s.ben.mention()));
}

#[tokio::test]
async fn a_vanishing_mark_fades_cannot_be_played_on_and_goes() {
    let s = Scene::new().await;
    let board = s
        .play(&s.game("variant:vanishing").await, "1 4 2 5 9 7")
        .await;
    board.says("⚔️❌3️⃣\n🔘⭕6️⃣").says("⚔️ on 1 is a fading ❌");
    s.refused(s.ada.types("/ttt move cell:1"), "taken").await;
    assert_eq!(
        s.play(&board, "3").await.lacks("Congratulations").grid(),
        ".XX OO. O.X"
    );
}

#[tokio::test]
async fn the_larger_boards_need_four_in_a_row() {
    let s = Scene::new().await;
    let board = s.play(&s.game("variant:4x4").await, "1 5 2 6 3 7").await;
    assert_eq!(
        board.says("❌❌❌⬜\n⭕⭕🅾️⬜").offers().last().unwrap(),
        "Resign"
    );
    s.play(&board, "4").await.says("❎❎❎❎");

    let board = s.game("variant:5x5").await;
    assert_eq!(board.offers()[24..], ["25", "Resign"]);
    s.play(&board, "7 1 13 2 19 3 25")
        .await
        .says("made a line: 7, 13, 19, 25");
}

#[tokio::test]
async fn in_ultimate_buttons_pick_a_free_board_and_then_the_cell() {
    let s = Scene::new().await;
    let board = s.game("variant:ultimate").await;
    assert_eq!(board.content.matches('🔲').count(), 81);
    assert_eq!(
        s.ada.autocompletes("/ttt move cell:").await.choices.len(),
        25
    );
    assert_eq!(
        s.ada.autocompletes("/ttt move cell:7").await.choices[0],
        ("71 (bottom left board, cell 1)".into(), "71".into())
    );
    s.refused(s.ben.clicks(&board, "Board 1"), "not your turn")
        .await;

    let picked = s.ada.clicks(&board, "Board 9").await.updated();
    assert_eq!(
        s.ada.clicks(&picked, "Other board").await.updated().content,
        board.content
    );
    s.ada
        .clicks(&board, "Board 1")
        .await
        .updated()
        .says("Play on board 1");
    let board = s.play(&board, "5").await;
    s.refused(s.ben.types("/ttt move cell:41"), "Pick from: 5")
        .await;
    let board = s.play(board.says("Play on board 5"), "1 4 1 6 1").await;
    board
        .says("🟨🟨🟨   🔲🔲🔲")
        .says("Boards won by ❌: 1")
        .says("Free choice");
    assert!(board.offers().starts_with(&["Board 2".into()]));
}
