//! What games leave in a channel, and those that are never seen there.

use crate::scene::{DRAW, Scene, WIN};
use fake::{Channel, Fault, Message, eventually};

fn public(scene: &Scene, channel: Channel) -> Vec<Message> {
    let mut messages = scene.messages(channel);
    messages.retain(|message| message.private_to.is_none());
    messages
}

async fn until_only(scene: &Scene, board: &Message) {
    let is_alone = || {
        public(scene, board.channel)
            .iter()
            .map(|it| it.id)
            .eq([board.id])
    };
    eventually("one message to be left", is_alone).await;
}

#[tokio::test]
async fn a_finished_game_leaves_its_board_alone_even_where_the_bot_has_only_tokens() {
    let scene = Scene::new().await;
    for place in [scene.channel(), scene.foreign_server()] {
        let [ada, ben] = [&scene.ada, &scene.ben].map(|player| player.in_channel(place));
        until_only(&scene, &scene.beats(&ada, &ben).await).await;
    }
}

#[tokio::test]
async fn notices_are_deleted_after_a_restart_too() {
    let mut scene = Scene::with(&[("TTT_GAME__MOVE_TIMEOUT", "3s")]).await;
    let board = scene.game("").await;
    scene
        .until_posted(board.channel, |it| it.content.contains('⏰'))
        .await;
    scene.inject(|request| (request.method == "DELETE").then_some(Fault::Stall));
    scene.until_says(&board, "Called off").await;
    scene.bot.kill().await;
    assert_eq!(public(&scene, board.channel).len(), 3);
    scene.heal();
    scene.bot.restart().await;
    until_only(&scene, &board).await;
}

#[tokio::test]
async fn a_slow_game_leaves_one_message() {
    let scene = Scene::new().await;
    let mut board = scene.game("pace:slow").await;
    for cell in DRAW.split(' ') {
        board = scene.play(&board, cell).await;
        if !board.content.contains("draw!") {
            board = scene.until_reposted(&board).await;
        }
    }
    until_only(&scene, &board).await;
}

#[tokio::test]
async fn a_board_that_cannot_be_deleted_is_retired() {
    let scene = Scene::new().await;
    let old = scene.game("variant:5x5").await;
    let refusal = Fault::Refuse {
        status: 403,
        code: 50013,
    };
    scene.inject(move |request| (request.method == "DELETE").then_some(refusal));
    scene.ada.types("/ttt board").await.public();
    assert!(scene.until_says(&old, "has moved").await.rows.is_empty());
}

#[tokio::test]
async fn a_game_against_the_computer_is_deleted_only_if_it_was_never_played() {
    let scene = Scene::new().await;
    scene.ada.types("/ttt solo first:opponent").await.public();
    let played = scene.ada.types("/ttt solo first:me").await.public();
    until_only(&scene, &played).await;
    scene.ada.clicks(&played, "5").await;
    scene.ada.types("/ttt solo").await.public();
    scene.until_says(&played, "make way").await;
    scene.quiet().await;
    assert_eq!(public(&scene, played.channel).len(), 2);
}

#[tokio::test]
async fn a_private_game_never_posts_and_answers_commands_with_a_fresh_board() {
    let mut scene = Scene::new().await;
    let ada = scene.ada.clone();
    let board = ada
        .types("/ttt solo private:True first:me controls:reactions")
        .await
        .private();
    board.says("private board can't have reactions");
    ada.clicks(&board, "5").await.updated();
    scene
        .until(board.id, |board| board.grid().contains('O'))
        .await;

    scene.bot.restart().await;
    let hinted = ada.types("/ttt hint").await;
    assert!(hinted.private().grid().contains('O'));
    eventually("the hint", || {
        hinted
            .follow_ups()
            .iter()
            .any(|it| it.content.contains("hint"))
    })
    .await;
    assert_eq!(ada.types("/ttt undo").await.private().grid(), "... ... ...");
    let refused = ada.types("/ttt move cell:0").await;
    assert_eq!(refused.private().grid(), "... ... ...");
    eventually("the reason", || {
        refused
            .follow_ups()
            .iter()
            .any(|it| it.content.contains("no such cell"))
    })
    .await;
    let board = ada.types("/ttt move cell:1").await.private();
    scene
        .until(board.id, |board| board.grid().contains('O'))
        .await;
    let ended = ada.types("/ttt resign").await.private();
    ada.types("/ttt history").await.private().says("Lost");
    scene
        .ben
        .types("/ttt history player:ada")
        .await
        .private()
        .says("No games");
    ada.clicks(&ended, "Rematch").await.private().says("Score");
    scene.quiet().await;
    assert!(
        !scene
            .requests()
            .iter()
            .any(|it| it.path.starts_with("/channels"))
    );
    assert_eq!(public(&scene, board.channel), []);
}

#[tokio::test]
async fn a_server_can_make_solo_games_and_records_private() {
    let scene = Scene::new().await;
    scene.set("private", &["true"]).await;
    scene.play(&scene.game("").await, WIN).await;
    for command in ["solo", "profile", "leaderboard"] {
        scene.ada.types(&format!("/ttt {command}")).await.private();
    }
    scene.ada.types("/ttt solo private:False").await.public();
}

#[tokio::test]
async fn games_lists_this_servers_with_those_that_wait_for_you_first() {
    let scene = Scene::new().await;
    scene
        .ben
        .types("/ttt games")
        .await
        .private()
        .says("no games");
    let waiting = scene.game("").await;
    let cleo = scene.cleo.in_channel(scene.new_channel(scene.channel()));
    let challenge = cleo
        .types("/ttt play opponent:ben pace:slow")
        .await
        .public();
    scene
        .ben
        .in_channel(scene.new_server())
        .types("/ttt solo")
        .await;

    let list = scene.ben.types("/ttt games").await.private();
    let [_, first, second] = list.content.lines().collect::<Vec<_>>()[..] else {
        panic!("{list}")
    };
    assert!(first.starts_with("**Challenges you**") && first.ends_with(&challenge.id.to_string()));
    assert!(second.starts_with("Their turn") && second.ends_with(&waiting.id.to_string()));
}

#[tokio::test]
async fn two_boards_posted_at_once_leave_one() {
    let scene = Scene::new().await;
    let old = scene.game("").await;
    let (one, other) = tokio::join!(scene.ada.types("/ttt board"), scene.ben.types("/ttt board"));
    let newest = [one, other]
        .map(|reply| reply.message.clone().unwrap().id)
        .into_iter()
        .max();
    let boards = || {
        public(&scene, old.channel)
            .into_iter()
            .filter(|it| !it.grid().is_empty())
    };
    eventually("one board", || boards().map(|it| it.id).eq(newest)).await;
}
