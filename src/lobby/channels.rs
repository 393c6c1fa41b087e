//! The concurrent map from each channel to its sessions, and who has a seat there.
//!
//! Every method is synchronous, so that no guard of the map lives across an `await`.

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;

use super::live::{LiveSession, Reservation};
use super::{InTheWay, Refusal};
use crate::session::{ChannelId, Moment, Pace, PlayerId, Session, SessionId};
use crate::store::Stored;

/// One player can have this many slow games in one channel.
const MAX_SLOW_GAMES: usize = 3;

/// A game with no clock stops taking room in its channel once it has been left alone this long.
const IDLE_PRESENCE: Duration = Duration::from_mins(15);

#[derive(Default)]
pub struct Channels(DashMap<ChannelId, Vec<Arc<LiveSession>>>);

impl Channels {
    /// Returns a channel's sessions, with the oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> Vec<Arc<LiveSession>> {
        let sessions = self.0.get(&channel);
        sessions
            .map(|sessions| sessions.clone())
            .unwrap_or_default()
    }

    pub fn get(&self, channel: ChannelId, id: SessionId) -> Option<Arc<LiveSession>> {
        find(&self.0.get(&channel)?, id)
    }

    pub fn matching(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<Arc<Session>> {
        let mut matching = Vec::new();
        for sessions in &self.0 {
            let current = sessions.iter().map(|live| live.session());
            matching.extend(current.filter(|session| is_wanted(session)));
        }
        matching
    }

    /// Puts a stored session back, unless it is here already.
    pub fn restore(&self, stored: Stored) -> Arc<LiveSession> {
        let mut sessions = self.0.entry(stored.session.place.channel).or_default();
        find(&sessions, stored.session.id).unwrap_or_else(|| {
            let live = Arc::new(LiveSession::restored(stored.session, stored.version));
            sessions.push(live.clone());
            live
        })
    }

    /// Seats a new session's host, if the channel's limits and then `admit` allow it. But if they would
    /// take up a challenge that is waiting, this reserves the oldest such for them instead.
    pub fn seat(
        &self,
        live: &Arc<LiveSession>,
        host: PlayerId,
        capacity: usize,
        now: Moment,
        takes_up: impl Fn(&Session) -> bool,
        admit: impl FnOnce() -> Result<(), Refusal>,
    ) -> Result<Option<Reservation>, Refusal> {
        let session = live.session();
        let channel = session.place.channel;
        let seat = || {
            let mut sessions = self.0.entry(channel).or_default();
            if session.needs_room() {
                check_free(&sessions, host, &session)?;
                let waiting = sessions.iter().filter(|other| other.is_waiting());
                let wanted = waiting.filter(|offer| takes_up(&offer.session()));
                if let Some(offer) = wanted.min_by_key(|offer| offer.session().id) {
                    return Ok(Some(offer.reserve(host)));
                }
                check_room(&sessions, host, &session, capacity, now)?;
            }
            admit()?;
            sessions.push(live.clone());
            Ok(None)
        };
        seat().inspect_err(|_| {
            _ = self
                .0
                .remove_if(&channel, |_, sessions| sessions.is_empty())
        })
    }

    /// Seats the guest of a session that is about to start.
    pub fn reserve(
        &self,
        live: &Arc<LiveSession>,
        guest: PlayerId,
        started: &Session,
    ) -> Result<Reservation, Refusal> {
        let sessions = self.0.get_mut(&started.place.channel);
        let sessions = sessions.ok_or(Refusal::UnknownGame)?;
        check_free(&sessions, guest, started)?;
        Ok(live.reserve(guest))
    }

    pub fn remove(&self, live: &Arc<LiveSession>) {
        self.0
            .remove_if_mut(&live.session().place.channel, |_, sessions| {
                sessions.retain(|other| !Arc::ptr_eq(other, live));
                sessions.is_empty()
            });
    }
}

fn find(sessions: &[Arc<LiveSession>], id: SessionId) -> Option<Arc<LiveSession>> {
    sessions
        .iter()
        .find(|live| live.session().id == id)
        .cloned()
}

/// Checks that a player is free. They can have one live game in a channel, and a few slow ones.
fn check_free(
    sessions: &[Arc<LiveSession>],
    player: PlayerId,
    wanted: &Session,
) -> Result<(), Refusal> {
    let theirs: Vec<Arc<Session>> = sessions
        .iter()
        .filter(|live| live.holds(player) && !live.gives_way())
        .map(|live| live.session())
        .filter(|session| session.id != wanted.id && session.terms.pace == wanted.terms.pace)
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

/// Says whether Rematch has been pressed twice.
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

/// Checks that the channel has room. A challenge takes its room at once, so that accepting it cannot
/// fail for lack of one.
fn check_room(
    sessions: &[Arc<LiveSession>],
    host: PlayerId,
    wanted: &Session,
    capacity: usize,
    now: Moment,
) -> Result<(), Refusal> {
    let takes_room = |live: &&Arc<LiveSession>| {
        let session = live.session();
        let is_idle =
            !session.origin.has_clock() && now > session.showing.revised_at + IDLE_PRESENCE;
        let is_about_to_go = live.gives_way() && live.holds(host);
        session.terms.takes_room() && !is_idle && !is_about_to_go
    };
    if wanted.terms.takes_room() && sessions.iter().filter(takes_room).count() >= capacity {
        return Err(Refusal::ChannelFull(capacity));
    }
    Ok(())
}
