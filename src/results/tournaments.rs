//! This process's tournaments: the one way to change one, and the starting of their games.
//!
//! A change is stored before anything follows from it. What follows is then worked out from the
//! stored state alone, again and again, so a crash or a failure at any point loses nothing.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, watch};

use crate::contest::{Finish, Pairing, Plan, Tournament};
use crate::lobby::{Lobby, Surroundings};
use crate::rating::Strength;
use crate::session::{
    Action, Cause, ChannelId, Moment, Place, PlayerId, Refusal, Session, SessionId, TournamentId,
};
use crate::store::{self, StoredTournament};

/// A tournament as it is now, and word of each change.
pub type News = watch::Receiver<Arc<StoredTournament>>;

pub struct Tournaments {
    /// Those that are not done with.
    known: DashMap<TournamentId, watch::Sender<Arc<StoredTournament>>>,
    /// Held from reading any tournament until its change is stored.
    changing: Mutex<()>,
    lobby: Arc<Lobby>,
    around: Surroundings,
}

impl Tournaments {
    pub fn new(lobby: Arc<Lobby>, around: Surroundings) -> Self {
        Self {
            known: DashMap::new(),
            changing: Mutex::default(),
            lobby,
            around,
        }
    }

    /// Loads those of this process's servers.
    pub async fn restore(&self) -> store::Result<Vec<News>> {
        let mut stored = self.around.database.unlimited().open_bookings().await?;
        stored.retain(|booking| {
            self.around
                .shards
                .serve(Some(booking.tournament.plan.server))
        });
        Ok(stored
            .into_iter()
            .map(|booking| self.adopt(booking))
            .collect())
    }

    pub async fn create(&self, plan: Plan, starts: Moment) -> Result<News, Refusal> {
        let id = TournamentId(self.lobby.new_id().0);
        self.open(Tournament::new(id, plan, starts)).await
    }

    /// Stores a new tournament, unless that has been done before.
    pub async fn open(&self, tournament: Tournament) -> Result<News, Refusal> {
        let _changing = self.changing.lock().await;
        let (id, place) = (tournament.id, tournament.plan.place());
        if let Some(other) = self.in_hall(place.channel) {
            return Err(Refusal::ChannelHasTournament(place, other.message));
        }
        let database = &self.around.database;
        let booking = StoredTournament::new(tournament, self.around.time.now());
        match database
            .try_query(|store| store.insert_booking(&booking))
            .await
        {
            Ok(()) => Ok(self.adopt(booking)),
            Err(store::Error::Conflict) if self.known.contains_key(&id) => {
                Err(Refusal::TournamentOver)
            }
            Err(store::Error::Conflict) => Ok(self.adopt(self.load(id).await?)),
            Err(_) => Err(Refusal::StoreFailed),
        }
    }

    /// Whether or not it is done with.
    pub async fn find(&self, id: TournamentId) -> Result<Arc<StoredTournament>, Refusal> {
        match self.get(id) {
            Ok(booking) => Ok(booking),
            Err(_) => self.load(id).await.map(Arc::new),
        }
    }

    /// Those that are not over.
    pub fn matching(&self, is_wanted: impl Fn(&Tournament) -> bool) -> Vec<Arc<StoredTournament>> {
        let all = self.known.iter().map(|known| known.borrow().clone());
        all.filter(|booking| !booking.tournament.is_over() && is_wanted(&booking.tournament))
            .collect()
    }

    pub fn in_hall(&self, channel: ChannelId) -> Option<Arc<StoredTournament>> {
        self.matching(|tournament| tournament.plan.hall == channel)
            .pop()
    }

    /// Where a player's game is, in the tournament of this hall.
    pub fn game_of(&self, hall: ChannelId, player: PlayerId) -> Option<(ChannelId, SessionId)> {
        let tournament = &self.in_hall(hall)?.tournament;
        let pairing = tournament.pairing_of(tournament.number_of(player)?)?;
        Some((pairing.table?, pairing.game))
    }

    /// Applies a change and all that it makes possible, and stores that. A refused one changes nothing.
    pub async fn change(
        &self,
        id: TournamentId,
        change: impl Fn(&mut Tournament, Moment) -> Result<(), Refusal>,
    ) -> Result<Arc<StoredTournament>, Refusal> {
        self.change_booking(id, |booking| {
            let (before, now) = (booking.tournament.clone(), self.around.time.now());
            change(&mut booking.tournament, now)?;
            booking.tournament.advance(now, || self.lobby.new_id());
            if booking.tournament != before {
                booking.revision += 1;
                booking.revised_at = now;
            }
            Ok(())
        })
        .await
    }

    /// For what is stored beside a tournament.
    pub async fn change_booking(
        &self,
        id: TournamentId,
        change: impl Fn(&mut StoredTournament) -> Result<(), Refusal>,
    ) -> Result<Arc<StoredTournament>, Refusal> {
        let _changing = self.changing.lock().await;
        // A player's erasure, or a write that seemed to fail, is found out by the next write.
        for _ in 0..2 {
            let before = self.get(id)?;
            let mut after = StoredTournament::clone(&before);
            change(&mut after)?;
            if after == *before {
                return Ok(before);
            }
            match self
                .around
                .database
                .try_query(|store| store.update_booking(&mut after))
                .await
            {
                Ok(()) => return Ok(self.replace(after)),
                Err(store::Error::Conflict) => self.reload(id).await?,
                Err(_) => break,
            }
        }
        Err(Refusal::StoreFailed)
    }

    pub async fn join(
        &self,
        id: TournamentId,
        player: PlayerId,
        locale: &str,
    ) -> Result<Arc<StoredTournament>, Refusal> {
        self.change(id, |tournament, now| {
            tournament.join(player, now)?;
            if let Some(number) = tournament.number_of(player) {
                tournament.entrants[number].locale = locale.into();
            }
            match self.other_occupying(tournament, player) {
                Some(hall) if tournament.occupies(player) => Err(Refusal::InOtherTournament(hall)),
                _ => Ok(()),
            }
        })
        .await
    }

    pub async fn note_result(&self, game: &Session) -> Result<(), Refusal> {
        let fixture = game.terms.fixture.ok_or(Refusal::TournamentOver)?;
        let note = |tournament: &mut Tournament, now| {
            tournament.note_result(game, now);
            Ok(())
        };
        self.change(fixture.tournament, note).await.map(drop)
    }

    pub async fn stop_all(
        &self,
        why: Finish,
        is_meant: impl Fn(&Tournament) -> bool,
    ) -> Result<(), Refusal> {
        self.change_all(is_meant, |tournament| tournament.stop(why))
            .await
    }

    /// Withdraws a player, resigns their games, and erases them.
    pub async fn forget(&self, player: PlayerId) -> Result<(), Refusal> {
        let has_them = |tournament: &Tournament| tournament.number_of(player).is_some();
        self.change_all(has_them, |tournament| tournament.leave(player))
            .await?;
        self.lobby.forget(player).await?;
        let _changing = self.changing.lock().await;
        let known: Vec<_> = self
            .known
            .iter()
            .map(|known| known.borrow().clone())
            .collect();
        for booking in known.iter().filter(|booking| has_them(&booking.tournament)) {
            // If this fails, so will the next write, which then tries again.
            let _ = self.reload(booking.tournament.id).await;
        }
        Ok(())
    }

    /// Passes over those that refuse the change.
    async fn change_all(
        &self,
        is_meant: impl Fn(&Tournament) -> bool,
        change: impl Fn(&mut Tournament) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        for booking in self.matching(is_meant) {
            let changed = self.change(booking.tournament.id, |tournament, _| change(tournament));
            if changed.await == Err(Refusal::StoreFailed) {
                return Err(Refusal::StoreFailed);
            }
        }
        Ok(())
    }

    /// Does what the time has made due, and sees that every pairing has its game.
    pub async fn tend(&self, id: TournamentId) -> Result<(), Refusal> {
        let tournament = &self.get(id)?.tournament;
        let is_due = tournament.is_due(self.around.time.now());
        let Plan {
            server, variant, ..
        } = tournament.plan;
        let mut ratings = Vec::new();
        if is_due {
            let players = tournament.players();
            ratings = self
                .around
                .database
                .query(|store| store.ratings_of(server, variant, &players))
                .await?;
        }
        let rating = |player| {
            let own = ratings.iter().find(|standing| standing.player == player);
            own.map_or(Strength::default().glicko.rating, |own| own.rating)
                .round() as i64
        };
        let begin = |next: &mut Tournament, now| {
            if is_due {
                next.begin(
                    now,
                    |player| self.other_occupying(tournament, player).is_none(),
                    rating,
                );
            }
            Ok(())
        };
        let tournament = &self.change(id, begin).await?.tournament;
        if !tournament.is_over() {
            for pairing in &tournament.pairings {
                self.tend_pairing(tournament, pairing).await?;
            }
        }
        Ok(())
    }

    /// For a tournament that was stopped.
    pub async fn call_off_games(&self, tournament: &Tournament) -> Result<(), Refusal> {
        for pairing in &tournament.pairings {
            if let Some(game) = self
                .find_game(tournament.place_of(pairing), pairing.game)
                .await?
                && self
                    .lobby
                    .act_and_publish(&game, Action::CallOff(Cause::Admin))
                    .await
                    == Err(Refusal::StoreFailed)
            {
                return Err(Refusal::StoreFailed);
            }
        }
        Ok(())
    }

    async fn tend_pairing(
        &self,
        tournament: &Tournament,
        pairing: &Pairing,
    ) -> Result<(), Refusal> {
        let game = self
            .find_game(tournament.place_of(pairing), pairing.game)
            .await?;
        let tended = match (game, pairing.quitting_seat(), tournament.game_of(pairing)) {
            // The outbox brings it too, unless a player's erasure has taken it from there.
            (Some(game), ..) if game.is_over() => self.note_result(&game).await,
            (Some(game), Some(seat), _) => {
                let resign = |by| Action::Resign { by, seen: None };
                let action = game.seats[seat]
                    .person()
                    .map_or(Action::CallOff(Cause::Left), resign);
                self.lobby.act_and_publish(&game, action).await
            }
            (None, Some(_), _) => Err(Refusal::UnknownGame),
            (None, None, Some(proposal)) => self.lobby.start_once(pairing.game, proposal).await,
            (_, None, _) => Ok(()),
        };
        match tended {
            Err(Refusal::UnknownGame) => {
                let note = |tournament: &mut Tournament, now| {
                    tournament.note_unplayed(pairing.game, now);
                    Ok(())
                };
                self.change(tournament.id, note).await.map(drop)
            }
            Err(Refusal::GameOver) => Ok(()),
            other => other,
        }
    }

    async fn find_game(
        &self,
        place: Option<Place>,
        id: SessionId,
    ) -> Result<Option<Arc<Session>>, Refusal> {
        let Some(place) = place else {
            return Ok(None);
        };
        match self.lobby.find(place.channel, id).await {
            Err(Refusal::UnknownGame) => Ok(None),
            found => found.map(Some),
        }
    }

    /// The hall of another tournament of this one's server that has the player.
    fn other_occupying(&self, this: &Tournament, player: PlayerId) -> Option<ChannelId> {
        let is_it = |other: &Tournament| {
            other.id != this.id && other.plan.server == this.plan.server && other.occupies(player)
        };
        Some(self.matching(is_it).pop()?.tournament.plan.hall)
    }

    fn get(&self, id: TournamentId) -> Result<Arc<StoredTournament>, Refusal> {
        let known = self.known.get(&id).ok_or(Refusal::TournamentOver)?;
        Ok(known.borrow().clone())
    }

    async fn load(&self, id: TournamentId) -> Result<StoredTournament, Refusal> {
        let stored = self
            .around
            .database
            .query(|store| store.booking(id))
            .await?;
        stored.ok_or(Refusal::TournamentOver)
    }

    /// One whose row is gone is dropped.
    async fn reload(&self, id: TournamentId) -> Result<(), Refusal> {
        match self.load(id).await {
            Err(Refusal::TournamentOver) => _ = self.known.remove(&id),
            loaded => _ = self.replace(loaded?),
        }
        Ok(())
    }

    fn adopt(&self, booking: StoredTournament) -> News {
        let (id, is_done) = (booking.tournament.id, booking.chores.is_empty());
        let (sender, news) = watch::channel(Arc::new(booking));
        if !is_done {
            self.known.insert(id, sender);
        }
        news
    }

    fn replace(&self, booking: StoredTournament) -> Arc<StoredTournament> {
        let booking = Arc::new(booking);
        self.known.remove_if(&booking.tournament.id, |_, known| {
            known.send_replace(booking.clone());
            booking.chores.is_empty()
        });
        booking
    }
}
