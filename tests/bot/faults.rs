//! Discord fails, or takes something away.

use std::time::Duration;

use futures_util::future::join_all;

use crate::clocks::SHORT_MOVES;
use crate::scene::{Scene, WIN};
use fake::{Fault, Request, eventually, permission};

const SLOW_DOWN: Fault = Fault::RateLimit {
    retry_after: Duration::from_millis(700),
    global: false,
};

#[tokio::test]
async fn whatever_happens_to_its_answer_a_click_plays_once_and_shows() {
    let s = Scene::new().await;
    let mut board = s.game("").await;
    let faults = [
        SLOW_DOWN,
        Fault::ServerError,
        Fault::LoseAnswer,
        Fault::Refuse {
            status: 404,
            code: 10062,
        },
        Fault::Stall,
    ];
    for (cell, fault) in ["1", "2", "3", "5", "4"].into_iter().zip(faults) {
        s.inject_once(Request::is_callback, fault);
        s.mover(&board, [&s.ada, &s.ben]).clicks(&board, cell).await;
        board = s.until_says(&board, &format!(" on {cell}.")).await;
    }
    assert_eq!(board.grid(), "XOX XO. ...");
}

#[tokio::test]
async fn a_429_is_waited_out_on_either_route() {
    let s = Scene::new().await;
    let board = s.game("").await;
    for (player, cell, global) in [(&s.ada, 1, false), (&s.ben, 2, true)] {
        let wait = Duration::from_millis(700);
        s.inject_once(
            move |edit| edit.is_edit() && edit.path.starts_with("/channels") == global,
            Fault::RateLimit {
                retry_after: wait,
                global,
            },
        );
        player.types(&format!("/ttt move cell:{cell}")).await;
        s.until_says(&board, &format!(" on {cell}.")).await;
        let [.., refused, retried] = &s
            .requests()
            .into_iter()
            .filter(Request::is_edit)
            .collect::<Vec<_>>()[..]
        else {
            panic!()
        };
        assert!(refused.status == 429 && retried.at - refused.at >= wait);
        s.expire_tokens();
    }
}

#[tokio::test]
async fn a_board_catches_up_after_errors_without_a_storm_of_retries() {
    let s = Scene::new().await;
    let board = s.game("").await;
    let earlier = s.edits().len();
    s.inject(|request| request.is_edit().then_some(Fault::ServerError));
    s.ada.types("/ttt move cell:1").await.private();
    s.ben.types("/ttt move cell:2").await.private();
    eventually("nine tries", || s.edits().len() >= earlier + 9).await;
    let edits = s.edits().split_off(earlier);
    assert!(edits[8].at - edits[0].at >= Duration::from_secs(3));
    s.heal();
    s.until_shows(&board, "XO. ... ...").await;
}

#[tokio::test]
async fn a_post_whose_answer_is_lost_appears_once() {
    let s = Scene::new().await;
    s.inject_once(Request::is_callback, Fault::LoseAnswer);
    s.inject_once(
        |request| request.method == "POST" && request.path.starts_with("/webhooks"),
        Fault::LoseAnswer,
    );
    s.inject_once(
        |request| request.method == "POST" && request.path.starts_with("/channels"),
        Fault::LoseAnswer,
    );
    let board = s.game("pace:slow").await;
    s.play(&board, "5").await;
    s.until_deleted(&board).await;
    s.quiet().await;
    assert_eq!(
        s.messages(s.channel()).len(),
        2,
        "the notice and the new board"
    );
}

#[tokio::test]
async fn a_challenge_that_cannot_be_posted_frees_its_players() {
    let s = Scene::new().await;
    for (line, fault) in [
        (
            "/ttt play",
            Fault::Refuse {
                status: 403,
                code: 200_000,
            },
        ),
        ("/ttt play", Fault::ServerError),
    ] {
        s.inject(move |request| request.is_callback().then_some(fault));
        assert!(!s.ada.types(line).await.answered);
        s.heal();
    }
    s.game("").await;
}

#[tokio::test]
async fn a_deleted_board_comes_back() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let first = s.game("").await;
    s.delete_message(first.id);
    s.ada.types("/ttt move cell:1").await.private();
    let second = s.until_reposted(&first).await;
    s.delete_message(second.id);
    // No one does anything, but the reminder finds it gone.
    let third = s.until_reposted(&second).await;
    assert_eq!(
        (second.notified, &third.notified),
        (vec![s.ben.id], &vec![]),
        "the reminder itself notifies"
    );
    assert_eq!(s.play(&third, "2").await.grid(), "XO. ... ...");
}

#[tokio::test]
async fn a_game_whose_place_is_gone_is_called_off() {
    let s = Scene::new().await;
    let (channel, thread) = (s.new_channel(s.channel()), s.new_thread(s.channel()));
    for place in [channel, thread, s.channel()] {
        s.play(
            &s.game_of(&s.ada.in_channel(place), &s.ben, "").await,
            "1 2",
        )
        .await;
    }
    s.delete_channel(channel);
    s.archive_thread(thread, true);
    s.remove_from_server(s.channel());
    s.until_every_game_is_over().await;
    s.rejoin_server(s.channel());
    assert_eq!(
        s.ada
            .types("/ttt history")
            .await
            .private()
            .content
            .matches("Called off")
            .count(),
        3
    );
    s.game("").await;
}

#[tokio::test]
async fn a_game_goes_on_past_its_token_and_without_permissions() {
    let s = Scene::new().await;
    let board = s.game("").await;
    s.expire_tokens();
    s.ada.types("/ttt move cell:1").await.private();
    s.until_shows(&board, "X.. ... ...").await;

    s.set_bot_permissions(s.channel(), permission::USE_APPLICATION_COMMANDS);
    s.ben.types("/ttt move cell:4").await.private();
    let afresh = s.until_reposted(&board).await;
    s.ada.types("/ttt move cell:2").await.private();
    s.play(&s.until_shows(&afresh, "XX. O.. ...").await, "5 3")
        .await
        .says("Congratulations");
    assert_eq!(
        s.requests()
            .iter()
            .filter(|request| request.status == 401)
            .count(),
        1,
        "a dead token is tried once"
    );
}

#[tokio::test]
async fn a_result_in_an_archived_thread_is_posted_afresh() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let thread = s.new_thread(s.channel());
    let board = s
        .play(
            &s.game_of(&s.ada.in_channel(thread), &s.ben, "").await,
            "1 2",
        )
        .await;
    s.archive_thread(thread, false);
    s.until_posted(thread, |message| {
        message.id > board.id && message.content.contains("ran out of time")
    })
    .await;
}

#[tokio::test]
async fn a_button_that_cannot_be_read_or_whose_game_is_erased_is_answered() {
    let s = Scene::new().await;
    let over = s.play(&s.game("").await, WIN).await;
    for id in [
        "x",
        "2{}",
        r#"1{"game":[0,0,{"cell":999}]}"#,
        r#"1{"legend":0}"#,
    ] {
        s.refused(s.ada.clicks_id(&over, id), "don't know that button")
            .await;
    }
    let unknown = r#"1{"game":[18446744073709551615,[0,0,0],"accept"]}"#;
    s.refused(s.ada.clicks_id(&over, unknown), "can't find")
        .await;
    s.admin
        .clicks(
            &s.admin.types("/ttt-admin reset").await.private(),
            "Clear all records",
        )
        .await;
    s.refused(s.ada.clicks(&over, "Rematch"), "can't find")
        .await;
    s.refused(s.ada.clicks(&over, "Review"), "can't find").await;
}

#[tokio::test]
async fn one_stalled_game_holds_up_no_other() {
    let s = Scene::new().await;
    let mut games = Vec::new();
    for game in 0..200 {
        let player = s
            .user(&format!("player{game}"))
            .in_channel(s.new_channel(s.channel()));
        games.push((player.types("/ttt together").await.public(), player));
    }
    let (stalled, channel) = (s.game("").await, s.channel());
    s.inject(move |request| (request.channel == Some(channel)).then_some(Fault::Stall));
    drop((
        s.ada.clicks(&stalled, "1"),
        s.ben.types("/ttt move cell:2"),
        s.ada.types("/ttt board"),
    ));
    for some in games.chunks(25) {
        for reply in join_all(some.iter().map(|(board, player)| player.clicks(board, "5"))).await {
            assert_eq!(reply.updated().grid(), "... .X. ...");
        }
    }
}
