//! The language of public messages.

use super::one_of::{DEFAULT, Offer, OneOf};
use super::setting::topic;
use crate::store::Field;
use crate::support::text::say;

/// A tag such as `pt-BR`. `None` leaves it to the server's own language in Discord.
pub const FIELD: Field<Option<String>> = Field {
    name: "language",
    default: || None,
};

pub const SETTING: OneOf<Option<String>> = OneOf {
    topic: topic!("language"),
    field: FIELD,
    offers: |sources| {
        let usual = say!(sources.lang, "usual-language");
        let mut offers = vec![Offer::new(None, DEFAULT, usual)];
        for lang in sources.texts.all() {
            let own_name = say!(lang, "language");
            offers.push(Offer::new(Some(lang.tag()), lang.tag(), own_name));
        }
        offers
    },
};
