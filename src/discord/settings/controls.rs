//! How players move, unless they choose otherwise.

use strum::VariantArray;

use super::one_of::{Offer, OneOf};
use super::setting::topic;
use crate::session::Controls;
use crate::store::Field;
use crate::text::say;

pub const FIELD: Field<Controls> = Field {
    name: "controls",
    default: Controls::default,
};

pub const SETTING: OneOf<Controls> = OneOf {
    topic: topic!("controls"),
    field: FIELD,
    offers: |sources| {
        let offer = |&one| {
            Offer::new(
                one,
                <&str>::from(one),
                say!(sources.lang, "controls-" + one),
            )
        };
        Controls::VARIANTS.iter().map(offer).collect()
    },
};
