//! Work that is done later: once, in every server, whatever fails meanwhile.

use std::time::Duration;

use fake::{Channel, Database, Discord, Fault, eventually, permission};
use tokio::time::sleep;

use crate::months::end_the_month;
use crate::prizes::{STAR, with_a_badge};
use crate::scene::Scene;

const PUZZLE: &str = "Daily puzzle";
const TOP_THREE: &str = "The best of";

/// This is longer than any wait between two tries that a test here could have come to.
const SOME_TRIES: Duration = Duration::from_secs(4);

/// Gives the server of a channel a results channel, and returns that.
pub async fn results_beside(s: &Scene, channel: Channel) -> Channel {
    let results = s.new_channel(channel);
    let command = format!("/ttt-admin settings results:{}", results.id);
    s.admin.in_channel(channel).types(&command).await.private();
    results
}

fn posts(s: &Scene, channel: Channel, text: &str) -> usize {
    let messages = s.messages(channel);
    messages
        .iter()
        .filter(|it| it.content.contains(text))
        .count()
}

async fn until_posts(s: &Scene, channel: Channel, text: &str, count: usize) {
    eventually(text, || posts(s, channel, text) == count).await;
}

/// Has SQLite refuse one kind of write, as a full disk would, until the trigger `full` is dropped.
pub async fn refuse(s: &Scene, write: &str) {
    let trigger =
        format!("CREATE TRIGGER full BEFORE {write} BEGIN SELECT RAISE(ABORT, 'it is full'); END");
    s.database.run(&trigger).await;
}

pub async fn on_sqlite() -> Scene {
    Scene::on(Discord::start().await, Database::sqlite(), &[]).await
}

#[tokio::test]
async fn every_server_gets_its_months_top_three() {
    let mut s = Scene::new().await;
    let mut channels = Vec::new();
    for server in [s.channel(), s.new_server(), s.new_server()] {
        channels.push(results_beside(&s, server).await);
        s.beats(&s.ada.in_channel(server), &s.ben).await;
    }
    end_the_month(&mut s).await;
    for results in channels {
        until_posts(&s, results, TOP_THREE, 1).await;
    }
}

#[tokio::test]
async fn a_months_post_and_role_that_are_refused_show_in_check_and_come_once_they_can() {
    let mut s = with_a_badge().await;
    let (here, results) = (s.channel(), results_beside(&s, s.channel()).await);
    s.admin
        .types("/ttt-admin settings champion:star")
        .await
        .private();
    for rival in [&s.ben, &s.cleo, &s.admin] {
        s.beats(&s.ada, rival).await;
    }
    s.until_jobs_are_done().await;
    s.deny_bot(results, permission::SEND_MESSAGES);
    s.let_bot_manage_roles(here, false);
    end_the_month(&mut s).await;
    let tried = "SELECT 1 WHERE (SELECT COUNT(*) FROM tictactoe_jobs WHERE kind LIKE 'month-%' AND attempts > 0) < 2";
    s.database.until_none(tried).await;
    let check = s.admin.types("/ttt-admin check").await.private();
    check
        .says("could not post last month's")
        .says("could not give last month's");

    s.set_bot_permissions(
        results,
        permission::VIEW_CHANNEL | permission::SEND_MESSAGES,
    );
    s.let_bot_manage_roles(here, true);
    // A restart tries at once, where the bot would else wait for an hour.
    s.bot.restart().await;
    s.until_jobs_are_done().await;
    assert_eq!(
        (posts(&s, results, TOP_THREE), s.holders(here, STAR)),
        (1, vec![s.ada.id])
    );
    s.admin
        .types("/ttt-admin check")
        .await
        .private()
        .lacks("last month's");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_start_with_the_date_a_year_ahead_stops_neither_puzzles_nor_months() {
    let (mut s, calendar) = (Scene::new().await, fake::calendar::Calendar::default());
    let results = results_beside(&s, s.channel()).await;
    s.beats(&s.ada, &s.ben).await;
    let into_next_month = 46
        - jiff::tz::Offset::UTC
            .to_datetime(jiff::Timestamp::now())
            .day() as u32;
    for (days_ahead, puzzles) in [(0, 1), (365, 2), (1, 3), (into_next_month, 4)] {
        calendar.restart(&mut s.bot, days_ahead).await;
        until_posts(&s, results, PUZZLE, puzzles).await;
        s.until_jobs_are_done().await;
    }
    until_posts(&s, results, TOP_THREE, 1).await;
}

#[tokio::test]
async fn channels_that_never_answer_hold_up_no_other_servers_puzzle() {
    let mut s = Scene::new().await;
    let channels = [(); 4].map(|()| s.new_server());
    let dead = [channels[0], channels[1]];
    s.inject(move |call| {
        let is_dead = call.path.starts_with("/channels/") && dead.contains(&call.channel?);
        is_dead.then_some(Fault::Stall)
    });
    for channel in channels {
        let command = format!("/ttt-admin settings results:{}", channel.id);
        s.admin.in_channel(channel).types(&command).await.private();
    }
    s.bot.restart().await;
    for &results in &channels[2..] {
        until_posts(&s, results, PUZZLE, 1).await;
    }
}

#[tokio::test]
async fn a_puzzle_is_posted_once_while_the_database_cannot_note_that() {
    let mut s = on_sqlite().await;
    let results = results_beside(&s, s.channel()).await;
    s.bot.kill().await;
    refuse(&s, "UPDATE ON tictactoe_jobs").await;
    s.bot.restart().await;
    until_posts(&s, results, PUZZLE, 1).await;
    s.forget_nonces();
    sleep(SOME_TRIES).await;
    s.database.run("DROP TRIGGER full").await;
    s.until_jobs_are_done().await;
    assert_eq!(posts(&s, results, PUZZLE), 1);
}

#[tokio::test]
async fn one_thread_is_made_while_the_database_cannot_note_it() {
    let s = on_sqlite().await;
    refuse(
        &s,
        r#"UPDATE ON tournaments WHEN NEW.state LIKE '%"thread":%'"#,
    )
    .await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    s.bot.until_logged("it is full").await;
    sleep(SOME_TRIES).await;
    s.database.run("DROP TRIGGER full").await;
    s.next_board(&s.ada, &message).await;
    assert_eq!(s.threads(s.channel()).len(), 1);
}

/// Checks that no tournament appears after a restart, and that the channel is free for one.
async fn nothing_appears(mut s: Scene) {
    s.bot.restart().await;
    s.admin.types("/ttt tournament").await.public();
    s.quiet().await;
    assert_eq!(posts(&s, s.channel(), "No one is in yet"), 1);
}

#[tokio::test]
#[ignore = "needs TEST_POSTGRES_URL"]
async fn on_postgresql_a_tournament_that_was_refused_does_not_appear_though_it_was_stored_late() {
    let s = Scene::on(Discord::start().await, Database::postgres().await, &[]).await;
    let dawdle = "
        CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(7); RETURN NEW; END';
        CREATE CONSTRAINT TRIGGER dawdle AFTER INSERT ON tournaments INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION dawdle()";
    s.database.run(dawdle).await;
    s.refused(s.admin.types("/ttt tournament"), "couldn't save")
        .await;
    s.database.run("DROP TRIGGER dawdle ON tournaments").await;
    assert_eq!(
        s.database.rows("SELECT stage FROM tournaments").await,
        ["0"]
    );
    nothing_appears(s).await;
}

#[tokio::test]
async fn a_tournament_whose_command_a_crash_left_unanswered_does_not_appear_later() {
    let mut s = Scene::new().await;
    s.inject(|call| call.is_callback().then_some(Fault::Stall));
    let _unanswered = s.admin.types("/ttt tournament");
    s.database
        .until_none("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM tournaments)")
        .await;
    s.bot.kill().await;
    s.heal();
    nothing_appears(s).await;
}
