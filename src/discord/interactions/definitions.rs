//! Telling Discord the commands. Descriptions and choices are translated; names stay English.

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
    let texts = &texts.scratch_copy();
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
        anywhere(group(texts, &GAME)),
        in_servers(group(texts, &ADMIN)).default_member_permissions(Permissions::MANAGE_GUILD),
        anywhere(CreateCommand::new(CHALLENGE_MENU).kind(CommandType::User)),
    ]
}

fn group(texts: &Texts, group: &Group) -> CreateCommand {
    let commands = group
        .commands
        .iter()
        .map(|command| subcommand(texts, command));
    let command = CreateCommand::new(group.name(texts))
        .kind(CommandType::ChatInput)
        .description(texts.english().say(group.description))
        .set_options(commands.collect());
    translations(texts).fold(command, |command, (locale, lang)| {
        command.description_localized(locale, lang.say(group.description))
    })
}

fn subcommand(texts: &Texts, command: &Command) -> CreateCommandOption {
    let options = (command.parameters)()
        .into_iter()
        .map(|parameter| option(texts, &parameter));
    described(
        texts,
        CommandOptionType::SubCommand,
        command.name,
        command.description,
    )
    .set_sub_options(options)
}

fn option(texts: &Texts, parameter: &Parameter) -> CreateCommandOption {
    let of = |kind| {
        described(texts, kind, parameter.name, parameter.description)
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
        Shape::OneOf(choices) => {
            let names = choices(texts.english()).into_iter().enumerate();
            names.fold(text(), |option, (index, (name, _))| {
                let labels = translations(texts)
                    .map(|(locale, lang)| (locale, choices(lang).swap_remove(index).1));
                option.add_string_choice_localized(name, name, labels)
            })
        }
    }
}

fn described(
    texts: &Texts,
    kind: CommandOptionType,
    name: &str,
    description: Key,
) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, texts.english().say(description));
    translations(texts).fold(option, |option, (locale, lang)| {
        option.description_localized(locale, lang.say(description))
    })
}

/// Returns each of Discord's locales that has a language other than English.
fn translations(texts: &Texts) -> impl Iterator<Item = (&'static str, Lang<'_>)> {
    let languages = LOCALES
        .split(' ')
        .map(|locale| (locale, texts.lang(locale)));
    languages.filter(|(_, lang)| !lang.is_english())
}
