//! The `adaptive` level, and a player's rungs.

use crate::computer::exchange;
use crate::scene::Scene;
use crate::terminal::Home;
use fake::{Message, User};

/// Plays the lowest free cell until the game is over.
async fn play_out(s: &Scene, player: &User, board: &Message) -> Message {
    loop {
        let is_ready = |it: &Message| !it.content.contains("Thinking");
        let board = s.until(board.id, is_ready).await;
        if board.button("Review").is_some() {
            return board;
        }
        player.clicks(&board, &board.offers()[0]).await.updated();
    }
}

#[tokio::test]
async fn a_win_climbs_in_every_server_a_loss_drops_and_starters_alternate() {
    let mut s = Scene::new().await;
    let card = s.ada.types("/ttt help").await.private();
    let mut board = s.ada.clicks(&card, "Play the computer").await.private();
    board.says("Computer (adaptive)").says("rung 1 of 7");
    let mut is_starter = true;
    let won = loop {
        assert_eq!(
            board.content.contains(&format!("❌ <@{}>", s.ada.id)),
            is_starter
        );
        is_starter = !is_starter;
        let over = play_out(&s, &s.ada, &board).await;
        if over.content.contains("You climb") {
            break over;
        }
        board = s
            .ada
            .clicks(over.lacks("Congratulations"), "Rematch")
            .await
            .private();
    };
    assert!(won.button("Next level").is_none());
    let number: u8 = won.content.split_once("climb to rung ").unwrap().1[..1]
        .parse()
        .unwrap();

    s.bot.restart().await;
    let elsewhere = s.ada.in_channel(s.new_server());
    let profile = elsewhere.types("/ttt profile").await.public();
    profile.says(&format!("Ladder in Classic: rung {number} of 7"));
    let other = "/ttt solo level:adaptive variant:misere";
    elsewhere.types(other).await.public().says("rung 1 of 6");

    let board = s
        .ada
        .types("/ttt solo level:adaptive first:me")
        .await
        .public();
    exchange(&s, board.says(&format!("rung {number} of 7")), "5").await;
    s.ada.types("/ttt resign").await;
    let dropped = format!("next game is on rung {} of 7", number - 1);
    s.until(board.id, |it| it.content.contains(&dropped)).await;
}

#[tokio::test]
async fn progress_is_not_shown_to_a_server_in_which_its_player_has_never_played() {
    let s = Scene::new().await;
    let board = s.ada.types("/ttt solo level:adaptive").await.public();
    play_out(&s, &s.ada, &board).await;
    let asked = "/ttt profile player:ada";
    s.ben.types(asked).await.public().says("Ladder in Classic");
    let elsewhere = s.ben.in_channel(s.new_server());
    elsewhere
        .types(asked)
        .await
        .public()
        .says("No games")
        .lacks("Ladder");
}

#[tokio::test]
async fn forget_me_leaves_no_rung_though_it_resigns_a_game_on_the_ladder() {
    let s = Scene::new().await;
    let board = s.ada.types("/ttt solo level:adaptive").await.public();
    exchange(&s, &board, "5").await;
    let question = s.ada.types("/ttt forget-me").await.private();
    s.ada.clicks(&question, "Delete my data").await.updated();
    assert!(!s.database.dump().await.contains(&s.ada.id.to_string()));
}

#[test]
fn the_terminal_keeps_a_rung_for_each_name() {
    let home = Home::new();
    let games = ["y,1,2,3,4,5,6,7,8,9"; 12].join(",y,");
    let said = home.says(
        "play --computer adaptive --seed 1",
        &format!("Ada,x,{games}"),
    );
    let starters: Vec<_> = said
        .lines()
        .filter(|line| line.contains(" starts, as "))
        .collect();
    assert!(
        starters[0].contains("Ada starts") && starters[1].contains("Computer (adaptive) starts")
    );
    assert!(
        said.contains("Ladder: rung 1 of 7") && said.contains("You climb to rung"),
        "{said}"
    );
    assert!(
        home.says("scores Ada", "")
            .contains("Ladder in Classic: rung")
    );
}
