//! Starting a tournament, and seeing that each of its pairings has its game.

use std::sync::Arc;

use super::{Error, LiveTournament, Tournaments};
use crate::contest::{Dropped, Pairing, Plan, Tournament};
use crate::rating::Strength;
use crate::session::{Action, Cause, ChannelId, Moment, PlayerId, ServerId, Session};
use crate::store;

impl Tournaments {
    /// Pairs whoever is free, and starts the games of the pairings that have none.
    pub async fn advance(&self, live: &LiveTournament) -> store::Result<()> {
        // Every change ends by pairing whoever is free.
        self.change(live, |_, _| ()).await?;
        let tournament = &live.stored().tournament;
        if !tournament.is_over() {
            for pairing in &tournament.pairings {
                self.advance_pairing(live, tournament, pairing).await?;
            }
        }
        Ok(())
    }

    /// Calls off the games of a tournament that was stopped.
    pub async fn call_off_games(&self, tournament: &Tournament) -> store::Result<()> {
        for pairing in &tournament.pairings {
            if let Some(game) = self.game_of(pairing).await? {
                self.lobby
                    .act_and_publish(&game, Action::CallOff(Cause::Admin))
                    .await?;
            }
        }
        Ok(())
    }

    /// Returns the game that a player has going on in the tournament of a channel.
    pub async fn game_in(
        &self,
        server: ServerId,
        channel: ChannelId,
        player: PlayerId,
    ) -> store::Result<Option<Arc<Session>>> {
        let pairing = || {
            let tournament = &self.in_channel(server, channel)?.stored().tournament;
            tournament
                .pairing_of(tournament.number_of(player)?)
                .cloned()
        };
        let Some(pairing) = pairing() else {
            return Ok(None);
        };
        Ok(self
            .game_of(&pairing)
            .await?
            .filter(|game| game.is_playing()))
    }

    /// Makes a tournament due, as its organiser asks.
    pub async fn start_now(&self, live: &LiveTournament) -> Result<(), Error> {
        let known = &live.stored().tournament;
        let is_busy = |player| self.other_occupying(known, player).is_some();
        self.act(live, |it, now| it.start_now(now, is_busy))
            .await
            .map(drop)
    }

    /// Starts a tournament that is due, seeded by rating, without those who are busy in another. No one
    /// could play or join until `outage_ended`.
    pub async fn begin(&self, live: &LiveTournament, outage_ended: Moment) -> store::Result<()> {
        let tournament = &live.stored().tournament;
        let Plan {
            server, variant, ..
        } = tournament.plan;
        let players = tournament.players();
        let ratings = self
            .database
            .query(|store| store.ratings_of(server, variant, &players))
            .await?;
        let rating = |player| {
            let own = ratings.iter().find(|standing| standing.player == player);
            own.map_or(Strength::default().glicko.rating, |own| own.rating)
                .round() as i64
        };
        let is_busy = |player| self.other_occupying(tournament, player).is_some();
        self.change(live, |tournament, now| {
            tournament.begin(now, outage_ended, is_busy, rating)
        })
        .await
    }

    async fn advance_pairing(
        &self,
        live: &LiveTournament,
        tournament: &Tournament,
        pairing: &Pairing,
    ) -> store::Result<()> {
        let can_be_played = match (self.game_of(pairing).await?, pairing.quitting_seat()) {
            // The game's own job brings the result too, unless an erasure has taken the game first.
            (Some(game), _) if game.is_over() => {
                return self
                    .change(live, |tournament, now| tournament.note_result(&game, now))
                    .await;
            }
            (Some(game), Some(seat)) => {
                let quitter = &tournament.entrants[pairing.players[seat]];
                let action = match (game.seats[seat].person(), quitter.dropped) {
                    (_, Some(Dropped::Banned)) => Action::CallOff(Cause::Admin),
                    (Some(by), _) if quitter.player.is_none() => Action::Leave { by },
                    (Some(by), _) => Action::Resign { by, seen: None },
                    (None, _) => Action::CallOff(Cause::Left),
                };
                return self.lobby.act_and_publish(&game, action).await;
            }
            (Some(_), None) => true,
            (None, Some(_)) => false,
            (None, None) => match tournament.game_of(pairing) {
                Some(proposal) => self.lobby.start_once(pairing.game, proposal).await?,
                // The pairing is waiting for its table.
                None => true,
            },
        };
        if can_be_played {
            return Ok(());
        }
        self.change(live, |tournament, now| {
            tournament.note_unplayed(pairing.game, now)
        })
        .await
    }

    async fn game_of(&self, pairing: &Pairing) -> store::Result<Option<Arc<Session>>> {
        match pairing.table {
            Some(table) => self.lobby.find(table, pairing.game).await,
            None => Ok(None),
        }
    }
}
