//! Whether a game may end with a tune.

use super::one_of::{Offer, OneOf};
use super::setting::topic;
use crate::discord::views::markup::on_or_off;
use crate::store::Field;

pub const FIELD: Field<bool> = Field {
    name: "sounds",
    default: || true,
};

pub const SETTING: OneOf<bool> = OneOf {
    topic: topic!("sounds"),
    field: FIELD,
    offers: |sources| {
        let offer = |is_on| Offer::new(is_on, is_on, on_or_off(sources.lang, is_on));
        vec![offer(true), offer(false)]
    },
};
