//! How players move, unless they choose otherwise.

use super::one_of::{OneOf, each};
use super::setting::topic;
use crate::session::Controls;
use crate::store::Field;

pub const FIELD: Field<Controls> = Field {
    name: "controls",
    default: Controls::default,
};

pub const SETTING: OneOf<Controls> = OneOf {
    topic: topic!("controls"),
    field: FIELD,
    offers: each,
};
