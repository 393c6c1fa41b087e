//! How long a challenge waits to be accepted.

use std::time::Duration;

use super::one_of::{OneOf, times};
use super::setting::topic;
use crate::store::Field;

/// `None` leaves it to the bot's host.
pub const FIELD: Field<Option<Duration>> = Field {
    name: "challenge_time",
    default: || None,
};

pub const SETTING: OneOf<Option<Duration>> = OneOf {
    topic: topic!("challenge-time"),
    field: FIELD,
    offers: |sources| times(sources.lang, sources.timeouts.to_accept),
};
