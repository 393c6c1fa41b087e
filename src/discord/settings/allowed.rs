//! A list of the channels or roles that are allowed, any of which can be deleted in Discord.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::session::Refusal;
use crate::store::{Choices, Field};

pub struct AllowList<Id> {
    pub ids: Field<Vec<Id>>,
    /// Whether deletions have emptied the list, which must not open the game to everyone.
    pub is_emptied: Field<bool>,
    pub id: fn(u64) -> Id,
}

impl<Id: Serialize + DeserializeOwned> AllowList<Id> {
    /// `None` if everything is allowed.
    pub fn get(&self, chosen: &Choices) -> Option<Vec<Id>> {
        let ids = chosen.get(&self.ids);
        (!ids.is_empty() || chosen.get(&self.is_emptied)).then_some(ids)
    }

    /// Takes the ids that were picked in a menu. Picking none allows everything.
    pub fn choose(&self, chosen: &mut Choices, values: &[String]) -> Result<(), Refusal> {
        let read = |value: &String| match value.parse() {
            Ok(0) | Err(_) => Err(Refusal::Unreadable),
            Ok(number) => Ok((self.id)(number)),
        };
        let ids: Result<_, _> = values.iter().map(read).collect();
        chosen.set(&self.ids, ids?);
        chosen.set(&self.is_emptied, false);
        Ok(())
    }

    /// Drops the ids that no longer exist.
    pub fn retain(&self, chosen: &mut Choices, exists: impl Fn(&Id) -> bool) {
        let mut ids = chosen.get(&self.ids);
        if !ids.iter().all(&exists) {
            ids.retain(exists);
            chosen.set(&self.is_emptied, ids.is_empty());
            chosen.set(&self.ids, ids);
        }
    }
}
