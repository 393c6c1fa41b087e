//! Whether a player is reminded when their time is running out.

use super::preference::Switch;
use crate::store::Field;
use crate::support::text::key;

pub const FIELD: Field<bool> = Field {
    name: "reminders",
    default: || true,
};

pub const PREFERENCE: Switch = Switch {
    field: FIELD,
    option: key!("option-reminders"),
    effect: key!("preference-reminders"),
};
