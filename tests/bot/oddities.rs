//! What Discord sends that serenity cannot read, and what its lists leave out.

use serde_json::{Value, json};

use crate::prizes::{STAR, with_a_badge};
use crate::scene::{Scene, WIN};
use fake::Database;
use fake::{BOT_ROLE, Discord, Role, eventually};

#[tokio::test]
async fn an_odd_avatar_decoration_costs_no_command_click_reaction_or_lookup() {
    let mut s = Scene::new().await;
    s.ben = s.ben.with_avatar_decoration();
    s.update(&s.ben);
    s.beats(&s.ada, &s.ben).await.says("Congratulations");
    s.bot
        .until_logged("member.user.avatar_decoration_data.sku_id")
        .await;
    assert!(!s.bot.log().contains(&s.ben.id.to_string()));
    s.ben.types("/ttt leaderboard").await.public().says("ben");
    assert!(!s.bot.log().contains("could not"));

    let board = s
        .game_of(&s.ben, &s.ada, "first:me controls:reactions")
        .await;
    s.ben.reacts(&board, "5");
    s.until_shows(&board, "... .X. ...").await;
    let in_dm = s.ben.in_channel(s.bot_dm());
    in_dm.types("/ttt together").await.public();
}

#[tokio::test]
async fn no_field_that_the_game_does_not_use_costs_a_click() {
    let s = Scene::new().await;
    s.edit_interactions(|interaction| {
        for unused in ["version", "entitlements", "attachment_size_limit"] {
            interaction.as_object_mut().unwrap().remove(unused);
        }
        interaction["member"]["joined_at"] = "long ago".into();
        interaction["member"]["user"]["avatar"] = 7.into();
        interaction["channel"]["name"] = json!({});
        if interaction["message"].is_object() {
            interaction["message"]["mentions"] = json!([{ "id": null }]);
            interaction["message"]["components"] = Value::Null;
        }
    });
    s.play(&s.game("").await, WIN).await.says("Congratulations");
    let channel = s.channel().id.to_string();
    s.set("channels", &[&channel]).await.says(&channel);
    assert_eq!(s.ada.autocompletes("/ttt move cell:").await.choices, []);
}

#[tokio::test]
async fn a_channel_or_role_is_taken_for_deleted_only_when_discord_says_so() {
    let mut s = Scene::new().await;
    let (odd, doomed) = (s.new_channel(s.channel()), s.new_channel(s.channel()));
    s.move_far_down(odd);
    let ids = [odd, doomed].map(|channel| channel.id.to_string());
    s.set("channels", &[&ids[0], &ids[1]]).await;
    s.set("results", &[&ids[0]]).await;
    let everyone = s.channel().server.unwrap().to_string();
    s.add_role(s.channel(), Role::badge(717_171, "players"));
    s.set("roles", &["717171", &everyone]).await;

    s.bot.kill().await;
    s.delete_channel(doomed);
    s.delete_role(s.channel(), 717_171);
    s.bot.restart().await;
    let has = |id: &str| format!("SELECT id FROM servers WHERE settings LIKE '%{id}%'");
    // Roles are asked about last.
    s.database.until_none(&has("717171")).await;
    let settings = s.admin.types("/ttt-admin settings").await.private();
    assert_eq!(settings.lacks(&ids[1]).content.matches(&ids[0]).count(), 2);

    s.game_of(&s.ada.in_channel(odd), &s.ben, "").await;
    s.delete_channel(odd);
    s.database.until_none(&has(&ids[0])).await;
    s.until_every_game_is_over().await;
}

#[tokio::test]
async fn a_server_with_an_odd_role_keeps_its_settings_its_language_and_its_hidden_channels() {
    let mut s = with_a_badge().await;
    let channel = s.channel().id.to_string();
    s.set("channels", &[&channel]).await;
    s.set("roles", &[&STAR.to_string()]).await;
    s.bot.kill().await;
    s.change_role(s.channel(), BOT_ROLE, |role| role.position = 99_999);
    s.set_server_locale(s.channel(), "en-US");
    s.bot.restart().await;
    s.bot.until_logged("kind=\"GUILD_CREATE\"").await;
    let settings = s
        .admin
        .types("/ttt-admin settings champion:star")
        .await
        .private();
    assert_eq!(settings.says(&channel).content.matches("<@&71>").count(), 2);
    let ada = s.ada.with_role(STAR).speaking("de");
    ada.types("/ttt together").await.public().says("Your turn");
    s.new_hidden_channel(s.channel());
    s.refused(s.admin.types("/ttt tournament prize:star"), "can't check")
        .await;
}

#[tokio::test]
async fn a_role_is_not_taken_on_trust_where_the_only_hidden_channel_is_an_odd_one() {
    let mut s = with_a_badge().await;
    s.move_far_down(s.new_hidden_channel(s.channel()));
    s.bot.restart().await;
    s.refused(s.admin.types("/ttt tournament prize:star"), "can't check")
        .await;
}

#[tokio::test]
async fn the_applications_other_commands_are_neither_deleted_nor_answered() {
    let discord = Discord::start().await;
    discord.add_command("ping");
    let before = discord.commands();
    let mut s = Scene::on(discord, Database::fresh().await, &[]).await;
    s.bot.until_logged("the commands are registered").await;
    s.bot.restart().await;
    eventually("both registrations", || {
        s.bot.log().matches("the commands are registered").count() == 2
    })
    .await;
    assert_eq!((s.commands().len(), &s.commands()[0]), (4, &before[0]));
    assert!(!s.ada.types("/ping").await.answered);
}
