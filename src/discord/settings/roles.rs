//! The roles whose members can play.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind};

use super::setting::{Setting, Sources, Topic, picked_ids, topic};
use crate::discord::views::markup;
use crate::session::{Refusal, RoleId};
use crate::store::{Choices, Field};
use crate::text::say;

/// An empty list allows everyone.
pub const FIELD: Field<Vec<RoleId>> = Field {
    name: "roles",
    default: Vec::new,
};

pub const SETTING: Roles = Roles;

pub struct Roles;

impl Setting for Roles {
    fn topic(&self) -> Topic {
        topic!("roles")
    }

    fn current(&self, sources: &Sources, chosen: &Choices) -> String {
        match &chosen.get(&FIELD)[..] {
            [] => say!(sources.lang, "all-roles"),
            allowed => markup::roles(allowed),
        }
    }

    fn menus(&self, sources: &Sources, chosen: &Choices) -> Vec<CreateSelectMenu> {
        let allowed = chosen.get(&FIELD).into_iter().map(|id| id.0.into());
        let kind = CreateSelectMenuKind::Role {
            default_roles: Some(allowed.collect()),
        };
        let if_none = say!(sources.lang, "all-roles");
        vec![self.topic().menu_of_many(kind, if_none)]
    }

    fn choose(
        &self,
        _: &Sources,
        chosen: &mut Choices,
        _: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        chosen.set(&FIELD, picked_ids(values, RoleId)?);
        Ok(())
    }
}
