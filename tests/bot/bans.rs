//! Discord bans the bot's address, and so answers every request with a bare 429.

use std::time::Duration;

use futures_util::future::join_all;

use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, WIN, launch, outlast};
use fake::Database;
use fake::{Discord, Fault, Request, eventually};

fn ban(seconds: u64) -> Fault {
    Fault::Ban {
        retry_after: Some(Duration::from_secs(seconds)),
    }
}

fn refused(discord: &Discord) -> Vec<Request> {
    let mut requests = discord.requests();
    requests.retain(|request| request.status == 429);
    requests
}

#[tokio::test]
async fn nothing_more_is_sent_while_a_ban_lasts() {
    for fault in [ban(3600), Fault::Ban { retry_after: None }] {
        let s = Scene::with(&[METRICS]).await;
        let board = s.game("").await;
        s.inject(move |_| Some(fault));
        drop(s.ada.clicks(&board, "5"));
        s.bot
            .until_logged("has banned this machine's address")
            .await;
        join_all((0..20).map(|_| s.ben.clicks(&board, "1"))).await;
        until_served(&s.bot, "/healthz", 503, "banned").await;
        assert_eq!(refused(&s).len(), 1);
    }
}

#[tokio::test]
async fn no_one_loses_on_time_in_a_ban_and_the_board_catches_up_at_its_end() {
    let s = Scene::with(&[("TTT_GAME__MOVE_TIMEOUT", "4s")]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.inject(|_| Some(ban(2)));
    drop(s.ada.clicks(&board, "2"));
    outlast(&board).await;
    s.heal();
    s.bot
        .until_logged("the ban of this machine's address has ended")
        .await;
    let board = s.until_shows(&board, "XX. O.. ...").await;
    s.play(board.says("Your turn"), "5 3")
        .await
        .says("made a line");
}

#[tokio::test]
async fn a_start_waits_for_a_bans_end_and_doctor_names_it() {
    let (discord, database) = (Discord::start().await, Database::fresh().await);
    discord.inject(|_| Some(ban(2)));
    let mut doctor = launch(&discord, &database, &[]).arg("doctor").spawn();
    assert!(!doctor.exit().await.success());
    assert!(doctor.log().contains("FAIL  Discord: Discord has banned"));

    let mut bot = launch(&discord, &database, &[]).spawn();
    eventually("a second try", || refused(&discord).len() >= 3).await;
    discord.heal();
    bot.until_ready().await;
    let tries = refused(&discord);
    assert!(tries[2].at - tries[1].at >= Duration::from_secs(2));
    let s = Scene::around(discord, database, bot);
    s.play(&s.game("").await, WIN).await.says("Congratulations");
}

#[tokio::test]
async fn the_same_refusal_of_the_gateways_address_alone_is_no_ban() {
    let s = Scene::new().await;
    s.inject_once(|request| request.path == "/gateway/bot", ban(1));
    s.close_gateway(4009);
    eventually("a new login", || s.identifies().len() == 2).await;
    assert_eq!(refused(&s).len(), 1);
    assert!(!s.bot.log().contains("banned"));
}

#[tokio::test]
async fn a_ban_is_named_when_it_is_a_new_login_that_meets_it() {
    let s = Scene::new().await;
    s.inject(|_| Some(ban(2)));
    s.close_gateway(4009);
    s.bot
        .until_logged("has banned this machine's address")
        .await;
    s.heal();
    eventually("a new login", || s.identifies().len() == 2).await;
}

#[tokio::test]
async fn the_call_that_meets_a_ban_is_made_after_it() {
    let s = Scene::new().await;
    s.inject_once(|request| request.path.starts_with("/webhooks"), ban(1));
    // This waits for the notice of who starts.
    s.game("").await;
    assert_eq!(refused(&s).len(), 1);
}
