//! Telling Discord the commands. Descriptions and choices are translated; names stay English.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{
    ApplicationId, CommandOptionType, CommandType, CreateCommand, CreateCommandOption,
    InstallationContext, InteractionContext, Permissions,
};

use super::arguments::{Parameter, Shape};
use super::commands::{ADMIN, CHALLENGE_MENU, Command, GAME, Group};
use crate::discord::api::permissions::{TEXT_CHANNELS, invite_link};
use crate::discord::api::{Application, Failure, Rest};
use crate::session::MINUTE;
use crate::support::backoff::Backoff;
use crate::support::health::Health;
use crate::support::text::{Key, Lang, Texts};

/// These are Discord's locales, from <https://discord.com/developers/docs/reference#locales>.
const LOCALES: &str = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR \
                       ro ru sv-SE th tr uk vi zh-CN zh-TW";

const TEXT_MAX_CHARS: u16 = 100;

/// After Discord has refused the commands, they are offered again this often. Its daily limit on new
/// commands passes by itself, and a setting in the portal can be put right.
const OFFER_EVERY: Duration = Duration::from_mins(10);

/// Tries until Discord takes the commands.
pub async fn register(rest: &Rest, texts: &Texts, health: &Health, application: ApplicationId) {
    let mut failures = 0;
    while let Err(failure) = try_to_register(rest, texts, application).await {
        tracing::error!(%failure, "could not register the commands");
        if failure.retry_after().is_none() {
            health.set_commands_refused(true);
        }
        failures += 1;
        let wait = failure.retry_after().unwrap_or(OFFER_EVERY);
        tokio::time::sleep(Backoff::up_to(MINUTE).after(failures).max(wait)).await;
    }
    health.set_commands_refused(false);
    let link = invite_link(application);
    tracing::info!("the commands are registered; invite the bot with {link}");
}

async fn try_to_register(
    rest: &Rest,
    texts: &Texts,
    application: ApplicationId,
) -> Result<(), Failure> {
    let set_up = rest.application().await?;
    set_up.faults().for_each(|fault| tracing::error!("{fault}"));
    let user_install = set_up.has_user_install();
    if !user_install {
        tracing::info!("{}", Application::NO_USER_INSTALL);
    }
    for command in &definitions(texts, user_install) {
        let registered = rest.register(application, command).await?;
        texts.link_command(&registered.name, registered.id.get());
    }
    Ok(())
}

pub fn definitions(texts: &Texts, user_install: bool) -> Vec<CreateCommand> {
    // The languages are read one at a time, since the allocator would keep the room for all of them at once.
    let translate = |locale| texts.briefly(locale, |lang| Translation::of(locale, lang));
    let translations: Vec<_> = LOCALES.split(' ').filter_map(translate).collect();
    let group = |commands| group(texts, &translations, commands);
    let in_servers = |command: CreateCommand| {
        command
            .add_integration_type(InstallationContext::Guild)
            .add_context(InteractionContext::Guild)
    };
    let anywhere = |command| {
        let command = in_servers(command).add_context(InteractionContext::BotDm);
        if !user_install {
            return command;
        }
        command
            .add_integration_type(InstallationContext::User)
            .add_context(InteractionContext::PrivateChannel)
    };
    vec![
        anywhere(group(&GAME)),
        in_servers(group(&ADMIN)).default_member_permissions(Permissions::MANAGE_GUILD),
        anywhere(CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User)),
    ]
}

fn group(texts: &Texts, translations: &[Translation], group: &Group) -> CreateCommand {
    let english = texts.english();
    let subcommand = |command: &Command| {
        let (kind, parameters) = (CommandOptionType::SubCommand, (command.parameters)());
        let options = parameters
            .iter()
            .map(|it| option(english, translations, it));
        described(
            english,
            translations,
            kind,
            command.name,
            command.description,
        )
        .set_sub_options(options)
    };
    let command = CreateCommand::new(group.name(texts))
        .kind(CommandType::ChatInput)
        .description(english.say(group.description))
        .set_options(group.commands.iter().map(subcommand).collect());
    translations.iter().fold(command, |command, it| {
        command.description_localized(it.locale, &it.descriptions[group.description.0])
    })
}

fn option(
    english: Lang,
    translations: &[Translation],
    parameter: &Parameter,
) -> CreateCommandOption {
    let of = |kind| {
        described(
            english,
            translations,
            kind,
            parameter.name,
            parameter.description,
        )
        .required(parameter.is_required)
    };
    let text = || of(CommandOptionType::String);
    match parameter.shape {
        Shape::Flag => of(CommandOptionType::Boolean),
        Shape::Count(most) => of(CommandOptionType::Integer)
            .min_int_value(1)
            .max_int_value(most.into()),
        Shape::User => of(CommandOptionType::User),
        Shape::Role => of(CommandOptionType::Role),
        Shape::Channel => of(CommandOptionType::Channel).channel_types(TEXT_CHANNELS.into()),
        Shape::Text => text().max_length(TEXT_MAX_CHARS),
        Shape::CompletedText => text().max_length(TEXT_MAX_CHARS).set_autocomplete(true),
        Shape::OneOf(choices) => choices(english)
            .into_iter()
            .fold(text(), |option, (name, _)| {
                let labels = translations.iter();
                let labels = labels.map(|it| (it.locale, &it.choices[&(parameter.name, name)]));
                option.add_string_choice_localized(name, name, labels)
            }),
    }
}

fn described(
    english: Lang,
    translations: &[Translation],
    kind: CommandOptionType,
    name: &str,
    description: Key,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, english.say(description));
    translations.iter().fold(option, |option, it| {
        option.description_localized(it.locale, &it.descriptions[description.0])
    })
}

/// All that the commands say in one of Discord's locales.
struct Translation {
    locale: &'static str,
    /// Each description is under its message's key.
    descriptions: HashMap<&'static str, String>,
    /// Each choice's label is under the names of its option and of itself.
    choices: HashMap<(&'static str, &'static str), String>,
}

impl Translation {
    /// Returns `None` for a locale that is spoken in English.
    fn of(locale: &'static str, lang: Lang) -> Option<Self> {
        if lang.is_english() {
            return None;
        }
        let mut keys = vec![GAME.description, ADMIN.description];
        let mut choices = HashMap::new();
        for command in GAME.commands.iter().chain(ADMIN.commands) {
            keys.push(command.description);
            for parameter in (command.parameters)() {
                keys.push(parameter.description);
                if let Shape::OneOf(labels) = parameter.shape {
                    let labels = labels(lang).into_iter();
                    choices.extend(labels.map(|(name, label)| ((parameter.name, name), label)));
                }
            }
        }
        Some(Self {
            locale,
            descriptions: keys.into_iter().map(|key| (key.0, lang.say(key))).collect(),
            choices,
        })
    }
}
