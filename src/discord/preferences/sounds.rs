//! Whether a player's games end with a tune.

use super::preference::Switch;
use crate::store::Field;
use crate::support::text::key;

pub const FIELD: Field<bool> = Field {
    name: "sounds",
    default: || false,
};

pub const PREFERENCE: Switch = Switch {
    field: FIELD,
    option: key!("option-sounds"),
    effect: key!("preference-sounds"),
};
