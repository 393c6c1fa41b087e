//! The language and the emoji in which a session is drawn, and plainer ones for when Discord refuses those.

use std::sync::Arc;

use super::message::Message;
use super::own_emoji::OwnEmoji;
use super::rest::Failure;
use super::servers::Servers;
use super::settings::{language, marks};
use super::views::Style;
use super::views::faces::ChosenMarks;
use crate::session::{Place, Session, Showing};
use crate::store::SettingsMap;
use crate::support::text::{Lang, Texts};

#[derive(Clone)]
pub struct Styles {
    pub texts: Arc<Texts>,
    pub servers: Arc<Servers>,
    pub own_emoji: Arc<OwnEmoji>,
}

impl Styles {
    /// The language of public messages in a place: the admin's choice, or else the place's own.
    pub fn public_lang(&self, place: Place, locale: &str) -> Lang<'_> {
        self.texts
            .lang(&self.locale_of(place, locale).unwrap_or_default())
    }

    /// How a session looks on its own board. In a place with no language, a game is in its players'.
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
        self.in_language(self.texts.lang(&locale.unwrap_or_default()), session)
    }

    /// `own` was the place's language when a game or a series began, which may no longer hold.
    fn locale_of(&self, place: Place, own: &str) -> Option<String> {
        let is_community = place
            .server
            .and_then(|server| self.servers.is_community(server));
        let own = || (!own.is_empty() && is_community != Some(false)).then(|| own.into());
        self.servers
            .settings(place)
            .get(&language::FIELD)
            .or_else(own)
    }

    pub fn in_language<'a>(&self, lang: Lang<'a>, session: &'a Session) -> Style<'a> {
        let marks = self.servers.settings(session.place).get(&marks::FIELD);
        Style::new(lang, self.own_emoji.set(), marks, session)
    }

    /// Draws a board and sends it. Any emoji may have been deleted, or be newer than Discord's, so a
    /// refused board is tried without the bot's own, and then without the server's marks.
    pub async fn send<T, Sending>(
        &self,
        session: &Session,
        draw: impl Fn(&Style) -> Message,
        send: impl Fn(Message) -> Sending,
    ) -> Result<T, Failure>
    where
        Sending: Future<Output = Result<T, Failure>>,
    {
        let mut style = self.of_board(session);
        let mut refused_marks = None;
        loop {
            let failure = match send(draw(&style)).await {
                Err(failure) if failure.blames_body() => failure,
                sent => {
                    if let Some(refused) = refused_marks.filter(|_| sent.is_ok()) {
                        Box::pin(self.reset_marks(session.place, refused)).await;
                    }
                    return sent;
                }
            };
            if style.palette.own_set.take().is_some() {
                self.own_emoji.doubt();
            } else if style.palette.chosen != ChosenMarks::default() {
                refused_marks = Some(std::mem::take(&mut style.palette.chosen));
            } else {
                return Err(failure);
            }
            tracing::warn!(game = %session.id, %failure, "a view was refused; using plainer emoji");
        }
    }

    /// An admin may have chosen other marks since, and those stay.
    async fn reset_marks(&self, place: Place, refused: ChosenMarks) {
        let reset = |chosen: &mut SettingsMap| {
            let marks = chosen.get(&marks::FIELD);
            if marks
                .iter()
                .zip(&refused)
                .all(|(now, tried)| now == tried || tried.is_none())
            {
                chosen.set(&marks::FIELD, ChosenMarks::default());
            }
            Ok(())
        };
        if let Some(server) = place.home() {
            // If this is not stored, the next view finds out again.
            let _ = self.servers.change_settings(server, reset).await;
        }
    }
}
