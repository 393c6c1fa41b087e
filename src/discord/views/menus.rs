//! The three kinds of menu by which an admin changes a setting.

use std::num::NonZeroU64;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serenity::all::{ChannelType, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::buttons::{Admin, Button};
use super::{Refusal, marks, markup, palette};
use crate::contest::Zone;
use crate::discord::api::CustomEmoji;
use crate::discord::api::message::MAX_MENU_OPTIONS;
use crate::discord::settings::{AllowList, MARKS};
use crate::session::{ChannelId, Mark, RoleId, Timeouts};
use crate::store::{Field, SettingsMap};
use crate::support::text::{Key, Lang, Texts, say};

pub trait Menu: Sync {
    /// Returns the setting's value, as the page shows it.
    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String;

    /// Returns at most four menus for the setting of this name.
    fn render(&self, name: &str, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu>;

    /// Takes the `values` that were picked in one of those menus. They are input like any other.
    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        menu: u8,
        values: &[String],
    ) -> Result<(), Refusal>;
}

/// What a menu can take its options from.
pub struct Sources<'a> {
    pub lang: Lang<'a>,
    pub texts: &'a Texts,
    /// These are the operator's time-outs.
    pub timeouts: Timeouts,
    pub server_emoji: Vec<CustomEmoji>,
    /// The server may have typed a zone that is not among the usual ones.
    pub zone: Option<Zone>,
}

/// Makes one of a setting's menus, which are counted from 0.
fn menu(name: &str, index: u8, kind: CreateSelectMenuKind) -> CreateSelectMenu {
    CreateSelectMenu::new(Button::Admin(Admin::Set(name.into(), index)).id(), kind)
}

/// A menu in which one value is picked from a list of offers.
pub struct OneOf<T>(pub Field<T>, pub fn(&Sources) -> Vec<Offer<T>>);

pub struct Offer<T> {
    value: T,
    /// Posted menus carry the name, so it never changes.
    name: String,
    label: String,
}

impl<T> Offer<T> {
    pub fn new(value: T, name: impl ToString, label: String) -> Self {
        Self {
            value,
            name: name.to_string(),
            label,
        }
    }
}

impl<T: PartialEq + Serialize + DeserializeOwned> Menu for OneOf<T> {
    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        let value = chosen.get(&self.0);
        let mut offers = (self.1)(sources).into_iter();
        let current = offers.find(|offer| offer.value == value);
        current.map(|offer| offer.label).unwrap_or_default()
    }

    /// A list that is too long for one menu goes on in the next.
    fn render(&self, name: &str, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let value = chosen.get(&self.0);
        let option = |offer: &Offer<T>| {
            CreateSelectMenuOption::new(&offer.label, &offer.name)
                .default_selection(offer.value == value)
        };
        let part = |(index, offers): (u8, &[Offer<T>])| {
            let options = offers.iter().map(option).collect();
            menu(name, index, CreateSelectMenuKind::String { options })
        };
        let offers = (self.1)(sources);
        (0..)
            .zip(offers.chunks(MAX_MENU_OPTIONS))
            .map(part)
            .collect()
    }

    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        let mut offers = (self.1)(sources).into_iter();
        let offer = offers.find(|offer| Some(&offer.name) == values.first());
        chosen.set(&self.0, offer.ok_or(Refusal::Unreadable)?.value);
        Ok(())
    }
}

/// A menu of a server's channels or roles.
pub struct Picker<Id> {
    pub field: Picked<Id>,
    /// The menu says this while nothing is picked.
    pub if_none: Key,
    /// It offers these kinds of channel. A menu of roles has none.
    pub channel_types: &'static [ChannelType],
}

pub enum Picked<Id> {
    One(Field<Option<Id>>),
    Many(AllowList<Id>),
}

/// The id of a channel or of a role.
pub trait Pickable: From<NonZeroU64> + Serialize + DeserializeOwned {
    fn mentions(ids: &[Self]) -> String;

    fn menu_kind(picked: &[Self], channel_types: &[ChannelType]) -> CreateSelectMenuKind;
}

impl Pickable for ChannelId {
    fn mentions(ids: &[Self]) -> String {
        markup::channels(ids)
    }

    fn menu_kind(picked: &[Self], channel_types: &[ChannelType]) -> CreateSelectMenuKind {
        CreateSelectMenuKind::Channel {
            channel_types: Some(channel_types.into()),
            default_channels: Some(picked.iter().map(|id| id.0.into()).collect()),
        }
    }
}

impl Pickable for RoleId {
    fn mentions(ids: &[Self]) -> String {
        markup::roles(ids)
    }

    fn menu_kind(picked: &[Self], _: &[ChannelType]) -> CreateSelectMenuKind {
        let default_roles = Some(picked.iter().map(|id| id.0.into()).collect());
        CreateSelectMenuKind::Role { default_roles }
    }
}

/// Reads what was picked in a menu of channels or roles.
pub fn picked_ids<Id: Pickable>(values: &[String]) -> Result<Vec<Id>, Refusal> {
    let read = |value: &String| {
        value
            .parse::<NonZeroU64>()
            .map(Id::from)
            .or(Err(Refusal::Unreadable))
    };
    values.iter().map(read).collect()
}

impl<Id: Pickable> Picker<Id> {
    /// Returns `None` if nothing was picked, and an empty list if all that was has been deleted.
    fn picked(&self, chosen: &SettingsMap) -> Option<Vec<Id>> {
        match &self.field {
            Picked::One(field) => chosen.get(field).map(|id| vec![id]),
            Picked::Many(list) => list.get(chosen),
        }
    }
}

impl<Id: Pickable> Menu for Picker<Id> {
    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        match self.picked(chosen).as_deref() {
            None => sources.lang.say(self.if_none),
            Some([]) => say!(sources.lang, "all-deleted"),
            Some(ids) => Id::mentions(ids),
        }
    }

    fn render(&self, name: &str, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let kind = Id::menu_kind(&self.picked(chosen).unwrap_or_default(), self.channel_types);
        let most = match self.field {
            Picked::One(_) => 1,
            Picked::Many(_) => MAX_MENU_OPTIONS as u8,
        };
        let menu = menu(name, 0, kind).placeholder(sources.lang.say(self.if_none));
        vec![menu.min_values(0).max_values(most)]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        let mut ids = picked_ids(values)?;
        match &self.field {
            Picked::One(field) => chosen.set(field, ids.pop()),
            Picked::Many(list) => list.set(chosen, ids),
        }
        Ok(())
    }
}

/// Two menus of emoji, first X's and then O's.
pub struct Marks;

impl Menu for Marks {
    fn current(&self, _: &Sources, chosen: &SettingsMap) -> String {
        palette::or_usual(&chosen.get(&MARKS)).join(" ")
    }

    fn render(&self, name: &str, sources: &Sources, _: &SettingsMap) -> Vec<CreateSelectMenu> {
        let of_mark = |mark: Mark| {
            let options = marks::options(mark, &sources.server_emoji);
            let placeholder = say!(sources.lang, "admin-pick-mark", mark = mark.letter());
            menu(
                name,
                mark.pick([0, 1]),
                CreateSelectMenuKind::String { options },
            )
            .placeholder(placeholder)
        };
        Mark::BOTH.map(of_mark).into()
    }

    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        menu: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        let typed = match (menu, values) {
            (0, [x]) => [Some(x.as_str()), None],
            (1, [o]) => [None, Some(o.as_str())],
            _ => return Err(Refusal::Unreadable),
        };
        marks::choose(chosen, typed, &sources.server_emoji)
    }
}
