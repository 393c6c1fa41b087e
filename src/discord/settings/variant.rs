//! The variant that is played, unless players choose another.

use super::one_of::{OneOf, each};
use super::setting::topic;
use crate::game::Variant;
use crate::store::Field;

pub const FIELD: Field<Variant> = Field {
    name: "variant",
    default: Variant::default,
};

pub const SETTING: OneOf<Variant> = OneOf {
    topic: topic!("variant"),
    field: FIELD,
    offers: each,
};
