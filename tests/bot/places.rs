//! User installs, DMs and languages.

use crate::clocks::SHORT_MOVES;
use crate::scene::Scene;
use fake::Database;
use fake::{Discord, permission};

#[tokio::test]
async fn a_user_install_plays_times_out_and_rematches_with_tokens_alone() {
    let s = Scene::with(&[SHORT_MOVES]).await;
    for place in [s.group_dm(), s.foreign_server()] {
        let (ada, ben) = (s.ada.in_channel(place), s.ben.in_channel(place));
        let board = s.game_of(&ada, &ben, "controls:reactions pace:slow").await;
        let over = s
            .win(
                &ada,
                &ben,
                board.says("uses buttons").says("this one is live"),
            )
            .await;
        let rematch = ben.clicks(over.says("Not rated"), "Rematch").await.public();
        let board = s
            .play(&ada.clicks(&rematch, "Accept").await.updated(), "1 2")
            .await;
        s.until_says(&board, "ran out of time").await;
    }
    assert!(
        s.requests()
            .iter()
            .all(|request| !request.path.starts_with("/channels"))
    );

    let ada = s.ada.in_channel(s.group_dm());
    assert_eq!(
        ada.types("/ttt history")
            .await
            .private()
            .content
            .matches("Classic")
            .count(),
        4
    );
    s.refused(ada.types("/ttt profile player:ben"), "only your own")
        .await;
    s.refused(ada.types("/ttt leaderboard"), "only in a server")
        .await;
    s.ada
        .types("/ttt profile")
        .await
        .public()
        .says("No games yet");
}

#[tokio::test]
async fn past_its_token_an_expiry_shows_at_the_next_click() {
    let s = Scene::with(&[("TTT_GAME__CHALLENGE_TIMEOUT", "1s")]).await;
    let challenge = s
        .ada
        .in_channel(s.group_dm())
        .types("/ttt play")
        .await
        .public();
    s.expire_tokens();
    s.database
        .until_none("SELECT id FROM games WHERE stage < 2")
        .await;
    assert!(s.edits().iter().any(|edit| edit.status == 401));
    s.ben
        .clicks(s.message(challenge.id).says("expires"), "Accept")
        .await
        .updated()
        .says("has expired");
}

#[tokio::test]
async fn where_no_one_else_could_see_a_challenge_the_computer_is_offered() {
    let s = Scene::new().await;
    let muted = s
        .ada
        .in_channel(s.foreign_server())
        .without_permissions(permission::USE_EXTERNAL_APPS);
    for ada in [muted, s.ada.in_channel(s.bot_dm())] {
        let offer = s
            .refused(ada.types("/ttt play variant:misere"), "play the computer")
            .await;
        let board = ada
            .clicks(&offer, "Play the computer")
            .await
            .message
            .unwrap();
        let board = s.until_says(board.says("Misère"), "Your turn").await;
        ada.clicks(&board, &board.offers()[0])
            .await
            .updated()
            .says("Thinking");
        s.until_says(&board, "Your turn").await;
    }
}

#[tokio::test]
async fn an_app_without_user_install_still_registers() {
    let discord = Discord::start().await;
    discord.disable_user_install();
    Scene::on(discord, Database::fresh().await, &[])
        .await
        .game("")
        .await;
}

#[tokio::test]
async fn private_answers_use_the_players_language_and_public_ones_the_servers() {
    let s = Scene::new().await;
    s.set_server_locale(s.channel(), "de");
    let challenge = s.ada.speaking("ja").types("/ttt play").await.public();
    assert_eq!(challenge.offers(), ["Annehmen", "Ablehnen"]);
    s.refused(
        s.ada.speaking("sv-SE").clicks(&challenge, "Annehmen"),
        "your own challenge",
    )
    .await;
    s.ada
        .speaking("ru")
        .types("/ttt preferences")
        .await
        .private()
        .says("вкл");
    s.set("language", &["en"]).await;
    s.ben
        .speaking("fr")
        .clicks(&challenge, "Annehmen")
        .await
        .updated()
        .says("Your turn");

    let play = &s.commands()[0]["options"][0];
    let translated = play["description_localizations"].as_object().unwrap();
    assert_eq!(
        Vec::from_iter(translated.keys().cloned()).join(" "),
        "de es-419 es-ES fr id it ja ko nl pl pt-BR ru th tr uk vi zh-CN zh-TW"
    );
    assert!(play["name_localizations"].is_null());
}
