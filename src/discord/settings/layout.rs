//! How a 3×3 board is numbered, unless players choose otherwise.

use super::one_of::{OneOf, each};
use super::setting::topic;
use crate::session::Layout;
use crate::store::Field;

pub const FIELD: Field<Layout> = Field {
    name: "layout",
    default: Layout::default,
};

pub const SETTING: OneOf<Layout> = OneOf {
    topic: topic!("layout"),
    field: FIELD,
    offers: each,
};
