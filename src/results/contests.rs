//! From a game's end to its match's next game, or to its tournament.

use std::sync::Arc;

use super::{Reader, Tournaments};
use crate::contest::Match;
use crate::lobby::Lobby;
use crate::session::{Refusal, Session};

pub struct Contests {
    pub lobby: Arc<Lobby>,
    pub tournaments: Arc<Tournaments>,
}

impl Reader for Contests {
    const NAME: &str = "contests";

    fn wants(&self, game: &Session) -> bool {
        game.terms.fixture.is_some() || Match::after(game) == Some(Match::GoesOn)
    }

    async fn read(&self, game: &Arc<Session>) -> Result<(), Refusal> {
        let read = match Match::next_game(game) {
            Some((id, next)) => self.lobby.start_once(id, next).await,
            None => self.tournaments.note_result(game).await,
        };
        match read {
            Err(Refusal::StoreFailed) => read,
            // Whatever it belonged to is gone.
            _ => Ok(()),
        }
    }
}
