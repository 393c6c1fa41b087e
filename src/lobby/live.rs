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
    /// This player's acceptance is being stored.
    joining: Mutex<Option<PlayerId>>,
    /// Whether the session came from the store, and was not opened by this process.
    is_restored: bool,
}

impl LiveSession {
    /// Makes a session live that is about to be stored.
    pub fn new(session: Session) -> Self {
        Self {
            lock: Some(Version::FIRST).into(),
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

    /// Keeps the guest's seat for as long as their acceptance is being stored.
    pub fn reserve(&self, guest: PlayerId) -> Reservation<'_> {
        *self.joining.lock() = Some(guest);
        Reservation(self)
    }
}

pub struct Reservation<'a>(&'a LiveSession);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        *self.0.joining.lock() = None;
    }
}
