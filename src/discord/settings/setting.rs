//! What a setting is.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use crate::discord::buttons::{Admin, Button};
use crate::discord::message::MAX_MENU_OPTIONS;
use crate::discord::rest::CustomEmoji;
use crate::session::{Refusal, RoleId, Timeouts};
use crate::store::SettingsMap;
use crate::support::text::{Key, Lang, Texts};

pub trait Setting: Sync {
    fn topic(&self) -> Topic;

    /// Its value, as the page shows it.
    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String;

    /// At most four.
    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu>;

    /// Takes the `values` that were picked in one of its menus. They are input like any other.
    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        menu: u8,
        values: &[String],
    ) -> Result<(), Refusal>;

    /// The role that these `values` would make the champion's, which must be checked first.
    fn role_to_give(&self, _values: &[String]) -> Result<Option<RoleId>, Refusal> {
        Ok(None)
    }

    /// Whether it needs [`Sources::server_emoji`], which costs a call to Discord.
    fn offers_server_emoji(&self) -> bool {
        false
    }
}

/// What a setting can draw on for its menus.
pub struct Sources<'a> {
    pub lang: Lang<'a>,
    pub texts: &'a Texts,
    /// The host's.
    pub timeouts: Timeouts,
    pub server_emoji: Vec<CustomEmoji>,
}

/// How a setting is named and explained.
#[derive(Clone, Copy)]
pub struct Topic {
    /// Posted menus carry it, so it never changes.
    pub name: &'static str,
    pub title: Key,
    pub about: Key,
}

/// The topic of this name, with the messages `topic-NAME` and `about-NAME`.
macro_rules! topic {
    ($name:literal) => {
        super::setting::Topic {
            name: $name,
            title: crate::support::text::key!(concat!("topic-", $name)),
            about: crate::support::text::key!(concat!("about-", $name)),
        }
    };
}
pub(super) use topic;

impl Topic {
    /// One of the setting's menus, counted from 0.
    pub fn menu(self, index: u8, kind: CreateSelectMenuKind) -> CreateSelectMenu {
        let meaning = Button::Admin(Admin::Set(self.name.into(), index));
        CreateSelectMenu::new(meaning.id(), kind)
    }

    /// The setting's only menu, in which any number can be picked, or none.
    pub fn menu_of_many(self, kind: CreateSelectMenuKind, if_none: String) -> CreateSelectMenu {
        let menu = self.menu(0, kind).placeholder(if_none);
        menu.min_values(0).max_values(MAX_MENU_OPTIONS as u8)
    }

    /// The same, for one or none.
    pub fn menu_of_one(self, kind: CreateSelectMenuKind, if_none: String) -> CreateSelectMenu {
        self.menu_of_many(kind, if_none).max_values(1)
    }
}
