//! Whether games against the computer, and records, are shown to their asker alone.

use super::one_of::{OneOf, on_and_off};
use super::setting::topic;
use crate::store::Field;

pub const FIELD: Field<bool> = Field {
    name: "private",
    default: || false,
};

pub const SETTING: OneOf<bool> = OneOf {
    topic: topic!("private"),
    field: FIELD,
    offers: on_and_off,
};
