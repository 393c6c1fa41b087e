//! What an admin can choose for a server: a file for each setting, and the list of them.

mod allowed;
mod one_of;
mod setting;

pub mod challenge_time;
pub mod champion;
pub mod channels;
pub mod controls;
pub mod games;
pub mod language;
pub mod layout;
pub mod marks;
pub mod move_time;
pub mod private;
pub mod results;
pub mod roles;
pub mod sounds;
pub mod variant;

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

pub use setting::{Setting, Sources};

use super::buttons::{Admin, Button};
use super::message::Message;
use crate::session::Refusal;
use crate::store::SettingsMap;
use crate::support::text::say;

pub const SETTINGS: &[&dyn Setting] = &[
    &channels::SETTING,
    &roles::SETTING,
    &variant::SETTING,
    &controls::SETTING,
    &layout::SETTING,
    &challenge_time::SETTING,
    &move_time::SETTING,
    &games::SETTING,
    &language::SETTING,
    &marks::SETTING,
    &sounds::SETTING,
    &private::SETTING,
    &results::SETTING,
    &champion::SETTING,
];

pub fn named(name: &str) -> Result<&'static dyn Setting, Refusal> {
    let found = SETTINGS.iter().find(|one| one.topic().name == name);
    found.copied().ok_or(Refusal::Unreadable)
}

/// Every setting, a menu of them, and the menus of the one that was picked.
pub fn page(sources: &Sources, chosen: &SettingsMap, picked: Option<&dyn Setting>) -> Message {
    let lang = sources.lang;
    let mut lines = vec![say!(lang, "admin-settings")];
    let mut options = Vec::new();
    for setting in SETTINGS {
        let topic = setting.topic();
        let title = lang.say(topic.title);
        lines.push(format!("**{title}:** {}", setting.current(sources, chosen)));
        let is_picked = picked.is_some_and(|picked| picked.topic().name == topic.name);
        options.push(CreateSelectMenuOption::new(title, topic.name).default_selection(is_picked));
    }
    let list = CreateSelectMenu::new(
        Button::Admin(Admin::PickSetting).id(),
        CreateSelectMenuKind::String { options },
    );
    let mut menus = vec![list.placeholder(say!(lang, "admin-pick"))];
    if let Some(setting) = picked {
        lines.push(format!("\n{}", lang.say(setting.topic().about)));
        menus.extend(setting.menus(sources, chosen));
    }
    menus.into_iter().fold(Message::lines(lines), Message::menu)
}
