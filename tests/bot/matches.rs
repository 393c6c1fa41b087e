//! Several games on one challenge.

use crate::scene::{Scene, WIN};
use fake::Fault;

#[tokio::test]
async fn a_match_runs_by_itself_until_a_lead_cannot_be_caught_and_can_be_repeated() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let results = s.new_channel(s.channel());
    s.admin
        .types(&format!("/ttt-admin settings results:{}", results.id))
        .await;
    let first = s.game_of(ada, ben, "games:3").await;
    first.says("**Game 1** of a match of 3").says("0 – 0");
    let first_starter = s.mover(&first, [ada, ben]).id;
    let first = s.win(ada, ben, &first).await;
    assert_eq!(first.says("next game").says("Rating:").offers(), ["Review"]);

    let second = s.next_board(ada, &first).await;
    assert_eq!(second.says("**Game 2**").says("1 – 0").notified.len(), 2);
    assert_ne!(s.mover(&second, [ada, ben]).id, first_starter);
    let last = s.win(ada, ben, &second).await;
    last.says(&format!("{} wins the match", ada.mention()));
    s.until_jobs_are_done().await;
    let [line] = &s.results_in(results)[..] else {
        panic!("one line for a whole match")
    };
    assert!(
        line.says("**ada** beat ben · match, 2 – 0")
            .notified
            .is_empty()
    );

    let again = ben.clicks(&last, "Rematch").await.public();
    again.says("up to 3 games").lacks("Score");
    ada.clicks(&again, "Accept")
        .await
        .updated()
        .says("**Game 1**")
        .says("0 – 0");
}

#[tokio::test]
async fn the_next_game_comes_once_through_a_kill_and_is_unrated_if_the_first_was() {
    let mut s = Scene::new().await;
    let first = s.game("games:2").await;
    s.inject(|call| {
        (call.method == "POST" && call.path.starts_with("/channels")).then_some(Fault::LoseAnswer)
    });
    s.play(&first, WIN).await;
    s.next_board(&s.ada, &first).await;
    s.bot.kill().await;
    s.heal();
    let again = "INSERT INTO tictactoe_jobs (kind, server, key, queue, turn)
        SELECT 'contests', scope, CAST(MIN(id) AS TEXT), '', 1 FROM games GROUP BY scope ON CONFLICT DO NOTHING";
    s.database.run(again).await;
    s.bot.restart().await;
    s.until_jobs_are_done().await;
    let last = s.play(&s.next_board(&s.ada, &first).await, WIN).await;
    last.says("ends level").says("first player was chosen");
    s.quiet().await;
    assert_eq!(
        s.messages(s.channel())
            .iter()
            .filter(|it| !it.grid().is_empty())
            .count(),
        2
    );
}

#[tokio::test]
async fn a_match_needs_two_people_in_a_server_and_ends_with_a_players_erasure() {
    let s = Scene::new().await;
    s.refused(
        s.ada.types("/ttt play opponent:tictactoe games:3"),
        "two people",
    )
    .await;
    s.refused(
        s.ada.in_channel(s.group_dm()).types("/ttt play games:3"),
        "in a server",
    )
    .await;
    let board = s.play(&s.game("games:7").await, "1 2").await;
    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await;
    s.until_says(&board, "wins the match").await;
}
