//! `/ttt-admin reset` clears what came before it, and nothing else.

use fake::Fault;

use crate::jobs::{on_sqlite, refuse, results_beside};
use crate::scene::{Scene, WIN};

#[tokio::test]
async fn a_long_reset_says_so_finishes_after_a_restart_and_spares_what_was_played_meanwhile() {
    // Each table in turn is the one at which the reset gets stuck.
    let stuck_at = async |table| {
        let mut s = on_sqlite().await;
        let dev = s.user("dev");
        s.beats(&s.ada, &s.ben).await;
        s.beats(&s.cleo, &dev).await;
        refuse(
            &s,
            &format!("DELETE ON {table} WHEN OLD.player = {}", dev.id),
        )
        .await;
        s.reset_until("will finish by itself").await;

        s.beats(&s.ben, &s.ada).await.says("1500 → 1662");
        s.bot.kill().await;
        s.database.run("DROP TRIGGER full").await;
        s.bot.restart().await;
        s.until_jobs_are_done().await;

        let profile = s.ben.types("/ttt profile").await.public();
        profile.says("1 win").says("0 losses").says("1662");
        let month = s.ben.types("/ttt leaderboard period:month").await.public();
        month
            .says("ben · 2 points · 1 opponent")
            .says("ada · 0 points")
            .lacks("cleo");
        s.ada
            .types("/ttt history")
            .await
            .private()
            .says("Lost")
            .lacks("Won");
        s.cleo
            .types("/ttt history")
            .await
            .private()
            .says("No games yet");
        assert!(!s.database.holds(&s.cleo).await);
    };
    tokio::join!(
        stuck_at("ratings"),
        stuck_at("tallies"),
        stuck_at("history")
    );
}

#[tokio::test]
async fn a_match_goes_on_through_a_reset_with_its_names() {
    let s = Scene::new().await;
    let results = results_beside(&s, s.channel()).await;
    let first = s.game("games:3").await;
    s.play(&first, WIN).await;
    s.reset().await;
    s.win(&s.ada, &s.ben, &s.next_board(&s.ada, &first).await)
        .await;
    let line = s
        .until_posted(results, |it| it.content.contains("match"))
        .await;
    line.says("**ada** beat ben");
    s.cleo
        .types("/ttt history player:ada")
        .await
        .private()
        .says("ben")
        .lacks("<@");
}

#[tokio::test]
async fn a_reset_clears_a_tournament_that_has_only_just_been_won() {
    let s = Scene::new().await;
    let message = s.tournament("format:knockout", &[&s.ada, &s.ben]).await;
    // Its final standings cannot be shown, so the bot is not done with it.
    let standings = message.id.to_string();
    s.inject(move |call| {
        call.path
            .ends_with(&standings)
            .then_some(Fault::ServerError)
    });
    s.sweeps(&s.ada, &s.ben, &message).await;
    s.until_crowned(s.channel()).await;
    let profile = async || s.ada.types("/ttt profile").await.public();
    profile().await.says("Tournaments won");
    s.reset().await;
    s.heal();
    s.until_says(&message, "Final standings").await;
    profile().await.lacks("Tournaments won");
}
