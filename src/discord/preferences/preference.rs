//! What a preference is.

use crate::discord::arguments::{Input, Parameter};
use crate::discord::views::markup::on_or_off;
use crate::session::Refusal;
use crate::store::{Field, SettingsMap};
use crate::support::text::{Key, Lang};

pub trait Preference {
    /// Its option in `/ttt preferences`.
    fn parameter(&self) -> Parameter;

    /// Adds its option's value to `changes`, if one was typed.
    fn read(&self, input: &Input, changes: &mut SettingsMap) -> Result<(), Refusal>;

    /// Its line on the page of a player's `own` preferences, in a server with these `settings`.
    fn line(&self, lang: Lang, own: &SettingsMap, settings: &SettingsMap) -> String;
}

/// A preference that is on or off. Its option has its field's name.
pub struct Switch {
    pub field: Field<bool>,
    pub option: Key,
    /// A few words on what it does, to follow its value.
    pub effect: Key,
}

impl Preference for Switch {
    fn parameter(&self) -> Parameter {
        Parameter::of::<Option<bool>>(self.field.name, self.option)
    }

    fn read(&self, input: &Input, changes: &mut SettingsMap) -> Result<(), Refusal> {
        if let Some(is_on) = input.get(self.field.name)? {
            changes.set(&self.field, is_on);
        }
        Ok(())
    }

    fn line(&self, lang: Lang, own: &SettingsMap, _: &SettingsMap) -> String {
        let value = on_or_off(lang, own.get(&self.field));
        let effect = lang.say(self.effect);
        format!("`{}`: **{value}** · {effect}", self.field.name)
    }
}
