//! The gateway drops, or the database fails, while the process runs on.

use std::time::Duration;

use futures_util::future::join_all;

use crate::clocks::SHORT_MOVES;
use crate::hosting::{METRICS, until_served};
use crate::scene::{Scene, outlast};
use fake::Database;
use fake::{Discord, Fault, eventually, poll};

#[tokio::test]
async fn no_one_loses_on_time_while_the_gateway_is_away() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.refuse_gateway(true);
    s.drop_gateway();
    outlast(&board).await;
    s.refuse_gateway(false);
    s.until_connected(1).await;
    s.play(&board, "2 5 3")
        .await
        .says(&format!("**Congratulations**, {}", s.ada.mention()));
}

/// The connection dies without closing, and the games are still there once `cure` has brought about a new one.
async fn outlast_a_silent_connection(heartbeat_seconds: u64, cure: impl AsyncFnOnce(&Scene)) {
    let discord = Discord::start().await;
    discord.set_heartbeat_interval(Duration::from_secs(heartbeat_seconds));
    let s = Scene::on(discord, Database::fresh().await, &[SHORT_MOVES]).await;
    // Two answered heartbeats tell the bot that it can expect answers.
    eventually("two heartbeats", || s.heartbeats() > 1).await;
    let (board, unmoved) = (
        s.play(&s.game("").await, "1 4").await,
        s.game_of(&s.cleo, &s.admin, "").await,
    );
    s.mute_gateway();
    cure(&s).await;
    s.until_connected(1).await;
    s.play_as([&s.cleo, &s.admin], &unmoved, "5").await;
    s.play(&board, "2 5 3")
        .await
        .says(&format!("**Congratulations**, {}", s.ada.mention()));
}

async fn until_logged_in_again(s: &Scene) {
    assert!(poll(Duration::from_secs(90), || s.identifies().len() == 2).await);
}

#[tokio::test]
async fn no_one_loses_on_time_before_a_silent_connection_is_reset() {
    let reset = async |s: &Scene| {
        outlast(
            s.messages(s.channel())
                .iter()
                .rfind(|board| !board.grid().is_empty())
                .unwrap(),
        )
        .await;
        s.drop_gateway();
    };
    outlast_a_silent_connection(41, reset).await;
}

#[tokio::test]
async fn no_one_loses_on_time_before_a_heartbeat_is_missed() {
    outlast_a_silent_connection(3, until_logged_in_again).await;
}

#[tokio::test]
async fn a_silent_connection_that_serenity_does_not_notice_is_replaced() {
    outlast_a_silent_connection(3600, until_logged_in_again).await;
}

async fn a_turn_s_time_runs_only_once_the_board_shows_it(fault: Fault) {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    s.expire_tokens();
    s.inject(move |request| request.path.starts_with("/channels").then_some(fault));
    s.ada.types("/ttt move cell:2").await.private();
    outlast(&board).await;
    s.heal();
    let board = s.until_shows(&board, "XX. O.. ...").await;
    s.until_posted(s.channel(), |reminder| reminder.content.contains('⏰'))
        .await;
    s.until_says(
        &s.play(&board, "5").await,
        &format!("{} ran out of time", s.ada.mention()),
    )
    .await;
}

#[tokio::test]
async fn no_one_loses_on_time_while_discord_fails_to_show_their_turn() {
    a_turn_s_time_runs_only_once_the_board_shows_it(Fault::ServerError).await;
}

#[tokio::test]
async fn no_one_loses_on_time_while_a_rate_limit_hides_their_turn() {
    let limit = Fault::RateLimit {
        retry_after: Duration::from_secs(5),
        global: true,
    };
    a_turn_s_time_runs_only_once_the_board_shows_it(limit).await;
}

#[tokio::test]
async fn while_the_database_fails_moves_are_refused_and_the_clock_waits() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    let recovery = s.database.fail().await;
    s.refused(s.ada.clicks(&board, "9"), "Sorry").await;
    s.refused(s.cleo.types("/ttt play"), "Sorry").await;
    outlast(&board).await;
    assert_eq!(s.message(board.id).grid(), "X.. O.. ...");
    recovery.await;
    s.bot.until_logged("the database is back").await;
    s.play(&board, "2 5 3")
        .await
        .says(&format!("**Congratulations**, {}", s.ada.mention()));
    s.cleo.types("/ttt play").await.public();
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_brief_outage_leaves_no_dead_connections_to_refuse_later_moves() {
    let s = Scene::on(Discord::start().await, Database::postgres().await, &[]).await;
    let players: Vec<_> = (0..16)
        .map(|player| s.user(&format!("player{player}")))
        .collect();
    let boards = join_all(
        players
            .iter()
            .map(|player| async { player.types("/ttt together").await.public() }),
    )
    .await;
    let recovery = s.database.fail().await;
    s.bot.until_logged("the database is down").await;
    recovery.await;
    s.bot.until_logged("the database is back").await;
    for (player, board) in players.iter().zip(boards) {
        assert_eq!(
            player.clicks(&board, "5").await.updated().grid(),
            "... .X. ..."
        );
    }
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn play_resumes_once_a_read_only_postgresql_takes_writes_again() {
    let s = Scene::on(
        Discord::start().await,
        Database::postgres().await,
        &[METRICS],
    )
    .await;
    let board = s.game("").await;
    let name = s
        .database
        .rows("SELECT current_database()::text")
        .await
        .remove(0);
    let set = |value| {
        format!(
            "SET default_transaction_read_only = off; COMMIT; ALTER DATABASE {name} SET default_transaction_read_only = {value}"
        )
    };
    s.database.run(&set("on")).await;
    s.database.run("SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() AND pid NOT IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')").await;
    s.bot.until_logged("a server that takes writes").await;
    s.database.run(&set("off")).await;
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.play(&board, "1 4 2 5 3").await.says("Congratulations");
}

#[tokio::test]
async fn a_result_that_cannot_be_written_whole_is_not_written_at_all() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1 4 2 5").await;
    s.database
        .run("ALTER TABLE history RENAME TO elsewhere")
        .await;
    s.refused(s.ada.clicks(&board, "3"), "Sorry").await;
    s.database
        .run("ALTER TABLE elsewhere RENAME TO history")
        .await;
    s.play(&board, "3").await.says("Congratulations");
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("1 win, 0 draws");
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn a_move_that_commits_after_its_apology_is_shown_and_the_next_turn_has_its_time() {
    let database = Database::postgres().await;
    let s = Scene::on(Discord::start().await, database, &[SHORT_MOVES]).await;
    let board = s.play(&s.game("").await, "1 4").await;
    // The write takes longer than the bot waits for a query, and than the turn that the move begins.
    let dawdle = r#"
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(7); RETURN NEW; END';
        CREATE TRIGGER dawdle BEFORE UPDATE ON games FOR EACH ROW
            WHEN (NEW.state LIKE '%"1 4 2"%' AND NEW.revision > OLD.revision) EXECUTE FUNCTION dawdle()"#;
    s.database.run(dawdle).await;
    s.refused(s.ada.clicks(&board, "2"), "Sorry").await;
    let board = s.until_shows(&board, "XX. O.. ...").await;
    s.until_posted(s.channel(), |reminder| reminder.content.contains('⏰'))
        .await;
    s.play(&board, "5 3")
        .await
        .says(&format!("**Congratulations**, {}", s.ada.mention()));
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn with_its_disk_full_sqlite_refuses_the_move_and_later_takes_it() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let mut s = Scene::on(Discord::start().await, Database::sqlite(), &[]).await;
    let board = s.play(&s.game("").await, "1 4 2 5").await;
    s.bot.kill().await;
    // A limit on the size of files stands in for the full disk, once its signal is ignored.
    let shell = fake::Bot::launch("/bin/sh", &s)
        .arg("-c")
        .arg(r#"trap "" XFSZ; exec "$0""#);
    s.bot = shell
        .arg(crate::scene::program())
        .env("TTT_DATABASE__URL", &s.database.url)
        .env(METRICS.0, METRICS.1)
        .start()
        .await;
    let limit = |current| {
        prlimit(
            Pid::from_raw(s.bot.pid() as i32),
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
    };
    limit(Some(0)).unwrap();
    for cell in ["9", "3"] {
        s.refused(s.ada.clicks(&board, cell), "Sorry").await;
    }
    until_served(&s.bot, "/healthz", 503, "database").await;
    limit(None).unwrap();
    until_served(&s.bot, "/healthz", 200, "ok").await;
    s.play(&board, "3").await.says("Congratulations");
}
