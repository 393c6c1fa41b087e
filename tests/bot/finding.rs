//! "Find a game": open challenges that meet, and the role that they call.

use std::collections::HashSet;

use futures_util::future::join_all;

use crate::scene::Scene;
use fake::{Channel, Message, Role, User};

const OWLS: u64 = 90;

fn waiting(s: &Scene) -> Vec<Message> {
    let mut messages = s.messages(s.channel());
    messages.retain(|message| message.button("Accept").is_some());
    messages
}

/// Has a player ask for a game, and checks that they get the one that `challenge` offers.
async fn takes_up(s: &Scene, player: &User, options: &str, challenge: &Message) -> Message {
    let answer = player.types(&format!("/ttt play {options}"));
    s.refused(answer, &format!("/{}", challenge.id)).await;
    let board = s.until_says(challenge, "Your turn").await;
    board.says(&player.mention()).clone()
}

#[tokio::test]
async fn fifty_who_press_at_once_make_twenty_five_games() {
    let s = Scene::new().await;
    s.limit_channels(5, std::time::Duration::from_secs(5));
    let card = s.card().await;
    let crowd: Vec<_> = (0..50)
        .map(|number| s.user(&format!("p{number}")))
        .collect();
    let presses: Vec<_> = crowd
        .iter()
        .map(|one| one.clicks(&card, "Find a game"))
        .collect();
    assert!(join_all(presses).await.iter().all(|reply| reply.answered));
    let boards = || {
        let mut messages = s.messages(s.channel());
        messages.retain(|message| !message.grid().is_empty());
        messages
    };
    fake::eventually("25 boards and no challenge", || {
        boards().len() == 25 && waiting(&s).is_empty()
    })
    .await;
    for one in &crowd {
        let own = boards()
            .into_iter()
            .filter(|board| board.content.contains(&one.mention()));
        assert_eq!(own.count(), 1);
    }
    let stored = s.database.rows("SELECT host, guest FROM games").await;
    let seated: HashSet<_> = stored.iter().flat_map(|row| row.split('|')).collect();
    assert_eq!((stored.len(), seated.len()), (25, 50));
}

#[tokio::test]
async fn a_double_press_takes_up_one_challenge_or_posts_one() {
    let s = Scene::new().await;
    let card = s.card().await;
    s.ben.types("/ttt play mark:x").await.public();
    s.cleo.types("/ttt play mark:x").await.public();
    join_all([(); 2].map(|()| s.ada.clicks(&card, "Find a game"))).await;
    s.until_posted(s.channel(), |it| it.content.contains("starts as"))
        .await;
    let [left] = &waiting(&s)[..] else {
        panic!("one challenge should be left")
    };
    s.cleo.clicks(left, "Decline").await.updated();
    join_all([(); 2].map(|()| s.admin.clicks(&card, "Find a game"))).await;
    assert_eq!(waiting(&s).len(), 1);
    let again = s.admin.clicks(&card, "Find a game").await.private();
    assert_eq!(again.says("**Decline**").offers(), ["Play the computer"]);
}

#[tokio::test]
async fn the_oldest_challenge_is_taken_up_on_its_terms_unless_a_typed_option_differs() {
    let s = Scene::new().await;
    let named = s.admin.types("/ttt play opponent:ada").await.public();
    let oldest = s
        .ben
        .types("/ttt play mark:x first:me games:3 layout:numpad")
        .await
        .public();
    let newer = s.cleo.types("/ttt play games:1").await.public();
    s.until_messages_are_stored().await;
    for (number, differs) in [
        "variant:misere",
        "pace:slow",
        "mark:x",
        "controls:reactions",
        "first:me",
        "games:5",
    ]
    .into_iter()
    .enumerate()
    {
        let other = s.user(&format!("other{number}"));
        let own = other.types(&format!("/ttt play {differs}"));
        let aside = s.refused(own, "while you wait").await;
        aside
            .says(&oldest.id.to_string())
            .says(&newer.id.to_string())
            .lacks(&named.id.to_string());
        other
            .types("/ttt resign")
            .await
            .private()
            .says("called off");
    }
    takes_up(&s, &s.user("dev"), "layout:phone", &newer).await;
    s.user("emi").types("/ttt play games:1").await.public();
    let board = takes_up(&s, &s.ada, "mark:o", &oldest).await;
    assert_eq!(
        s.mover(board.says("match of 3"), [&s.ada, &s.ben]).id,
        s.ben.id
    );
}

#[tokio::test]
async fn a_challenge_is_found_after_a_restart_but_not_by_its_sender_or_a_banned_player() {
    let mut s = Scene::new().await;
    let card = s.card().await;
    let challenge = s.ada.types("/ttt play pace:slow").await.public();
    s.ada.types("/ttt play pace:slow").await.public();
    s.until_messages_are_stored().await;
    s.bot.restart().await;
    s.admin.types("/ttt-admin ban player:cleo").await;
    s.refused(s.cleo.types("/ttt play pace:slow"), "banned")
        .await;
    for label in ["Find a game", "Challenge a friend"] {
        s.refused(s.cleo.clicks(&card, label), "banned").await;
    }
    takes_up(&s, &s.ben, "pace:slow", &challenge).await;
}

#[tokio::test]
async fn someone_who_waits_plays_the_computer_and_is_still_found() {
    let s = Scene::new().await;
    let asked = s.ada.types("/ttt play variant:4x4");
    let aside = s.refused(asked, "while you wait").await;
    let solo = s
        .ada
        .clicks(aside.lacks("too"), "Play the computer")
        .await
        .private();
    let challenge = waiting(&s).remove(0);
    takes_up(&s, &s.ben, "variant:4x4", &challenge).await;
    let call = s
        .until_posted(s.channel(), |it| it.content.contains("starts as"))
        .await;
    assert!(call.notified.contains(&s.ada.id));
    s.until_says(solo.says("4×4"), "Your turn").await;
}

#[tokio::test]
async fn an_open_challenge_that_expires_offers_the_computer_to_anyone() {
    let s = Scene::with(&[("TTT_GAME__CHALLENGE_TIMEOUT", "1s")]).await;
    let open = s.ada.types("/ttt play variant:5x5").await.public();
    let named = s.ben.types("/ttt play opponent:cleo").await.public();
    assert!(s.until_says(&named, "expired").await.offers().is_empty());
    let expired = s.until_says(&open, "expired").await;
    assert_eq!(expired.offers(), ["Play the computer"]);
    s.cleo
        .clicks(&expired, "Play the computer")
        .await
        .private()
        .says("5×5");
    s.message(open.id).says("expired");
}

#[tokio::test]
async fn someone_who_leaves_two_open_challenges_in_a_row_waits_to_accept_another() {
    let s = Scene::new().await;
    let mut hosts = (0..).map(|number| s.user(&format!("host{number}")));
    let mut next = async || {
        let host = hosts.next().unwrap();
        let challenge = host.types("/ttt play first:me").await.public();
        (host, challenge)
    };
    // Ada leaves, plays a game on, leaves, is left by the host, and leaves again.
    for (moves, ada_leaves) in [
        ("1", true),
        ("1 2", true),
        ("1", true),
        ("1", false),
        ("1", true),
    ] {
        let (host, challenge) = next().await;
        let board = takes_up(&s, &s.ada, "", &challenge).await;
        s.play_as([&host, &s.ada], &board, moves).await;
        let leaver = if ada_leaves { &s.ada } else { &host };
        leaver.types("/ttt resign").await.private();
    }
    let (host, challenge) = next().await;
    s.refused(s.ada.clicks(&challenge, "Accept"), "again <t:")
        .await;
    for options in [
        "".into(),
        format!("opponent:{} first:opponent", host.name()),
    ] {
        let own = s.ada.types(&format!("/ttt play {options}")).await.public();
        s.ada.clicks(&own, "Decline").await.updated();
    }
    s.game_of(&s.ben, &s.ada, "").await;
    takes_up(&s, &s.cleo, "", &challenge).await;
}

#[tokio::test]
async fn letting_the_time_run_out_counts_as_leaving_an_open_challenge() {
    let s = Scene::with(&[("TTT_GAME__MOVE_TIMEOUT", "1s")]).await;
    for host in [&s.ben, &s.cleo] {
        let challenge = host.types("/ttt play first:opponent").await.public();
        s.ada.clicks(&challenge, "Accept").await.updated();
        s.until_says(&challenge, "time ran out").await;
    }
    let challenge = s.ben.types("/ttt play").await.public();
    s.refused(s.ada.clicks(&challenge, "Accept"), "again <t:")
        .await;
}

#[tokio::test]
async fn the_role_is_called_once_in_15_minutes_whatever_anyone_does() {
    let mut s = Scene::new().await;
    let (here, other) = (s.channel(), s.new_channel(s.channel()));
    s.add_role(
        here,
        Role {
            mentionable: true,
            ..Role::badge(OWLS, "owls")
        },
    );
    s.admin.types("/ttt-admin settings notify:owls").await;
    let mut askers = (0..)
        .map(|number| s.user(&format!("asker{number}")))
        .take(20)
        .collect::<Vec<_>>();
    let mut calls_in = async |channels: &[Channel]| {
        let asking: Vec<_> = channels
            .iter()
            .map(|&at| askers.pop().unwrap().in_channel(at))
            .collect();
        let replies = join_all(Vec::from_iter(
            asking.iter().map(|one| one.types("/ttt play")),
        ))
        .await;
        let mut calls = 0;
        for (asker, reply) in asking.iter().zip(replies) {
            let challenge = reply.public();
            asker.clicks(&challenge, "Decline").await.updated();
            assert_eq!(
                challenge.content.contains("<@&90>"),
                challenge.notified_roles == [OWLS]
            );
            calls += challenge.notified_roles.len();
        }
        calls
    };
    let private = s.new_thread(here);
    s.make_private(private, true);
    assert_eq!(calls_in(&[private]).await, 0);
    let named = s.ada.types("/ttt play opponent:ben").await.public();
    assert!(named.notified_roles.is_empty());
    assert_eq!(calls_in(&[here, other, s.new_thread(here)]).await, 1);
    assert_eq!(calls_in(&[here, other]).await, 0);
    s.reset().await;
    s.set("notify", &[]).await;
    s.set("notify", &["90"]).await;

    // The last step is a call that was made while the clock was a day ahead.
    for (minutes_back, calls) in [(0, 0), (10, 0), (5, 1), (-24 * 60, 1)] {
        s.bot.kill().await;
        let shift =
            format!("UPDATE servers SET notified_at = notified_at - ({minutes_back}) * 60000");
        s.database.run(&shift).await;
        s.bot.restart().await;
        assert_eq!(calls_in(&[here]).await, calls, "{minutes_back}");
    }
}
