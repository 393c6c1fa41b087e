//! The home card, and the buttons that other messages borrow from it.

use crate::scene::Scene;
use fake::{Message, User, permission};

const LABELS: [&str; 9] = [
    "Find a game",
    "Challenge a friend",
    "Play the computer",
    "Daily puzzle",
    "Lessons",
    "My games",
    "Leaderboard",
    "Change game",
    "How to play",
];

impl Scene {
    /// Has the admin post the card.
    pub async fn card(&self) -> Message {
        self.admin.types("/ttt-admin post").await.public()
    }

    /// Has a player pick a variant, a level and a pace under "Change game".
    pub async fn choose(&self, player: &User, card: &Message, values: [&str; 3]) -> Message {
        let mut page = player.clicks(card, "Change game").await.private();
        for (row, value) in values.into_iter().enumerate() {
            page = player.selects(&page, row, &[value]).await.updated();
            assert_eq!(page.select(row).unwrap().chosen, [value]);
        }
        page
    }
}

#[tokio::test]
async fn every_button_of_a_card_answers_anyone_after_a_restart_and_leaves_the_card_as_it_is() {
    let mut s = Scene::new().await;
    s.refused(s.ada.types("/ttt-admin post"), "Manage Server")
        .await;
    let (posted, private) = (s.card().await, s.ben.types("/ttt help").await.private());
    s.bot.restart().await;
    s.expire_tokens();
    for (player, card, found) in [
        (&s.ada, &posted, "Who's in?"),
        (&s.ben, &private, "it's on!"),
    ] {
        assert_eq!(card.offers(), LABELS);
        assert_eq!(card.content.lines().count(), 2);
        let answers = [
            found,
            "Who would you like to play?",
            "Computer (adaptive)",
            "Daily puzzle",
            "Lesson 1",
            "Your games",
            "Leaderboard: Classic",
            "Your usual game",
            "</ttt play:",
        ];
        for (label, answer) in LABELS.into_iter().zip(answers) {
            let reply = player.clicks(card, label).await.message.unwrap();
            assert_eq!(
                reply.says(answer).private_to.is_none(),
                answer == "Who's in?"
            );
        }
        assert_eq!(s.message(card.id), *card);
    }
}

#[tokio::test]
async fn a_new_server_gets_the_card_once_even_if_the_bot_was_down() {
    let mut s = Scene::new().await;
    let [first, second, closed, old] = [(); 4].map(|()| s.new_server());
    s.set_server_locale(first, "de");
    s.invite_bot(first);
    let card = s.until_posted(first, |_| true).await;
    assert_eq!(card.offers().len(), 9);
    assert!(card.notified.is_empty() && card.button("Find a game").is_none());
    s.deny_bot(closed, permission::SEND_MESSAGES);
    s.invite_bot(closed);
    s.until_jobs_are_done().await;

    s.bot.kill().await;
    s.invite_bot(second);
    s.forget_nonces();
    s.bot.restart().await;
    assert_eq!(s.until_posted(second, |_| true).await.offers(), LABELS);
    s.make_unavailable(first);
    s.rejoin_server(first);
    s.remove_from_server(first);
    s.invite_bot(first);
    s.quiet().await;
    s.until_jobs_are_done().await;
    let counts = [first, second, closed, old].map(|channel| s.messages(channel).len());
    assert_eq!(counts, [1, 1, 0, 0]);
}

#[tokio::test]
async fn the_servers_channels_and_roles_hold_for_the_cards_buttons() {
    let s = Scene::new().await;
    let (card, games) = (s.card().await, s.new_channel(s.channel()));
    let menu = s.ada.clicks(&card, "Challenge a friend").await.private();
    s.set("channels", &[&games.id.to_string()]).await;
    let there = format!("You can play in: <#{}>", games.id);
    for label in &LABELS[..3] {
        s.refused(s.ada.clicks(&card, label), &there).await;
    }
    let ben = s.ben.id.to_string();
    s.refused(s.ada.selects(&menu, 0, &[&ben]), &there).await;
    s.refused(s.admin.types("/ttt-admin post"), &there).await;
    s.refused(s.ada.clicks(&card, "Daily puzzle"), "your move")
        .await;

    s.set("channels", &[]).await;
    s.set("roles", &["77"]).await;
    for label in &LABELS[..3] {
        s.refused(s.ada.clicks(&card, label), "<@&77>").await;
    }
    let member = s.ada.with_role(77);
    s.refused(
        member.selects(&menu, 0, &[&ben]),
        "can't play in this channel",
    )
    .await;
}

#[tokio::test]
async fn a_players_choice_holds_across_servers_for_the_cards_buttons_alone_until_they_are_erased() {
    let mut s = Scene::new().await;
    s.set("variant", &["misere"]).await;
    let card = s.card().await;
    let computer = async |player: &User, card: &Message| {
        player.clicks(card, "Play the computer").await.private()
    };
    computer(&s.ada, &card)
        .await
        .says("Misère")
        .says("(adaptive)");
    let page = s.choose(&s.ada, &card, ["ultimate", "hard", "slow"]).await;
    let rules = &page.select(0).unwrap().options;
    assert_eq!(rules[1].description, "Three in a row loses!");
    computer(&s.ada, &page)
        .await
        .says("Ultimate")
        .says("(hard)");
    computer(&s.ben, &card)
        .await
        .says("Misère")
        .says("(adaptive)");

    s.bot.restart().await;
    let away = s.ada.in_channel(s.new_server());
    let there = away.types("/ttt help").await.private();
    computer(&away, &there)
        .await
        .says("Ultimate")
        .says("(hard)");
    away.clicks(&there, "Find a game")
        .await
        .public()
        .says("Ultimate")
        .says("24 hours");
    away.clicks(&there, "Leaderboard")
        .await
        .private()
        .says("Ultimate");
    away.types("/ttt solo")
        .await
        .public()
        .says("Classic")
        .says("(medium)");
    away.types("/ttt play")
        .await
        .public()
        .says("Classic")
        .says("3 minutes");

    s.forget(&s.ada).await;
    computer(&s.ada, &card)
        .await
        .says("Misère")
        .says("(adaptive)");
}

#[tokio::test]
async fn a_friend_is_picked_from_a_menu_as_if_named_in_the_command() {
    let s = Scene::new().await;
    let card = s.card().await;
    s.choose(&s.ada, &card, ["4x4", "hard", "live"]).await;
    let menu = s.ada.clicks(&card, "Challenge a friend").await.private();
    let pick = |other: &User| s.ada.selects(menu.says("4×4"), 0, &[&other.id.to_string()]);
    s.refused(pick(&s.ada), "yourself").await;
    s.refused(pick(&s.other_bot("robot")), "Other bots").await;
    s.update(&s.cleo.without_permissions(permission::VIEW_CHANNEL));
    s.refused(pick(&s.cleo), "can't play in this channel").await;
    pick(&s.bot_user()).await.private().says("Computer (hard)");

    // serenity cannot read this decoration.
    s.update(&s.ben.with_avatar_decoration());
    let challenge = pick(&s.ben).await.public();
    assert_eq!(challenge.says("4×4").notified, [s.ben.id]);
    s.ben
        .clicks(&challenge, "Accept")
        .await
        .updated()
        .says("Your turn");

    let alone = s.ada.in_channel(s.bot_dm());
    let card = alone.types("/ttt help").await.private();
    let offer = s
        .refused(alone.clicks(&card, "Challenge a friend"), "No one else")
        .await;
    alone
        .clicks(&offer, "Play the computer")
        .await
        .private()
        .says("4×4");
}

#[tokio::test]
async fn a_private_game_runs_beside_any_public_one_and_replaces_only_the_last_private_one() {
    let s = Scene::new().await;
    let card = s.card().await;
    let computer = async || {
        let board = s.ada.clicks(&card, "Play the computer").await.private();
        s.until_says(&board, "Your turn").await
    };
    let puzzle = s.ada.clicks(&card, "Daily puzzle").await.private();
    let solo = s.ada.types("/ttt solo first:me").await.public();
    let first = computer().await;
    s.ada.clicks(&solo, "5").await.updated().lacks("Called off");

    let game = s.game("").await;
    s.until_says(&solo, "make way").await;
    s.ada
        .clicks(&first, &first.offers()[0])
        .await
        .updated()
        .lacks("Called off");
    let second = computer().await;
    s.until_says(&first, "make way").await;
    s.play(&game, "1").await;
    s.message(puzzle.id).says("your move");
    s.message(second.id).says("Your turn");
}

#[tokio::test]
async fn how_to_play_shows_each_variants_rule_on_a_board() {
    let s = Scene::new().await;
    let page = s.ada.clicks(&s.card().await, "How to play").await.private();
    for shown in [
        "Three in a row wins.\n❎⭕⭕\n4️⃣❎6️⃣\n7️⃣8️⃣❎\nX has won",
        "loses!\n❎❎❎\n",
        "oldest.\n⚔️⭕3️⃣\n",
        "❎\nX has won, from corner to corner",
        "⭕❎❎❎❎\n",
        "🟨🟨🟨",
        "7️⃣8️⃣9️⃣\nX has won the centre board",
    ] {
        page.says(shown);
    }
    let preferences = s.ada.clicks(&page, "Use a screen reader").await.updated();
    let card = s.ada.types("/ttt help").await.private();
    let page = s.ada.clicks(&card, "How to play").await.private();
    page.says("X has 1, 5, 9.\nO has 2, 3.").lacks("⭕");
    s.ada
        .clicks(&preferences, "Turn off: words")
        .await
        .updated()
        .says("`words`: **off**");
}

#[tokio::test]
async fn an_answer_that_leaves_a_player_without_a_game_has_the_button_for_one() {
    let s = Scene::new().await;
    let board = s.game("").await;
    for answer in [
        s.cleo.types("/ttt move cell:1").await,
        s.cleo.types("/ttt games").await,
        s.cleo.types("/ttt history").await,
        s.cleo.clicks(&board, "1").await,
    ] {
        let answer = answer.private();
        assert_eq!(
            answer.lacks("/ttt").offers(),
            ["Find a game", "Play the computer"]
        );
        s.cleo
            .clicks(&answer, "Play the computer")
            .await
            .private()
            .says("Computer (adaptive)");
        s.cleo.types("/ttt resign").await;
    }
}
