//! Banning a player, and who may.

use crate::scene::Scene;
use fake::permission;

#[tokio::test]
async fn a_ban_ends_a_players_games_and_keeps_them_from_other_people_until_it_is_lifted() {
    let s = Scene::new().await;
    let Scene {
        ada,
        ben,
        cleo,
        admin,
        ..
    } = &s;
    let last = s.beats(ada, ben).await;
    let arena = s.tournament("", &[ada, ben]).await;
    let pairing = s.next_board(ada, &arena).await;
    let elsewhere = s.new_channel(s.channel());
    let game = s.game_of(&ada.in_channel(elsewhere), ben, "").await;
    let invitation = cleo.types("/ttt play opponent:ada").await.public();

    admin
        .types("/ttt-admin ban player:ada")
        .await
        .private()
        .says("is banned");
    s.until_says(&game, "Called off by an admin").await;
    s.until_says(&invitation, "Called off by an admin").await;
    s.until_says(&pairing, "Called off by an admin").await;
    s.until(arena.id, |it| {
        it.content.ends_with("\n\n**1.** ben · 0 points")
    })
    .await;
    ben.types("/ttt leaderboard").await.public().lacks("ada");

    let open = cleo.types("/ttt play").await.public();
    for attempt in [
        ada.types("/ttt play"),
        ada.types("/ttt play opponent:ben"),
        ada.clicks(&open, "Accept"),
        ada.clicks(&last, "Rematch"),
        ada.clicks(&arena, "Join"),
    ] {
        s.refused(attempt, "have banned you").await;
    }
    for attempt in [
        ben.types("/ttt play opponent:ada"),
        ben.clicks(&last, "Rematch"),
    ] {
        s.refused(attempt, "can't play in this server")
            .await
            .lacks("ban");
    }
    ada.types("/ttt solo").await.public();
    ada.in_channel(s.group_dm())
        .types("/ttt play")
        .await
        .public();

    let again = admin.types("/ttt-admin ban player:ada").await.private();
    admin
        .clicks(&again, "Lift the ban")
        .await
        .updated()
        .says("again");
    ben.types("/ttt leaderboard").await.public().says("ada");
    ada.clicks(&open, "Accept").await.updated();
}

#[tokio::test]
async fn a_ban_outlasts_an_erasure_and_a_reset_and_lifting_it_leaves_an_unlisting() {
    let s = Scene::new().await;
    let Scene {
        ada, ben, admin, ..
    } = &s;
    s.beats(ben, ada).await;
    admin.types("/ttt-admin unlist player:ben").await;
    let banned = admin.types("/ttt-admin ban player:ben").await.private();
    admin.clicks(&banned, "Lift the ban").await.updated();
    ada.types("/ttt leaderboard").await.public().lacks("ben");
    admin.types("/ttt-admin ban player:ben").await;
    admin
        .types("/ttt-admin unlist player:ben")
        .await
        .private()
        .says("is banned");
    ada.types("/ttt leaderboard").await.public().lacks("ben");

    s.forget(ben).await;
    s.reset().await;
    s.refused(ben.types("/ttt play"), "have banned you").await;
}

#[tokio::test]
async fn a_moderator_may_end_and_ban_but_no_more() {
    let s = Scene::new().await;
    let moderator = s.cleo.with_permissions(permission::MODERATE_MEMBERS);
    let board = s.game("").await;
    for command in ["end", "ban"] {
        let line = format!("/ttt-admin {command} player:ada");
        s.refused(s.ben.types(&line), "Moderate Members").await;
    }
    for command in ["settings", "unlist player:ada", "export", "reset", "check"] {
        s.refused(
            moderator.types(&format!("/ttt-admin {command}")),
            "Manage Server",
        )
        .await;
    }
    moderator.types("/ttt-admin end player:ada").await;
    s.until_says(&board, "Called off").await;
    let banned = moderator.types("/ttt-admin ban player:ada").await.private();
    s.refused(s.cleo.clicks(&banned, "Lift the ban"), "Moderate Members")
        .await;
    s.refused(s.ada.types("/ttt play"), "have banned you").await;
}

#[tokio::test]
async fn a_member_who_is_timed_out_cannot_be_challenged_until_that_is_over() {
    let s = Scene::new().await;
    s.update(&s.ben.timed_out_until("2999-01-01T00:00:00.000000+00:00"));
    s.refused(
        s.ada.types("/ttt play opponent:ben"),
        "can't play in this server",
    )
    .await;
    s.update(&s.ben.timed_out_until("2020-01-01T00:00:00.000000+00:00"));
    s.ada.types("/ttt play opponent:ben").await.public();
}
