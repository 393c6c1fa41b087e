//! The language of public messages in a server that has none of its own.

use crate::scene::Scene;
use fake::eventually;

const YOUR_TURN: &str = "Sua vez";

async fn in_portuguese() -> Scene {
    let mut s = Scene::new().await;
    (s.ada, s.ben) = (s.ada.speaking("pt-BR"), s.ben.speaking("pt-BR"));
    s
}

#[tokio::test]
async fn a_board_is_in_the_language_that_all_its_people_use() {
    let mut s = in_portuguese().await;
    let results = s.new_channel(s.channel());
    s.set("results", &[&results.id.to_string()]).await;
    let challenge = s
        .ada
        .types("/ttt play opponent:ben first:me games:2")
        .await
        .public();
    s.bot.restart().await;
    let board = s
        .ben
        .clicks(challenge.says("challenges you"), "Accept")
        .await
        .updated();
    let first = s.win(&s.ada, &s.ben, board.says(YOUR_TURN)).await;
    let second = s.until_reposted(&first).await;
    s.win(&s.ada, &s.ben, second.says(YOUR_TURN)).await;
    s.until_posted(results, |line| line.content.contains("** beat ben"))
        .await;

    s.ben.types("/ttt together").await.public().says(YOUR_TURN);
    s.game_of(&s.ada, &s.cleo, "").await.says("Your turn");
    let [mexican, spaniard] =
        [("dee", "es-419"), ("eve", "es-ES")].map(|(name, it)| s.user(name).speaking(it));
    s.game_of(&mexican, &spaniard, "").await.lacks("Your turn");
}

#[tokio::test]
async fn a_pairings_board_is_in_its_players_language_and_the_standings_are_in_english() {
    let mut s = in_portuguese().await;
    let message = s.admin.types("/ttt tournament").await.public();
    s.bot.terminate().await;
    // Format 5 stored the language that Discord reports, and a weekly series keeps it.
    let as_before =
        r#"UPDATE tournaments SET state = REPLACE(state, '"locale":""', '"locale":"en-US"')"#;
    s.database.run(as_before).await;
    s.bot.restart().await;
    for player in [&s.ada, &s.ben] {
        player.clicks(&message, "Join").await.private();
    }
    s.admin.clicks(&message, "Start now").await.private();
    eventually("a board", || {
        let posted = s.messages_around(s.channel());
        posted.iter().any(|it| it.content.contains(YOUR_TURN))
    })
    .await;
    s.until_says(&message, "It's on").await;
}

#[tokio::test]
async fn only_a_community_or_an_admin_gives_a_server_a_language() {
    let s = in_portuguese().await;
    let check = async || s.admin.types("/ttt-admin check").await.private();
    // A server that was once a Community can still report the language that it had.
    s.edit_interactions(|interaction| interaction["guild_locale"] = "de".into());
    s.cleo
        .types("/ttt together")
        .await
        .public()
        .says("Your turn");
    check().await.says("no language of its own");

    s.edit_interactions(|_| ());
    s.set_server_locale(s.channel(), "en-US");
    s.game("").await.says("Your turn");
    check().await.lacks("language");

    let elsewhere = s.new_server();
    let admin = s.admin.in_channel(elsewhere);
    let settings = admin.types("/ttt-admin settings").await.private();
    let page = admin.selects(&settings, 0, &["language"]).await.updated();
    admin.selects(&page, 1, &["en"]).await.updated();
    s.game_of(&s.ada.in_channel(elsewhere), &s.ben, "")
        .await
        .says("Your turn");
    admin
        .types("/ttt-admin check")
        .await
        .private()
        .lacks("language");
}
