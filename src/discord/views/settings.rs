//! The pages of a server's settings and of a player's preferences, each made from a table of rows.

use std::time::Duration;

use serenity::all::{ChannelType, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::Refusal;
use super::buttons::{Admin, Button};
use super::markup::{Listed, on_or_off};
use super::menus::{Marks, Menu, Offer, OneOf, Picked, Picker, Sources};
use crate::discord::api::Message;
use crate::discord::api::permissions::TEXT_CHANNELS;
use crate::discord::settings::{self, preferences};
use crate::store::{Field, SettingsMap};
use crate::support::text::{Key, Lang, key, say};
use crate::support::words;

pub struct Setting {
    /// Posted menus carry the name, so it never changes.
    pub name: &'static str,
    title: Key,
    about: Key,
    pub menu: &'static dyn Menu,
}

/// Makes a row, whose messages are `topic-NAME` and `about-NAME`.
macro_rules! setting {
    ($name:literal, $menu:expr) => {
        Setting {
            name: $name,
            title: key!(concat!("topic-", $name)),
            about: key!(concat!("about-", $name)),
            menu: &$menu,
        }
    };
}

pub const SETTINGS: &[Setting] = &[
    setting!(
        "channels",
        Picker {
            field: Picked::Many(settings::CHANNELS),
            if_none: key!("all-channels"),
            channel_types: &PLAYABLE_CHANNELS
        }
    ),
    setting!(
        "roles",
        Picker {
            field: Picked::Many(settings::ROLES),
            if_none: key!("all-roles"),
            channel_types: &[]
        }
    ),
    setting!("variant", OneOf(settings::VARIANT, each)),
    setting!("controls", OneOf(settings::CONTROLS, each)),
    setting!("layout", OneOf(settings::LAYOUT, each)),
    setting!(
        "challenge-time",
        OneOf(settings::CHALLENGE_TIME, |it| times(
            it.lang,
            it.timeouts.to_accept
        ))
    ),
    setting!(
        "move-time",
        OneOf(settings::MOVE_TIME, |it| times(
            it.lang,
            it.timeouts.to_move
        ))
    ),
    setting!("games", OneOf(settings::GAMES, limits)),
    setting!("language", OneOf(settings::LANGUAGE, languages)),
    setting!("marks", Marks),
    setting!("sounds", OneOf(settings::SOUNDS, on_and_off)),
    setting!("private", OneOf(settings::PRIVATE, on_and_off)),
    setting!(
        "results",
        Picker {
            field: Picked::One(settings::RESULTS),
            if_none: key!("off"),
            channel_types: &TEXT_CHANNELS
        }
    ),
    setting!(
        "champion",
        Picker {
            field: Picked::One(settings::CHAMPION),
            if_none: key!("off"),
            channel_types: &[]
        }
    ),
];

/// Each preference that is on or off has its field, its option's description, and a few words on what it does.
pub const SWITCHES: &[(Field<bool>, Key, Key)] = &[
    (
        preferences::CHALLENGES,
        key!("option-challenges"),
        key!("preference-challenges"),
    ),
    (
        preferences::LISTED,
        key!("option-listed"),
        key!("preference-listed"),
    ),
    (
        preferences::REMINDERS,
        key!("option-reminders"),
        key!("preference-reminders"),
    ),
    (
        preferences::SOUNDS,
        key!("option-sounds"),
        key!("preference-sounds"),
    ),
];

const PLAYABLE_CHANNELS: [ChannelType; 5] = [
    ChannelType::Text,
    ChannelType::Voice,
    ChannelType::News,
    ChannelType::Stage,
    ChannelType::Forum,
];

/// This offer leaves a choice to the bot's operator or to Discord.
const DEFAULT: &str = "default";

const TIMES_IN_SECONDS: [u64; 9] = [15, 30, 60, 120, 180, 300, 600, 1800, 3600];
const GAMES_IN_A_CHANNEL: [usize; 8] = [1, 2, 3, 5, 10, 25, 50, 100];

pub fn named(name: &str) -> Result<&'static Setting, Refusal> {
    SETTINGS
        .iter()
        .find(|setting| setting.name == name)
        .ok_or(Refusal::Unreadable)
}

/// Shows every setting, a menu of them, and the menus of the one that was picked.
pub fn page(sources: &Sources, chosen: &SettingsMap, picked: Option<&Setting>) -> Message {
    let lang = sources.lang;
    let mut lines = vec![say!(lang, "admin-settings")];
    let mut options = Vec::new();
    for setting in SETTINGS {
        let title = lang.say(setting.title);
        lines.push(format!(
            "**{title}:** {}",
            setting.menu.current(sources, chosen)
        ));
        let is_picked = picked.is_some_and(|picked| picked.name == setting.name);
        options.push(CreateSelectMenuOption::new(title, setting.name).default_selection(is_picked));
    }
    let list = CreateSelectMenu::new(
        Button::Admin(Admin::PickSetting).id(),
        CreateSelectMenuKind::String { options },
    );
    let mut menus = vec![list.placeholder(say!(lang, "admin-pick"))];
    if let Some(setting) = picked {
        lines.push(format!("\n{}", lang.say(setting.about)));
        menus.extend(setting.menu.render(setting.name, sources, chosen));
    }
    menus.into_iter().fold(Message::lines(lines), Message::menu)
}

/// Shows a player's `own` preferences, in a server with these settings.
pub fn preferences_page(lang: Lang, own: &SettingsMap, settings: &SettingsMap) -> Message {
    let mut lines = vec![say!(lang, "preferences")];
    for (field, _, effect) in SWITCHES {
        let value = on_or_off(lang, own.get(field));
        lines.push(format!(
            "`{}`: **{value}** · {}",
            field.name,
            lang.say(*effect)
        ));
    }
    let layout = preferences::layout_in_effect(own, settings).label(lang);
    lines.push(format!("`{}`: **{layout}**", preferences::LAYOUT.name));
    lines.push(say!(lang, "preferences-how"));
    Message::lines(lines)
}

fn on_and_off(sources: &Sources) -> Vec<Offer<bool>> {
    let offer = |is_on| Offer::new(is_on, is_on, on_or_off(sources.lang, is_on));
    vec![offer(true), offer(false)]
}

/// Offers every value of an enum.
fn each<T: Listed>(sources: &Sources) -> Vec<Offer<T>> {
    let offer = |&one: &T| Offer::new(one, one.into(), one.label(sources.lang));
    T::VARIANTS.iter().map(offer).collect()
}

/// Offers some time-outs, of which the first leaves it at the operator's `usual` one.
fn times(lang: Lang, usual: Duration) -> Vec<Offer<Option<Duration>>> {
    let usual = say!(lang, "usual-time", time = words::duration(lang, usual));
    let mut offers = vec![Offer::new(None, DEFAULT, usual)];
    for seconds in TIMES_IN_SECONDS {
        let time = Duration::from_secs(seconds);
        offers.push(Offer::new(Some(time), seconds, words::duration(lang, time)));
    }
    offers
}

fn limits(_: &Sources) -> Vec<Offer<usize>> {
    GAMES_IN_A_CHANNEL
        .map(|limit| Offer::new(limit, limit, limit.to_string()))
        .into()
}

fn languages(sources: &Sources) -> Vec<Offer<Option<String>>> {
    let usual = say!(sources.lang, "usual-language");
    let mut offers = vec![Offer::new(None, DEFAULT, usual)];
    for lang in sources.texts.all() {
        let own_name = say!(lang, "language");
        offers.push(Offer::new(Some(lang.tag()), lang.tag(), own_name));
    }
    offers
}
