//! How a 3×3 board is numbered, unless players choose otherwise.

use strum::VariantArray;

use super::one_of::{Offer, OneOf};
use super::setting::topic;
use crate::session::Layout;
use crate::store::Field;
use crate::text::say;

pub const FIELD: Field<Layout> = Field {
    name: "layout",
    default: Layout::default,
};

pub const SETTING: OneOf<Layout> = OneOf {
    topic: topic!("layout"),
    field: FIELD,
    offers: |sources| {
        let offer = |&one| Offer::new(one, <&str>::from(one), say!(sources.lang, "layout-" + one));
        Layout::VARIANTS.iter().map(offer).collect()
    },
};
