//! What a player or a server has chosen: one JSON object, with a field for each choice made.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// One thing that can be chosen.
pub struct Field<T> {
    /// It is stored under this name, which therefore never changes.
    pub name: &'static str,
    pub default: fn() -> T,
}

impl<T> Field<T> {
    pub const fn new(name: &'static str, default: fn() -> T) -> Self {
        Self { name, default }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
pub struct SettingsMap(Map<String, Value>);

impl SettingsMap {
    /// Returns a field's value, or its default if nothing was chosen or the choice cannot be read.
    pub fn get<T: DeserializeOwned>(&self, field: &Field<T>) -> T {
        let chosen = self.0.get(field.name).and_then(|value| {
            let report =
                |error: &_| tracing::error!(field.name, %error, "passed over a stored choice");
            T::deserialize(value).inspect_err(report).ok()
        });
        chosen.unwrap_or_else(field.default)
    }

    pub fn has<T>(&self, field: &Field<T>) -> bool {
        self.0.contains_key(field.name)
    }

    pub fn set<T: Serialize>(&mut self, field: &Field<T>, value: T) {
        self.0.insert(field.name.into(), json!(value));
    }

    /// Drops a choice unless it `is_kept`.
    pub fn retain<T: DeserializeOwned>(
        &mut self,
        field: &Field<Option<T>>,
        is_kept: impl Fn(&T) -> bool,
    ) {
        if self.get(field).is_some_and(|chosen| !is_kept(&chosen)) {
            self.0.remove(field.name);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn extend(&mut self, newer: Self) {
        self.0.extend(newer.0);
    }

    pub(super) fn json(&self) -> String {
        json!(self.0).to_string()
    }
}
