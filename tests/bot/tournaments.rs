//! Arenas and knockouts, as their organisers and players see them.

use std::time::Duration;

use crate::scene::{DRAW, Scene};
use fake::{Fault, Message, eventually, permission};

#[tokio::test]
async fn a_knockout_runs_at_tables_from_one_command_to_its_winner() {
    let s = Scene::new().await;
    let (Scene { ada, ben, cleo, .. }, parent) = (&s, s.channel());
    let results = s.new_channel(parent);
    s.admin
        .types(&format!("/ttt-admin settings results:{}", results.id))
        .await;
    s.beats(cleo, ben).await;
    s.until_posted(results, |line| {
        line.content.starts_with("**cleo** beat ben · Classic")
    })
    .await;

    let message = s.tournament("format:knockout", &[ben, ada, cleo]).await;
    assert_eq!(
        message.says("No one is in yet").offers(),
        ["Join", "Leave", "Start now", "Cancel"]
    );
    let first = s.next_board(ada, &message).await;
    assert_eq!(
        first
            .says(&ben.mention())
            .says("Game 1 of 2")
            .notified
            .len(),
        2
    );
    assert_eq!(first.channel, s.threads(parent)[0].channel);
    s.refused(s.admin.clicks(&message, "Join"), "already started")
        .await;
    let round = s
        .until_says(&message, "**Semi-final:** ada 0 – 0 ben")
        .await;
    round
        .says(&format!("<#{}>", first.channel.id))
        .says("**Final:** cleo waits");

    let semi_final = s.sweeps(ada, ben, &message).await;
    assert_eq!(semi_final.says("Rating:").offers(), ["Review"]);
    let mut board = semi_final;
    for _ in 0..2 {
        board = s
            .play_as([ada, cleo], &s.next_board(ada, &board).await, DRAW)
            .await;
    }
    s.sweeps(ada, cleo, &board)
        .await
        .says("Vanishing")
        .says("it was a tie-break");

    let end = s.until_crowned(parent).await;
    assert_eq!(
        end.says("🥇 ada · 10 points\n🥈 cleo · 2 points\n🥉 ben · 0 points")
            .notified,
        [ada.id]
    );
    assert!(
        s.until_says(&message, "Final standings")
            .await
            .says("**3.** ben")
            .rows
            .is_empty()
    );
    s.until_cleared_up().await;
    assert_eq!(
        s.threads(parent)
            .iter()
            .map(|thread| thread.is_archived)
            .collect::<Vec<_>>(),
        [true]
    );
    s.until_jobs_are_done().await;
    assert_eq!(s.results_in(results).len(), 2);
    s.results_in(results)[1].says("**ada** won, of 3 players");
    ben.types("/ttt profile player:ada")
        .await
        .public()
        .says("Tournaments won: 1");

    let edits = s
        .edits()
        .into_iter()
        .filter(|edit| edit.body.to_string().contains("Knockout tournament"));
    let times: Vec<_> = edits.map(|edit| edit.at).collect();
    assert!(times.is_sorted_by(|&one, &next| next - one >= Duration::from_secs(5)));
}

#[tokio::test]
async fn an_arena_takes_late_players_survives_a_kill_and_plays_its_last_pairing_out() {
    let mut s = Scene::new().await;
    let [ada, ben, cleo] = [&s.ada, &s.ben, &s.cleo].map(Clone::clone);
    let message = s.tournament("length:6S", &[&ada, &ben]).await;
    let board = s.next_board(&ada, &message).await;
    cleo.clicks(&message, "Join")
        .await
        .private()
        .says("as soon as");
    // A command that is typed in the tournament's own channel means the pairing.
    ada.types("/ttt move cell:5")
        .await
        .private()
        .says("You played 5");
    ada.types("/ttt board")
        .await
        .private()
        .says(&format!("<#{}>", board.channel.id));
    ben.in_channel(board.channel)
        .types("/ttt move cell:1")
        .await
        .private();
    s.bot.restart().await;
    ben.types("/ttt resign").await.private();
    s.next_board(&ada, &board).await.says("Game 2 of 2");

    s.until_says(&message, "Time is up")
        .await
        .says("**1.** ada · 2 points");
    s.refused(s.admin.clicks(&message, "Join"), "last games")
        .await;
    s.win(&ada, &ben, &s.next_board(&ada, &board).await).await;
    s.until_crowned(s.channel())
        .await
        .says("🥇 ada · 4 points\n🥈 ben · 0 points\n🥈 cleo");
}

#[tokio::test]
async fn a_no_show_is_withdrawn_unrecorded_and_one_who_leaves_loses() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("clock:2s", &[ada, ben]).await;
    let missed = s.next_board(ada, &message).await;
    s.until_says(&missed, "ran out of time")
        .await
        .says("counts as a win in the tournament")
        .says("is out for now");
    s.until_says(
        &message,
        "**1.** ben · 2 points\n**2.** ada · 0 points · out",
    )
    .await;
    s.until_jobs_are_done().await;
    ada.types("/ttt history").await.private().says("No games");

    ada.clicks(&message, "Join")
        .await
        .private()
        .says("You're in");
    let board = s.play(&s.next_board(ada, &missed).await, "1 2").await;
    ben.clicks(&message, "Leave").await.private().says("left");
    s.until_says(&board, &format!("{} resigned", ben.mention()))
        .await;
    s.until_says(
        &message,
        "**1.** ada · 2 points\n**1.** ben · 2 points · out",
    )
    .await;
}

#[tokio::test]
async fn without_threads_it_plays_in_the_channel_and_says_why() {
    let s = Scene::new().await;
    let Scene {
        ada, ben, admin, ..
    } = &s;
    s.deny_bot(s.channel(), permission::CREATE_PUBLIC_THREADS);
    admin
        .types("/ttt-admin check")
        .await
        .private()
        .says("Create Public Threads");
    let message = s.tournament("format:knockout", &[ada, ben]).await;
    let told = s
        .until_posted(s.channel(), |it| {
            it.content.contains("I lack **Create Public Threads**")
        })
        .await;
    assert_eq!(told.private_to, Some(admin.id));
    let board = s.next_board(ada, &message).await;
    s.until_says(&message, &format!("/{}", board.id)).await;
    assert_eq!(s.sweeps(ben, ada, &message).await.channel, s.channel());
    assert_eq!(s.until_crowned(s.channel()).await.notified, [ben.id]);
}

#[tokio::test]
async fn a_lost_table_or_permission_moves_play_to_the_channel() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("", &[ada, ben]).await;
    let lost = s.next_board(ada, &message).await;
    s.deny_bot(s.channel(), permission::CREATE_PUBLIC_THREADS);
    s.delete_channel(lost.channel);
    assert_eq!(
        s.next_board(ada, &lost).await.says("Game 1 of 2").channel,
        s.channel()
    );
    let last = s.sweeps(ada, ben, &lost).await;
    assert_eq!(s.next_board(ada, &last).await.channel, s.channel());
    s.until_says(&message, "couldn't make or use threads").await;
}

#[tokio::test]
async fn only_organisers_run_one_and_bad_durations_say_what_is_allowed() {
    let s = Scene::new().await;
    let organiser = s.ada.with_permissions(permission::MANAGE_EVENTS);
    s.refused(s.ada.types("/ttt tournament"), "Manage Events")
        .await;
    for (option, allowed) in [
        ("starts:4s", "5 seconds to 31 days"),
        ("starts:tomorrow", "`friday 8pm`"),
        ("starts:1 30m", "`1h 30m`"),
        ("starts:18446744073709551615s 1000ms", "31 days"),
        ("length:1 30m", "`1h 15m`"),
        ("length:3h 1s", "to 3 hours"),
        ("clock:60", "2 seconds to 10 minutes"),
    ] {
        s.refused(
            organiser.types(&format!("/ttt tournament {option}")),
            allowed,
        )
        .await;
    }
    let message = organiser
        .types("/ttt tournament starts:2 Days length:1H 30min")
        .await
        .public();
    message.says("For 90 minutes");
    s.refused(
        organiser.types("/ttt tournament"),
        "already has a tournament",
    )
    .await;
    for button in ["Start now", "Cancel"] {
        s.refused(s.ben.clicks(&message, button), "Manage Events")
            .await;
    }
    s.refused(s.ben.clicks(&message, "Leave"), "aren't in")
        .await;
    s.ben.clicks(&message, "Join").await;
    s.refused(s.ben.clicks(&message, "Join"), "already in")
        .await;
    s.refused(organiser.clicks(&message, "Start now"), "two players")
        .await;
    let question = organiser.clicks(&message, "Cancel").await.private();
    assert_eq!(question.offers(), ["Yes, cancel"]);
    s.cleo
        .clicks(&message, "Join")
        .await
        .private()
        .says("You're in");
    organiser
        .clicks(&question, "Yes, cancel")
        .await
        .updated()
        .says("cancelled");
    s.until_says(&message, "It was cancelled").await;
    s.refused(s.cleo.clicks(&message, "Join"), "is over").await;
    s.deny_bot(s.channel(), permission::SEND_MESSAGES);
    s.refused(organiser.types("/ttt tournament"), "**Send Messages**")
        .await;
}

#[tokio::test]
async fn a_full_one_pages_its_standings_and_a_deleted_message_comes_back() {
    let s = Scene::new().await;
    let message = s.admin.types("/ttt tournament").await.public();
    for number in 1..=64 {
        s.user(&format!("player{number}"))
            .clicks(&message, "Join")
            .await
            .private()
            .says("You're in");
    }
    s.refused(s.ada.clicks(&message, "Join"), "room for 64")
        .await;
    s.delete_message(message.id);
    let again = s
        .until_posted(s.channel(), |it| it.content.contains("(64 of 64)"))
        .await;
    let page = s.ada.clicks(&again, "Standings").await.private();
    page.says("** player17 ").lacks("player33");
    s.ada
        .clicks(&page, "Next")
        .await
        .updated()
        .says("** player48 ");
}

#[tokio::test]
async fn a_player_is_in_one_running_tournament_and_cancel_reset_or_deletion_ends_one() {
    let s = Scene::new().await;
    let Scene {
        ada, ben, admin, ..
    } = &s;
    let first = s.tournament("", &[ada, ben]).await;
    let board = s.next_board(ada, &first).await;
    let elsewhere = s.new_channel(s.channel());
    let [ada_there, cleo, dev] =
        [ada, &s.cleo, &s.user("dev")].map(|one| one.in_channel(elsewhere));
    let second = s.tournament("", &[&cleo, &dev, &ada_there]).await;
    let other_board = s.next_board(&cleo, &second).await;
    let told = s
        .until_posted(elsewhere, |it| it.content.contains("without you"))
        .await;
    assert_eq!(told.notified, [ada.id]);
    s.until_says(&second, "playing in another tournament: ada")
        .await;
    s.refused(ada.clicks(&second, "Join"), "Leave that one first")
        .await;

    s.cancel(&first).await;
    s.until_says(&board, "Called off").await;
    ada.clicks(&second, "Join")
        .await
        .private()
        .says("You're in");
    let question = admin.types("/ttt-admin reset").await.private();
    admin.clicks(&question, "Clear all records").await;
    s.until_says(&other_board, "Called off").await;
    s.until_says(&second, "cancelled").await;

    s.tournament("weekly:True", &[&cleo, &dev]).await;
    s.delete_channel(elsewhere);
    s.database
        .until_none("SELECT id FROM tournaments WHERE stage < 2")
        .await;
    s.database
        .until_none("SELECT id FROM games WHERE stage = 0")
        .await;
    assert!(
        s.messages(s.channel())
            .iter()
            .all(|it| !it.content.contains("Congratulations"))
    );
}

#[tokio::test]
async fn a_forgotten_player_is_withdrawn_and_leaves_no_id() {
    let s = Scene::new().await;
    let Scene { ada, ben, .. } = &s;
    let message = s.tournament("format:knockout", &[ada, ben]).await;
    s.win(ada, ben, &s.next_board(ada, &message).await).await;
    let question = ada.types("/ttt forget-me").await.private();
    ada.clicks(&question, "Delete my data").await.updated();
    assert_eq!(s.until_crowned(s.channel()).await.notified, [ben.id]);
    s.until_cleared_up().await;
    assert!(!s.database.dump().await.contains(&ada.id.to_string()));
}

#[tokio::test]
async fn one_that_cannot_be_read_does_not_hold_its_channel() {
    let mut s = Scene::new().await;
    let message = s.admin.types("/ttt tournament").await.public();
    s.bot.kill().await;
    s.database.run("UPDATE tournaments SET state = '{'").await;
    s.bot.restart().await;
    s.refused(s.ada.clicks(&message, "Join"), "is over").await;
    s.admin.types("/ttt tournament").await.public();
}

#[tokio::test]
async fn a_table_is_archived_only_once_its_earlier_boards_have_caught_up_too() {
    let s = Scene::new().await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    let first = s.next_board(&s.ada, &message).await;
    let first = s.play(&first, "1 4").await;
    // The first board's end cannot be shown, while the second game is played out.
    s.inject(|call| {
        let shows_it = call.is_edit() && call.body.to_string().contains("resigned");
        shows_it.then_some(Fault::ServerError)
    });
    s.ben.types("/ttt resign").await.private();
    s.win(&s.ada, &s.ben, &s.next_board(&s.ada, &first).await)
        .await;
    s.until_crowned(s.channel()).await;
    let untried = "SELECT key FROM tictactoe_jobs WHERE kind = 'archive-table' AND attempts = 0";
    s.database.until_none(untried).await;
    s.heal();
    s.until_cleared_up().await;
    s.message(first.id).says("resigned");
    assert!(s.requests().iter().all(|call| call.status != 400));
}

#[tokio::test]
async fn a_thread_that_is_made_as_its_tournament_is_cancelled_is_archived() {
    let s = Scene::new().await;
    let slow = Fault::LateAnswer(Duration::from_secs(2));
    s.inject_once(|call| call.path.ends_with("/threads"), slow);
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    eventually("a thread", || !s.threads(s.channel()).is_empty()).await;
    s.cancel(&message).await;
    eventually("its archiving", || s.threads(s.channel())[0].is_archived).await;
}

#[tokio::test]
async fn a_message_that_is_posted_again_unseen_is_brought_up_to_date() {
    let mut s = Scene::new().await;
    let message = s.admin.types("/ttt tournament").await.public();
    s.inject(|call| {
        call.path
            .ends_with("/messages")
            .then_some(Fault::LoseAnswer)
    });
    s.ada.clicks(&message, "Join").await.private();
    s.delete_message(message.id);
    s.refused(s.admin.types("/ttt tournament"), "already has")
        .await;
    let is_newer = |it: &Message| it.id > message.id && it.button("Join").is_some();
    let again = s.until_posted(s.channel(), is_newer).await;
    s.ben.clicks(&again, "Join").await.private();
    s.bot.kill().await;
    s.heal();
    s.bot.restart().await;
    s.until_says(&again, "ben").await;
}
