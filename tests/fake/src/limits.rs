//! Discord's limits on messages and commands, which are tighter than its OpenAPI file.
//!
//! This file needs only `serde_json`, so that unit tests can include it by itself. The sources are the pages Message
//! Resource, Component Reference and Application Commands at <https://discord.com/developers/docs>.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use serde_json::Value;

type Checked<T = ()> = Result<T, String>;

pub const COMPONENTS_V2: u64 = 1 << 15;
pub const TEXT_DISPLAY: u64 = 10;
const MEDIA_GALLERY: u64 = 12;
const LINK_STYLE: u64 = 5;
/// The languages of Discord's client, separated by spaces.
pub const LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru \
                       sv-SE th tr uk vi zh-CN zh-TW";

/// Checks a new message or an edit. For an interaction's callback, pass its `data`.
pub fn check_message(message: &Value) -> Checked {
    let rows = if message["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 == 0 {
        list(message, "components", 0..=5)?.iter().collect()
    } else {
        check_v2(message)?
    };
    text(message, "content", 0..=2000)?;
    text(message, "nonce", 0..=25)?;
    for attachment in list(message, "attachments", 0..=10)? {
        text(attachment, "description", 0..=1024)?;
    }

    let embed_chars: Checked<usize> = list(message, "embeds", 0..=10)?
        .iter()
        .map(check_embed)
        .sum();
    within("characters in all embeds", embed_chars?, 0..=6000)?;

    let mut custom_ids = HashSet::new();
    for row in rows {
        ensure(
            row["type"] == 1,
            "components: only rows may stand at the top level",
        )?;
        let components = list(row, "components", 1..=5)?;
        for component in components {
            match component["type"].as_u64() {
                Some(2) => check_button(component)?,
                Some(3 | 5..=8) if components.len() == 1 => check_select(component)?,
                _ => return Err("components: a row holds buttons or one select".into()),
            }
            if let Some(id) = component["custom_id"].as_str() {
                ensure(
                    custom_ids.insert(id),
                    format_args!("custom_id: {id:?} is used twice"),
                )?;
            }
        }
    }

    let mentions = &message["allowed_mentions"];
    for kind in ["users", "roles"] {
        let named = !list(mentions, kind, 0..=100)?.is_empty();
        let parsed = items(&mentions["parse"])
            .iter()
            .any(|parsed| parsed == kind);
        ensure(
            !(named && parsed),
            format_args!("allowed_mentions: {kind} are both parsed and listed"),
        )?;
    }
    Ok(())
}

/// Returns the components that are neither text nor pictures.
fn check_v2(message: &Value) -> Checked<Vec<&Value>> {
    text(message, "content", 0..=0)?;
    list(message, "embeds", 0..=0)?;
    let all = items(&message["components"]);
    let nested: usize = all.iter().map(|one| items(&one["components"]).len()).sum();
    within("components in all", all.len() + nested, 1..=40)?;
    let texts = all.iter().filter(|one| one["type"] == TEXT_DISPLAY);
    let chars: Checked<usize> = texts.map(|one| text(one, "content", 1..=4000)).sum();
    within("characters in all texts", chars?, 0..=4000)?;
    Ok(all
        .iter()
        .filter(|one| one["type"] != TEXT_DISPLAY && one["type"] != MEDIA_GALLERY)
        .collect())
}

/// Returns the characters that count towards the message's total.
fn check_embed(embed: &Value) -> Checked<usize> {
    let mut chars = text(embed, "title", 0..=256)?
        + text(embed, "description", 0..=4096)?
        + text(&embed["footer"], "text", 0..=2048)?
        + text(&embed["author"], "name", 0..=256)?;
    for field in list(embed, "fields", 0..=25)? {
        chars += text(field, "name", 0..=256)? + text(field, "value", 0..=1024)?;
    }
    Ok(chars)
}

fn check_button(button: &Value) -> Checked {
    text(button, "label", 0..=80)?;
    let labelled = button["label"]
        .as_str()
        .is_some_and(|label| !label.trim().is_empty());
    ensure(
        labelled || button["emoji"].is_object(),
        "a button needs a label or an emoji",
    )?;
    match button["style"].as_u64() {
        Some(1..LINK_STYLE) => text(button, "custom_id", 1..=100).map(drop),
        Some(LINK_STYLE) => text(button, "url", 1..=512)
            .and(text(button, "custom_id", 0..=0))
            .map(drop),
        _ => Err("style: a button needs one from 1 to 5".into()),
    }
}

fn check_select(select: &Value) -> Checked {
    text(select, "custom_id", 1..=100)?;
    text(select, "placeholder", 0..=150)?;
    let [fewest, most] =
        ["min_values", "max_values"].map(|key| select[key].as_u64().unwrap_or(1) as usize);
    within("max_values", most, fewest.max(1)..=25)?;
    if select["type"] != 3 {
        return list(select, "default_values", 0..=most).map(drop);
    }
    let options = list(select, "options", most..=25)?;
    let mut values = HashSet::new();
    for option in options {
        text(option, "label", 1..=100)?;
        text(option, "value", 1..=100)?;
        text(option, "description", 0..=100)?;
        ensure(
            values.insert(option["value"].as_str()),
            format_args!("value: {} is used twice", option["value"]),
        )?;
    }
    within(
        "default options",
        options
            .iter()
            .filter(|option| option["default"] == true)
            .count(),
        0..=most,
    )
}

/// Checks the list of commands in a bulk registration.
pub fn check_commands(commands: &Value) -> Checked {
    let commands = commands.as_array().ok_or("the commands must be a list")?;
    for (kind, most) in [(1, 100), (2, 15), (3, 15)] {
        let of_kind: Vec<_> = commands
            .iter()
            .filter(|command| command["type"].as_u64().unwrap_or(1) == kind)
            .collect();
        within("commands of one type", of_kind.len(), 0..=most)?;
        let names: HashSet<_> = of_kind
            .iter()
            .map(|command| command["name"].as_str())
            .collect();
        ensure(names.len() == of_kind.len(), "name: two commands share one")?;
        for command in of_kind {
            let checked = if kind == 1 {
                check_slash_command(command)
            } else {
                check_menu_command(command)
            };
            checked.map_err(|why| format!("{}: {why}", command["name"]))?;
        }
    }
    Ok(())
}

fn check_slash_command(command: &Value) -> Checked {
    within(
        "characters in the command",
        check_named(command, &[1, 2])?,
        0..=8000,
    )
}

fn check_menu_command(command: &Value) -> Checked {
    translated(command, "name", 1..=32)?;
    text(command, "description", 0..=0)?;
    list(command, "options", 0..=0).map(drop)
}

/// Checks a command or an option, under which only the given types of subcommand and group may nest. Returns the
/// characters that count towards the command's total.
fn check_named(named: &Value, may_nest: &[u64]) -> Checked<usize> {
    let mut chars = translated(named, "name", 1..=32)? + translated(named, "description", 1..=100)?;
    for name in translations(named, "name")
        .map(|(_, name)| name)
        .chain(named["name"].as_str())
    {
        ensure(
            name.chars().all(fits_a_name),
            format_args!("name: {name:?} has a capital, a space or a symbol"),
        )?;
    }

    let choices = list(named, "choices", 0..=25)?;
    ensure(
        choices.is_empty() || named["autocomplete"] != true,
        "autocomplete: not together with choices",
    )?;
    for choice in choices {
        chars += translated(choice, "name", 1..=100)? + text(choice, "value", 0..=100)?;
    }

    let options = list(named, "options", 0..=25)?;
    let kind = |option: &Value| option["type"].as_u64().unwrap_or(0);
    ensure(
        options.is_sorted_by_key(|option| option["required"] != true),
        "options: required ones come first",
    )?;
    ensure(
        options
            .iter()
            .all(|option| may_nest.contains(&kind(option)))
            || options.iter().all(|option| kind(option) > 2),
        "options: subcommands are nested too deep, or mixed with plain options",
    )?;
    for (index, option) in options.iter().enumerate() {
        let name = &option["name"];
        let collides = options[..index]
            .iter()
            .any(|other| takes_name_of(option, other) || takes_name_of(other, option));
        ensure(
            !collides,
            format_args!("name: {name} collides with a sibling's, or a translation of it does"),
        )?;
        chars += check_named(option, if kind(option) == 2 { &[1] } else { &[] })
            .map_err(|why| format!("{name}: {why}"))?;
    }
    Ok(chars)
}

fn fits_a_name(letter: char) -> bool {
    let devanagari_or_thai = matches!(letter, '\u{900}'..='\u{97f}' | '\u{e00}'..='\u{e7f}');
    (letter.is_alphanumeric() && !letter.is_uppercase())
        || "-_'".contains(letter)
        || devanagari_or_thai
}

fn takes_name_of(option: &Value, sibling: &Value) -> bool {
    option["name"] == sibling["name"]
        || translations(option, "name").any(|(locale, name)| {
            sibling["name"] == name || sibling["name_localizations"][locale] == name
        })
}

/// Checks a text and its translations, and returns the length of the longest.
fn translated(object: &Value, key: &str, chars: RangeInclusive<usize>) -> Checked<usize> {
    let mut longest = text(object, key, chars.clone())?;
    for (locale, translation) in translations(object, key) {
        ensure(
            LOCALES.split(' ').any(|known| known == locale),
            format_args!("{key}: no locale is called {locale}"),
        )?;
        let length = translation.chars().count();
        within(
            format_args!("characters in the {locale} {key}"),
            length,
            chars.clone(),
        )?;
        longest = longest.max(length);
    }
    Ok(longest)
}

fn translations<'a>(object: &'a Value, key: &str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let by_locale = object[format!("{key}_localizations")]
        .as_object()
        .into_iter()
        .flatten();
    by_locale.map(|(locale, text)| (locale.as_str(), text.as_str().unwrap_or_default()))
}

/// Checks and returns the length of a text. A missing one is empty.
fn text(object: &Value, key: &str, chars: RangeInclusive<usize>) -> Checked<usize> {
    let length = object[key].as_str().map_or(0, |text| text.chars().count());
    within(format_args!("characters in {key}"), length, chars).map(|()| length)
}

fn list<'a>(object: &'a Value, key: &str, length: RangeInclusive<usize>) -> Checked<&'a [Value]> {
    let list = items(&object[key]);
    within(key, list.len(), length).map(|()| list)
}

/// The items of a list. A missing one is empty.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn within(what: impl std::fmt::Display, count: usize, allowed: RangeInclusive<usize>) -> Checked {
    ensure(
        allowed.contains(&count),
        format_args!(
            "{what}: {count}, not {} to {}",
            allowed.start(),
            allowed.end()
        ),
    )
}

fn ensure(holds: bool, otherwise: impl std::fmt::Display) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(otherwise.to_string())
    }
}
