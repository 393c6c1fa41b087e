//! The commands as Discord is told of them. Descriptions are translated; names stay English.

use std::time::Duration;

use serde_json::{Map, Value, json};
use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, InstallationContext, InteractionContext,
    Permissions,
};

use super::command::Entry;
use super::list::{ADMIN, CHALLENGE_MENU, GAME, Group};
use crate::discord::arguments::{Parameter, Shape};
use crate::discord::permissions;
use crate::discord::rest::{Failure, Rest};
use crate::text::{Key, Texts};

/// From <https://discord.com/developers/docs/reference#locales>.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR \
                       ro ru sv-SE th tr uk vi zh-CN zh-TW";

const TEXT_MAX_CHARS: usize = 100;
const REGISTRATION_TRIES: u32 = 10;

pub async fn register(rest: &Rest, texts: &Texts, application: ApplicationId) {
    let mut user_install = true;
    for tried in 0..REGISTRATION_TRIES {
        match rest
            .register(application, &definitions(texts, user_install))
            .await
        {
            Ok(()) => {
                let link = invite_link(application);
                return tracing::info!("the commands are registered; invite the bot with {link}");
            }
            Err(Failure::Refused { status: 400, .. }) if user_install => {
                tracing::info!(
                    "User Install is off in the developer portal, so the bot plays only where it \
                     is invited"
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

fn invite_link(application: ApplicationId) -> String {
    let needed = permissions::NEEDED
        .iter()
        .map(|(permission, _)| permission.bits());
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}\
         &scope=bot+applications.commands&permissions={}",
        needed.sum::<u64>()
    )
}

pub fn definitions(texts: &Texts, user_install: bool) -> Value {
    let mut installs = vec![InstallationContext::Guild];
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    if user_install {
        installs.push(InstallationContext::User);
        contexts.push(InteractionContext::PrivateChannel);
    }
    let mut game = group(texts, &GAME);
    let mut menu = json!({ "type": CommandType::User, "name": CHALLENGE_MENU });
    for command in [&mut game, &mut menu] {
        command["integration_types"] = json!(installs);
        command["contexts"] = json!(contexts);
    }
    let mut admin = group(texts, &ADMIN);
    admin["integration_types"] = json!([InstallationContext::Guild]);
    admin["contexts"] = json!([InteractionContext::Guild]);
    admin["default_member_permissions"] = json!(Permissions::MANAGE_GUILD);
    json!([game, admin, menu])
}

fn group(texts: &Texts, group: &Group) -> Value {
    let commands: Vec<_> = group
        .commands
        .iter()
        .map(|entry| subcommand(texts, entry))
        .collect();
    let fields = json!({ "type": CommandType::ChatInput, "options": commands });
    described(texts, group.name, group.description, fields)
}

fn subcommand(texts: &Texts, entry: &Entry) -> Value {
    let parameters = (entry.parameters)();
    let options: Vec<_> = parameters
        .iter()
        .map(|parameter| option(texts, parameter))
        .collect();
    let fields = json!({ "type": CommandOptionType::SubCommand, "options": options });
    described(texts, entry.name, entry.description, fields)
}

fn option(texts: &Texts, parameter: &Parameter) -> Value {
    let text = CommandOptionType::String;
    let mut fields = match parameter.shape {
        Shape::Flag => json!({ "type": CommandOptionType::Boolean }),
        Shape::User => json!({ "type": CommandOptionType::User }),
        Shape::Text => json!({ "type": text, "max_length": TEXT_MAX_CHARS }),
        Shape::CompletedText => {
            json!({ "type": text, "max_length": TEXT_MAX_CHARS, "autocomplete": true })
        }
        Shape::OneOf(names) => {
            let choices = names
                .iter()
                .map(|name| json!({ "name": name, "value": name }));
            json!({ "type": text, "choices": Value::from_iter(choices) })
        }
    };
    if parameter.is_required {
        fields["required"] = true.into();
    }
    described(texts, parameter.name, parameter.description, fields)
}

fn described(texts: &Texts, name: &str, description: Key, mut fields: Value) -> Value {
    let mut translations = Map::new();
    for locale in LOCALES.split(' ') {
        let lang = texts.lang(locale);
        if !lang.is_english() {
            translations.insert(locale.into(), lang.say(description).into());
        }
    }
    fields["name"] = name.into();
    fields["description"] = texts.english().say(description).into();
    fields["description_localizations"] = translations.into();
    fields
}
