//! Whether players can move, and if not, why not.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;
use tokio::sync::watch;

use crate::session::clock::{Clock, Reason, Scope};
use crate::session::{Moment, ServerId, Session};
use crate::support::shards::Shards;
use crate::support::time::Time;

/// The process's one [`Clock`], with the time. Whoever finds a fault pauses it here, and `/healthz`
/// and the metrics only report what it says.
pub struct Health {
    clock: Mutex<Clock>,
    shards: OnceLock<Shards>,
    /// This is told whenever an outage ends, and so may have moved some deadlines.
    outage_ended: watch::Sender<()>,
    /// No clock stops for this, as the games that have begun need no command.
    are_commands_refused: AtomicBool,
    time: Time,
}

impl Health {
    /// No one knows how long the bot was down, so its start counts as the end of a long outage.
    pub fn new(time: Time) -> Self {
        let mut clock = Clock::default();
        clock.pause(Scope::Process, Reason::Starting, Moment::LONG_AGO);
        Self {
            clock: clock.into(),
            shards: OnceLock::new(),
            outage_ended: watch::Sender::new(()),
            are_commands_refused: AtomicBool::new(false),
            time,
        }
    }

    /// Counts these shards as disconnected until each is said not to be.
    pub fn expect_shards(&self, shards: Shards) {
        for shard in self.shards.get_or_init(|| shards).own() {
            self.pause(Scope::Shard(shard), Reason::Disconnected);
        }
    }

    /// Begins a pause, and says whether it is new.
    pub fn pause(&self, scope: Scope, reason: Reason) -> bool {
        self.clock.lock().pause(scope, reason, self.time.now())
    }

    /// Ends a pause, and says whether there was one.
    pub fn resume(&self, scope: Scope, reason: Reason) -> bool {
        let mut clock = self.clock.lock();
        let was_paused = clock.resume(scope, reason, self.time.now());
        if was_paused && clock.has_had_outage(scope) {
            self.outage_ended.send_replace(());
        }
        was_paused
    }

    /// Notes an outage that began at `since`, and has come to light only now that it is over.
    pub fn interrupt(&self, scope: Scope, since: Moment) {
        self.clock.lock().interrupt(scope, since, self.time.now());
        self.outage_ended.send_replace(());
    }

    pub fn ended_outages(&self) -> watch::Receiver<()> {
        self.outage_ended.subscribe()
    }

    pub fn set_commands_refused(&self, are_refused: bool) {
        self.are_commands_refused
            .store(are_refused, Ordering::Relaxed);
    }

    pub fn are_commands_refused(&self) -> bool {
        self.are_commands_refused.load(Ordering::Relaxed)
    }

    pub fn is_database_up(&self) -> bool {
        !self.is_paused(Reason::Starting) && !self.is_paused(Reason::DatabaseDown)
    }

    pub fn is_token_refused(&self) -> bool {
        self.is_paused(Reason::TokenRefused)
    }

    pub fn is_banned(&self) -> bool {
        self.is_paused(Reason::Banned)
    }

    /// Returns each shard of this process, and whether it is connected. A standby has none.
    pub fn shards(&self) -> Vec<(u16, bool)> {
        let clock = self.clock.lock();
        let is_up = |shard| !clock.is_paused(Scope::Shard(shard), Reason::Disconnected);
        let own = self
            .shards
            .get()
            .into_iter()
            .flat_map(|shards| shards.own());
        own.map(|shard| (shard, is_up(shard))).collect()
    }

    /// Returns a session's deadline, with the time that outages give back.
    pub fn deadline_of(&self, session: &Session) -> Option<Moment> {
        self.clock
            .lock()
            .deadline_of(session, self.shard_of(session), self.time.now())
    }

    pub fn renewed(&self, session: &Session) -> Option<Session> {
        self.clock
            .lock()
            .renewed(session, self.shard_of(session), self.time.now())
    }

    /// Says whether a session's clock is standing still.
    pub fn is_paused_for(&self, session: &Session) -> bool {
        self.clock
            .lock()
            .is_paused_for(session, self.shard_of(session))
    }

    /// Says whether a server is having an outage, or has yet to be heard of after a login.
    pub fn is_unavailable(&self, server: ServerId) -> bool {
        self.clock
            .lock()
            .is_paused(Scope::Server(server), Reason::Unavailable)
    }

    /// Returns since when people have been able to play in a server, or `None` while they cannot.
    pub fn up_since(&self, server: ServerId) -> Option<Moment> {
        let shard = self.shards.get().map_or(0, |it| it.hearing(Some(server)));
        self.clock.lock().up_since(server, shard)
    }

    pub fn forget(&self, session: &Session) {
        self.clock.lock().forget(Scope::Game(session.id));
    }

    fn is_paused(&self, reason: Reason) -> bool {
        self.clock.lock().is_paused(Scope::Process, reason)
    }

    fn shard_of(&self, session: &Session) -> u16 {
        let shards = self.shards.get();
        shards.map_or(0, |shards| shards.hearing(session.place.server))
    }
}
