//! The job that leads from a game's end to its match's next game, or to its tournament.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::Tournaments;
use crate::contest::Match;
use crate::jobs::{Attempt, Job, Jobs, Retry, Trigger};
use crate::session::{Session, SessionId};
use crate::store::SettingsMap;

/// Goes on from the game with this id, which has ended.
#[derive(Serialize, Deserialize)]
pub struct NextGame(SessionId);

impl NextGame {
    /// Waits a while for the game that follows this one in its match, if any does, and says whether that
    /// has been seen to. It needs this game's row, so an erasure must wait for it.
    pub async fn has_followed(jobs: &Jobs, game: &Session) -> bool {
        const PATIENCE: Duration = Duration::from_secs(5);
        match game.place.home().zip(Match::next_game(game)) {
            Some((server, _)) => jobs.until_done(server, Self(game.id), PATIENCE).await,
            None => true,
        }
    }
}

impl Job for NextGame {
    const KIND: &str = "contests";
    const LONGEST_WAIT: Duration = Duration::from_secs(1);
    const MAX_ATTEMPTS: u32 = u32::MAX;
    type Context = Tournaments;

    fn caused_by(trigger: Trigger, _: &SettingsMap) -> Vec<Self> {
        match trigger {
            Trigger::GameEnded(game)
                if game.terms.fixture.is_some() || Match::after(game) == Some(Match::GoesOn) =>
            {
                vec![Self(game.id)]
            }
            _ => Vec::new(),
        }
    }

    async fn run(self, tournaments: &Tournaments, attempt: &Attempt) -> Result<(), Retry> {
        let Some(stored) = tournaments
            .database
            .query(|store| store.load(self.0))
            .await?
        else {
            return Ok(());
        };
        let game = stored.session;
        if let Some((id, next)) = Match::next_game(&game) {
            tournaments.lobby.start_once(id, next).await?;
        } else if let Some(fixture) = game.terms.fixture
            && let Some(live) = tournaments.get(attempt.server, fixture.tournament)
        {
            tournaments
                .change(&live, |tournament, now| tournament.note_result(&game, now))
                .await?;
        }
        Ok(())
    }
}
