//! The pages of a server's settings and of a player's preferences, each made from a table of rows.

use std::time::Duration;

use serenity::all::{ChannelType, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::Refusal;
use super::buttons::{Admin, Button};
use super::markup::{Listed, on_or_off};
use super::menus::{Marks, Menu, Offer, OneOf, Picked, Picker, Sources};
use crate::contest::Zone;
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
    setting!("game-lines", OneOf(settings::GAME_LINES, on_and_off)),
    setting!(
        "champion",
        Picker {
            field: Picked::One(settings::CHAMPION),
            if_none: key!("off"),
            channel_types: &[]
        }
    ),
    setting!("timezone", OneOf(settings::TIMEZONE, zones)),
    setting!(
        "notify",
        Picker {
            field: Picked::One(settings::NOTIFY),
            if_none: key!("off"),
            channel_types: &[]
        }
    ),
];

/// A preference that is on or off.
pub struct Switch {
    pub field: Field<bool>,
    /// This describes its option.
    pub about: Key,
    /// These say in a few words what it means while it is off, and while it is on.
    effects: [Key; 2],
}

/// Makes a row, whose messages are `option-NAME`, `preference-NAME-off` and `preference-NAME`.
macro_rules! switch {
    ($name:literal, $field:expr) => {
        Switch {
            field: $field,
            about: key!(concat!("option-", $name)),
            effects: [
                key!(concat!("preference-", $name, "-off")),
                key!(concat!("preference-", $name)),
            ],
        }
    };
}

pub const SWITCHES: &[Switch] = &[
    switch!("challenges", preferences::CHALLENGES),
    switch!("listed", preferences::LISTED),
    switch!("reminders", preferences::REMINDERS),
    switch!("sounds", preferences::SOUNDS),
    switch!("words", preferences::WORDS),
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
    let (mut lines, mut buttons) = (vec![say!(lang, "preferences")], Vec::new());
    for Switch { field, effects, .. } in SWITCHES {
        let is_on = own.get(field);
        let (value, effect) = (on_or_off(lang, is_on), effects[usize::from(is_on)]);
        lines.push(format!(
            "`{}`: **{value}** · {}",
            field.name,
            lang.say(effect)
        ));
        buttons.push(
            Button::Prefer(field.name.into(), !is_on).labelled(if is_on {
                say!(lang, "button-turn-off", name = field.name)
            } else {
                say!(lang, "button-turn-on", name = field.name)
            }),
        );
    }
    let layout = preferences::layout_in_effect(own, settings).label(lang);
    lines.push(format!("`{}`: **{layout}**", preferences::LAYOUT.name));
    lines.push(say!(lang, "preferences-how"));
    let rows = buttons.chunks(2).map(<[_]>::to_vec);
    rows.fold(Message::lines(lines), Message::buttons)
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
        offers.push(Offer::new(Some(lang.tag()), lang.tag(), lang.name()));
    }
    offers
}

/// Offers the usual zones, and the server's own if it has typed another.
fn zones(sources: &Sources) -> Vec<Offer<Option<Zone>>> {
    let mut zones: Vec<_> = Zone::usual().collect();
    zones.extend(sources.zone.clone().filter(|own| !zones.contains(own)));
    let offer = |zone: Zone| Offer::new(Some(zone.clone()), &zone, zone.to_string());
    let none = Offer::new(None, DEFAULT, say!(sources.lang, "no-zone"));
    [none]
        .into_iter()
        .chain(zones.into_iter().map(offer))
        .collect()
}
