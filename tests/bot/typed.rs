//! A typed command never guesses which game it means.

use crate::scene::Scene;
use fake::Message;

/// The number of the question's line that has this text.
fn choice(question: &Message, text: &str) -> String {
    let lines = question.says("Which of your games").content.lines();
    let number = lines.into_iter().position(|line| line.contains(text));
    number
        .unwrap_or_else(|| panic!("no {text:?} in {question}"))
        .to_string()
}

async fn states(s: &Scene) -> Vec<String> {
    s.database
        .rows("SELECT revision FROM games ORDER BY id")
        .await
}

#[tokio::test]
async fn with_a_puzzle_or_a_lesson_on_screen_nothing_is_played_in_a_slow_game_unasked() {
    let s = Scene::new().await;
    let slow = s.game("pace:slow").await;
    s.ada.types("/ttt puzzle").await.private();
    let before = states(&s).await;
    for command in ["move cell:5", "resign", "board"] {
        let question = s.ada.types(&format!("/ttt {command}")).await.private();
        let puzzle = choice(&question, "Daily puzzle");
        assert_ne!(puzzle, choice(&question, &slow.id.to_string()));
    }
    assert_eq!(states(&s).await, before);

    let ladder = s.ada.types("/ttt learn").await.private();
    let task = s.ada.clicks(&ladder, "1").await.private();
    let free = &task.offers()[0][..1];
    let question = s
        .ada
        .types(&format!("/ttt move cell:{free}"))
        .await
        .private();
    let answered = s.ada.clicks(&question, &choice(&question, "Lessons · Win"));
    answered.await.private().says("Right in a row");
    assert_eq!(s.message(slow.id).grid(), "... ... ...");

    let question = s.ada.types("/ttt move cell:5").await.private();
    let played = s
        .ada
        .clicks(&question, &choice(&question, &s.ben.mention()));
    played.await.updated().says("You played 5");
    s.until_posted(slow.channel, |it| {
        it.private_to.is_none() && it.grid() == "... .X. ..."
    })
    .await;
}

#[tokio::test]
async fn a_private_board_stops_counting_after_15_minutes_unless_it_is_all_there_is() {
    let mut s = Scene::new().await;
    s.game("pace:slow").await;
    s.ada.types("/ttt puzzle").await.private();
    s.until_messages_are_stored().await;
    s.bot.terminate().await;
    let puzzle = "SELECT state FROM games WHERE guest = 0";
    let mut state: serde_json::Value = s.database.rows(puzzle).await[0].parse().unwrap();
    const AGO_MS: u64 = 16 * 60_000;
    state["changed"] = (state["changed"].as_u64().unwrap() - AGO_MS).into();
    state["message"] = state["message"]
        .as_u64()
        .map(|id| id - (AGO_MS << 22))
        .into();
    let age = format!("UPDATE games SET state = '{state}' WHERE guest = 0");
    s.database.run(&age).await;
    s.bot.restart().await;
    s.refused(s.ada.types("/ttt resign"), "called off").await;
    s.refused(s.ada.types("/ttt board"), "Daily puzzle").await;

    // Posting it afresh has used it.
    s.game("pace:slow").await;
    s.refused(s.ada.types("/ttt resign"), "Which of").await;
}

#[tokio::test]
async fn a_move_means_the_live_game_between_people_even_out_of_turn() {
    let s = Scene::new().await;
    let slow = s.game("pace:slow").await;
    let live = s.game_of(&s.cleo, &s.ada, "first:me").await;
    s.ada.types("/ttt puzzle").await.private();
    s.refused(s.ada.types("/ttt move cell:5"), "not your turn")
        .await;
    s.play_as([&s.cleo, &s.ada], &live, "1").await;
    s.refused(s.ada.types("/ttt move cell:5"), "You played 5")
        .await;
    s.until_shows(&live, "X.. .O. ...").await;
    assert_eq!(s.message(slow.id).grid(), "... ... ...");

    let question = s.ada.types("/ttt draw").await.private();
    assert_eq!(question.lacks("puzzle").offers().len(), 2);
}

#[tokio::test]
async fn resigning_a_challenge_that_is_in_the_way_leaves_a_tournament_game_alone() {
    let s = Scene::new().await;
    let challenge = s.ada.types("/ttt play opponent:cleo").await.public();
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    let pairing = s.next_board(&s.ada, &message).await;
    s.refused(s.ada.types("/ttt play"), "leave it").await;
    let question = s.ada.types("/ttt resign").await.private();
    let withdrawn = s
        .ada
        .clicks(&question, &choice(&question, "Not accepted yet"));
    withdrawn.await.updated().says("called off");
    s.until_says(&challenge, "taken the challenge back").await;
    s.message(pairing.id).says("Your turn");

    // The same question can still reach the game at its table.
    let resigned = s
        .ada
        .clicks(&question, &choice(&question, "in the tournament"));
    resigned.await.updated().says("You resigned");
    s.until_says(&pairing, "resigned").await;
}

#[tokio::test]
async fn challenges_to_a_player_are_asked_about_and_never_crowd_out_their_game() {
    let s = Scene::new().await;
    for number in 0..10 {
        let rival = s.user(&format!("rival{number}"));
        rival.types("/ttt play opponent:ada").await.public();
    }
    s.refused(s.ada.types("/ttt move cell:5"), "Press **Accept**")
        .await;
    let board = s.game("").await;
    let question = s.ada.types("/ttt resign").await.private();
    assert_eq!(choice(&question, &board.id.to_string()), "1");
    s.ada
        .clicks(question.says("Challenges you"), "2")
        .await
        .updated();
    s.until_posted(s.channel(), |it| it.content.contains("declined"))
        .await;
    s.message(board.id).says("Your turn");
}

#[tokio::test]
async fn the_answer_to_a_move_says_what_followed() {
    let s = Scene::new().await;
    s.ada
        .types("/ttt solo level:perfect first:me")
        .await
        .public();
    let moves = async |cell: &str| {
        s.ada
            .types(&format!("/ttt move cell:{cell}"))
            .await
            .private()
    };
    // Each of the computer's replies is the only one that does not lose, or that wins at once.
    moves("1")
        .await
        .says("You played 1")
        .says("The computer played 5.");
    moves("2")
        .await
        .says("The computer played 3.")
        .lacks("lost");
    moves("4")
        .await
        .says("The computer played 7.")
        .says("You lost");

    for (cells, last, result) in [
        ("1 4 2 5", "3", "You win!"),
        ("1 2 3 5 4 6 8 7", "9", "a draw"),
    ] {
        s.play(&s.game("").await, cells).await;
        moves(last).await.says(result).lacks("computer");
    }
}

#[tokio::test]
async fn a_challenged_player_who_types_is_pointed_to_accept() {
    let s = Scene::new().await;
    let challenge = s.ada.types("/ttt play opponent:ben").await.public();
    for command in ["move cell:5", "board", "draw", "hint", "undo"] {
        let told = s
            .refused(s.ben.types(&format!("/ttt {command}")), "Press **Accept**")
            .await;
        told.says(&challenge.id.to_string());
    }
    s.refused(s.ada.types("/ttt move cell:5"), "must be accepted first")
        .await;
}

#[tokio::test]
async fn one_digit_is_enough_on_a_forced_board_of_ultimate() {
    let s = Scene::new().await;
    let board = s.game("variant:ultimate").await;
    s.refused(s.ada.types("/ttt move cell:5"), "two digits")
        .await;
    s.refused(s.ada.types("/ttt move cell:15"), "You played 15")
        .await;
    s.until_says(
        &board,
        "15 (top left board, cell 5).\nPlay on board 5 (centre).",
    )
    .await;
    s.refused(s.ben.types("/ttt move cell:11"), "Pick from: 5 (centre)")
        .await;
    let suggested = s.ben.autocompletes("/ttt move cell:5").await.choices;
    assert_eq!(
        suggested,
        [("55 (centre board, cell 5)".into(), "55".into())]
    );
    s.refused(s.ben.types("/ttt move cell:5"), "You played 55")
        .await;
    s.refused(s.ada.types("/ttt move cell:5"), "taken").await;
}
