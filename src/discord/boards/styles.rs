//! The language and the emoji in which a session is rendered, and plainer ones for when Discord refuses those.

use std::sync::Arc;

use super::OwnEmoji;
use crate::discord::settings::{ChosenMarks, LANGUAGE, MARKS, Servers};
use crate::discord::views::{Look, Style};
use crate::session::{Place, Session, Showing};
use crate::store::{self, SettingsMap};
use crate::support::text::{Lang, Texts};

#[derive(Clone)]
pub struct Styles {
    pub texts: Arc<Texts>,
    pub servers: Arc<Servers>,
    pub own_emoji: Arc<OwnEmoji>,
}

impl Styles {
    /// Returns the language of public messages in a place: the admin's choice, or else the place's own.
    pub fn public_lang(&self, place: Place, locale: &str) -> Lang<'_> {
        self.texts
            .lang(&self.locale_of(place, locale).unwrap_or_default())
    }

    /// Returns how a session looks on its own board. In a place with no language, a game is in its
    /// players'.
    pub fn of_board<'a>(&'a self, session: &'a Session) -> Style<'a> {
        let Showing {
            locale,
            shared_locale,
            ..
        } = &session.showing;
        let locale = if session.terms.is_private {
            Some(locale.clone())
        } else {
            let shared = || session.play().map(|_| shared_locale.clone());
            self.locale_of(session.place, locale).or_else(shared)
        };
        let lang = self.texts.lang(&locale.unwrap_or_default());
        self.in_language(lang, session, Look::of_board(session))
    }

    /// Returns the language that a place has now, if it has one. `own` was its language when a game or
    /// a series began, which may no longer hold.
    fn locale_of(&self, place: Place, own: &str) -> Option<String> {
        let is_community = place
            .server
            .and_then(|server| self.servers.is_community(server));
        let own = || (!own.is_empty() && is_community != Some(false)).then(|| own.into());
        self.servers.settings(place).get(&LANGUAGE).or_else(own)
    }

    pub fn in_language<'a>(&self, lang: Lang<'a>, session: &'a Session, look: Look) -> Style<'a> {
        let marks = self.servers.settings(session.place).get(&MARKS);
        Style::new(lang, self.own_emoji.set(), marks, session, look)
    }

    /// Takes emoji out of a style whose board Discord has refused, and says whether there were any
    /// to take. Any may have been deleted, or be newer than Discord's, so the bot's own go first,
    /// and then the server's marks.
    pub(super) fn make_plainer(&self, style: &mut Style) -> bool {
        if style.palette.own_set.take().is_some() {
            self.own_emoji.doubt();
            return true;
        }
        std::mem::take(&mut style.palette.chosen) != ChosenMarks::default()
    }

    /// Takes marks that Discord has refused out of a server's settings.
    /// An admin may have chosen other marks since, and those stay.
    pub(super) async fn reset_marks(&self, place: Place, refused: ChosenMarks) {
        let reset = |chosen: &mut SettingsMap| {
            let marks = chosen.get(&MARKS);
            if marks
                .iter()
                .zip(&refused)
                .all(|(now, tried)| now == tried || tried.is_none())
            {
                chosen.set(&MARKS, ChosenMarks::default());
            }
            store::Result::Ok(())
        };
        if let Some(server) = place.home() {
            // If this is not stored, the next view finds out again.
            let _ = self.servers.change_settings(server, reset).await;
        }
    }
}
