//! Which language and which marks a place has chosen.

use std::sync::Arc;

use super::servers::Servers;
use super::settings::{language, marks};
use super::views::Style;
use crate::session::{Place, Session};
use crate::text::{Lang, Texts};

#[derive(Clone)]
pub struct Styles {
    texts: Arc<Texts>,
    servers: Arc<Servers>,
}

impl Styles {
    pub fn new(texts: Arc<Texts>, servers: Arc<Servers>) -> Self {
        Self { texts, servers }
    }

    /// The language of public messages in a place: the admin's choice, or else the place's own.
    pub fn public_lang(&self, place: Place, locale: &str) -> Lang<'_> {
        let chosen = self.servers.settings(place).get(&language::FIELD);
        self.texts.lang(chosen.as_deref().unwrap_or(locale))
    }

    /// How a session looks to everyone.
    pub fn public<'a>(&'a self, session: &'a Session) -> Style<'a> {
        let lang = self.public_lang(session.place, &session.showing.locale);
        self.in_language(lang, session)
    }

    pub fn in_language<'a>(&self, lang: Lang<'a>, session: &'a Session) -> Style<'a> {
        let marks = self.servers.settings(session.place).get(&marks::FIELD);
        Style::new(lang, &marks, session)
    }
}
