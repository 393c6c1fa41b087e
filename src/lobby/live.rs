//! One session that is going on, with what it takes to act on it.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::session::{PlayerId, Session};
use crate::store::Version;

pub struct LiveSession {
    /// The session's lock is held from deciding an action until it is stored, but never over a REST
    /// call or a search. It guards the stored version, which is `None` after a failed write, since a
    /// commit can succeed and still report failure.
    pub lock: tokio::sync::Mutex<Option<Version>>,
    session: Mutex<Arc<Session>>,
    /// This player is about to accept the challenge.
    joining: Mutex<Option<PlayerId>>,
    /// Whether the session came from the store, and was not opened by this process.
    is_restored: bool,
    /// Whether this process has known the session as a challenge that anyone could accept.
    pub was_open: bool,
}

impl LiveSession {
    /// Makes a session live that is about to be stored.
    pub fn new(session: Session) -> Self {
        Self {
            lock: Some(Version::FIRST).into(),
            was_open: session.is_open(),
            session: Arc::new(session).into(),
            joining: Mutex::default(),
            is_restored: false,
        }
    }

    pub fn restored(session: Session, version: Version) -> Self {
        Self {
            lock: Some(version).into(),
            is_restored: true,
            ..Self::new(session)
        }
    }

    pub fn session(&self) -> Arc<Session> {
        self.session.lock().clone()
    }

    pub fn replace(&self, session: Session) -> Arc<Session> {
        let session = Arc::new(session);
        *self.session.lock() = session.clone();
        session
    }

    /// Says whether the session ends when its player starts another game. A challenge that a crash kept
    /// from being noted as posted may never have been seen, so it must block no one.
    pub fn gives_way(&self) -> bool {
        let session = self.session.lock();
        let may_be_unseen =
            self.is_restored && session.is_offered() && session.showing.message.is_none();
        session.origin.gives_way() || may_be_unseen
    }

    pub fn holds(&self, player: PlayerId) -> bool {
        *self.joining.lock() == Some(player) || self.session.lock().holds(player)
    }

    /// Says whether this is a challenge that no one is about to accept.
    pub fn is_waiting(&self) -> bool {
        self.joining.lock().is_none() && self.session().is_offered() && !self.gives_way()
    }

    pub fn reserve(self: &Arc<Self>, guest: PlayerId) -> Reservation {
        *self.joining.lock() = Some(guest);
        Reservation(self.clone(), guest)
    }
}

/// Keeps the guest's seat of a challenge for a player, until their acceptance is stored or refused.
pub struct Reservation(Arc<LiveSession>, PlayerId);

impl Reservation {
    pub fn challenge(&self) -> Arc<Session> {
        self.0.session()
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        // A press of Accept may have put another player in the seat meanwhile.
        self.0.joining.lock().take_if(|guest| *guest == self.1);
    }
}
