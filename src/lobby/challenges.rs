//! How sessions begin: challenges, acceptances and rematches.

use std::sync::Arc;

use super::tables::Table;
use super::{Denial, Lobby, Update};
use crate::session::{
    Action, Cause, Change, ChannelId, First, Moment, Pace, PlayerId, Seat, Session, SessionId,
};

impl Lobby {
    /// Offers a challenge, or starts a casual game at once. If the guest has already offered the same game, that one
    /// starts instead, and the update has its id.
    pub async fn open(self: &Arc<Self>, mut session: Session) -> Result<Update, Denial> {
        let ([host, guest], place) = (session.players, session.place);
        let mut welcome = true;
        if session.terms.is_casual() {
            session = session.started(Seat::drawn(&mut rand::rng()), Moment::now());
        } else if guest != PlayerId::NOBODY {
            welcome = self.query(self.store.preferences(guest)).await?.challenges;
        }
        if let Some(server) = place.home() {
            self.enrol(server).await?;
        }

        let table = Arc::new(Table::new(session));
        let (session, mut gate) = (table.session(), table.gate.lock().await);
        let admit = || {
            if welcome {
                self.limits.admit(&session)
            } else {
                Err(Denial::ChallengesOff(guest))
            }
        };
        if let Some(offer) =
            self.tables
                .seat(&table, self.settings(place).games_per_channel, admit)?
        {
            return self.accept_at(&offer, host).await;
        }
        if let Err(denial) = self.query(self.store.insert(&session)).await {
            gate.suspect = true;
            self.tables.remove(&table);
            self.limits.refund(&session);
            return Err(denial);
        }
        drop(gate);
        self.make_way(&session, host).await;
        // Last, so that the computer does not move before the board can be posted.
        self.attend(&table);
        Ok(Update {
            session,
            change: Change::Noted,
        })
    }

    pub async fn accept(
        self: &Arc<Self>,
        channel: ChannelId,
        id: SessionId,
        by: PlayerId,
    ) -> Result<Update, Denial> {
        self.accept_at(&self.table(channel, id).await?, by).await
    }

    /// The challenge for a rematch, to be opened. It alternates the starter and keeps the score only after the pair's
    /// latest game, so that no one can pick an old game for its starter.
    pub async fn rematch(
        &self,
        ended: &Arc<Session>,
        id: SessionId,
        by: PlayerId,
    ) -> Result<Session, Denial> {
        let mut rematch = ended
            .rematch(id, by, Moment::now())
            .map_err(|why| Denial::Refused(why, ended.clone()))?;
        if !ended.terms.is_casual() {
            let latest = self
                .query(self.store.last_between(ended.place.into(), ended.players))
                .await?;
            if latest.is_some_and(|latest| latest.id != ended.id) {
                (rematch.terms.first, rematch.series) = (First::Drawn, Some(Default::default()));
            }
        }
        Ok(rematch)
    }

    async fn accept_at(
        self: &Arc<Self>,
        table: &Arc<Table>,
        by: PlayerId,
    ) -> Result<Update, Denial> {
        let offer = table.session();
        let mut drawn = Seat::drawn(&mut rand::rng());
        if offer.is_challenge() && offer.terms.first == First::Drawn {
            let last = self
                .query(
                    self.store
                        .last_between(offer.place.into(), [offer.players[Seat::Host], by]),
                )
                .await?;
            if let Some(starter) = last.and_then(|last| last.kept_starter()) {
                drawn = if starter == by {
                    Seat::Guest
                } else {
                    Seat::Host
                };
            }
        }
        let update = self.act_at(table, Action::Accept { by, drawn }).await?;
        self.make_way(&update.session, by).await;
        Ok(update)
    }

    /// Ends the games that give way to a player's new one.
    async fn make_way(self: &Arc<Self>, new: &Session, player: PlayerId) {
        for table in self.tables.in_channel(new.place.channel) {
            // Ids grow with time, so of two casual games opened at once, the later one stays.
            let loses_to_new = table.session().id < new.id || !new.terms.is_casual();
            if new.terms.pace == Pace::Live
                && loses_to_new
                && table.gives_way()
                && table.holds(player)
            {
                // If this fails, the old game merely stays until the next.
                let _ = self
                    .act_at(&table, Action::CallOff(Cause::Replaced))
                    .await
                    .map(|update| self.publish(update));
            }
        }
    }
}
