//! How many live games and challenges a channel holds.

use super::one_of::{Offer, OneOf};
use super::setting::topic;
use crate::store::Field;

const LIMITS: [usize; 8] = [1, 2, 3, 5, 10, 25, 50, 100];

pub const FIELD: Field<usize> = Field {
    name: "games_per_channel",
    default: || 25,
};

pub const SETTING: OneOf<usize> = OneOf {
    topic: topic!("games"),
    field: FIELD,
    offers: |_| {
        let offer = |limit: usize| Offer::new(limit, limit, limit.to_string());
        LIMITS.map(offer).into()
    },
};
