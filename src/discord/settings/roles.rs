//! The roles whose members can play.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::allowed::AllowList;
use super::setting::{Setting, Sources, Topic, topic};
use crate::discord::views::markup;
use crate::session::{Refusal, RoleId};
use crate::store::{Field, SettingsMap};
use crate::support::text::say;

pub const ALLOWED: AllowList<RoleId> = AllowList {
    ids: Field {
        name: "roles",
        default: Vec::new,
    },
    is_emptied: Field {
        name: "roles_emptied",
        default: || false,
    },
    id: RoleId,
};

pub const SETTING: Roles = Roles;

pub struct Roles;

impl Setting for Roles {
    fn topic(&self) -> Topic {
        topic!("roles")
    }

    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        match ALLOWED.get(chosen).as_deref() {
            None => say!(sources.lang, "all-roles"),
            Some([]) => say!(sources.lang, "all-deleted"),
            Some(allowed) => markup::roles(allowed),
        }
    }

    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let allowed = chosen.get(&ALLOWED.ids).into_iter().map(|id| id.0.into());
        let kind = CreateSelectMenuKind::Role {
            default_roles: Some(allowed.collect()),
        };
        let if_none = say!(sources.lang, "all-roles");
        vec![self.topic().menu_of_many(kind, if_none)]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        ALLOWED.choose(chosen, values)
    }
}
