//! A list of the channels or roles that are allowed, any of which can be deleted in Discord.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::session::Refusal;
use crate::store::{Field, SettingsMap};

pub struct AllowList<Id> {
    pub ids: Field<Vec<Id>>,
    /// Whether deletions have emptied the list, which must not open the game to everyone.
    pub is_emptied: Field<bool>,
    pub id: fn(u64) -> Id,
}

impl<Id: Serialize + DeserializeOwned> AllowList<Id> {
    /// `None` if everything is allowed.
    pub fn get(&self, chosen: &SettingsMap) -> Option<Vec<Id>> {
        let ids = chosen.get(&self.ids);
        (!ids.is_empty() || chosen.get(&self.is_emptied)).then_some(ids)
    }

    /// Takes the ids that were picked in a menu. Picking none allows everything.
    pub fn choose(&self, chosen: &mut SettingsMap, values: &[String]) -> Result<(), Refusal> {
        chosen.set(&self.ids, picked_ids(values, self.id)?);
        chosen.set(&self.is_emptied, false);
        Ok(())
    }

    /// Drops the ids that no longer exist.
    pub fn retain(&self, chosen: &mut SettingsMap, exists: impl Fn(&Id) -> bool) {
        let mut ids = chosen.get(&self.ids);
        if !ids.iter().all(&exists) {
            ids.retain(exists);
            chosen.set(&self.is_emptied, ids.is_empty());
            chosen.set(&self.ids, ids);
        }
    }
}

/// Reads what was picked in a menu of channels or roles.
pub fn picked_ids<Id>(values: &[String], id: fn(u64) -> Id) -> Result<Vec<Id>, Refusal> {
    let read = |value: &String| match value.parse() {
        Ok(0) | Err(_) => Err(Refusal::Unreadable),
        Ok(number) => Ok(id(number)),
    };
    values.iter().map(read).collect()
}
