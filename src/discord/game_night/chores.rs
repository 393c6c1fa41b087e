//! What is done once a tournament is over. Each chore is safe to do again, as after a crash.

use std::sync::Arc;

use super::{Awards, Noticeboard, Standings};
use crate::contest::Tournament;
use crate::discord::message::Message;
use crate::discord::rest::Rest;
use crate::results::News;
use crate::session::{Place, Refusal, Session};
use crate::store::{Chore, StoredTournament};
use crate::support::text::say;
use crate::support::time::Time;

/// What tells a tournament's last posts apart in a nonce.
const PODIUM: char = 'w';
const NO_PRIZE: char = 'p';

pub struct Chores {
    pub standings: Standings,
    pub awards: Awards,
    pub noticeboard: Noticeboard,
    pub rest: Arc<Rest>,
    pub time: Time,
}

pub enum Tried {
    /// Or it never can be.
    Done,
    /// Next week's tournament needs attending to.
    Opened(News),
    Later,
}

impl Chores {
    pub async fn try_one(&self, chore: Chore, booking: &StoredTournament) -> Tried {
        let (tournament, tournaments) = (&booking.tournament, &self.standings.tournaments);
        let tried = match chore {
            Chore::CallOffGames => tournaments.call_off_games(tournament).await,
            Chore::Announce => self.announce(booking).await,
            Chore::Reopen => match tournament.next_week(self.time.now()) {
                Some(next) => match tournaments.open(next).await {
                    Ok(news) => return Tried::Opened(news),
                    Err(refusal) => Err(refusal),
                },
                None => Ok(()),
            },
            Chore::Report => self.report(booking).await,
            Chore::Archive if !self.are_boards_done(tournament).await => return Tried::Later,
            Chore::Archive => self.archive(tournament).await,
            Chore::GivePrize => self.give_prize(tournament).await,
            Chore::ShowStandings => Ok(()),
        };
        match tried {
            Err(Refusal::StoreFailed | Refusal::NoAnswer) => Tried::Later,
            _ => Tried::Done,
        }
    }

    async fn announce(&self, booking: &StoredTournament) -> Result<(), Refusal> {
        let sheet = self.standings.sheet(&booking.tournament).await;
        match sheet.podium(booking.message) {
            Some(podium) => self.post(&booking.tournament, PODIUM, podium).await,
            None => Ok(()),
        }
    }

    async fn report(&self, booking: &StoredTournament) -> Result<(), Refusal> {
        let tournament = &booking.tournament;
        let Some(line) = self
            .standings
            .sheet(tournament)
            .await
            .result(booking.message)
        else {
            return Ok(());
        };
        self.noticeboard
            .post(
                tournament.plan.server,
                line,
                &format!("n{:x}", tournament.id.0),
            )
            .await
    }

    /// Nothing can be edited or deleted in an archived thread, so the tables wait for every board. It
    /// is the store's word that counts, as a restart writes again each board that it lists as behind.
    async fn are_boards_done(&self, tournament: &Tournament) -> bool {
        let server = tournament.plan.server;
        let unfinished = self.standings.database.query(|store| store.open_in(server));
        let is_ours = |game: &Session| {
            game.terms
                .fixture
                .is_some_and(|it| it.tournament == tournament.id)
        };
        unfinished
            .await
            .is_ok_and(|games| !games.iter().any(is_ours))
    }

    async fn archive(&self, tournament: &Tournament) -> Result<(), Refusal> {
        for thread in tournament.tables.threads() {
            let archived = self
                .rest
                .archive(Place::in_server(tournament.plan.server, thread))
                .await;
            archived.or_else(|failure| failure.unless_final("archive a thread"))?;
        }
        Ok(())
    }

    async fn give_prize(&self, tournament: &Tournament) -> Result<(), Refusal> {
        let winner = tournament.winner().and_then(|winner| winner.player);
        let Some((role, winner)) = tournament.plan.prize.zip(winner) else {
            return Ok(());
        };
        match self.awards.give(tournament.plan.server, role, winner).await {
            Err(Refusal::BadRole(why)) => {
                let lang = self.standings.lang(tournament);
                let notice = say!(lang, "prize-not-given", why = say!(lang, "unfit-" + why));
                self.post(tournament, NO_PRIZE, notice.into()).await
            }
            given => given,
        }
    }

    async fn post(
        &self,
        tournament: &Tournament,
        letter: char,
        message: Message,
    ) -> Result<(), Refusal> {
        let nonce = format!("{letter}{:x}", tournament.id.0);
        let posted = self
            .rest
            .post(tournament.plan.place(), &message, &nonce)
            .await;
        posted
            .map(drop)
            .or_else(|failure| failure.unless_final("post a tournament's end"))
    }
}
