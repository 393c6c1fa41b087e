//! `tictactoe doctor --rehearse`.

use axum::http::StatusCode;

use crate::doctor::run;
use crate::receiver::{Mood, Receiver};
use crate::scene::{Scene, WIN, launch};
use fake::{Channel, Database, Discord, Fault, Launch, Request, permission};

fn rehearsal(launch: Launch, channel: Channel) -> Launch {
    let launch = launch.arg("doctor").arg("--rehearse");
    launch.arg(channel.id.to_string())
}

/// Returns the lines that say FAIL, of a rehearsal that fails and leaves nothing in the channel.
async fn faults(discord: &Discord, channel: Channel) -> Vec<String> {
    let database = Database::sqlite();
    let (is_well, report) = run(rehearsal(launch(discord, &database, &[]), channel), &[]).await;
    assert!(!is_well, "{report}");
    assert!(discord.messages(channel).is_empty(), "{report}");
    let faults = report.lines().filter_map(|it| it.strip_prefix("FAIL  "));
    faults.map(String::from).collect()
}

fn is_post(request: &Request) -> bool {
    request.method == "POST" && request.path.ends_with("/messages")
}

#[tokio::test]
async fn beside_a_running_bot_it_tries_everything_and_leaves_all_as_it_was() {
    const OWN_EMOJI: (&str, &str) = ("TTT_LOOK__EMOJI", "own");
    let (receiver, s) = Receiver::start_with(Mood::Well, &[OWN_EMOJI]).await;
    s.bot.until_logged("the bot's own emoji").await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.until_messages_are_stored().await;
    s.quiet().await;
    let ids = || Vec::from_iter(s.messages(s.channel()).iter().map(|it| it.id));
    let (before, earlier) = (ids(), s.request_count());

    let doctor = receiver.named_in(launch(&s, &s.database, &[OWN_EMOJI]));
    let link = format!("https://discord.com/channels/1/{}", s.channel().id);
    let (is_well, report) = run(doctor, &["doctor", "--rehearse", &link]).await;
    assert!(is_well, "{report}");
    let boards = "classic misere vanishing 4x4 5x5 ultimate".split(' ');
    let boards = boards.flat_map(|it| [format!("{it} board"), format!("{it} board's edit")]);
    let others = ["ping", "challenge's edit", "reaction", "chart", "tune"];
    for topic in boards.chain(others.map(String::from)) {
        assert!(report.contains(&format!("ok    {topic}: ")), "{report}");
    }
    let posts = Vec::from_iter(s.requests().split_off(earlier).into_iter().filter(is_post));
    assert_eq!(posts.len(), report.matches("it can be posted").count());
    assert!(
        posts
            .iter()
            .any(|it| it.body.to_string().contains(":ttt_x"))
    );
    for post in posts {
        assert_eq!(
            post.body["allowed_mentions"]["users"][0],
            serde_json::Value::Null
        );
    }
    assert_eq!((ids(), s.identifies().len()), (before, 1));
    assert_eq!(receiver.until_got(1).await[0].1["type"], "ping");
    s.play(&board, &WIN[4..]).await.says("Congratulations");
}

#[tokio::test]
async fn each_missing_permission_is_named_in_discords_words_with_its_cure() {
    let discord = Discord::start().await;
    let without = async |denied, first: &str, cure: &str, count: usize| {
        let channel = discord.new_channel(discord.channel());
        discord.deny_bot(channel, denied);
        let faults = faults(&discord, channel).await;
        assert!(
            faults.len() == count && faults[0].starts_with(first) && faults[0].contains(cure),
            "{faults:#?}"
        );
    };
    tokio::join!(
        without(
            permission::VIEW_CHANNEL,
            "channel: Discord answered 403 (50001",
            "can see it",
            1
        ),
        without(
            permission::SEND_MESSAGES,
            "home card: Discord answered 403 (50013: Missing Permissions)",
            "Send Messages",
            13
        ),
        without(
            permission::ADD_REACTIONS,
            "reaction: Discord answered 403",
            "Add Reactions",
            1
        ),
        without(
            permission::READ_MESSAGE_HISTORY,
            "reaction: Discord answered 403",
            "Message History",
            1
        ),
        without(
            permission::ATTACH_FILES,
            "chart: Discord answered 403",
            "Attach Files",
            4
        ),
        without(
            permission::SEND_VOICE_MESSAGES,
            "tune: Discord answered",
            "Voice Messages",
            1
        ),
    );
}

#[tokio::test]
async fn a_lost_channel_a_locked_thread_and_a_refused_edit_are_named() {
    let discord = Discord::start().await;
    let [gone, picky] = [(); 2].map(|()| discord.new_channel(discord.channel()));
    let locked = discord.new_thread(discord.channel());
    discord.delete_channel(gone);
    discord.archive_thread(locked, true);
    let (status, code) = (400, 50035);
    discord.inject_once(|it| it.method == "PATCH", Fault::Refuse { status, code });
    // A post whose answer is lost must be found again, to be deleted.
    let in_picky = picky.id.to_string();
    discord.inject_once(
        move |it| is_post(it) && it.path.contains(&in_picky),
        Fault::LoseAnswer,
    );
    let (gone, locked, picky) = tokio::join!(
        faults(&discord, gone),
        faults(&discord, locked),
        faults(&discord, picky)
    );
    assert!(gone.len() == 1 && gone[0].contains("10003"), "{gone:?}");
    assert!(locked[0].contains("160005"), "{locked:?}");
    assert!(
        picky.len() == 1
            && picky[0]
                .contains("challenge's edit: Discord answered 400 (50035: Refused by the test)"),
        "{picky:?}"
    );
}

#[tokio::test]
async fn it_stops_at_a_message_that_it_cannot_delete_and_a_refused_ping_fails_it() {
    let (receiver, s): (_, Scene) = Receiver::start(Mood::Answers(StatusCode::UNAUTHORIZED)).await;
    s.inject(|it| (it.method == "DELETE").then_some(Fault::ServerError));
    let doctor = receiver.named_in(launch(&s, &s.database, &[]));
    let (is_well, report) = run(rehearsal(doctor, s.channel()), &[]).await;
    let [left] = &s.messages(s.channel())[..] else {
        panic!("{report}");
    };
    assert!(!is_well && report.contains(&format!("Delete message {} by hand", left.id)));
    assert!(report.contains("FAIL  ping: hooks.url did not take it: it answered 401"));

    let (is_well, error) = run(
        launch(&s, &s.database, &[]),
        &["doctor", "--rehearse", "#general"],
    )
    .await;
    assert!(!is_well && error.contains("Copy Link"), "{error}");
}

#[cfg(unix)]
#[tokio::test]
async fn an_interruption_leaves_nothing_behind_even_while_a_post_is_unanswered() {
    use fake::{Signal, eventually};

    let (discord, database) = (Discord::start().await, Database::sqlite());
    let late = Fault::LateAnswer(std::time::Duration::from_secs(2));
    discord.inject(move |request| is_post(request).then_some(late));
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let channel = discord.new_channel(discord.channel());
        let mut doctor = rehearsal(launch(&discord, &database, &[]), channel).spawn();
        eventually("a post", || !discord.messages(channel).is_empty()).await;
        doctor.signal(signal);
        assert_eq!(doctor.exit().await.code(), Some(1));
        assert!(doctor.log().contains("interrupted") && !doctor.log().contains("tune"));
        assert!(discord.messages(channel).is_empty());
    }
}
