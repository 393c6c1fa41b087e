//! Playing a classic game, in each of the three ways.

use crate::scene::{DRAW, Scene, WIN};
use fake::permission;

#[tokio::test]
async fn games_are_won_and_drawn_by_button_reaction_and_command() {
    let s = Scene::new().await;
    for (way, cells) in ["button", "reaction", "command"]
        .into_iter()
        .flat_map(|way| [(way, WIN), (way, DRAW)])
    {
        let [host, guest] = ["host", "guest"].map(|role| s.user(&format!("{role}{way}")));
        let controls = if way == "reaction" {
            "controls:reactions"
        } else {
            ""
        };
        let mut board = s
            .game_of(&host, &guest, &format!("first:me {controls}"))
            .await;
        for cell in cells.split(' ') {
            let player = s.mover(&board, [&host, &guest]);
            match way {
                "button" => drop(player.clicks(&board, cell).await.updated()),
                "reaction" => player.reacts(&board, cell),
                _ => drop(
                    player
                        .types(&format!("/ttt move cell:{cell}"))
                        .await
                        .private(),
                ),
            }
            board = s.until_says(&board, &format!(" on {cell}.")).await;
        }
        if cells == WIN {
            board
                .says("❎❎❎\n⭕⭕6️⃣")
                .says(&format!("**Congratulations**, {}", host.mention()));
        } else {
            assert_eq!(
                board.says("draw").lacks("Congratulations").grid(),
                "XOX XOO OXX"
            );
        }
        assert_eq!(board.offers(), ["Rematch", "Review"]);
    }
}

#[tokio::test]
async fn a_line_on_the_ninth_move_wins() {
    let s = Scene::new().await;
    let board = s.play(&s.game("mark:o").await, "1 2 3 4 5 6 8 7 9").await;
    board
        .says("🅾️❌⭕\n❌🅾️❌\n❌⭕🅾️")
        .says("Congratulations")
        .lacks("draw");
}

#[tokio::test]
async fn a_move_by_button_costs_one_call() {
    let s = Scene::new().await;
    let board = s.game("").await;
    s.quiet().await;
    let before = s.request_count();
    s.play_slowly(&board, DRAW).await;
    s.database
        .until_none("SELECT id FROM games WHERE stage < 2")
        .await;
    let calls = s.requests().split_off(before);
    let methods: Vec<_> = calls.iter().map(|call| call.method.as_str()).collect();
    assert_eq!(
        methods,
        [&["POST"; 9][..], &["DELETE"]].concat(),
        "nine moves, and the start notice"
    );
}

#[tokio::test]
async fn each_wrong_move_gets_one_private_answer_and_changes_nothing() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "5").await;
    let before = s.messages(s.channel()).len();
    s.refused(s.ada.clicks(&board, "1"), "not your turn").await;
    s.refused(s.cleo.clicks(&board, "1"), "not your game").await;
    s.refused(s.cleo.clicks(&board, "Resign"), "not your game")
        .await;
    s.refused(s.cleo.types("/ttt move cell:1"), "no game").await;
    s.refused(s.ben.types("/ttt move cell:5"), "taken").await;
    s.refused(s.ben.types("/ttt hint"), "against the computer")
        .await;
    for cell in [
        "0",
        "10",
        "-1",
        "five",
        "1 2",
        "99999999999999999999",
        "@everyone",
    ] {
        s.refused(
            s.ben.types(&format!("/ttt move cell:{cell}")),
            "no such cell",
        )
        .await;
    }
    s.quiet().await;
    assert_eq!(
        (s.message(board.id).edits, s.messages(s.channel()).len()),
        (board.edits, before + 13)
    );

    let over = s.play(&board, "1 4 2 6").await;
    s.refused(s.ben.clicks(&board, "9"), "is over").await;
    assert_eq!(s.message(board.id).content, over.content);
}

#[tokio::test]
async fn clicks_that_arrive_together_play_one_move() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let replies = tokio::join!(
        s.ada.clicks(&board, "1"),
        s.ada.clicks(&board, "1"),
        s.ben.clicks(&board, "9")
    );
    assert!(replies.0.answered && replies.1.answered && replies.2.answered);
    s.quiet().await;
    assert_eq!(s.message(board.id).grid(), "X.. ... ...");

    // On one account, the second click would be the other mark's move.
    let shared = s.cleo.types("/ttt together").await.public();
    tokio::join!(s.cleo.clicks(&shared, "1"), s.cleo.clicks(&shared, "2"));
    s.quiet().await;
    assert_eq!(s.message(shared.id).grid().replace(['.', ' '], ""), "X");
}

#[tokio::test]
async fn a_click_on_an_outdated_board_only_brings_it_up_to_date() {
    let s = Scene::new().await;
    let old = s.game("").await;
    s.play(&old, "1 2").await;
    let click = s.ada.clicks(&old, "9").await;
    assert_eq!(click.updated().grid(), "XO. ... ...");
    s.until_posted(s.channel(), |told| told.private_to == Some(s.ada.id))
        .await
        .says("played nothing");
}

#[tokio::test]
async fn an_event_delivered_twice_acts_once() {
    let s = Scene::new().await;
    s.duplicate_events(true);
    let board = s.ada.types("/ttt together").await.public();
    s.ada.clicks(&board, "1").await;
    s.ada.types("/ttt move cell:2").await.private();
    s.until_shows(&board, "XO. ... ...").await;
    s.quiet().await;
    assert_eq!(
        (
            s.message(board.id).grid().as_str(),
            s.messages(s.channel()).len()
        ),
        ("XO. ... ...", 2)
    );
}

#[tokio::test]
async fn reactions_come_in_order_and_one_pressed_early_counts_when_taken_off() {
    let s = Scene::new().await;
    let board = s.game("controls:reactions").await;
    assert_eq!(board.offers(), ["Resign"]);
    let numbers = s
        .until(board.id, |board| board.bot_reactions().len() == 9)
        .await
        .bot_reactions()
        .concat();
    assert_eq!(numbers, "1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣8️⃣9️⃣");
    s.ben.reacts(&board, "5");
    s.cleo.reacts(&board, "2");
    s.ada.reacts(&board, "🎉");
    s.quiet().await;
    s.ada.reacts(&board, "1");
    s.until_shows(&board, "X.. ... ...").await;
    s.ben.unreacts(&board, "5");
    s.until_shows(&board, "X.. .O. ...").await;
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|message| message.private_to.is_none())
    );
}

#[tokio::test]
async fn where_reactions_cannot_work_the_game_uses_buttons_and_says_why() {
    let s = Scene::new().await;
    let solo = s
        .cleo
        .types("/ttt solo controls:reactions variant:4x4")
        .await
        .public();
    assert!(
        solo.says("only in classic and misère")
            .button("16")
            .is_some()
    );

    let challenge = s
        .ada
        .types("/ttt play opponent:ben controls:reactions first:me")
        .await
        .public();
    s.deny_bot(s.channel(), permission::ADD_REACTIONS);
    s.ben.clicks(&challenge, "Accept").await;
    s.play(&s.until_says(&challenge, "Add Reactions").await, WIN)
        .await;
    s.game("controls:reactions").await.says("Add Reactions");
}

#[tokio::test]
async fn a_typed_number_means_the_number_shown() {
    let s = Scene::new().await;
    s.ada.types("/ttt preferences layout:numpad").await;
    let board = s.game("").await;
    board.says("7️⃣8️⃣9️⃣\n4️⃣5️⃣6️⃣\n1️⃣2️⃣3️⃣");
    s.ada
        .types("/ttt move cell: 7 ")
        .await
        .private()
        .says("You played 7");
    let board = s.until_shows(&board, "X.. ... ...").await;
    let offered: Vec<String> = s
        .ben
        .autocompletes("/ttt move cell:")
        .await
        .choices
        .into_iter()
        .map(|(_, cell)| cell)
        .collect();
    assert_eq!(offered.concat(), "12345689");
    assert_eq!(s.play(&board, "3").await.grid(), "X.. ... ..O");
    assert!(s.cleo.autocompletes("/ttt move cell:").await.answered);
}

#[tokio::test]
async fn the_resign_button_asks_first() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 2").await;
    let question = s.ben.clicks(&board, "Resign").await.private();
    s.message(board.id).says("Your turn");
    s.ben
        .clicks(&question, "Yes, resign")
        .await
        .updated()
        .says("You resigned");
    let over = s
        .until_says(&board, &format!("{} resigned", s.ben.mention()))
        .await;
    assert_eq!(
        over.says(&format!("**Congratulations**, {}", s.ada.mention()))
            .grid(),
        "XO. ... ..."
    );
}

#[tokio::test]
async fn ttt_board_posts_the_game_afresh_once_in_30_seconds() {
    let s = Scene::new().await;
    let old = s.play(&s.game("").await, "1").await;
    let new = s.ada.types("/ttt board").await.public();
    s.until_deleted(&old).await;
    s.refused(s.ada.types("/ttt board"), "Try again <t:").await;
    s.refused(s.ben.clicks(&old, "9"), "newer message").await;
    assert_eq!(s.play(&new, "2").await.grid(), "XO. ... ...");
}

#[tokio::test]
async fn a_slow_game_posts_each_turn_afresh_and_commands_ask_which() {
    let s = Scene::new().await;
    let first = s.game("pace:slow").await;
    s.play(&first, "5").await;
    let second = s.until_reposted(&first).await;
    assert_eq!(
        (second.grid().as_str(), &second.notified),
        ("... .X. ...", &vec![s.ben.id])
    );
    s.until_deleted(&first).await;

    s.game_of(&s.ben, &s.cleo, "pace:slow").await;
    let which = s.ben.types("/ttt move cell:1").await.private();
    s.ben
        .clicks(which.says("Which"), "1")
        .await
        .updated()
        .says("You played 1");
    s.until_posted(s.channel(), |board| {
        board.grid() == "O.. .X. ..." && board.notified == [s.ada.id]
    })
    .await;
}

#[tokio::test]
async fn together_plays_both_marks_unrecorded_and_gives_way() {
    let s = Scene::new().await;
    let board = s.ada.types("/ttt together").await.public();
    let over = s.play(&board, WIN).await;
    over.says(&format!("**Congratulations**, {} ❌", s.ada.mention()));
    let again = s.ada.clicks(&over, "Rematch").await.public();
    assert!(again.content.ends_with('⭕'), "{again}");
    s.ada
        .types("/ttt history")
        .await
        .private()
        .says("No games yet");
    s.game("").await;
    s.until_says(&again, "make way").await;
}

#[tokio::test]
async fn how_to_play_is_private_and_names_every_command() {
    let s = Scene::new().await;
    let card = s.ada.types("/ttt help").await.private();
    let help = s.ada.clicks(&card, "How to play").await.private();
    for command in s.commands()[0]["options"].as_array().unwrap() {
        help.says(&format!("</ttt {}:", command["name"].as_str().unwrap()));
    }
}

#[tokio::test]
async fn resign_asks_again_if_leaving_has_become_a_loss() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1").await;
    let question = s.ada.clicks(&board, "Resign").await.private();
    s.play(&board, "2").await;
    let question = s
        .ada
        .clicks(question.says("no result"), "Yes, resign")
        .await
        .updated();
    s.ada
        .clicks(question.says("counts as a loss"), "Yes, resign")
        .await
        .updated()
        .says("You resigned");
}

#[tokio::test]
async fn a_button_that_cannot_be_read_renews_a_live_board_and_is_else_refused() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4").await;
    let reply = s.ada.clicks_id(&board, "from-long-ago");
    s.refused(reply, "press again").await;
    let over = s.play(&board, "2 5 3").await;
    s.refused(
        s.ada.clicks_id(&over, "from-long-ago"),
        "don't know that button",
    )
    .await;
}

#[tokio::test]
async fn a_players_refused_reaction_is_explained_on_the_board_once_in_a_turn() {
    let s = Scene::new().await;
    let board = s.game("controls:reactions").await;
    board.says("Taking a reaction off counts as pressing it");
    let early = format!(
        "{}, it isn't your turn yet. When it is, press 5",
        s.ben.mention()
    );
    s.ben.reacts(&board, "5");
    let shown = s.until_says(&board, &early).await;
    assert_eq!(s.mover(&shown, [&s.ben, &s.ada]).id, s.ada.id);
    s.ben.reacts(&board, "6");
    s.cleo.reacts(&board, "7");
    s.quiet().await;
    assert_eq!(s.message(board.id).edits, shown.edits);

    s.ada.reacts(&board, "1");
    s.until_shows(&board, "X.. ... ...").await.lacks("✋");
    s.ben.reacts(&board, "1");
    s.until_says(&board, &format!("{}, 1 is taken", s.ben.mention()))
        .await;
    s.ben.unreacts(&board, "5");
    s.until_shows(&board, "X.. .O. ...").await.lacks("✋");
    // His turn will never bring that cell back.
    s.ben.reacts(&board, "5");
    s.until_says(&board, &format!("{}, 5 is taken", s.ben.mention()))
        .await;
}
