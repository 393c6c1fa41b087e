//! The ways in which the gateway closes, fails or stalls. After each, the same game goes on.

use std::time::Duration;

use crate::clocks::SHORT_MOVES;
use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, WIN, launch, outlast};
use crate::tls::Authority;
use fake::Database;
use fake::{Dial, Discord, Fault, eventually, poll};
use serde_json::Value;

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

#[tokio::test]
async fn a_session_is_resumed_at_the_address_that_ready_gave() {
    let s = Scene::new().await;
    s.bot.until_logged("connected to Discord").await;
    s.close_gateway(4000);
    eventually("a resume", || s.connections() == 2).await;
    assert_eq!((s.resume_dials(), s.identifies().len()), (1, 1));
}

#[tokio::test]
async fn a_refusal_to_name_the_gateway_keeps_no_shard_off() {
    let retry_after = Duration::from_hours(1);
    let logs_in = |fault| {
        survives(move |discord| {
            discord.inject(move |call| (call.path == "/gateway/bot").then_some(fault));
            discord.close_gateway(4009);
        })
    };
    let logins = tokio::join!(
        logs_in(Fault::Ban {
            retry_after: Some(retry_after)
        }),
        logs_in(Fault::RateLimit {
            retry_after,
            global: false
        }),
        logs_in(Fault::ServerError),
    );
    assert_eq!(logins, (1, 1, 1));
}

#[tokio::test]
async fn a_start_outlasts_a_limit_on_asking_for_the_gateway() {
    let (discord, mut refusals) = (Discord::start().await, 0..6);
    let limit = Fault::RateLimit {
        retry_after: Duration::from_millis(200),
        global: false,
    };
    discord.inject(move |call| {
        (call.path == "/gateway/bot" && refusals.next().is_some()).then_some(limit)
    });
    let s = Scene::on(discord, Database::fresh().await, &[]).await;
    s.game("").await;
}

#[tokio::test]
async fn logins_arrive_five_seconds_apart_though_the_first_dial_is_slow() {
    let discord = Discord::start().await;
    discord.advise_shards(2);
    discord.fail_dials(&[Dial::Slow(Duration::from_secs(2))]);
    let s = Scene::on(discord, Database::fresh().await, &[]).await;
    s.until_connected(2).await;
    let at = s.identified_at();
    assert!(at[1] - at[0] >= Duration::from_secs(5), "{at:?}");
}

#[tokio::test]
async fn a_certificate_that_is_not_trusted_is_named_in_the_log_and_by_doctor() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    discord.name_gateway(&format!("wss://{}", listener.local_addr().unwrap()));
    let acceptor = Authority::new().acceptor("127.0.0.1");
    tokio::spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            assert!(acceptor.accept(stream).await.is_err());
        }
    });
    let bot = launch(&discord, &database, &[]).spawn();
    bot.until_logged("could not dial the gateway").await;
    bot.until_logged("UnknownIssuer").await;
    crate::doctor::finds(launch(&discord, &database, &[]), "UnknownIssuer").await;
}

#[tokio::test]
async fn a_ready_with_an_odd_part_is_read_and_one_that_cannot_be_is_logged() {
    let discord = Discord::start().await;
    discord.edit_ready(|ready| ready["application"]["flags"] = Value::Null);
    let s = Scene::on(discord, Database::fresh().await, &[METRICS]).await;
    s.bot.until_logged("application.flags").await;
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.play(&s.game("").await, WIN).await.says("Congratulations");

    s.edit_ready(|ready| ready["user"]["id"] = "none".into());
    s.drop_gateway();
    s.bot
        .until_logged("could not read an event kind=\"READY\"")
        .await;
    until_served(&s.bot, "/healthz", 503, "shard").await;
}

/// Has Discord say that the day's new commands are used up.
pub fn refuse_the_commands(discord: &Discord) {
    let refusal = Fault::Refuse {
        status: 400,
        code: 30034,
    };
    discord.inject(move |call| call.path.ends_with("/commands").then_some(refusal));
}

#[tokio::test]
async fn health_says_when_discord_has_refused_the_commands() {
    let (discord, database) = (Discord::start().await, Database::sqlite());
    refuse_the_commands(&discord);
    let bot = launch(&discord, &database, &[METRICS]).spawn();
    until_served(&bot, "/healthz", 503, "refused the commands").await;
}
