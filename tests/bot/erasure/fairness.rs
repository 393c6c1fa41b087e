//! An erasure costs the opponents nothing, and gains no one anything.

use fake::{Message, User};

use crate::jobs::{on_sqlite, refuse};
use crate::scene::{Scene, WIN};

async fn table(s: &Scene, period: &str) -> Message {
    let command = format!("/ttt leaderboard period:{period}");
    s.admin.types(&command).await.public()
}

async fn let_the_marks_lapse(s: &Scene) {
    let sql = "UPDATE tictactoe_erasures SET asked_at = asked_at - 86400001";
    s.database.run(sql).await;
}

#[tokio::test]
async fn for_a_day_an_erased_player_has_no_rated_game_and_no_seat_and_then_the_mark_goes() {
    let mut s = Scene::new().await;
    let arena = s.tournament("", &[&s.ada, &s.cleo]).await;
    let join = async |player: &User| player.clicks(&arena, "Join").await.private();
    join(&s.ben).await.says("You're in");
    s.forget(&s.ben).await;
    join(&s.ben).await.says("can't join a tournament");
    assert_eq!(
        s.database
            .rows("SELECT name FROM members ORDER BY name")
            .await,
        ["ada", "cleo"]
    );
    let dev = s.user("dev").in_channel(s.new_server());
    s.beats(&dev, &s.ben).await.says("no rated games for a day");

    let_the_marks_lapse(&s).await;
    s.beats(&dev, &s.ben).await.lacks("Not rated");
    join(&s.ben).await.says("You're in");
    s.bot.restart().await;
    s.database
        .until_none("SELECT id FROM tictactoe_erasures")
        .await;
}

#[tokio::test]
async fn a_second_erasure_does_not_get_a_game_of_that_day_rated() {
    let s = Scene::new().await;
    s.forget(&s.ben).await;
    let board = s.play(&s.game_of(&s.ada, &s.ben, "").await, "1 4").await;
    s.forget(&s.ben).await;
    s.message(board.id)
        .says("Congratulations")
        .says("Not rated");
}

#[tokio::test]
async fn a_challenge_from_before_the_erasure_is_no_way_to_a_rated_game() {
    let s = on_sqlite().await;
    s.beats(&s.ada, &s.ben).await;
    let challenge = s.ada.types("/ttt play").await.public();
    refuse(&s, "DELETE ON history").await;
    let question = s.forget_until(&s.ben, "will finish by itself").await;
    let too_early = s.ben.clicks(&challenge, "Accept").await.private();
    too_early.says("still being deleted");

    s.database.run("DROP TRIGGER full").await;
    s.until_says(&question, "your data is erased").await;
    let board = s.ben.clicks(&challenge, "Accept").await.updated();
    s.win(&s.ada, &s.ben, &board).await.says("Not rated");
}

#[tokio::test]
async fn an_unlisted_player_stays_unlisted() {
    let s = Scene::new().await;
    s.admin
        .types("/ttt-admin unlist player:ada")
        .await
        .private();
    s.forget(&s.ada).await;
    let_the_marks_lapse(&s).await;
    s.beats(&s.ada, &s.ben).await;
    table(&s, "ratings").await.says("ben").lacks("ada");
}

#[tokio::test]
async fn an_erased_opponent_still_counts_towards_a_rank_and_a_rank_that_is_held_stays() {
    let s = Scene::new().await;
    let dev = s.user("dev");
    s.beats(&s.ada, &s.ben).await;
    s.beats(&s.ada, &s.cleo).await;
    s.forget(&s.ben).await;
    table(&s, "month")
        .await
        .says("ada · 4 points · 2 opponents");
    s.beats(&s.ada, &dev).await;
    table(&s, "ratings").await.says("**1.** ada");

    s.forget(&s.cleo).await;
    s.forget(&dev).await;
    table(&s, "ratings").await.says("**1.** ada");
    for period in ["month", "month variant:classic"] {
        table(&s, period)
            .await
            .says("**1.** ada · 6 points · 1 opponent");
    }
}

#[tokio::test]
async fn a_spare_account_that_is_erased_each_day_brings_neither_a_rank_nor_a_title() {
    let s = Scene::new().await;
    for _ in 0..3 {
        s.beats(&s.ada, &s.ben).await.lacks("Not rated");
        s.forget(&s.ben).await;
        let_the_marks_lapse(&s).await;
    }
    s.beats(&s.ada, &s.ben).await;
    table(&s, "ratings").await.says("– ada");
    table(&s, "month")
        .await
        .says("ada · 8 points · 2 opponents");
}

#[tokio::test]
async fn whoever_is_erased_in_a_match_loses_it_though_they_lead() {
    let s = Scene::new().await;
    let first = s.game("games:5").await;
    s.play(&first, WIN).await;
    let second = s
        .win(&s.ada, &s.ben, &s.next_board(&s.ada, &first).await)
        .await;
    s.forget(&s.ada).await;
    let last = s.until_reposted(&second).await;
    last.says("match of 5")
        .says(&format!("{} wins the match", s.ben.mention()));
}
