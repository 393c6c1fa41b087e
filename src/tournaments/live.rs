//! One tournament that this process has in memory.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};

use crate::contest::Tournament;
use crate::session::PlayerId;
use crate::store::StoredTournament;

pub struct LiveTournament {
    /// The lock is held from reading the tournament until its change is stored.
    pub(super) lock: tokio::sync::Mutex<()>,
    stored: watch::Sender<Arc<StoredTournament>>,
    /// The change that is being stored occupies these players, whom no other tournament may take meanwhile.
    reserved: Mutex<Vec<PlayerId>>,
    /// This is notified when a player has been erased, which the message is to show without delay.
    pub player_erased: Notify,
}

impl LiveTournament {
    pub(super) fn new(stored: StoredTournament) -> Arc<Self> {
        Arc::new(Self {
            lock: Default::default(),
            stored: watch::Sender::new(Arc::new(stored)),
            reserved: Mutex::default(),
            player_erased: Notify::new(),
        })
    }

    /// Returns the tournament as it is now.
    pub fn stored(&self) -> Arc<StoredTournament> {
        self.stored.borrow().clone()
    }

    /// Returns a receiver that is told of each change.
    pub fn changes(&self) -> watch::Receiver<Arc<StoredTournament>> {
        self.stored.subscribe()
    }

    pub(super) fn replace(&self, stored: StoredTournament) -> Arc<StoredTournament> {
        let stored = Arc::new(stored);
        self.stored.send_replace(stored.clone());
        stored
    }

    /// Holds the players that a change would occupy, or with `None` lets them go.
    pub(super) fn reserve_for(&self, changed: Option<&Tournament>) {
        let occupied = changed.map(|tournament| {
            let mut players = tournament.players();
            players.retain(|&player| tournament.occupies(player));
            players
        });
        *self.reserved.lock() = occupied.unwrap_or_default();
    }

    pub(super) fn occupies(&self, player: PlayerId) -> bool {
        self.stored().tournament.occupies(player) || self.reserved.lock().contains(&player)
    }
}
