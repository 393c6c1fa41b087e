//! Players' names, and those who leave a server.

use crate::scene::Scene;
use fake::Request;

fn lookups(s: &Scene) -> usize {
    let is_lookup = |call: &&Request| call.path.contains("/members/");
    s.requests().iter().filter(is_lookup).count()
}

#[tokio::test]
async fn no_board_is_left_with_a_mention_that_could_show_as_a_bare_id() {
    let s = Scene::new().await;
    let board = s.play(&s.game("").await, "1").await;
    assert!(board.says(&s.ada.mention()).unnamed.is_empty());
    let reposted = s.ada.types("/ttt board").await.public();
    let reposted = s.until(reposted.id, |board| board.unnamed.is_empty()).await;
    assert!(reposted.says(&s.ben.mention()).notified.is_empty());

    let players = [&s.cleo, &s.admin];
    let slow = s.game_of(&s.cleo, &s.admin, "first:me pace:slow").await;
    s.play_as(players, &slow, "5").await;
    let posted = s.until_reposted(&slow).await;
    let posted = s.until(posted.id, |board| board.unnamed.is_empty()).await;
    assert_eq!(posted.notified, [s.admin.id]);
}

#[tokio::test]
async fn someone_who_has_left_is_off_the_leaderboard_until_their_next_game() {
    let s = Scene::new().await;
    let leaderboard = async || s.cleo.types("/ttt leaderboard").await.public();
    s.beats(&s.ada, &s.ben).await;
    s.leave_server(&s.ada, s.channel());
    leaderboard().await.says("ben").lacks("ada");
    s.ben
        .types("/ttt history")
        .await
        .private()
        .says("Lost · ada");
    let in_dm = s.ada.in_channel(s.bot_dm());
    in_dm.types("/ttt preferences listed:true").await;
    leaderboard().await.lacks("ada");

    s.beats(&s.ada, &s.ben).await;
    leaderboard().await.says("– ada").lacks("<@");
    // Each of the two challenges has asked whether its guest is timed out.
    assert_eq!(lookups(&s), 2 + 2);
    s.database
        .run("UPDATE members SET looked_up_at = looked_up_at - 86400000")
        .await;
    leaderboard().await.lacks("ada");
    assert_eq!(lookups(&s), 2 + 4);
}

#[tokio::test]
async fn a_player_with_no_stored_name_gets_one_from_the_lookup() {
    let s = Scene::new().await;
    s.beats(&s.ada, &s.ben).await;
    s.database.run("DELETE FROM members").await;
    let history = s.ben.types("/ttt history").await.private();
    assert!(history.says(&s.ada.mention()).unnamed.is_empty());
    s.cleo
        .types("/ttt leaderboard")
        .await
        .public()
        .says("– ada")
        .says("– ben");
}

#[tokio::test]
async fn a_nickname_shows_only_in_its_own_servers_records() {
    let s = Scene::new().await;
    s.edit_interactions(|interaction| {
        if let Some(member) = interaction.get_mut("member") {
            member["nick"] = "Captain".into();
        }
    });
    let elsewhere = s.foreign_server();
    s.beats(&s.ada, &s.ben).await;
    s.beats(&s.ada.in_channel(elsewhere), &s.ben).await;
    s.ben
        .types("/ttt history")
        .await
        .private()
        .says("Lost · Captain");
    s.ben
        .in_channel(s.bot_dm())
        .types("/ttt history")
        .await
        .private()
        .says("Lost · ada");
}

#[tokio::test]
async fn a_rematch_challenges_no_one_who_has_left() {
    let s = Scene::new().await;
    let board = s.beats(&s.ada, &s.ben).await;
    s.leave_server(&s.ben, s.channel());
    let told = s
        .refused(s.ada.clicks(&board, "Rematch"), "isn't here any more")
        .await;
    s.ada.clicks(&told, "Find a game").await.public();
}
