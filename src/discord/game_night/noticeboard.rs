//! A server's `results` channel, which gets a line for each finished game or match between people.

use std::sync::Arc;

use crate::contest::Match;
use crate::discord::boards::Boards;
use crate::discord::message::Message;
use crate::discord::rest::{Rest, Server};
use crate::discord::settings::results;
use crate::discord::styles::Styles;
use crate::discord::views::{self, markup};
use crate::lobby::Database;
use crate::results::Reader;
use crate::session::{ChannelId, Place, Refusal, ServerId, Session};
use crate::support::text::Lang;

#[derive(Clone)]
pub struct Noticeboard {
    pub rest: Arc<Rest>,
    pub database: Arc<Database>,
    pub boards: Arc<Boards>,
    pub styles: Styles,
}

impl Noticeboard {
    /// The language for what follows from no game: the admin's choice, or else the server's own.
    pub async fn lang(&self, server: ServerId) -> Lang<'_> {
        let own = self.rest.server(server).await.ok().and_then(Server::locale);
        let anywhere = Place::in_server(server, ChannelId(server.0));
        self.styles.public_lang(anywhere, &own.unwrap_or_default())
    }

    /// Posts in the channel, if the server has one. It is an error only if trying again may help.
    pub async fn post(
        &self,
        server: ServerId,
        message: impl Into<Message>,
        nonce: &str,
    ) -> Result<(), Refusal> {
        let Some(channel) = self.styles.servers.settings_of(server).get(&results::FIELD) else {
            return Ok(());
        };
        let posted = self
            .rest
            .post(Place::in_server(server, channel), &message.into(), nonce)
            .await;
        posted
            .map(drop)
            .or_else(|failure| failure.unless_final("post in a results channel"))
    }
}

impl Reader for Noticeboard {
    const NAME: &str = "results-channel";

    fn wants(&self, game: &Session) -> bool {
        game.origin.is_between_people()
            && game.terms.fixture.is_none()
            && match Match::after(game) {
                Some(stands) => stands != Match::GoesOn && game.score().games() > 0,
                None => game.ending().is_some_and(|ending| ending.has_result()),
            }
            && self
                .styles
                .servers
                .settings(game.place)
                .get(&results::FIELD)
                .is_some()
    }

    async fn read(&self, game: &Arc<Session>) -> Result<(), Refusal> {
        let (Some(server), Some(players)) = (game.place.home(), game.pair()) else {
            return Ok(());
        };
        let names = self
            .database
            .query(|store| store.member_names(server.into(), &players))
            .await?;
        let lang = self.styles.public_lang(game.place, &game.showing.locale);
        let link = markup::link(game.place, self.boards.message(game));
        let line = views::results::game(
            lang,
            game,
            players.map(|player| markup::name(&names, player)),
            link,
        );
        self.post(server, line, &format!("n{:x}", game.id.0)).await
    }
}
