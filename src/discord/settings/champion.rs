//! The role that moves to each month's winner.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::allowed::picked_ids;
use super::setting::{Setting, Sources, Topic, topic};
use crate::discord::views::markup;
use crate::session::{Refusal, RoleId};
use crate::store::{Field, SettingsMap};
use crate::support::text::say;

pub const FIELD: Field<Option<RoleId>> = Field {
    name: "champion",
    default: || None,
};

pub const SETTING: Champion = Champion;

pub struct Champion;

impl Setting for Champion {
    fn topic(&self) -> Topic {
        topic!("champion")
    }

    fn current(&self, sources: &Sources, chosen: &SettingsMap) -> String {
        chosen
            .get(&FIELD)
            .map_or_else(|| say!(sources.lang, "off"), |id| markup::roles(&[id]))
    }

    fn menus(&self, sources: &Sources, chosen: &SettingsMap) -> Vec<CreateSelectMenu> {
        let default_roles = Some(Vec::from_iter(chosen.get(&FIELD).map(|id| id.0.into())));
        let kind = CreateSelectMenuKind::Role { default_roles };
        vec![self.topic().menu_of_one(kind, say!(sources.lang, "off"))]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut SettingsMap,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        chosen.set(&FIELD, self.role_to_give(values)?);
        Ok(())
    }

    fn role_to_give(&self, values: &[String]) -> Result<Option<RoleId>, Refusal> {
        Ok(picked_ids(values, RoleId)?.pop())
    }
}
