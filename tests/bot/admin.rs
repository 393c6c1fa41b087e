//! `/ttt-admin`.

use std::time::Duration;

use crate::scene::{Scene, WIN};
use fake::{Fault, Message, permission};

#[tokio::test]
async fn each_setting_acts_at_once_survives_a_restart_and_stays_in_its_server() {
    let mut s = Scene::new().await;
    let (thread, other_channel, other_server) = (
        s.new_thread(s.channel()),
        s.new_channel(s.channel()),
        s.new_server(),
    );
    s.set("channels", &[&s.channel().id.to_string()]).await;
    s.add_role(s.channel(), fake::Role::badge(77, "players"));
    s.set("roles", &["77"]).await.says("<@&77>");
    s.set("controls", &["reactions"]).await;
    s.set("layout", &["numpad"]).await;
    s.set("challenge-time", &["3600"]).await.says("1 hour");
    s.set("move-time", &["600"]).await;
    s.set("games", &["1"]).await;
    s.set("marks", &["🐱"]).await;
    let [ada, ben] = [&s.ada, &s.ben].map(|player| player.with_role(77).in_channel(thread));
    s.update(&ben);

    for _ in ["at once", "after a restart"] {
        s.refused(
            ada.in_channel(other_channel).types("/ttt solo"),
            &format!("<#{}>", s.channel().id),
        )
        .await;
        s.refused(s.cleo.types("/ttt play"), "<@&77>").await;
        s.refused(ada.types("/ttt play opponent:cleo"), "can't play")
            .await;
        let challenge = ada.types("/ttt play").await.public();
        let expiry: u64 = challenge
            .says("10 minutes")
            .content
            .split(':')
            .rev()
            .nth(1)
            .unwrap()
            .parse()
            .unwrap();
        assert!(expiry > std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() + 3000);
        s.refused(s.cleo.clicks(&challenge, "Accept"), "<@&77>")
            .await;
        s.refused(ben.types("/ttt solo"), "limit is 1").await;
        assert_eq!(
            ben.clicks(&challenge, "Accept")
                .await
                .updated()
                .says("7️⃣8️⃣9️⃣\n4️⃣")
                .says("🐱")
                .offers(),
            ["Resign"]
        );
        ada.types("/ttt resign").await;

        let elsewhere = s
            .cleo
            .in_channel(other_server)
            .types("/ttt together")
            .await
            .public();
        assert_eq!(elsewhere.says("1️⃣2️⃣3️⃣\n4️⃣").says("❌").offers().len(), 10);
        s.bot.restart().await;
    }
    s.set("roles", &[]).await.says("Everyone");
    s.cleo.types("/ttt solo").await.public();
}

#[tokio::test]
async fn a_member_without_manage_server_is_refused_everywhere() {
    let s = Scene::new().await;
    for command in [
        "settings",
        "settings x:🐱",
        "check",
        "reset",
        "end player:ben",
    ] {
        s.refused(
            s.ada.types(&format!("/ttt-admin {command}")),
            "Manage Server",
        )
        .await;
    }
    let (page, question) = (
        s.set("games", &["5"]).await,
        s.admin.types("/ttt-admin reset").await.private(),
    );
    let demoted = s.admin.without_permissions(permission::MANAGE_GUILD);
    s.refused(demoted.selects(&page, 0, &["roles"]), "Manage Server")
        .await;
    s.refused(demoted.selects(&page, 1, &["1"]), "Manage Server")
        .await;
    s.refused(
        demoted.clicks(&question, "Clear all records"),
        "Manage Server",
    )
    .await;
    s.ada
        .with_permissions(permission::ADMINISTRATOR)
        .types("/ttt-admin settings")
        .await
        .private()
        .says("channel:** 5");
}

#[tokio::test]
async fn marks_are_any_two_emoji_and_a_deleted_one_does_not_hide_a_move() {
    let s = Scene::new().await;
    for (marks, why) in [
        ("x:cat!", "can't be a mark"),
        ("x:5️⃣", "can't be a mark"),
        ("x:⭕", "different"),
    ] {
        s.refused(s.admin.types(&format!("/ttt-admin settings {marks}")), why)
            .await;
    }
    for controls in ["buttons", "reactions"] {
        let emoji = s.add_emoji(s.channel(), "blob");
        s.admin
            .types("/ttt-admin settings x::Blob: o::dog:")
            .await
            .private()
            .says(&format!("<:blob:{emoji}> 🐶"));
        s.cleo
            .types("/ttt solo variant:ultimate")
            .await
            .public()
            .lacks("blob");
        let board = s.game(&format!("controls:{controls}")).await;
        s.ada.types("/ttt move cell:1").await;
        let board = s.until_says(&board, &format!("<:blob:{emoji}>2️⃣")).await;
        s.delete_emoji(emoji);
        if controls == "buttons" {
            drop(s.ben.clicks(&board, "2").await.updated())
        } else {
            s.ben.reacts(&board, "2")
        }
        s.until_shows(&board, "XO. ... ...").await;
        s.ada.types("/ttt resign").await;
    }
}

#[tokio::test]
async fn end_calls_off_a_game_and_reset_clears_only_this_servers_records() {
    let s = Scene::new().await;
    let abroad = s.ada.in_channel(s.new_server());
    s.beats(&abroad, &s.ben).await;
    s.beats(&s.ada, &s.ben).await;
    let board = s.play(&s.game("").await, "1 2").await;
    s.admin
        .types("/ttt-admin end player:cleo")
        .await
        .private()
        .says("no game");
    s.admin
        .types("/ttt-admin end player:ben")
        .await
        .private()
        .says("called off");
    s.until_says(&board, "by an admin").await;

    let going_on = s.game("").await;
    let question = s.admin.types("/ttt-admin reset").await.private();
    s.ada.types("/ttt profile").await.public().says("1 win");
    s.admin
        .clicks(&question, "Clear all records")
        .await
        .updated()
        .says("cleared");
    s.ada
        .types("/ttt history")
        .await
        .private()
        .says("No games yet");
    s.ada
        .types("/ttt leaderboard")
        .await
        .public()
        .says("Be the first");
    abroad.types("/ttt profile").await.public().says("1 win");
    s.play(&going_on, WIN).await.says("Congratulations");
}

#[tokio::test]
async fn check_names_what_is_missing_and_what_for() {
    let s = Scene::new().await;
    s.admin
        .types("/ttt-admin check")
        .await
        .private()
        .says("every permission");
    s.deny_bot(
        s.channel(),
        permission::ATTACH_FILES | permission::ADD_REACTIONS,
    );
    s.admin
        .types("/ttt-admin check")
        .await
        .private()
        .says("**Attach Files**, for")
        .says("Add Reactions")
        .lacks("Send");
}

#[tokio::test]
async fn a_tune_needs_a_player_who_asks_and_a_server_that_allows_it() {
    let s = Scene::new().await;
    let tunes_after_a_game = async || {
        s.play(&s.game("").await, WIN).await;
        // A game is done with once its end has been shown and its tune sent.
        s.database
            .until_none("SELECT id FROM games WHERE stage < 2")
            .await;
        let mut tunes = s.messages(s.channel());
        tunes.retain(|message| !message.files.is_empty());
        let kind = |tune: &Message| (tune.is_voice, tune.files[0].name.clone());
        tunes.iter().map(kind).collect::<Vec<_>>()
    };
    assert_eq!(tunes_after_a_game().await, []);
    s.ben.types("/ttt preferences sounds:true").await;
    let voice = (true, "tune.ogg".to_owned());
    assert_eq!(tunes_after_a_game().await, std::slice::from_ref(&voice));
    s.deny_bot(s.channel(), permission::SEND_VOICE_MESSAGES);
    let both = [voice, (false, "win.wav".into())];
    assert_eq!(tunes_after_a_game().await, both);
    s.set("sounds", &["false"]).await;
    assert_eq!(tunes_after_a_game().await, both);
}

#[tokio::test]
async fn two_quick_changes_of_marks_both_stay() {
    let s = Scene::new().await;
    // A mark that is given by name waits for the server's emoji, and so is overtaken.
    let delay = Fault::Delay(Duration::from_millis(300));
    s.inject_once(|request| request.path.ends_with("/emojis"), delay);
    for (mark, others_form) in [("x", "🔵"), ("o", "❎")] {
        let line = format!("/ttt-admin settings {mark}:{others_form}");
        s.refused(s.admin.types(&line), "for the other side").await;
    }
    let by_name = s.admin.types("/ttt-admin settings x::cat:");
    s.admin.types("/ttt-admin settings o:🐶").await.private();
    by_name.await.private().says("🐱 🐶");
}

#[tokio::test]
async fn check_knows_voice_chats_and_private_threads() {
    let s = Scene::new().await;
    let check = async |channel| {
        s.admin
            .in_channel(channel)
            .types("/ttt-admin check")
            .await
            .private()
    };
    let (voice, thread) = (s.new_voice_chat(s.channel()), s.new_thread(s.channel()));
    check(voice).await.says("every permission");
    s.deny_bot(voice, permission::CONNECT);
    check(voice).await.says("**Connect**");
    s.make_private(thread, false);
    check(thread).await.says("mention me here");
    s.make_private(thread, true);
    check(thread).await.says("every permission");
}

#[tokio::test]
async fn a_deleted_channel_or_role_leaves_the_settings_and_opens_nothing_up() {
    let mut s = Scene::new().await;
    let [first, second] = [(); 2].map(|()| s.new_channel(s.channel()));
    let ids = [first, second].map(|channel| channel.id.to_string());
    s.set("channels", &[&ids[0], &ids[1]]).await;
    s.add_role(s.channel(), fake::Role::badge(77, "players"));
    s.set("roles", &["77"]).await;

    s.delete_channel(first);
    s.delete_role(s.channel(), 77);
    let stale = format!(
        "SELECT id FROM servers WHERE settings LIKE '%{}%' OR settings LIKE '%[77]%'",
        ids[0]
    );
    s.database.until_none(&stale).await;
    s.refused(s.ada.types("/ttt solo"), &ids[1])
        .await
        .lacks(&ids[0]);
    s.refused(
        s.ada.in_channel(second).types("/ttt solo"),
        "have been deleted",
    )
    .await;

    s.bot.kill().await;
    s.delete_channel(second);
    s.bot.restart().await;
    s.database
        .until_none(&stale.replace(&ids[0], &ids[1]))
        .await;
    s.refused(s.ada.types("/ttt solo"), "have been deleted")
        .await;
    s.admin
        .types("/ttt-admin settings")
        .await
        .private()
        .says("**Channels:** None")
        .says("**Roles:** None");
}
