//! The ways in which the gateway closes, fails or stalls. After each, the same game goes on.

use std::time::Duration;

use crate::clocks::SHORT_MOVES;
use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, launch, outlast};
use fake::Database;
use fake::{Dial, Discord, eventually, poll};

/// Has something befall the connection in mid-game. Returns the logins that it cost.
async fn survives(mishap: impl FnOnce(&Discord)) -> usize {
    let s = Scene::with(&[METRICS]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    mishap(&s);
    assert!(poll(Duration::from_secs(60), || s.connections() == 2).await);
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.play(&board, "2 5 3").await.says("Congratulations");
    s.identifies().len() - 1
}

#[tokio::test]
async fn a_session_that_can_be_resumed_costs_no_login() {
    for code in [1001, 4000, 4001, 4002, 4005, 4008] {
        assert_eq!(
            survives(|discord| discord.close_gateway(code)).await,
            0,
            "{code}"
        );
    }
    assert_eq!(survives(|discord| discord.ask_to_reconnect(true)).await, 0);
}

#[tokio::test]
async fn a_session_that_is_over_costs_one_login() {
    let closed = |code| survives(move |discord| discord.close_gateway(code));
    let invalid = survives(|discord| discord.ask_to_reconnect(false));
    let logins = tokio::join!(closed(4003), closed(4007), closed(4009), invalid);
    assert_eq!(logins, (1, 1, 1, 1));
}

#[tokio::test]
async fn a_redial_that_fails_or_stalls_is_made_again() {
    let redial = |dial| {
        survives(move |discord| {
            discord.fail_dials(&[dial]);
            discord.drop_gateway();
        })
    };
    let (failed, stalled) = tokio::join!(redial(Dial::BadGateway), redial(Dial::Stall));
    assert!(failed <= 1 && stalled <= 1);
}

#[tokio::test]
async fn a_first_dial_that_stalls_is_reported_and_made_again() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.fail_dials(&[Dial::Stall]);
    let bot = launch(&discord, &database, &[METRICS]).spawn();
    until_served(&bot, "/healthz", 503, "shard").await;
    assert!(poll(Duration::from_secs(60), || discord.connections() == 1).await);
    bot.until_logged("the gateway cannot be reached").await;
    until_served(&bot, "/healthz", 200, "ok").await;
}

#[tokio::test]
async fn health_waits_for_a_slow_ready() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    discord.delay_ready(Duration::from_secs(6));
    let bot = launch(&discord, &database, &[METRICS]).spawn();
    assert!(poll(Duration::from_secs(20), || discord.connections() == 1).await);
    until_served(&bot, "/healthz", 503, "shard").await;
    until_served(&bot, "/healthz", 200, "ok").await;
    assert_eq!(discord.identifies().len(), 1);
}

#[tokio::test]
async fn no_one_loses_on_time_while_their_server_is_unavailable() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.make_unavailable(s.channel());
    let elsewhere = s
        .game_of(&s.ada.in_channel(s.new_server()), &s.ben, "")
        .await;
    s.until_says(&elsewhere, "time ran out").await;
    s.rejoin_server(s.channel());
    s.play(&board, "2 5 3").await.says("Congratulations");
}

#[tokio::test]
async fn no_one_loses_on_time_while_discord_refuses_the_token() {
    let s = Scene::with(&[SHORT_MOVES, METRICS]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.expire_tokens();
    s.refuse_token(true);
    until_served(&s.bot, "/healthz", 503, "token").await;
    outlast(&board).await;
    s.refuse_token(false);
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.play(&board, "2 5 3")
        .await
        .says(&format!("**Congratulations**, {}", s.ada.mention()));
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_takes_more() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.advise_shards(2);
    s.close_gateway(4011);
    eventually("a login of one shard in two", || {
        s.identifies().iter().any(|login| login.shards == 2)
    })
    .await;
    s.until_connected(2).await;
    s.play(&board, "2 5 3").await.says("Congratulations");
}
