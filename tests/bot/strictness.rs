//! The fake Discord refuses what Discord refuses, and serenity understands all that it sends.

use std::time::Duration;

use fake::{BOT_ID, Discord, Fault, Message, PendingReply, TOKEN, User, limits, permission};
use serde_json::{Value, json};
use serenity::all::{
    ClientBuilder, Context, CreateAttachment, CreateMessage, Event, GatewayIntents, Http,
    HttpBuilder, RawEventHandler,
};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};

/// A bare serenity client, whose every step the test takes for it.
struct Puppet {
    discord: Discord,
    ada: User,
    events: mpsc::UnboundedReceiver<Event>,
    client: reqwest::Client,
}

struct Forward(mpsc::UnboundedSender<Event>);

#[serenity::async_trait]
impl RawEventHandler for Forward {
    async fn raw_event(&self, _: Context, event: Event) {
        _ = self.0.send(event);
    }
}

/// The routes that one interaction opens.
struct Routes {
    callback: String,
    webhook: String,
}

fn http(discord: &Discord) -> Http {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    HttpBuilder::new(TOKEN)
        .client(client)
        .proxy(discord.url())
        .ratelimiter_disabled(true)
        .build()
}

fn commands() -> Value {
    let options = json!([
        { "type": 6, "name": "opponent", "description": "Who" },
        { "type": 3, "name": "cell", "description": "Where", "autocomplete": true },
    ]);
    let play = json!({ "type": 1, "name": "play", "description": "Play", "options": options });
    json!([
        { "name": "ttt", "description": "A game", "options": [play], "integration_types": [0, 1] },
        { "name": "Challenge", "type": 2, "default_member_permissions": "32" },
    ])
}

fn row(components: impl IntoIterator<Item = Value>) -> Value {
    json!({ "type": 1, "components": Value::from_iter(components) })
}

fn button(id: usize) -> Value {
    json!({ "type": 2, "style": 2, "custom_id": id.to_string(), "emoji": { "name": "5️⃣" } })
}

impl Puppet {
    async fn connect() -> Self {
        let discord = Discord::start().await;
        let (sender, events) = mpsc::unbounded_channel();
        let intents = GatewayIntents::GUILDS | GatewayIntents::GUILD_MESSAGE_REACTIONS;
        let builder = ClientBuilder::new_with_http(http(&discord), intents)
            .raw_event_handler(Forward(sender));
        let mut serenity = builder.await.unwrap();
        // serenity falls back to the real gateway if it could not ask for ours.
        *serenity.ws_url.lock().await = discord.url().replace("http", "ws");
        serenity.http.set_application_id(
            serenity
                .http
                .get_current_application_info()
                .await
                .unwrap()
                .id,
        );
        serenity
            .http
            .create_global_commands(&commands())
            .await
            .unwrap();
        tokio::spawn(async move { serenity.start_autosharded().await });
        discord.until_connected(1).await;
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        Self {
            ada: discord.user("ada"),
            discord,
            events,
            client,
        }
    }

    async fn event(&mut self) -> Event {
        timeout(Duration::from_secs(20), self.events.recv())
            .await
            .expect("an event should come")
            .unwrap()
    }

    /// Waits for the interaction that was just sent.
    async fn hears(&mut self, reply: PendingReply) -> (Routes, PendingReply) {
        loop {
            if let Event::InteractionCreate(event) = self.event().await {
                let (id, token) = (event.interaction.id(), event.interaction.token());
                let callback = format!("/interactions/{id}/{token}/callback");
                return (
                    Routes {
                        callback,
                        webhook: format!("/webhooks/{BOT_ID}/{token}"),
                    },
                    reply,
                );
            }
        }
    }

    async fn try_send(
        &self,
        method: &str,
        path: &str,
        body: Value,
    ) -> reqwest::Result<reqwest::Response> {
        let request = self.client.request(
            method.parse().unwrap(),
            format!("{}/api/v10{path}", self.discord.url()),
        );
        request
            .header("authorization", format!("Bot {TOKEN}"))
            .json(&body)
            .send()
            .await
    }

    /// Returns Discord's error code, if it refuses.
    async fn send(&self, method: &str, path: &str, body: Value) -> Result<(), u64> {
        let response = self.try_send(method, path, body).await.unwrap();
        if response.status().is_success() {
            return Ok(());
        }
        Err(response.json::<Value>().await.unwrap()["code"]
            .as_u64()
            .unwrap())
    }

    async fn post(&self, channel: fake::Channel, body: Value) -> Result<Message, u64> {
        self.send("POST", &format!("/channels/{}/messages", channel.id), body)
            .await?;
        Ok(self.discord.messages(channel).pop().unwrap())
    }
}

#[tokio::test]
async fn serenity_parses_every_kind_of_event() {
    let mut bot = Puppet::connect().await;
    let (discord, ada) = (bot.discord.clone(), bot.ada.clone());
    let home = discord.channel();
    let select = |kind: u8| row([json!({ "type": kind, "custom_id": format!("menu {kind}") })]);
    let rows = [row([button(5)]), select(6), select(8)];
    let board = bot
        .post(home, json!({ "content": "Board", "components": rows }))
        .await
        .unwrap();
    let thread = discord.new_thread(home);

    for channel in [
        home,
        thread,
        discord.foreign_server(),
        discord.group_dm(),
        discord.bot_dm(),
    ] {
        drop(
            ada.in_channel(channel)
                .types("/ttt play opponent:ada cell:two words"),
        );
    }
    drop(ada.autocompletes("/ttt play cell:"));
    drop(ada.right_clicks(&discord.bot_user(), "Challenge"));
    drop(ada.clicks(&board, "5"));
    drop(ada.selects(&board, 1, &["7"]));
    drop(ada.selects(&board, 2, &[&home.id.to_string()]));
    ada.reacts(&board, "5");
    ada.unreacts(&board, "5");
    discord.add_emoji(home, "cat");
    discord.archive_thread(thread, false);
    discord.remove_from_server(home);
    discord.rejoin_server(home);
    discord.delete_channel(thread);
    discord.delete_channel(home);

    // The ten interactions, the seven changes after them, READY and its server.
    for _ in 0..19 {
        let event = bot.event().await;
        assert!(!matches!(event, Event::Unknown(_)), "{event:?}");
    }
    discord.assert_clean();
}

#[tokio::test]
async fn a_resumed_session_hears_what_it_missed() {
    let mut bot = Puppet::connect().await;
    while !matches!(bot.event().await, Event::GuildCreate(_)) {}
    bot.discord.drop_gateway();
    drop(bot.hears(bot.ada.types("/ttt play")).await);
    assert_eq!(bot.discord.identifies().len(), 1);
}

#[tokio::test]
async fn an_interaction_takes_one_callback_of_a_fitting_type() {
    let mut bot = Puppet::connect().await;
    let (routes, reply) = bot.hears(bot.ada.types("/ttt play")).await;
    let answer = |kind: u8| json!({ "type": kind, "data": { "content": bot.ada.mention() } });
    assert_eq!(
        bot.send("POST", &routes.callback, answer(7)).await,
        Err(50035)
    );
    assert_eq!(bot.send("POST", &routes.callback, answer(4)).await, Ok(()));
    assert_eq!(
        bot.send("POST", &routes.callback, answer(4)).await,
        Err(40060)
    );
    assert_eq!(reply.await.public().notified, [bot.ada.id]);
    assert_eq!(bot.discord.violations().len(), 2);
}

#[tokio::test]
async fn a_callback_after_three_seconds_is_too_late() {
    let mut bot = Puppet::connect().await;
    let (routes, reply) = bot.hears(bot.ada.types("/ttt play")).await;
    assert!(!reply.await.answered);
    sleep(Duration::from_millis(10)).await;
    assert_eq!(
        bot.send("POST", &routes.callback, json!({ "type": 5 }))
            .await,
        Err(10062)
    );
    assert_eq!(bot.discord.violations().len(), 1);
    assert_eq!(bot.discord.unanswered(), ["ada: /ttt play"]);
}

#[tokio::test]
async fn a_deferral_fixes_who_sees_the_answer_and_notifies_no_one() {
    let mut bot = Puppet::connect().await;
    let (routes, reply) = bot.hears(bot.ada.types("/ttt play")).await;
    bot.send("POST", &routes.callback, json!({ "type": 5 }))
        .await
        .unwrap();
    bot.send(
        "POST",
        &routes.webhook,
        json!({ "content": bot.ada.mention(), "flags": 64 }),
    )
    .await
    .unwrap();
    assert!(reply.await.public().notified.is_empty());

    bot.discord.expire_tokens();
    assert_eq!(
        bot.send("POST", &routes.webhook, json!({ "content": "Later" }))
            .await,
        Err(50027)
    );
    bot.discord.assert_clean();
}

#[tokio::test]
async fn a_user_install_has_only_its_token() {
    let mut bot = Puppet::connect().await;
    let guest = bot
        .ada
        .in_channel(bot.discord.foreign_server())
        .without_permissions(permission::USE_EXTERNAL_APPS);
    let (routes, reply) = bot.hears(guest.types("/ttt play")).await;
    let hello = json!({ "content": "Hello" });
    bot.send(
        "POST",
        &routes.callback,
        json!({ "type": 4, "data": hello }),
    )
    .await
    .unwrap();
    reply.await.private();
    for expected in [Ok(()); 5].into_iter().chain([Err(40094)]) {
        assert_eq!(
            bot.send("POST", &routes.webhook, hello.clone()).await,
            expected
        );
    }
    assert_eq!(bot.post(guest.channel, hello).await, Err(50001));
}

#[tokio::test]
async fn a_thread_needs_its_own_permission_and_takes_no_edits_once_archived() {
    let bot = Puppet::connect().await;
    let (thread, hello) = (
        bot.discord.new_thread(bot.discord.channel()),
        json!({ "content": "Hello" }),
    );
    let message = bot.post(thread, hello.clone()).await.unwrap();
    bot.discord.archive_thread(thread, true);
    let path = format!("/channels/{}/messages/{}", thread.id, message.id);
    assert_eq!(bot.send("PATCH", &path, hello.clone()).await, Err(50083));
    assert_eq!(bot.post(thread, hello.clone()).await, Err(160005));
    bot.discord
        .deny_bot(bot.discord.channel(), permission::SEND_MESSAGES_IN_THREADS);
    assert_eq!(bot.post(thread, hello).await, Err(50013));
    bot.discord.assert_clean();
}

#[tokio::test]
async fn an_edit_drops_the_files_that_it_does_not_list() {
    let bot = Puppet::connect().await;
    let channel = bot.discord.channel();
    let upload = CreateMessage::new()
        .content("Chart")
        .add_file(CreateAttachment::bytes(*b"picture", "chart.png"));
    let id = serenity::all::ChannelId::new(channel.id)
        .send_message(http(&bot.discord), upload)
        .await
        .unwrap()
        .id;
    assert_eq!(bot.discord.message(id.get()).files[0].bytes, "picture");
    bot.send(
        "PATCH",
        &format!("/channels/{}/messages/{id}", channel.id),
        json!({ "attachments": [] }),
    )
    .await
    .unwrap();
    assert!(bot.discord.message(id.get()).files.is_empty());
    assert_eq!(bot.discord.violations(), [""; 0]);
}

#[tokio::test]
async fn a_lost_answer_has_its_effect_and_may_be_retried() {
    let mut bot = Puppet::connect().await;
    let (routes, reply) = bot.hears(bot.ada.types("/ttt play")).await;
    let answer = json!({ "type": 4, "data": { "content": "Hello" } });
    bot.discord
        .inject_once(fake::Request::is_callback, Fault::LoseAnswer);
    assert!(
        bot.try_send("POST", &routes.callback, answer.clone())
            .await
            .is_err()
    );
    assert_eq!(bot.send("POST", &routes.callback, answer).await, Err(40060));
    reply.await.public();
    bot.discord.assert_clean();
}

#[tokio::test]
#[ignore = "needs DISCORD_OPENAPI"]
async fn the_openapi_check_catches_what_the_limits_miss() {
    let bot = Puppet::connect().await;
    bot.post(
        bot.discord.channel(),
        json!({ "content": "Hello", "tts": "yes" }),
    )
    .await
    .unwrap();
    let problems = fake::schema::check_all(&bot.discord.requests());
    assert_eq!(problems.len(), 1, "{problems:?}");
}

#[test]
fn messages_pass_at_each_limit_and_fail_one_past_it() {
    let cases: [(usize, &dyn Fn(usize) -> Value); 5] = [
        (2000, &|n| json!({ "content": "é".repeat(n) })),
        (5, &|n| json!({ "components": [row((0..n).map(button))] })),
        (
            5,
            &|n| json!({ "components": Value::from_iter((0..n).map(|id| row([button(id)]))) }),
        ),
        (1, &|n| json!({ "components": [row(vec![button(0); n])] })),
        (
            2,
            &|n| json!({ "embeds": vec![json!({ "description": "a".repeat(3000) }); n] }),
        ),
    ];
    for (limit, message) in cases {
        assert_eq!(limits::check_message(&message(limit)), Ok(()));
        assert!(
            limits::check_message(&message(limit + 1)).is_err(),
            "{}",
            message(limit + 1)
        );
    }
}

#[test]
fn a_translated_name_obeys_the_rules_of_the_original() {
    let translated = |locale: &str, name: &str| {
        let mut commands = commands();
        commands[0]["options"][0]["options"][0]["name_localizations"] = json!({ locale: name });
        limits::check_commands(&commands)
    };
    assert_eq!(translated("ja", "相手"), Ok(()));
    for (locale, name) in [("de", "Gegner"), ("de", "cell"), ("es", "rival")] {
        assert!(translated(locale, name).is_err(), "{locale} {name}");
    }
}
