//! How a player's own 3×3 boards are numbered.

use super::preference::Preference;
use crate::discord::arguments::{Input, Parameter};
use crate::discord::settings;
use crate::session::{Layout, Refusal};
use crate::store::{Field, SettingsMap};
use crate::support::text::{Lang, key, say};

const FIELD: Field<Option<Layout>> = Field {
    name: "layout",
    default: || None,
};

pub const PREFERENCE: OwnLayout = OwnLayout;

/// The player's own layout, or else the server's.
pub fn in_effect(own: &SettingsMap, settings: &SettingsMap) -> Layout {
    own.get(&FIELD)
        .unwrap_or_else(|| settings.get(&settings::layout::FIELD))
}

pub struct OwnLayout;

impl Preference for OwnLayout {
    fn parameter(&self) -> Parameter {
        Parameter::of::<Option<Layout>>(FIELD.name, key!("option-layout"))
    }

    fn read(&self, input: &Input, changes: &mut SettingsMap) -> Result<(), Refusal> {
        if let Some(layout) = input.get(FIELD.name)? {
            changes.set(&FIELD, Some(layout));
        }
        Ok(())
    }

    fn line(&self, lang: Lang, own: &SettingsMap, settings: &SettingsMap) -> String {
        let layout = say!(lang, "layout-" + in_effect(own, settings));
        format!("`{}`: **{layout}**", FIELD.name)
    }
}
