//! The commands as Discord is told of them. Descriptions and choices are translated; names stay English.

use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CommandType, InstallationContext, InteractionContext, Permissions,
};

use super::command::Entry;
use super::list::{ADMIN, CHALLENGE_MENU, GAME, Group};
use crate::discord::arguments::{Parameter, Shape, TEXT_CHANNELS};
use crate::text::{Key, Lang, Texts};

/// From <https://discord.com/developers/docs/reference#locales>.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR \
                       ro ru sv-SE th tr uk vi zh-CN zh-TW";

const TEXT_MAX_CHARS: usize = 100;

pub fn definitions(texts: &Texts, user_install: bool) -> Vec<Value> {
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
    vec![game, admin, menu]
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
        Shape::Count(most) => {
            json!({ "type": CommandOptionType::Integer, "min_value": 1, "max_value": most })
        }
        Shape::User => json!({ "type": CommandOptionType::User }),
        Shape::Role => json!({ "type": CommandOptionType::Role }),
        Shape::Channel => {
            json!({ "type": CommandOptionType::Channel, "channel_types": TEXT_CHANNELS })
        }
        Shape::Text => json!({ "type": text, "max_length": TEXT_MAX_CHARS }),
        Shape::CompletedText => {
            json!({ "type": text, "max_length": TEXT_MAX_CHARS, "autocomplete": true })
        }
        Shape::OneOf(choices) => {
            let choice = |(index, (name, _)): (usize, (&str, String))| {
                let labels = translations(texts, |lang| choices(lang).swap_remove(index).1);
                json!({ "name": name, "value": name, "name_localizations": labels })
            };
            let choices = choices(texts.english()).into_iter().enumerate().map(choice);
            json!({ "type": text, "choices": Value::from_iter(choices) })
        }
    };
    if parameter.is_required {
        fields["required"] = true.into();
    }
    described(texts, parameter.name, parameter.description, fields)
}

fn described(texts: &Texts, name: &str, description: Key, mut fields: Value) -> Value {
    fields["name"] = name.into();
    fields["description"] = texts.english().say(description).into();
    fields["description_localizations"] = translations(texts, |lang| lang.say(description));
    fields
}

fn translations(texts: &Texts, say: impl Fn(Lang) -> String) -> Value {
    let languages = LOCALES
        .split(' ')
        .map(|locale| (locale, texts.lang(locale)));
    let translated = languages.filter(|(_, lang)| !lang.is_english());
    translated
        .map(|(locale, lang)| (locale, say(lang)))
        .collect()
}
