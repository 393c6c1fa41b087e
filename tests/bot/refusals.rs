//! What Discord leaves out, and what it refuses.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::Value;

use crate::scene::Scene;
use fake::Database;
use fake::{Discord, eventually, permission};

pub fn leave_out_empty_options(interaction: &mut Value) {
    if let Some(Value::Object(subcommand)) = interaction.pointer_mut("/data/options/0") {
        subcommand.retain(|key, value| key != "options" || value.get(0).is_some());
    }
}

#[tokio::test]
async fn every_interaction_with_an_id_and_a_token_is_answered() {
    let s = Scene::new().await;
    s.edit_interactions(leave_out_empty_options);
    let challenge = s.ada.types("/ttt play").await.public();
    let damages: [fn(&mut Value); 3] = [
        |interaction| interaction["type"] = 99.into(),
        |interaction| interaction["data"] = Value::Null,
        |interaction| _ = interaction.as_object_mut().unwrap().remove("channel_id"),
    ];
    for damage in damages {
        s.edit_interactions(damage);
        let typed = s.ben.types("/ttt help").await.private();
        s.refused(s.ben.clicks(&challenge, "Accept"), &typed.content)
            .await
            .lacks("/ttt solo");
    }
}

#[tokio::test]
async fn a_click_in_an_archived_thread_is_answered_and_its_move_shown() {
    let s = Scene::new().await;
    let thread = s.new_thread(s.channel());
    let board = s
        .game_of(&s.ada.in_channel(thread), &s.ben, "first:me")
        .await;
    s.archive_thread(thread, false);
    s.refused(s.ada.clicks(&board, "5"), "still counts").await;
    s.until_posted(thread, |board| board.grid() == "... .X. ...")
        .await;
}

#[tokio::test]
async fn a_final_board_that_automod_blocks_gets_a_plain_answer() {
    let s = Scene::new().await;
    let ada = s.ada.in_channel(s.foreign_server());
    let board = s
        .play(&s.game_of(&ada, &s.ben, "first:me").await, "1 4 2 5")
        .await;
    s.block_word("Congratulations");
    s.refused(ada.clicks(&board, "3"), "still counts").await;
    ada.types("/ttt history").await.private().says("Won · ben");
}

#[tokio::test]
async fn a_mark_that_discord_does_not_know_gives_way_to_the_usual_ones() {
    let s = Scene::new().await;
    s.admin
        .types("/ttt-admin settings o:🫪")
        .await
        .private()
        .says("🫪");
    let board = s.play(&s.game("").await, "1 4").await;
    assert_eq!(board.lacks("🫪").grid(), "X.. O.. ...");
}

#[tokio::test]
async fn a_private_message_never_becomes_the_board_of_two_players() {
    let s = Scene::new().await;
    let place = s.foreign_server();
    let board = s
        .game_of(&s.ada.in_channel(place), &s.ben, "first:me")
        .await;
    let ben = s
        .ben
        .in_channel(place)
        .without_permissions(permission::USE_EXTERNAL_APPS);
    s.refused(ben.types("/ttt board"), "to you alone").await;
    assert_eq!(s.play(&board, "5").await.grid(), "... .X. ...");
}

#[tokio::test]
async fn a_game_in_a_server_with_the_commands_but_no_bot_outlasts_a_restart() {
    let mut s = Scene::new().await;
    let ada = s
        .ada
        .in_channel(s.server_without_bot())
        .without_permissions(permission::USE_EXTERNAL_APPS);
    let board = s
        .play(&s.game_of(&ada, &s.ben, "first:me").await, "1 4")
        .await;
    s.bot.restart().await;
    s.play(&board, "2 5 3").await.says("Congratulations");
    assert!(
        s.requests()
            .iter()
            .all(|call| !call.path.starts_with("/channels"))
    );
}

#[tokio::test]
async fn a_server_that_took_the_bot_back_while_it_was_down_keeps_its_records() {
    let mut s = Scene::new().await;
    s.beats(&s.ada, &s.ben).await;
    s.remove_from_server(s.channel());
    s.database
        .until_none("SELECT id FROM servers WHERE left_at = 0")
        .await;
    s.bot.kill().await;
    s.database.run("UPDATE servers SET left_at = 1").await;
    s.rejoin_server(s.channel());
    s.bot.restart().await;
    s.database
        .until_none("SELECT id FROM servers WHERE left_at > 0")
        .await;
    s.ada.types("/ttt profile").await.public().says("1 win");
}

#[tokio::test]
async fn an_entry_point_command_is_kept_and_user_install_stays_on() {
    let discord = Discord::start().await;
    discord.enable_activities();
    let s = Scene::on(discord, Database::fresh().await, &[]).await;
    s.bot.until_logged("the commands are registered").await;
    assert!(
        s.commands()
            .iter()
            .any(|command| command["name"] == "launch")
    );
    s.ada
        .in_channel(s.group_dm())
        .types("/ttt solo")
        .await
        .public();
}

#[tokio::test]
async fn a_refusal_is_logged_with_its_details() {
    let s = Scene::new().await;
    s.admin.types("/ttt-admin settings x:🫪").await;
    s.ada.clicks(&s.game("").await, "5").await.updated();
    s.bot.until_logged("Invalid emoji 🫪").await;
}

#[tokio::test]
async fn a_busy_channel_keeps_to_its_rate_limit() {
    let s = Scene::new().await;
    let hosts: Vec<_> = (0..25).map(|host| s.user(&format!("host{host}"))).collect();
    let start = async |host: &fake::User| host.types("/ttt together").await.public();
    let boards = join_all(hosts.iter().map(start)).await;
    s.expire_tokens();
    s.limit_channels(5, Duration::from_millis(500));
    join_all(hosts.iter().map(|host| host.types("/ttt move cell:5"))).await;
    eventually("every board", || {
        boards
            .iter()
            .all(|board| s.message(board.id).grid().contains('X'))
    })
    .await;
    assert!(s.requests().iter().all(|call| call.status != 429));
}

#[tokio::test]
async fn reactions_work_in_the_bots_own_dm() {
    let s = Scene::new().await;
    let ada = s.ada.in_channel(s.bot_dm());
    let board = ada
        .types("/ttt solo first:me controls:reactions")
        .await
        .public();
    s.until(board.id, |board| board.bot_reactions().len() == 9)
        .await;
    ada.reacts(&board, "5");
    s.until(board.id, |board| board.grid().chars().nth(5) == Some('X'))
        .await;
}
