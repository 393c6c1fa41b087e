//! The lobby itself, and how it loads its sessions and finds one.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::alarms::Alarms;
use super::channels::Channels;
use super::ids::Ids;
use super::limits::{Allowance, Limits};
use super::live::LiveSession;
use super::refusal::{Refusal, unless_refused};
use crate::jobs::Jobs;
use crate::session::clock::{Reason, Scope};
use crate::session::{Change, ChannelId, Moment, Occupant, Place, PlayerId, Session, SessionId};
use crate::store::{self, Database, Stored};
use crate::support::health::Health;
use crate::support::pool::Pool;
use crate::support::shards::Shards;
use crate::support::time::{Time, until};

/// A session, and what has just happened to it.
#[derive(Clone, Debug)]
pub struct Update {
    pub session: Arc<Session>,
    pub change: Change,
}

impl Update {
    pub fn unchanged(session: Arc<Session>) -> Self {
        Self {
            session,
            change: Change::Unseen,
        }
    }
}

pub struct Lobby {
    pub(super) channels: Channels,
    pub(super) alarms: Alarms,
    pub(super) limits: Limits,
    ids: Ids,
    updates: mpsc::UnboundedSender<Update>,

    pub(super) database: Arc<Database>,
    pub(super) health: Arc<Health>,
    pub(super) jobs: Arc<Jobs>,
    pub(super) pool: Pool,
    pub(super) shards: Shards,
    pub(super) time: Time,
}

impl Lobby {
    /// Returns an empty lobby, and the updates that it will publish.
    pub fn new(
        database: Arc<Database>,
        health: Arc<Health>,
        jobs: Arc<Jobs>,
        pool: Pool,
        shards: Shards,
        time: Time,
    ) -> (Arc<Self>, mpsc::UnboundedReceiver<Update>) {
        let (updates, receiver) = mpsc::unbounded_channel();
        let lobby = Self {
            channels: Channels::default(),
            alarms: Alarms::default(),
            limits: Limits::default(),
            ids: Ids::default(),
            updates,
            database,
            health,
            jobs,
            pool,
            shards,
            time,
        };
        (Arc::new(lobby), receiver)
    }

    /// Loads the sessions of this process's shards, and publishes those whose messages may be behind.
    pub async fn load(self: &Arc<Self>) -> store::Result<()> {
        let restore = |stored: Stored| {
            if !self.shards.serve(stored.session.place.server) {
                return;
            }
            let is_shown = stored.is_shown;
            let session = self.restore(stored).session();
            if !is_shown {
                self.publish(Update {
                    session,
                    change: Change::Restored,
                });
            }
        };
        self.database.unlimited().each_open(restore).await?;
        self.health.resume(Scope::Process, Reason::Starting);
        let games = self.session_count();
        tracing::info!(games, "restored the games that were going on");
        Ok(())
    }

    /// Counts the challenges and games that are going on in this process.
    pub fn session_count(&self) -> usize {
        self.alarms.session_count()
    }

    pub fn new_id(&self) -> SessionId {
        self.ids.next(self.time.now())
    }

    /// Returns a session as it is now, whether or not it has ended.
    pub async fn find(
        self: &Arc<Self>,
        channel: ChannelId,
        id: SessionId,
    ) -> store::Result<Option<Arc<Session>>> {
        let Some(live) = self.live(channel, id).await? else {
            return Ok(None);
        };
        unless_refused(self.current(&live).await)
    }

    /// Returns a player's games and challenges in a place, oldest first, with the challenges to them.
    pub async fn sessions_with(
        self: &Arc<Self>,
        place: Place,
        player: PlayerId,
    ) -> store::Result<Vec<Arc<Session>>> {
        self.gather(place, player).await?;
        let mut sessions = self.in_channel(place.channel);
        sessions.retain(|session| session.seat_of(player).is_some());
        Ok(sessions)
    }

    /// Returns a player's games and challenges in every place and every process.
    pub async fn sessions_of(&self, player: PlayerId) -> store::Result<Vec<Session>> {
        let stored = self
            .database
            .query(|store| store.sessions_of(player))
            .await?;
        let sessions = stored.into_iter().map(|stored| stored.session);
        let going_on = sessions.filter(|session| !session.is_over());
        Ok(going_on
            .map(|session| self.health.renewed(&session).unwrap_or(session))
            .collect())
    }

    /// Returns the sessions that this process has going on in a channel.
    pub fn in_channel(&self, channel: ChannelId) -> Vec<Arc<Session>> {
        let sessions = self.channels.in_channel(channel);
        sessions.iter().map(|live| live.session()).collect()
    }

    /// Looks through every session that this process has going on.
    pub fn matching(&self, is_wanted: impl Fn(&Session) -> bool) -> Vec<Arc<Session>> {
        self.channels.matching(is_wanted)
    }

    /// Returns the session once the computer has replied, if it is to move and does not take too long.
    pub async fn after_computer(self: &Arc<Self>, session: &Arc<Session>) -> Arc<Session> {
        const PATIENCE: Duration = Duration::from_secs(5);
        let is_thinking = |now: &Session| now.to_move().and_then(Occupant::computer).is_some();
        if !is_thinking(session) {
            return session.clone();
        }
        let Ok(Some(live)) = self.live(session.place.channel, session.id).await else {
            return session.clone();
        };
        until(PATIENCE, || !is_thinking(&live.session())).await;
        live.session()
    }

    /// Counts something that a player may do only so often, unless it is once too many.
    pub fn spend(&self, player: PlayerId, allowance: Allowance) -> Result<(), Refusal> {
        self.limits.spend(player, allowance, self.time.now())
    }

    /// Forgets the uses that no longer limit anyone.
    pub fn sweep(&self) {
        self.limits.sweep(self.time.now());
    }

    /// Returns a test of whether a session has changed from how it is here, for work that may wait its turn.
    pub fn watch_for_a_change(&self, session: &Session) -> impl Fn() -> bool + use<> {
        let live = self.channels.get(session.place.channel, session.id);
        let seen = session.as_seen();
        move || {
            live.as_ref()
                .is_none_or(|live| live.session().as_seen() != seen)
        }
    }

    /// Stops a session's clock while its message is behind, unless by an offer of a draw or a refused
    /// reaction, with which a player could win time.
    pub fn pause_until_shown(&self, session: &Session) {
        let is_at_will = session.play().is_some_and(|play| {
            play.fresh_draw_offers() > 0 || play.refused_reactions != [None; 2]
        });
        if self.is_going_on(session) && !is_at_will {
            self.health.pause(Scope::Game(session.id), Reason::NotShown);
        }
    }

    pub fn resume_as_shown(&self, session: &Session) {
        self.health
            .resume(Scope::Game(session.id), Reason::NotShown);
    }

    /// Gives the player to move a full move's time from now, since they may have been unable to.
    pub fn give_full_time(&self, session: &Session) {
        if self.is_going_on(session) {
            // No one knows since when, and only a long outage renews a slow game.
            self.health
                .interrupt(Scope::Game(session.id), Moment::LONG_AGO);
        }
    }

    pub(super) fn is_going_on(&self, session: &Session) -> bool {
        self.channels
            .get(session.place.channel, session.id)
            .is_some()
    }

    pub(super) fn publish(&self, update: Update) {
        if update.change != Change::Unseen {
            // The receiver goes only at shutdown, and a restart repairs what was not shown.
            let _ = self.updates.send(update);
        }
    }

    /// Finds a session in the map, or else in the store. One that is not in the map may have ended,
    /// be another process's user-installed game, or have been stored by a write that seemed to fail.
    pub(super) async fn live(
        self: &Arc<Self>,
        channel: ChannelId,
        id: SessionId,
    ) -> store::Result<Option<Arc<LiveSession>>> {
        if let Some(live) = self.channels.get(channel, id) {
            return Ok(Some(live));
        }
        let stored = self.database.query(|store| store.load(id)).await?;
        let Some(stored) = stored.filter(|stored| stored.session.place.channel == channel) else {
            return Ok(None);
        };
        let is_unseen = stored.session.place.joined && stored.session.is_playing();
        let live = self.restore(stored);
        if is_unseen {
            self.publish(Update {
                session: live.session(),
                change: Change::Restored,
            });
        }
        Ok(Some(live))
    }

    /// Brings a player's user-installed games in a channel into the map. Discord does not say which
    /// shard gets those, so another process may have started, changed or ended them.
    pub(super) async fn gather(
        self: &Arc<Self>,
        place: Place,
        player: PlayerId,
    ) -> store::Result<()> {
        if place.joined {
            return Ok(());
        }
        for live in self.channels.in_channel(place.channel) {
            if live.session().seat_of(player).is_some() {
                unless_refused(self.current(&live).await)?;
            }
        }
        for stored in self
            .database
            .query(|store| store.sessions_of(player))
            .await?
        {
            if stored.session.place.channel == place.channel {
                self.learn(stored).await?;
            }
        }
        Ok(())
    }

    /// Takes in a stored session, which another process may have changed or this one may not have.
    pub async fn learn(self: &Arc<Self>, stored: Stored) -> store::Result<()> {
        let Some(live) = self
            .channels
            .get(stored.session.place.channel, stored.session.id)
        else {
            self.restore(stored);
            return Ok(());
        };
        let mut version = live.lock.lock().await;
        // The row was read without the lock, so it only says that there may be news.
        if *version != Some(stored.version) {
            unless_refused(self.reload(&live, &mut version).await)?;
        }
        Ok(())
    }

    /// Makes a stored session live, and puts it in the map unless it is over.
    fn restore(self: &Arc<Self>, mut stored: Stored) -> Arc<LiveSession> {
        if stored.session.is_over() {
            return Arc::new(LiveSession::restored(stored.session, stored.version));
        }
        if let Some(renewed) = self.health.renewed(&stored.session) {
            stored.session = renewed;
        }
        let live = self.channels.restore(stored);
        self.attend(&live, Change::Restored);
        live
    }
}
