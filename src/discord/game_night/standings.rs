//! A tournament as delivery's subject.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;

use crate::contest::{Finish, Pairing, Tournament};
use crate::discord::boards::Boards;
use crate::discord::delivery::{Method, Progress, Revision, Route, Subject};
use crate::discord::message::{Audience, Message};
use crate::discord::rest::Failure;
use crate::discord::styles::Styles;
use crate::discord::views::markup;
use crate::discord::views::tournament::Sheet;
use crate::lobby::Database;
use crate::results::Tournaments;
use crate::session::{MessageId, Place, TournamentId};
use crate::store::{Names, StoredTournament};
use crate::support::text::{Lang, say};

/// Results come in bursts, and the hall's limit may be needed for boards.
const PACE: Duration = Duration::from_secs(5);

#[derive(Clone)]
pub struct Standings {
    pub tournaments: Arc<Tournaments>,
    pub boards: Arc<Boards>,
    pub database: Arc<Database>,
    pub styles: Styles,
}

impl Standings {
    /// A tournament, ready to be drawn in the language of its place.
    pub async fn sheet<'a>(&'a self, tournament: &'a Tournament) -> Sheet<'a> {
        Sheet {
            lang: self.lang(tournament),
            tournament,
            names: self.names(tournament).await,
            links: self.links(tournament),
        }
    }

    /// To each pairing's thread, or else to its board once that has been posted.
    pub(super) fn links(&self, tournament: &Tournament) -> Vec<Option<String>> {
        let link = |pairing: &Pairing| {
            let place = tournament.place_of(pairing)?;
            Some(if place.channel == tournament.plan.hall {
                markup::link(place, Some(self.boards.last_message_of(pairing.game)?))
            } else {
                markup::channels(&[place.channel])
            })
        };
        tournament.pairings.iter().map(link).collect()
    }

    pub(super) fn lang(&self, tournament: &Tournament) -> Lang<'_> {
        self.styles
            .public_lang(tournament.plan.place(), &tournament.plan.locale)
    }

    /// If the store fails, mentions stand in for them.
    async fn names(&self, tournament: &Tournament) -> Names {
        let players = tournament.players();
        let names = self
            .database
            .query(|store| store.member_names(tournament.plan.server.into(), &players));
        names.await.unwrap_or_default()
    }
}

impl Subject for Standings {
    type Id = TournamentId;
    type Content = StoredTournament;
    type Notice = Infallible;

    fn id(booking: &StoredTournament) -> TournamentId {
        booking.tournament.id
    }

    fn place(booking: &StoredTournament) -> Place {
        booking.tournament.plan.place()
    }

    fn audience(_: &StoredTournament) -> Audience {
        Audience::Everyone
    }

    fn revision(booking: &StoredTournament) -> Revision {
        let tournament = &booking.tournament;
        Revision {
            number: booking.revision,
            made: booking.revised_at,
            message: booking.message,
            is_final: tournament.is_over(),
            is_worth_posting: !tournament.is_over() || tournament.winner().is_some(),
            is_awaited: false,
            pace: PACE,
        }
    }

    fn greeting(_: &StoredTournament) -> Option<Infallible> {
        None
    }

    async fn show<T: Send, Sending>(
        &self,
        booking: &StoredTournament,
        _: Method,
        send: impl Fn(Message) -> Sending + Send + Sync,
    ) -> Result<T, Failure>
    where
        Sending: Future<Output = Result<T, Failure>> + Send,
    {
        let message = self.sheet(&booking.tournament).await.message();
        send(message).await
    }

    fn draw_retired(&self, booking: &StoredTournament, newer: MessageId) -> Message {
        let link = markup::link(Self::place(booking), Some(newer));
        say!(
            self.lang(&booking.tournament),
            "tournament-moved",
            link = link
        )
        .into()
    }

    fn is_shut_out(&self, booking: &StoredTournament) -> bool {
        self.styles.servers.has_left(booking.tournament.plan.server)
    }

    fn note_progress(
        &self,
        booking: &Arc<StoredTournament>,
        progress: Progress,
    ) -> Option<BoxFuture<'static, ()>> {
        (progress == Progress::Stranded).then_some(())?;
        let (tournaments, id) = (self.tournaments.clone(), Self::id(booking));
        Some(Box::pin(async move {
            // If this is not stored, the next write finds out again.
            let _ = tournaments
                .change(id, |tournament, _| tournament.stop(Finish::Unreachable))
                .await;
        }))
    }

    async fn note_message(&self, booking: &StoredTournament, message: MessageId) {
        let note = |booking: &mut StoredTournament| {
            booking.message = booking.message.max(Some(message));
            Ok(())
        };
        // If this is not stored, a restart posts it again.
        let _ = self
            .tournaments
            .change_booking(Self::id(booking), note)
            .await;
    }

    async fn give_notice(&self, notice: Infallible, _: &StoredTournament, _: Route) {
        match notice {}
    }
}
