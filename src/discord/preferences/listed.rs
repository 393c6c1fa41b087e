//! Whether a player shows on leaderboards.

use super::preference::Switch;
use crate::store::LISTED;
use crate::support::text::key;

pub const PREFERENCE: Switch = Switch {
    field: LISTED,
    option: key!("option-listed"),
    effect: key!("preference-listed"),
};
