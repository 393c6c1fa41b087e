//! Whether others can challenge a player.

use super::preference::Switch;
use crate::store::Field;
use crate::support::text::key;

pub const FIELD: Field<bool> = Field {
    name: "challenges",
    default: || true,
};

pub const PREFERENCE: Switch = Switch {
    field: FIELD,
    option: key!("option-challenges"),
    effect: key!("preference-challenges"),
};
