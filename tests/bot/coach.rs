//! Hints, reviews, trying again and the next level.

use std::time::Duration;

use tictactoe::engine::analyse;
use tictactoe::game::{Cell, Position, Side, Variant};

use crate::computer::exchange;
use crate::scene::Scene;
use fake::{Message, permission};

#[tokio::test]
async fn a_hint_gives_its_idea_and_then_its_cell_also_across_a_restart() {
    let mut s = Scene::new().await;
    let board = s
        .ada
        .types("/ttt solo level:perfect first:me")
        .await
        .public();
    let board = exchange(&s, &exchange(&s, &board, "1").await, "2").await;
    let idea = s.ada.clicks(&board, "Hint").await.private();
    assert_eq!(
        idea.says("the computer can win next move")
            .lacks("7")
            .offers(),
        ["Hint"]
    );
    s.bot.restart().await;
    s.ada
        .clicks(&idea, "Hint")
        .await
        .updated()
        .says("Try 7. It blocks a line")
        .says("✅8️⃣9️⃣");
    let board = exchange(&s, &board, "7").await;
    s.ada.clicks(&board, "Hint").await.private().lacks("Try");
}

#[tokio::test]
async fn in_a_lost_position_a_hint_says_why_and_offers_undo() {
    let s = Scene::new().await;
    let start = s
        .ada
        .types("/ttt solo level:perfect variant:misere first:me")
        .await
        .public();
    let board = exchange(&s, &start, "1").await;
    let hint = s.ada.clicks(&board, "Hint").await.private();
    hint.says("happens to everyone")
        .says("It went wrong at move 1, when you played 1. Then ⭕ plays")
        .says("until you have to make a line");
    let mut shown = s.ada.clicks(&hint, "Show me").await.updated();
    assert_eq!(shown.grid(), "X.. ... ...");
    while shown.offers().contains(&"Next".into()) {
        shown = s.ada.clicks(&shown, "Next").await.updated();
    }
    s.ada
        .clicks(shown.says("That makes a line, so ⭕ wins"), "Undo")
        .await
        .updated();
    s.until_shows(&board, "... ... ...").await;
}

#[tokio::test]
async fn a_review_shows_each_player_their_own_moves() {
    let s = Scene::new().await;
    let over = s.play(&s.game("").await, "1 2 5 9 7 3 4").await;
    let review = s.ben.clicks(&over, "Review").await.private();
    review
        .says("❌🅾️3️⃣\n4️⃣✅6️⃣")
        .says("Playing 2 was a mistake. Then ❌ plays 5, and is ready to win.")
        .says("You have to block, and then ❌ gets two ways to win.")
        .says("✅ 5 was better: with it, you can still get a draw.")
        .says("proven");
    let next = s.ben.clicks(&review, "Next").await.updated();
    assert_eq!(next.says("Move 3 of 7").grid(), "XO. .X. ...");
    let block = s.ben.clicks(&next, "Key move").await.updated();
    let fork = s
        .ben
        .clicks(
            block.says("Your best move was playing 9, at move 4"),
            "Key move",
        )
        .await
        .updated();
    fork.says("❌⭕⚠️\n⚠️❌6️⃣")
        .says("This beat you: ❌ got two ways to win, on 3 & 4");
    assert_eq!(
        s.ben.clicks(&fork, "Start").await.updated().grid(),
        "... ... ..."
    );
    assert_eq!(
        s.ben.clicks(&fork, "End").await.updated().grid(),
        over.grid()
    );

    let winners = s.ada.clicks(&over, "Review").await.private();
    winners
        .says("playing 7, at move 5. It gives you two ways to win")
        .says("no mistakes");
    assert!(winners.button("Try again").is_none());
    let onlookers = s.cleo.clicks(&over, "Review").await.private();
    s.cleo
        .clicks(onlookers.says("You are ⭕"), "Other side")
        .await
        .updated()
        .says("You are ❌");
}

#[tokio::test]
async fn show_me_plays_a_punishment_out_one_click_at_a_time_also_across_a_restart() {
    let mut s = Scene::new().await;
    let over = s.play(&s.game("").await, "1 2 5 9 7 3 4").await;
    let review = s.ben.clicks(&over, "Review").await.private();
    let mut page = s.ben.clicks(&review, "Show me").await.updated();
    page.says("step 1 of 5")
        .says("Then ❌ plays 5, and is ready to win.");
    s.bot.restart().await;
    for said in [
        "Then ⭕ blocks on 9.",
        "has two ways to win",
        "Then ⭕ blocks",
        "and wins.",
    ] {
        page = s.ben.clicks(&page, "Next").await.updated();
        page.says(said);
    }
    assert_eq!(page.offers(), ["Previous", "Review"]);
    let back = s.ben.clicks(&page, "Review").await.updated();
    assert_eq!(back.content, review.content);
}

#[tokio::test]
async fn someone_who_resigns_after_one_move_is_not_praised() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "5 1").await;
    s.ada.types("/ttt resign").await;
    let over = s.until(board.id, |it| it.button("Review").is_some()).await;
    let review = s.ada.clicks(&over, "Review").await.private();
    review
        .says("stopped early")
        .lacks("⭐")
        .lacks("Well played");
}

#[tokio::test]
async fn trying_again_spares_the_game_in_progress_and_never_starts_from_a_lost_position() {
    let s = Scene::new().await;
    let over = s.play(&s.game("").await, "5 2 1 3 9").await;
    let going = s
        .ben
        .types("/ttt solo private:True first:me")
        .await
        .private();
    let review = s.ben.clicks(&over, "Review").await.private();
    let too_late = s.ben.clicks(&review, "Key move").await.updated();
    too_late.says("you didn't block it").says("7️⃣8️⃣✅");
    let again = s.ben.clicks(&too_late, "Try again").await.private();
    assert_eq!(again.grid(), "... .X. ...");
    s.ben
        .clicks(&going, "5")
        .await
        .updated()
        .lacks("Called off");
}

#[tokio::test]
async fn trying_again_plays_on_from_before_the_mistake_unrecorded() {
    let s = Scene::new().await;
    let over = s.play(&s.game("").await, "3 4 8 9 2 5 6 1").await;
    let review = s.ada.clicks(&over, "Review").await.private();
    review.says("You played 6, but 1 would have won at once!");
    let again = s.ada.clicks(&review, "Try again").await.private();
    assert_eq!(again.says("Your turn").grid(), ".XX OO. .XO");
    let won = s.ada.clicks(&again, "1").await.updated();
    won.says("Congratulations").says("second try");
    assert_eq!(
        s.ada
            .clicks(&won, "Rematch")
            .await
            .private()
            .says("Your turn")
            .grid(),
        again.grid()
    );
    s.ada.types("/ttt profile").await.public().lacks("computer");
}

#[tokio::test]
async fn ultimates_review_has_a_chart_and_calls_its_swings_estimates() {
    let s = Scene::new().await;
    s.game("variant:ultimate").await;
    // Ben plays the worst moves, too early for any search to prove that.
    let mut position = Position::new(Variant::Ultimate);
    for player in [&s.ada, &s.ben].into_iter().cycle().take(18) {
        let theirs = |&cell: &Cell| {
            (1000.0
                * analyse(&position.play(cell).unwrap(), Duration::ZERO, 1)
                    .chances()
                    .unwrap()) as u32
        };
        let cell = if player.id == s.ben.id {
            position.legal().max_by_key(theirs)
        } else {
            position.legal().min_by_key(theirs)
        };
        player
            .types(&format!("/ttt move cell:{}", cell.unwrap()))
            .await
            .private()
            .says("You played");
        position = position.play(cell.unwrap()).unwrap();
    }
    s.ben.types("/ttt resign").await;
    let history = s.ben.types("/ttt history").await.private();
    let review = s.ben.clicks(&history, "Review").await.private();
    let review = s.ben.clicks(&review, "Start").await.updated();
    assert!(review.files[0].alt_text.contains("estimate") && review.is_v2);
    let mut page = s.ben.clicks(&history, "Review").await.private();
    page.says("was a mistake")
        .says("an estimate")
        .lacks("proven");
    let line = s.ben.clicks(&page, "Show me").await.updated();
    line.says("step 1 of 5").says("an estimate").lacks("proven");
    page = s.ben.clicks(&line, "Review").await.updated();
    s.deny_bot(s.channel(), permission::ATTACH_FILES);
    page = s.ben.clicks(&page, "Start").await.updated();
    assert!(page.files.is_empty());
}

/// Plays the best moves, as a script with the engine beside it would.
async fn play_well(s: &Scene, options: &str) -> Message {
    let mut board = s
        .ada
        .types(&format!("/ttt solo first:me {options}"))
        .await
        .public();
    let mut position = Position::new(Variant::Classic);
    while board.button("Hint").is_some() {
        let best = analyse(&position, Duration::ZERO, 1).best.unwrap();
        board = exchange(s, &board, &best.to_string()).await;
        position = position.play(best).unwrap();
        let marks = (1..).zip(board.grid().replace(' ', "").into_bytes());
        let replies = marks
            .filter(|&(_, mark)| mark == b'O')
            .filter_map(|(number, _)| Cell::new(number));
        let reply = replies
            .into_iter()
            .find(|&cell| position.mark_at(cell) != Some(Side::Second));
        position = reply.map_or(position, |cell| position.play(cell).unwrap());
    }
    board
}

#[tokio::test]
async fn three_unhelped_games_without_a_loss_and_with_a_win_offer_the_next_level() {
    let s = Scene::new().await;
    let mut wins = Vec::new();
    let earned = loop {
        let over = play_well(&s, "level:easy").await;
        wins.push(over.content.contains("Congratulations"));
        let is_earned = wins.len() >= 3 && wins[wins.len() - 3..].contains(&true);
        assert_eq!(over.button("Next level").is_some(), is_earned);
        if is_earned {
            break over;
        }
    };
    s.refused(s.ben.clicks(&earned, "Next level"), "not your game")
        .await;
    s.ada
        .clicks(&earned, "Next level")
        .await
        .public()
        .says("Computer (medium)");
    for _ in 0..3 {
        assert!(
            play_well(&s, "level:perfect")
                .await
                .button("Next level")
                .is_none()
        );
    }
}
