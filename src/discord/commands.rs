//! The commands as they are registered. Descriptions are translated; names stay English.

use std::time::Duration;

use serde_json::{Map, Value, json};
use serenity::all::{ApplicationId, CommandOptionType as Kind, CommandType, Permissions};
use strum::VariantArray;

use super::Bot;
use super::rest::Failure;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Controls, Layout, Mark, Pace};
use crate::text::{Texts, say};

pub const CHALLENGE_MENU: &str = "Play tic-tac-toe";

/// What the bot asks of a server, each with the key of the message that says what it is for.
pub const PERMISSIONS: [(Permissions, &str); 6] = [
    (Permissions::VIEW_CHANNEL, "permission-view"),
    (Permissions::SEND_MESSAGES, "permission-send"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "permission-threads"),
    (Permissions::ADD_REACTIONS, "permission-reactions"),
    (Permissions::READ_MESSAGE_HISTORY, "permission-history"),
    (Permissions::ATTACH_FILES, "permission-files"),
];

/// From <https://discord.com/developers/docs/reference#locales>.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi \
                       zh-CN zh-TW";

const REGISTRATION_TRIES: u32 = 10;

impl Bot {
    pub(super) async fn register(&self, application: ApplicationId) {
        let mut user_install = true;
        for tried in 0..REGISTRATION_TRIES {
            match self
                .rest
                .register(application, &definitions(&self.texts, user_install))
                .await
            {
                Ok(()) => {
                    let permissions = PERMISSIONS
                        .iter()
                        .map(|(permission, _)| permission.bits())
                        .sum::<u64>();
                    return tracing::info!(
                        "the commands are registered; invite the bot with https://discord.com/oauth2/authorize\
                         ?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
                    );
                }
                Err(failure)
                    if user_install && matches!(failure, Failure::Refused { status: 400, .. }) =>
                {
                    tracing::info!(
                        "User Install is off in the developer portal, so the bot plays only where it is invited"
                    );
                    user_install = false;
                }
                Err(failure) => {
                    tracing::error!(%failure, "could not register the commands");
                    let Failure::Unsure { wait, .. } = failure else {
                        return;
                    };
                    tokio::time::sleep(wait.max(Duration::from_secs(1 << tried))).await;
                }
            }
        }
    }
}

pub fn definitions(texts: &Texts, user_install: bool) -> Value {
    let described = |name: &str, key: String, mut entry: Value| {
        let translations = LOCALES
            .split(' ')
            .map(|locale| (locale, texts.lang(locale)));
        let translations = translations.filter(|(_, lang)| lang.tag() != texts.english().tag());
        entry["name"] = name.into();
        entry["description"] = say!(texts.english(), key).into();
        entry["description_localizations"] = translations
            .map(|(locale, lang)| (locale.to_owned(), say!(lang, key).into()))
            .collect::<Map<_, _>>()
            .into();
        entry
    };
    let option = |name: &str, entry: Value| described(name, format!("option-{name}"), entry);
    let plain = |name: &str, kind: Kind| option(name, json!({ "type": kind }));
    let choice = |name: &str, values: Vec<&str>| {
        let choices: Vec<_> = values
            .iter()
            .map(|value| json!({ "name": value, "value": value }))
            .collect();
        option(name, json!({ "type": Kind::String, "choices": choices }))
    };
    let command = |name: &str, options: &[&Value]| {
        described(
            name,
            format!("command-{name}"),
            json!({ "type": Kind::SubCommand, "options": options }),
        )
    };

    let (opponent, player) = (plain("opponent", Kind::User), plain("player", Kind::User));
    let (mark, first) = (
        choice("mark", names::<Mark>()),
        choice("first", vec!["random", "me", "opponent"]),
    );
    let (controls, layout) = (
        choice("controls", names::<Controls>()),
        choice("layout", names::<Layout>()),
    );
    let (variant, pace) = (
        choice("variant", names::<Variant>()),
        choice("pace", names::<Pace>()),
    );
    let level = choice("level", names::<Level>());
    let cell = option(
        "cell",
        json!({ "type": Kind::String, "required": true, "autocomplete": true, "max_length": 100 }),
    );
    let [challenges, listed, reminders, sounds] =
        ["challenges", "listed", "reminders", "sounds"].map(|name| plain(name, Kind::Boolean));
    let whose_game = described(
        "player",
        "option-whose-game".into(),
        json!({ "type": Kind::User, "required": true }),
    );
    let [x, o] =
        ["x", "o"].map(|name| option(name, json!({ "type": Kind::String, "max_length": 100 })));

    let (installs, contexts) = if user_install {
        (json!([0, 1]), json!([0, 1, 2]))
    } else {
        (json!([0]), json!([0, 1]))
    };
    let game = json!({ "type": CommandType::ChatInput, "integration_types": installs, "contexts": contexts, "options": [
        command("play", &[&opponent, &mark, &first, &controls, &layout, &variant, &pace]),
        command("solo", &[&level, &variant, &mark, &first, &controls, &layout]),
        command("together", &[&variant, &layout]),
        command("move", &[&cell]),
        command("resign", &[]),
        command("board", &[]),
        command("hint", &[]),
        command("undo", &[]),
        command("profile", &[&player]),
        command("history", &[&player]),
        command("leaderboard", &[&variant]),
        command("preferences", &[&challenges, &listed, &reminders, &sounds, &layout]),
        command("forget-me", &[]),
        command("help", &[]),
    ]});
    let admin = json!({
        "type": CommandType::ChatInput, "integration_types": [0], "contexts": [0],
        "default_member_permissions": Permissions::MANAGE_GUILD,
        "options": [command("settings", &[&x, &o]), command("end", &[&whose_game]), command("check", &[]), command("reset", &[])],
    });
    json!([
        described("ttt", "command-ttt".into(), game),
        described("ttt-admin", "command-ttt-admin".into(), admin),
        { "type": CommandType::User, "name": CHALLENGE_MENU, "integration_types": installs, "contexts": contexts },
    ])
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> Vec<&'static str> {
    T::VARIANTS.iter().map(|&value| value.into()).collect()
}
