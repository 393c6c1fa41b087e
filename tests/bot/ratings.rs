//! No trick gains a rating, a rank or a new draw for who starts.

use crate::scene::Scene;
use fake::{Message, User};

async fn leaderboard(s: &Scene) -> Message {
    s.admin.types("/ttt leaderboard").await.public()
}

/// Starts a game between the two and leaves it at once. Returns who was to start.
async fn give_up(s: &Scene, [host, guest]: [&User; 2], options: &str) -> u64 {
    let board = s.game_of(host, guest, options).await;
    let starter = s.mover(&board, [host, guest]).id;
    let [leaver, _] = if starter == host.id {
        [guest, host]
    } else {
        [host, guest]
    };
    leaver.types("/ttt resign").await.private();
    starter
}

#[tokio::test]
async fn a_rank_takes_three_rated_opponents_in_its_variant_and_lapses_when_idle() {
    let mut s = Scene::new().await;
    s.beats(&s.ada, &s.ben).await;
    s.beats(&s.ada, &s.cleo).await;
    let dee = s.user("dee");
    s.win(&s.ada, &dee, &s.game_of(&s.ada, &dee, "first:me").await)
        .await
        .says("Not rated");
    let other = s.game_of(&s.ada, &dee, "variant:vanishing").await;
    s.play_as([&s.ada, &dee], &other, "1 4 2 5 3")
        .await
        .says("→");
    leaderboard(&s).await.says("– ada");
    s.beats(&s.ada, &dee).await;
    leaderboard(&s).await.says("**1.** ada");

    s.database
        .run("UPDATE ratings SET rated_at = rated_at - 5184000000")
        .await;
    s.bot.restart().await;
    s.database
        .until_none("SELECT player FROM ratings WHERE ranked = 1")
        .await;
    leaderboard(&s).await.says("– ada");
    s.beats(&s.ada, &s.ben).await;
    leaderboard(&s).await.says("**1.** ada");
}

/// A new draw would keep the starter for all eight pairs once in 256 runs.
#[tokio::test]
async fn a_game_with_a_chosen_starter_brings_no_new_draw() {
    let s = Scene::new().await;
    for pair in 0..8 {
        let [one, other] = ["one", "other"].map(|name| s.user(&format!("{name}{pair}")));
        let starter = give_up(&s, [&one, &other], "").await;
        let (first, second) = if starter == one.id {
            (&one, &other)
        } else {
            (&other, &one)
        };
        give_up(&s, [second, first], "first:me").await;
        assert_eq!(give_up(&s, [first, second], "").await, starter);
    }
}

#[tokio::test]
async fn only_an_uncertain_rating_is_said_to_be_settling() {
    let s = Scene::new().await;
    s.beats(&s.ada, &s.ben)
        .await
        .says("1500 → 1662 (+162), still settling")
        .says("1500 → 1338 (-162), still settling");
    s.database.run("UPDATE ratings SET deviation = 60").await;
    s.beats(&s.ben, &s.ada).await.says("→").lacks("settling");
}
