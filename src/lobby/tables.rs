//! The concurrent map from each channel to its sessions, and who has a seat there.
//!
//! Every method is synchronous, so that no guard of the map lives across an `await`.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::table::{Reservation, Table};
use crate::session::{ChannelId, InTheWay, Moment, Pace, PlayerId, Refusal, Session, SessionId};
use crate::store::Stored;

/// For one player in one channel.
const MAX_SLOW_GAMES: usize = 3;

/// A game with no clock stops taking room in its channel once it has been left alone this long.
const IDLE_PRESENCE: Duration = Duration::from_mins(15);

/// What became of a new session.
pub enum Seating {
    Seated,
    /// Its guest has already offered the same game, at this table.
    Met(Arc<Table>),
}

#[derive(Default)]
pub struct Tables(DashMap<ChannelId, Vec<Arc<Table>>>);

impl Tables {
    /// Oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> Vec<Arc<Table>> {
        let tables = self.0.get(&channel);
        tables.map(|tables| tables.clone()).unwrap_or_default()
    }

    pub fn get(&self, channel: ChannelId, id: SessionId) -> Option<Arc<Table>> {
        find(&self.0.get(&channel)?, id)
    }

    pub fn matching(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<Arc<Session>> {
        let mut matching = Vec::new();
        for tables in &self.0 {
            let sessions = tables.iter().map(|table| table.session());
            matching.extend(sessions.filter(|session| is_wanted(session)));
        }
        matching
    }

    /// Puts a stored session back, unless it is here already.
    pub fn restore(&self, stored: Stored) -> Arc<Table> {
        let mut tables = self.0.entry(stored.session.place.channel).or_default();
        find(&tables, stored.session.id).unwrap_or_else(|| {
            let table = Arc::new(Table::restored(stored.session, stored.version));
            tables.push(table.clone());
            table
        })
    }

    /// Seats a new session's host, if the channel's limits and then `admit` allow it.
    pub fn seat(
        &self,
        table: &Arc<Table>,
        host: PlayerId,
        capacity: usize,
        now: Moment,
        admit: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Seating, Refusal> {
        let session = table.session();
        let channel = session.place.channel;
        let seat = || {
            let mut tables = self.0.entry(channel).or_default();
            let is_same_game =
                |other: &&Arc<Table>| session.answers(&other.session()) && !other.gives_way();
            if let Some(offer) = tables.iter().find(is_same_game) {
                return Ok(Seating::Met(offer.clone()));
            }
            if session.origin.needs_room() {
                check_free(&tables, host, &session)?;
                check_room(&tables, host, &session, capacity, now)?;
            }
            admit()?;
            tables.push(table.clone());
            Ok(Seating::Seated)
        };
        seat().inspect_err(|_| _ = self.0.remove_if(&channel, |_, tables| tables.is_empty()))
    }

    /// Seats the guest of a session that is about to start.
    pub fn reserve<'a>(
        &self,
        table: &'a Table,
        guest: PlayerId,
        started: &Session,
    ) -> Result<Reservation<'a>, Refusal> {
        let tables = self.0.get_mut(&started.place.channel);
        let tables = tables.ok_or(Refusal::UnknownGame)?;
        check_free(&tables, guest, started)?;
        Ok(table.reserve(guest))
    }

    pub fn remove(&self, table: &Arc<Table>) {
        self.0
            .remove_if_mut(&table.session().place.channel, |_, tables| {
                tables.retain(|other| !Arc::ptr_eq(other, table));
                tables.is_empty()
            });
    }
}

fn find(tables: &[Arc<Table>], id: SessionId) -> Option<Arc<Table>> {
    tables
        .iter()
        .find(|table| table.session().id == id)
        .cloned()
}

/// A player has one live game in a channel, and a few slow ones.
fn check_free(tables: &[Arc<Table>], player: PlayerId, wanted: &Session) -> Result<(), Refusal> {
    let theirs: Vec<Arc<Session>> = tables
        .iter()
        .filter(|table| table.holds(player) && !table.gives_way())
        .map(|table| table.session())
        .filter(|session| session.terms.pace == wanted.terms.pace)
        .collect();
    let blocks =
        |other: &Session| wanted.terms.pace == Pace::Live || is_same_rematch(wanted, other);
    if let Some(other) = theirs.iter().find(|other| blocks(other)) {
        return Err(Refusal::Busy(in_the_way(other)));
    }
    match theirs.get(MAX_SLOW_GAMES - 1) {
        Some(last) => Err(Refusal::TooManySlow(in_the_way(last))),
        None => Ok(()),
    }
}

/// Whether Rematch has been pressed twice.
fn is_same_rematch(wanted: &Session, other: &Session) -> bool {
    wanted.is_offered()
        && wanted.series.is_some()
        && other.series == wanted.series
        && other.seats == wanted.seats
        && other.terms == wanted.terms
}

fn in_the_way(session: &Session) -> InTheWay {
    InTheWay {
        id: session.id,
        place: session.place,
        message: session.showing.message,
    }
}

/// A challenge takes its room at once, so that accepting it cannot fail for lack of one.
fn check_room(
    tables: &[Arc<Table>],
    host: PlayerId,
    wanted: &Session,
    capacity: usize,
    now: Moment,
) -> Result<(), Refusal> {
    let takes_room = |table: &&Arc<Table>| {
        let session = table.session();
        let is_idle =
            !session.origin.has_clock() && now > session.showing.revised_at + IDLE_PRESENCE;
        let is_about_to_go = table.gives_way() && table.holds(host);
        session.terms.takes_room() && !is_idle && !is_about_to_go
    };
    if wanted.terms.takes_room() && tables.iter().filter(takes_room).count() >= capacity {
        return Err(Refusal::ChannelFull(capacity));
    }
    Ok(())
}
