//! How long a move may take at live pace.

use std::time::Duration;

use super::one_of::{OneOf, times};
use super::setting::topic;
use crate::store::Field;

/// `None` leaves it to the bot's host.
pub const FIELD: Field<Option<Duration>> = Field {
    name: "move_time",
    default: || None,
};

pub const SETTING: OneOf<Option<Duration>> = OneOf {
    topic: topic!("move-time"),
    field: FIELD,
    offers: |sources| times(sources.lang, sources.timeouts.to_move),
};
