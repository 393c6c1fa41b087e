//! Whether a game may end with a tune.

use super::one_of::{OneOf, on_and_off};
use super::setting::topic;
use crate::store::Field;

pub const FIELD: Field<bool> = Field {
    name: "sounds",
    default: || true,
};

pub const SETTING: OneOf<bool> = OneOf {
    topic: topic!("sounds"),
    field: FIELD,
    offers: on_and_off,
};
