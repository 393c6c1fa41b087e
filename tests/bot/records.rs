//! Profiles, history, ratings, leaderboards and erasure.

use std::f64::consts::PI;

use crate::scene::{DRAW, Scene, WIN};
use fake::{Fault, Request, permission};

/// Rating, deviation and volatility after one game, by the steps of Glickman's "Example of the Glicko-2 system",
/// with τ = 0.5 and plain bisection for the volatility.
fn glicko2([rating, deviation, sigma]: [f64; 3], opponent: [f64; 3], score: f64) -> [f64; 3] {
    const SCALE: f64 = 173.7178;
    let (mu, phi) = ((rating - 1500.0) / SCALE, deviation / SCALE);
    let g = 1.0 / (1.0 + 3.0 * (opponent[1] / SCALE / PI).powi(2)).sqrt();
    let expected = 1.0 / (1.0 + (-g * (rating - opponent[0]) / SCALE).exp());
    let v = 1.0 / (g * g * expected * (1.0 - expected));
    let (delta, a) = (v * g * (score - expected), (sigma * sigma).ln());
    let f = |x: f64| {
        x.exp() * (delta * delta - phi * phi - v - x.exp())
            / (2.0 * (phi * phi + v + x.exp()).powi(2))
            - (x - a) / 0.25
    };
    let (x, _) = (0..60).fold((a - 5.0, a + 5.0), |(low, high), _| {
        let middle = (low + high) / 2.0;
        if f(middle) > 0.0 {
            (middle, high)
        } else {
            (low, middle)
        }
    });
    let phi = 1.0 / (1.0 / (phi * phi + x.exp()) + 1.0 / v).sqrt();
    [
        1500.0 + SCALE * (mu + phi * phi * g * (score - expected)),
        SCALE * phi,
        (x / 2.0).exp(),
    ]
}

#[tokio::test]
async fn ratings_follow_glicko_2_and_rank_those_who_met_three_opponents() {
    let s = Scene::new().await;
    let players = [&s.ada, &s.ben, &s.cleo, &s.admin];
    let mut ratings = [[1500.0, 350.0, 0.06]; 4];
    for (one, other, score) in [
        (0, 1, 1.0),
        (1, 0, 1.0),
        (0, 1, 0.5),
        (2, 0, 1.0),
        (2, 1, 0.5),
        (0, 3, 1.0),
    ] {
        let (pair, board) = (
            [players[one], players[other]],
            s.game_of(players[one], players[other], "").await,
        );
        let over = if score == 1.0 {
            s.win(pair[0], pair[1], &board).await
        } else {
            s.play_as(pair, &board, DRAW).await
        };
        let before = ratings;
        for (player, opponent, score) in [(one, other, score), (other, one, 1.0 - score)] {
            ratings[player] = glicko2(before[player], before[opponent], score);
            over.says(&format!(
                "{} {:.0} → {:.0} ",
                players[player].mention(),
                before[player][0],
                ratings[player][0]
            ));
        }
    }
    s.beats(&s.ada, &s.ben)
        .await
        .says("3 rated games for today");
    s.play(&s.game("").await, WIN)
        .await
        .says("Not rated: the first player was chosen");

    let table = s.ada.types("/ttt leaderboard").await.public();
    table.says(&format!(
        "**1.** {} · **{:.0}** after 5 games\n– {}",
        s.ada.name(),
        ratings[0][0],
        s.cleo.name()
    ));
    assert!(
        table
            .says("your place is **1**")
            .lacks("**2.**")
            .notified
            .is_empty()
    );
    s.ada
        .types("/ttt leaderboard variant:4x4")
        .await
        .public()
        .says("Be the first");
    s.ada.types("/ttt preferences listed:false").await;
    s.ada
        .types("/ttt leaderboard")
        .await
        .public()
        .lacks("ada")
        .says("not to be listed");
}

#[tokio::test]
async fn each_kind_of_ending_reads_right_in_history_and_profile() {
    let s = Scene::new().await;
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("No games yet");
    s.beats(&s.ada, &s.ben).await;
    s.play(&s.game("").await, "1 2").await;
    s.ben.types("/ttt resign").await;
    s.game("").await;
    s.ben.types("/ttt resign").await;
    s.play(&s.game("").await, DRAW).await;
    s.beats(&s.cleo, &s.ada).await;

    let history = s.ben.types("/ttt history player:ada").await.private();
    let results: Vec<_> = history
        .content
        .lines()
        .skip(1)
        .map(|line| line.split(" · ").next().unwrap())
        .collect();
    assert_eq!(
        results,
        [
            "1️⃣ Lost",
            "2️⃣ Draw",
            "3️⃣ Called off",
            "4️⃣ Won (opponent resigned)",
            "5️⃣ Won"
        ]
    );
    s.ben.clicks_at(&history, 0, 1).await.private().says("of 9");

    let profile = s.ben.types("/ttt profile player:ada").await.public();
    profile
        .says("Against people: 2 wins, 1 draw, 1 loss")
        .says("0 now, 2 at best");
    profile.says("against ben: 2 wins, 1 draw, 0 losses");
    assert!(profile.notified.is_empty() && profile.files[0].bytes.starts_with(b"\x89PNG"));
    s.deny_bot(s.channel(), permission::ATTACH_FILES);
    assert!(
        s.ada
            .types("/ttt profile")
            .await
            .public()
            .says("Rating in Classic")
            .files
            .is_empty()
    );
}

#[tokio::test]
async fn history_and_leaderboard_come_in_pages() {
    let s = Scene::new().await;
    for rival in 0..12 {
        s.beats(&s.user(&format!("rival{rival}")), &s.ada).await;
    }
    let first = s.ada.types("/ttt history").await.private();
    let second = s.ada.clicks(first.says("rival11"), "Next").await.updated();
    assert_eq!(
        second.says("rival0").offers(),
        ["Review", "Review", "Previous"]
    );

    let public = s.ada.types("/ttt leaderboard").await.public();
    let second = s.ben.clicks(&public, "Next").await.private();
    assert_eq!(
        (
            public.content.matches(" · **").count(),
            second.content.matches(" · **").count()
        ),
        (10, 3)
    );
}

#[tokio::test]
async fn a_game_counts_once_across_retries_restarts_and_simultaneous_endings() {
    let mut s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4 2 5").await;
    s.duplicate_events(true);
    s.inject_once(Request::is_callback, Fault::LoseAnswer);
    tokio::join!(
        s.ada.clicks(&board, "3"),
        s.ben.types("/ttt resign"),
        s.ada.clicks(&board, "3")
    );
    s.bot.restart().await;
    s.refused(s.ada.clicks(&board, "3"), "is over").await;
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("1 win, 0 draws, 0 losses");
    s.ben
        .types("/ttt profile")
        .await
        .public()
        .says("0 wins, 0 draws, 1 loss");
}

#[tokio::test]
async fn one_server_never_sees_anothers_records() {
    let s = Scene::new().await;
    let over = s.beats(&s.ada, &s.ben).await;
    let ada = s.ada.in_channel(s.new_server());
    let profile = ada.types("/ttt profile").await.public();
    ada.types("/ttt history")
        .await
        .private()
        .says("No games yet");
    ada.types("/ttt leaderboard")
        .await
        .public()
        .says("Be the first");
    for button in over.buttons() {
        s.refused(
            ada.clicks_id(profile.says("No games yet"), &button.custom_id),
            "can't find",
        )
        .await;
    }
}

#[tokio::test]
async fn forget_me_erases_the_id_and_leaves_opponents_their_results() {
    let s = Scene::new().await;
    let won = s.beats(&s.ben, &s.ada).await;
    s.beats(&s.ada.in_channel(s.group_dm()), &s.cleo).await;
    s.ada.types("/ttt preferences sounds:true").await;
    s.ada.in_channel(s.new_server()).types("/ttt solo").await;
    s.cleo.types("/ttt play opponent:ada").await;
    let live = s
        .play_as(
            [&s.ada, &s.admin],
            &s.game_of(&s.admin, &s.ada, "").await,
            "1 2",
        )
        .await;
    let before = s.ben.types("/ttt profile").await.public();
    assert!(s.database.dump().await.contains(&s.ada.id.to_string()));

    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada
        .clicks(&question, "Delete my data")
        .await
        .updated()
        .says("erased");
    s.until_says(
        &live,
        &format!("**Congratulations**, {}", s.admin.mention()),
    )
    .await;
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
    assert_eq!(
        s.database
            .rows("SELECT DISTINCT name FROM members ORDER BY name")
            .await,
        ["admin", "ben", "cleo"]
    );
    assert_eq!(
        s.ben.types("/ttt profile").await.public().content,
        before.content
    );
    s.ben
        .types("/ttt history")
        .await
        .private()
        .says("Won · a former player");
    s.refused(s.ben.clicks(&won, "Rematch"), "isn't here any more")
        .await;
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("No games yet");
}

#[tokio::test]
async fn a_servers_data_goes_30_days_after_the_bot_is_removed() {
    let mut s = Scene::new().await;
    let (gone, back, recent) = (s.new_server(), s.new_server(), s.new_server());
    for server in [gone, back, recent] {
        s.beats(&s.ada.in_channel(server), &s.ben).await;
    }
    s.remove_from_server(back);
    s.quiet().await;
    s.rejoin_server(back);
    s.remove_from_server(recent);
    s.quiet().await;
    s.bot.kill().await;
    // This removal is found at the next start.
    s.remove_from_server(gone);
    s.bot.restart().await;
    let kept = format!("SELECT id FROM servers WHERE id = {}", gone.server.unwrap());
    s.database
        .until_none(&format!("{kept} AND left_at = 0"))
        .await;
    let days = format!(
        "CASE id WHEN {} THEN 29 ELSE 31 END",
        recent.server.unwrap()
    );
    s.database
        .run(&format!("UPDATE servers SET left_at = left_at - {days} * CAST(86400000 AS BIGINT) WHERE left_at > 0"))
        .await;
    s.bot.restart().await;
    s.database.until_none(&kept).await;
    let dump = s.database.dump().await;
    assert_eq!(
        [gone, back, recent].map(|place| dump.contains(&place.server.unwrap().to_string())),
        [false, true, true]
    );
}

#[tokio::test]
async fn others_see_a_history_whose_last_ten_games_were_private() {
    let s = Scene::new().await;
    s.beats(&s.ada, &s.ben).await;
    for _ in 0..10 {
        let solo = s
            .ada
            .types("/ttt solo level:easy private:true first:me")
            .await
            .private();
        s.ada.clicks(&solo, "5").await;
        s.until(solo.id, |board| board.grid().contains('O')).await;
        s.refused(s.ada.types("/ttt resign"), "resigned").await;
    }
    let history = s.cleo.types("/ttt history player:ada").await.private();
    history.says("ben").lacks("computer");
    s.ada.types("/ttt history").await.private().lacks("ben");
}
