//! The concurrent map from each channel to its sessions, and who has a seat there.
//!
//! Every method is synchronous, so that no guard of the map lives across an `await`.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::Mutex;

use super::Denial;
use crate::session::{ChannelId, Moment, Pace, PlayerId, Seat, Session, SessionId};

/// For one player in one channel.
pub const SLOW_GAMES: usize = 3;

/// A casual game that has had no move for this long leaves its room in the channel to others.
const CASUAL_PRESENCE: Duration = Duration::from_secs(15 * 60);

/// One session, with what it takes to act on it.
pub struct Table {
    /// Held from deciding an action until it is stored, but never over a REST call or a search.
    pub gate: tokio::sync::Mutex<Gate>,
    session: Mutex<Arc<Session>>,
    /// The player whose acceptance is being stored.
    joining: AtomicU64,
    /// Whether it came from the store.
    restored: bool,
    /// Its entry in the clock's queue.
    pub wake: Mutex<Option<Moment>>,
    /// Its board is being brought up to date, so its clock waits.
    pub is_held: AtomicBool,
    /// The revision that the computer is thinking about.
    pub thought: Mutex<Option<u32>>,
}

#[derive(Default)]
pub struct Gate {
    /// The store may hold another revision.
    pub suspect: bool,
}

impl Table {
    pub fn new(session: Session) -> Self {
        Self {
            gate: Default::default(),
            session: Mutex::new(Arc::new(session)),
            joining: AtomicU64::new(0),
            restored: false,
            wake: Mutex::new(None),
            is_held: AtomicBool::new(false),
            thought: Mutex::new(None),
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

    /// Whether it ends when its player starts another game. A challenge that a crash kept from being noted as posted
    /// may never have been seen, so it must block no one.
    pub fn gives_way(&self) -> bool {
        let session = self.session.lock();
        session.terms.is_casual()
            || (self.restored && session.is_challenge() && session.message.is_none())
    }

    pub fn holds(&self, player: PlayerId) -> bool {
        self.joining.load(Ordering::SeqCst) == player.0 || self.session.lock().holds(player)
    }
}

/// A guest's seat, held while the acceptance is stored.
pub struct Reservation<'a>(&'a Table);

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.0.joining.store(0, Ordering::SeqCst);
    }
}

#[derive(Default)]
pub struct Tables(DashMap<ChannelId, Vec<Arc<Table>>>);

impl Tables {
    pub fn in_channel(&self, channel: ChannelId) -> Vec<Arc<Table>> {
        self.0
            .get(&channel)
            .map(|tables| tables.clone())
            .unwrap_or_default()
    }

    pub fn get(&self, channel: ChannelId, id: SessionId) -> Option<Arc<Table>> {
        self.0
            .get(&channel)?
            .iter()
            .find(|table| table.session.lock().id == id)
            .cloned()
    }

    pub fn matching(&self, wanted: impl Fn(&Session) -> bool) -> Vec<Arc<Session>> {
        let of_channel = |tables: &[Arc<Table>]| {
            tables
                .iter()
                .map(|table| table.session())
                .collect::<Vec<_>>()
        };
        self.0
            .iter()
            .flat_map(|tables| of_channel(&tables))
            .filter(|session| wanted(session))
            .collect()
    }

    /// Puts a stored session back, unless it is here already.
    pub fn restore(&self, session: Session, suspect: bool) -> Arc<Table> {
        let mut tables = self.0.entry(session.place.channel).or_default();
        if let Some(table) = tables
            .iter()
            .find(|table| table.session.lock().id == session.id)
        {
            return table.clone();
        }
        let table = Arc::new(Table {
            restored: true,
            gate: Gate { suspect }.into(),
            ..Table::new(session)
        });
        tables.push(table.clone());
        table
    }

    /// Seats a new session's host, if the limits and then `admit` allow it. But if the guest has already offered the
    /// same game, that challenge is returned instead.
    pub fn seat(
        &self,
        table: &Arc<Table>,
        capacity: usize,
        admit: impl FnOnce() -> Result<(), Denial>,
    ) -> Result<Option<Arc<Table>>, Denial> {
        let session = table.session();
        let seated = {
            let mut tables = self.0.entry(session.place.channel).or_default();
            let twin = tables
                .iter()
                .find(|other| session.answers(&other.session()) && !other.gives_way())
                .cloned();
            if twin.is_some() {
                return Ok(twin);
            }
            check_free(&tables, session.players[Seat::Host], &session)
                .and_then(|()| check_room(&tables, &session, capacity))
                .and_then(|()| admit())
                .map(|()| tables.push(table.clone()))
        };
        self.0
            .remove_if(&session.place.channel, |_, tables| tables.is_empty());
        seated.map(|()| None)
    }

    /// Seats the guest of a session that is about to start.
    pub fn reserve<'a>(
        &self,
        table: &'a Table,
        started: &Session,
    ) -> Result<Reservation<'a>, Denial> {
        let guest = started.players[Seat::Guest];
        let tables = self
            .0
            .get_mut(&started.place.channel)
            .ok_or(Denial::UnknownGame)?;
        check_free(&tables, guest, started)?;
        table.joining.store(guest.0, Ordering::SeqCst);
        Ok(Reservation(table))
    }

    pub fn remove(&self, table: &Arc<Table>) {
        self.0
            .remove_if_mut(&table.session().place.channel, |_, tables| {
                tables.retain(|other| !Arc::ptr_eq(other, table));
                tables.is_empty()
            });
    }
}

fn check_free(tables: &[Arc<Table>], player: PlayerId, wanted: &Session) -> Result<(), Denial> {
    let theirs = tables
        .iter()
        .filter(|table| table.holds(player) && !table.gives_way())
        .map(|table| table.session());
    let mut theirs = theirs.filter(|session| session.terms.pace == wanted.terms.pace);
    let in_the_way = match wanted.terms.pace {
        Pace::Live => theirs.next().map(Denial::Busy),
        Pace::Slow => {
            let is_same_rematch = |other: &Arc<Session>| {
                wanted.is_challenge()
                    && wanted.series.is_some()
                    && (other.players, other.terms, other.series)
                        == (wanted.players, wanted.terms, wanted.series)
            };
            theirs
                .clone()
                .find(is_same_rematch)
                .map(Denial::Busy)
                .or_else(|| theirs.nth(SLOW_GAMES - 1).map(Denial::TooManySlow))
        }
    };
    in_the_way.map_or(Ok(()), Err)
}

/// A challenge takes its room at once, so that accepting it cannot fail for lack of one.
fn check_room(tables: &[Arc<Table>], wanted: &Session, capacity: usize) -> Result<(), Denial> {
    let now = Moment::now();
    let takes_room = |table: &&Arc<Table>| {
        let session = table.session();
        let is_left = session.terms.is_casual()
            && now > session.deadline - session.terms.patience() + CASUAL_PRESENCE;
        session.terms.pace == Pace::Live
            && !is_left
            && !(table.gives_way() && table.holds(wanted.players[Seat::Host]))
    };
    let is_full =
        wanted.terms.pace == Pace::Live && tables.iter().filter(takes_room).count() >= capacity;
    if is_full {
        Err(Denial::ChannelFull(capacity))
    } else {
        Ok(())
    }
}
