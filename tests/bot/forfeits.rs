//! Leaving a tournament or a match, and what is said of it.

use crate::prizes::{STAR, with_a_badge};
use crate::scene::{DRAW, Scene, move_deadlines_back};

#[tokio::test]
async fn resigning_each_new_board_ends_after_three_and_gives_away_the_lead() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("", &[ada, ben]).await;
    let mut board = s.win(ada, ben, &s.next_board(ada, &message).await).await;
    for (told, joined) in [
        ("is out for now", "You're in"),
        ("is out for now", "You're in"),
        ("is out of the tournament", "twice already"),
    ] {
        board = s.next_board(ada, &board).await;
        let question = ada.clicks(&board, "Resign").await.private();
        ada.clicks(question.says("taken out of the tournament"), "Yes, resign")
            .await;
        s.until_says(&board, told).await;
        s.until_jobs_are_done().await;
        ada.clicks(&message, "Join").await.private().says(joined);
    }
    s.until_says(
        &message,
        "**1.** ben · 6 points\n**2.** ada · 2 points · out",
    )
    .await;
    let boards = s.messages_around(s.channel());
    assert_eq!(
        boards
            .iter()
            .filter(|it| it.notified.contains(&ben.id))
            .count(),
        4
    );
    ben.types("/ttt profile")
        .await
        .public()
        .says("0 wins, 0 draws, 1 loss");
}

#[tokio::test]
async fn a_knockout_in_which_no_one_moves_crowns_no_one() {
    let s = with_a_badge().await;
    let message = s
        .tournament("format:knockout clock:2s prize:star", &[&s.ada, &s.ben])
        .await;
    let board = s.next_board(&s.ada, &message).await;
    s.until_says(&board, "is out of the tournament")
        .await
        .lacks("Join");
    s.until_says(&message, "no winner")
        .await
        .says("**1.** ben · 2 points");
    s.until_cleared_up().await;
    assert!(s.holders(s.channel(), STAR).is_empty());
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|it| !it.content.contains("Congratulations"))
    );
}

#[tokio::test]
async fn leaving_a_running_knockout_asks_first() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("format:knockout", &[ada, ben]).await;
    let board = s.next_board(ada, &message).await;
    let question = ada.clicks(&message, "Leave").await.private();
    s.play(&board, "1 2").await;
    ada.clicks(&question, "Yes, leave")
        .await
        .updated()
        .says("You have left");
    assert_eq!(s.until_crowned(s.channel()).await.notified, [ben.id]);
}

#[tokio::test]
async fn a_level_final_says_that_the_seed_decided() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("format:knockout", &[ada, ben]).await;
    let mut board = message.clone();
    for _ in 0..2 {
        board = s.play(&s.next_board(ada, &board).await, DRAW).await;
    }
    for (winner, loser) in [(ada, ben), (ben, ada)] {
        board = s.win(winner, loser, &s.next_board(ada, &board).await).await;
    }
    board.says(&format!("the higher seed: {}", ada.mention()));
    let why = "The final was level, so the higher seed won";
    s.until_crowned(s.channel())
        .await
        .says("🥈 ben · 4 points")
        .says(why);
    s.until_says(&message, why).await;
}

#[tokio::test]
async fn a_match_that_is_left_or_lost_on_time_says_so() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let results = s.new_channel(s.channel());
    s.set("results", &[&results.id.to_string()]).await;
    let first = s.win(ada, ben, &s.game("games:5").await).await;
    let second = s.next_board(ada, &first).await;
    let question = ben.clicks(&second, "Resign").await.private();
    let answer = ben
        .clicks(question.says("lose the whole match"), "Yes, resign")
        .await;
    answer.updated().says("your opponent wins it");
    s.until_says(&second, &format!("{} wins the match", ada.mention()))
        .await
        .says(&format!("{} left the match", ben.mention()));
    s.until_jobs_are_done().await;
    s.results_in(results)[0].says("**ada** beat ben · match, 1 – 0 · ben left");

    // Ada leads again, but the bot comes back to find her time run out.
    let mut s = s;
    let first = s.win(&s.ada, &s.ben, &s.game("games:5").await).await;
    let second = s.play(&s.next_board(&s.ada, &first).await, "1").await;
    s.bot.kill().await;
    let hurry =
        r#"UPDATE games SET state = REPLACE(state, '"secs":180', '"secs":1') WHERE ended_at = 0"#;
    s.database.run(hurry).await;
    move_deadlines_back(&s.database, "ended_at = 0").await;
    s.bot.restart().await;
    s.until_says(&second, &format!("{} ran out of time", s.ada.mention()))
        .await;
    s.until_jobs_are_done().await;
    s.results_in(results)[1].says("**ben** beat ada · match, 0 – 1 · ada ran out of time");
}
