//! From a challenge to a board, and the limits on the way.

use std::time::Duration;

use crate::scene::{DRAW, Scene, WIN};
use fake::{BOT_ID, Fault, Request, User, permission};

#[tokio::test]
async fn a_challenge_notifies_the_opponent_and_leaves_nothing_on_the_board() {
    let s = Scene::new().await;
    let challenge = s
        .ada
        .types("/ttt play opponent:ben mark:o first:opponent")
        .await
        .public();
    assert_eq!(
        (challenge.notified.clone(), challenge.offers()),
        (vec![s.ben.id], vec!["Accept".into(), "Decline".into()])
    );
    challenge
        .says("expires <t:")
        .says("3 minutes")
        .says(&format!("{} plays ⭕", s.ada.mention()));

    let board = s.ben.clicks(&challenge, "Accept").await.updated();
    board
        .lacks("challenge")
        .lacks("expires")
        .says("1️⃣2️⃣3️⃣\n4️⃣5️⃣6️⃣\n7️⃣8️⃣9️⃣");
    assert!(board.content.ends_with(&format!("{} ❌", s.ben.mention())));
    assert_eq!(board.offers()[8..], ["9️⃣", "Resign"]);
    let notice = s
        .until_posted(s.channel(), |message| message.id > board.id)
        .await;
    assert_eq!(
        notice.says(&board.id.to_string()).notified,
        [s.ben.id, s.ada.id]
    );
}

#[tokio::test]
async fn each_player_starts_about_half_the_games_and_is_notified() {
    let (s, mut host_starts) = (Scene::new().await, 0);
    for game in 0..120 {
        let channel = s.new_channel(s.channel());
        let [host, guest] =
            ["host", "guest"].map(|role| s.user(&format!("{role}{game}")).in_channel(channel));
        let board = s.game_of(&host, &guest, "").await;
        let (starter, notice) = (
            s.mover(&board, [&host, &guest]),
            s.messages(channel).pop().unwrap(),
        );
        assert!(
            notice
                .says(&format!("{} starts as ❌", starter.mention()))
                .notified
                .contains(&starter.id)
        );
        host_starts += u32::from(starter.id == host.id);
    }
    // A fair draw falls outside this once in ten million runs.
    assert!(
        (31..=89).contains(&host_starts),
        "the challenger started {host_starts} of 120"
    );
}

#[tokio::test]
async fn a_right_click_challenges_too_and_either_player_can_end_a_challenge() {
    let s = Scene::new().await;
    let challenge = s
        .ada
        .right_clicks(&s.ben, "Play tic-tac-toe")
        .await
        .public();
    s.refused(s.cleo.clicks(&challenge, "Accept"), "isn't yours")
        .await;
    s.refused(s.cleo.clicks(&challenge, "Decline"), "isn't yours")
        .await;
    s.refused(s.ada.clicks(&challenge, "Accept"), "your own")
        .await;
    assert!(
        s.ben
            .clicks(&challenge, "Decline")
            .await
            .updated()
            .says("declined")
            .rows
            .is_empty()
    );
    s.refused(s.ben.clicks(&challenge, "Accept"), "is over")
        .await;

    let challenge = s.ada.types("/ttt play").await.public();
    assert!(
        s.ada
            .clicks(&challenge, "Decline")
            .await
            .updated()
            .says("taken the challenge back")
            .rows
            .is_empty()
    );
}

#[tokio::test]
async fn two_people_accepting_one_open_challenge_make_one_game() {
    let s = Scene::new().await;
    let challenge = s.ada.types("/ttt play").await.public();
    assert!(challenge.notified.is_empty());
    tokio::join!(
        s.ben.clicks(&challenge, "Accept"),
        s.cleo.clicks(&challenge, "Accept")
    );
    let told = s
        .until_posted(s.channel(), |message| {
            message.private_to.is_some_and(|one| one != s.ada.id)
        })
        .await;
    let (late, early) = if told.private_to == Some(s.ben.id) {
        (&s.ben, &s.cleo)
    } else {
        (&s.cleo, &s.ben)
    };
    told.says("already been accepted");
    s.message(challenge.id)
        .says(&early.mention())
        .lacks(&late.mention());
    late.types("/ttt play").await.public();
}

#[tokio::test]
async fn accepting_two_challenges_at_once_starts_one() {
    let s = Scene::new().await;
    let [one, other] = [
        s.ada.types("/ttt play").await.public(),
        s.cleo.types("/ttt play variant:misere").await.public(),
    ];
    tokio::join!(s.ben.clicks(&one, "Accept"), s.ben.clicks(&other, "Accept"));
    assert_eq!(
        [one, other]
            .iter()
            .filter(|message| !s.message(message.id).grid().is_empty())
            .count(),
        1
    );
}

#[tokio::test]
async fn players_who_challenge_each_other_get_one_game() {
    let s = Scene::new().await;
    tokio::join!(
        s.ada.types("/ttt play opponent:ben mark:x"),
        s.ben.types("/ttt play opponent:ada mark:o")
    );
    s.until_posted(s.channel(), |message| message.content.contains("starts as"))
        .await;
    let mut public = s.messages(s.channel());
    public.retain(|message| message.private_to.is_none());
    assert_eq!(public.len(), 2, "a board and the notice");
    public[0].says(&format!("❌ {}", s.ada.mention()));
}

#[tokio::test]
async fn some_opponents_are_refused_and_the_bot_itself_plays() {
    let s = Scene::new().await;
    s.other_bot("robot");
    s.update(&s.cleo.without_permissions(permission::VIEW_CHANNEL));
    s.refused(s.ada.types("/ttt play opponent:ada"), "yourself")
        .await;
    s.refused(s.ada.types("/ttt play opponent:robot"), "Other bots")
        .await;
    s.refused(
        s.ada.types("/ttt play opponent:cleo"),
        "can't play in this channel",
    )
    .await;
    s.ada
        .types("/ttt play opponent:tictactoe")
        .await
        .public()
        .says("Computer (medium)")
        .lacks(&BOT_ID.to_string());
}

#[tokio::test]
async fn a_hostile_name_stays_plain_text() {
    let s = Scene::new().await;
    let (rogue, ben) = (s.user("@everyone **x"), &s.ben);
    let challenge = rogue.types("/ttt play opponent:ben").await.public();
    s.win(
        &rogue,
        ben,
        &ben.clicks(&challenge, "Accept").await.updated(),
    )
    .await
    .says("Congratulations");
    rogue
        .types("/ttt profile")
        .await
        .public()
        .says(r"\@everyone \*\*x");
    for message in s.messages(s.channel()) {
        assert!(
            message
                .lacks("@everyone **")
                .notified
                .iter()
                .all(|id| [rogue.id, ben.id].contains(id))
        );
    }
}

#[tokio::test]
async fn a_player_has_one_live_game_and_three_slow_ones_in_a_channel() {
    let s = Scene::new().await;
    let challenge = s.ada.types("/ttt play opponent:ben").await.public();
    s.refused(
        s.ada.types("/ttt play opponent:cleo"),
        &challenge.id.to_string(),
    )
    .await;
    s.refused(s.ada.types("/ttt solo"), "already have").await;
    let bens = s.game_of(&s.ben, &s.cleo, "").await;
    s.refused(s.ben.clicks(&challenge, "Accept"), &bens.id.to_string())
        .await;

    for _ in 0..3 {
        s.game_of(&s.cleo, &s.ada, "pace:slow").await;
    }
    s.refused(s.ada.types("/ttt play pace:slow"), "three slow games")
        .await;
    s.ada
        .in_channel(s.new_channel(s.channel()))
        .types("/ttt play")
        .await
        .public();
}

#[tokio::test]
async fn a_channel_holds_25_games() {
    let s = Scene::new().await;
    for player in 0..25 {
        s.user(&format!("player{player}"))
            .types("/ttt play opponent:ben")
            .await
            .public();
    }
    s.refused(s.ada.types("/ttt play"), "limit is 25").await;
    s.user("player0").types("/ttt resign").await.private();
    s.ada.types("/ttt play").await.public();
}

#[tokio::test]
async fn challenges_are_limited_to_five_a_minute_and_two_unaccepted() {
    let s = Scene::new().await;
    for _ in 0..2 {
        s.ben
            .clicks(
                &s.ada.types("/ttt play opponent:ben").await.public(),
                "Decline",
            )
            .await;
    }
    s.refused(s.ada.types("/ttt play opponent:ben"), "ask again <t:")
        .await;
    for _ in 0..3 {
        s.ada
            .clicks(&s.ada.types("/ttt play").await.public(), "Decline")
            .await;
    }
    s.refused(s.ada.types("/ttt play"), "Try again <t:").await;
}

#[tokio::test]
async fn rematches_alternate_the_starter_keep_the_score_and_are_not_limited() {
    let s = Scene::new().await;
    let first = s.play(&s.game("").await, DRAW).await;
    s.refused(s.cleo.clicks(&first, "Rematch"), "not your game")
        .await;
    let mut ended = first.clone();
    for starter in [&s.ben, &s.ada].repeat(3) {
        let challenge = s.ada.clicks(&ended, "Rematch").await.public();
        assert_eq!(challenge.notified, [s.ben.id]);
        s.ben.clicks(&ended, "Rematch").await.private();
        let board = s.until_says(&challenge, "Your turn").await;
        assert_eq!(s.mover(&board, [&s.ada, &s.ben]).id, starter.id);
        ended = s.play(&board, WIN).await;
    }
    ended.says(&format!(
        "{} 3 – 3 {}, with 1 draw",
        s.ada.mention(),
        s.ben.mention()
    ));
    s.ben
        .clicks(&first, "Rematch")
        .await
        .public()
        .says("picked at random")
        .lacks("Score");
}

#[tokio::test]
async fn leaving_at_once_does_not_draw_the_starter_again() {
    let s = Scene::new().await;
    let mut starters = Vec::new();
    for (host, guest) in [(&s.ada, &s.ben), (&s.ben, &s.ada)].repeat(5) {
        let board = s.game_of(host, guest, "").await;
        starters.push(s.mover(&board, [host, guest]).id);
        guest
            .types("/ttt resign")
            .await
            .private()
            .says("called off");
        s.until_says(&board, "no result").await;
    }
    starters.dedup();
    assert_eq!(starters.len(), 1);
}

#[tokio::test]
async fn a_player_with_challenges_off_is_left_alone() {
    let s = Scene::new().await;
    s.ben
        .types("/ttt preferences challenges:false")
        .await
        .private()
        .says("`challenges`: **off** · no one can challenge you");
    s.refused(
        s.ada.types("/ttt play opponent:ben"),
        "turned challenges off",
    )
    .await;
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|message| message.notified.is_empty())
    );
    s.game_of(&s.ben, &s.ada, "").await;
}

#[tokio::test]
async fn a_double_click_on_rematch_asks_once_at_either_pace() {
    let s = Scene::new().await;
    for pace in ["pace:slow", "pace:live"] {
        let board = s.game(pace).await;
        s.ada.types("/ttt resign").await;
        let over = s.until_says(&board, "no result").await;
        let challenge = s.ada.clicks(&over, "Rematch").await.public();
        s.refused(s.ada.clicks(&over, "Rematch"), &challenge.id.to_string())
            .await;
        s.ada.clicks(&challenge, "Decline").await;
    }
}

#[tokio::test]
async fn a_message_that_is_seen_before_the_bot_knows_its_id_is_linked_and_played_all_the_same() {
    let s = Scene::new().await;
    let late = Fault::LateAnswer(Duration::from_millis(200));
    let posts = async |player: &User, command| {
        s.inject_once(Request::is_callback, late);
        player.types(command).await.public()
    };
    for (name, next) in [
        ("a", "/ttt play"),
        ("b", "/ttt games"),
        ("c", "/ttt move cell:5"),
    ] {
        let player = s.user(name);
        let first = if name == "c" {
            "/ttt together"
        } else {
            "/ttt play opponent:ben"
        };
        let posted = posts(&player, first).await;
        s.refused(player.types(next), &posted.id.to_string()).await;
    }
    let tournament = posts(&s.admin, "/ttt tournament").await;
    s.refused(s.admin.types("/ttt tournament"), &tournament.id.to_string())
        .await;
    let board = posts(&s.ada, "/ttt solo first:me controls:reactions").await;
    s.ada.reacts(&board, "5");
    s.until(board.id, |board| board.grid().contains('X')).await;
}

#[tokio::test]
async fn a_challenge_says_that_a_chosen_starter_leaves_it_unrated() {
    let s = Scene::new().await;
    s.ada
        .types("/ttt play opponent:ben first:me")
        .await
        .public()
        .says("Not rated");
    s.cleo
        .types("/ttt play opponent:ben")
        .await
        .public()
        .lacks("rated");
}

#[tokio::test]
async fn resigning_warns_of_a_loss_only_where_one_is_recorded() {
    let s = Scene::new().await;
    let together = s.ada.types("/ttt together").await.public();
    let together = s.play_as([&s.ada; 2], &together, "1 2").await;
    let question = s
        .refused(s.ada.clicks(&together, "Resign"), "nothing is recorded")
        .await;
    question.lacks("loss");
    let game = s.play(&s.game("").await, "1 2").await;
    s.refused(s.ada.clicks(&game, "Resign"), "counts as a loss")
        .await;
}
