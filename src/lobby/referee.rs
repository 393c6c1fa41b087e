//! The one way to act on a session: lock it, let it decide, store the change, and adopt it.
//!
//! Clicks, reactions, deadlines and the computer all come through here.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::alarms::Alarms;
use super::limits::Limits;
use super::table::Table;
use super::tables::Tables;
use super::{Database, Health};
use crate::engine::Level;
use crate::session::clock::{Reason, Scope};
use crate::session::{Action, Cause, Change, Occupant, Refusal, Session};
use crate::store::{self, Stored, Version};
use crate::support::pool::{Effort, Pool};
use crate::support::shards::Shards;
use crate::support::time::Time;

/// How soon a session is read again after a write whose fate is unknown.
const RELOAD_DELAY: Duration = Duration::from_secs(1);

/// How soon a reminder or a time-out that had to wait is tried again.
const RECHECK_DELAY: Duration = Duration::from_millis(200);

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

/// What the lobby works with.
#[derive(Clone)]
pub struct Surroundings {
    pub database: Arc<Database>,
    pub health: Arc<Health>,
    pub pool: Pool,
    pub shards: Shards,
    pub time: Time,
}

pub struct Referee {
    pub around: Surroundings,
    pub tables: Tables,
    pub alarms: Alarms,
    pub limits: Limits,
    updates: mpsc::UnboundedSender<Update>,
}

impl Referee {
    pub fn new(around: Surroundings, updates: mpsc::UnboundedSender<Update>) -> Self {
        Self {
            around,
            tables: Tables::default(),
            alarms: Alarms::default(),
            limits: Limits::default(),
            updates,
        }
    }

    /// Applies an action. It is stored before anyone can see it.
    pub async fn act(
        self: &Arc<Self>,
        table: &Arc<Table>,
        mut action: Action,
    ) -> Result<Update, Refusal> {
        let mut version = table.lock.lock().await;
        // Another process's change is found out by the write, and then the action is judged again.
        for _ in 0..2 {
            let (before, read) = self.bring_up_to_date(table, &mut version).await?;
            // Under the lock, so that a move that is refused as outdated costs no try.
            if let Action::Ruled(ruled) = &mut action
                && ruled.seen == before.as_seen()
            {
                let noted = self
                    .around
                    .database
                    .query(|store| store.note_deed(ruled.by, ruled.deed));
                ruled.attempt = Box::pin(noted).await?;
            }
            let now = self.around.time.now();
            let (mut after, change) = before.apply(action, now)?;
            let is_by_clock = matches!(action, Action::CheckClock);
            if after == *before || (is_by_clock && !self.around.health.may_check(&before, now)) {
                return Ok(Update::unchanged(before));
            }
            let _seat = match action {
                Action::Accept { by, .. } => Some(self.tables.reserve(table, by, &after)?),
                _ => None,
            };
            *version = None;
            match self.save(&mut after, read, change).await {
                Ok(()) => {
                    *version = Some(read.next());
                    self.limits.note(&after, change, now);
                    let session = table.replace(after);
                    self.attend(table, change);
                    return Ok(Update { session, change });
                }
                // This can be an earlier write of our own that was late, whose turn no one has seen.
                Err(store::Error::Conflict) if before.place.joined => self.pause_unsaved(&before),
                Err(store::Error::Conflict) => {}
                Err(_) => break,
            }
        }
        Err(self.doubt(table))
    }

    /// Applies an action that no one is waiting on, and publishes what it did.
    pub async fn act_and_publish(
        self: &Arc<Self>,
        table: &Arc<Table>,
        action: Action,
    ) -> Result<(), Refusal> {
        self.publish(self.act(table, action).await?);
        Ok(())
    }

    /// Reminds, or ends on time, a session whose alarm is due, and sets its next alarm.
    pub async fn check_clock(self: &Arc<Self>, table: &Arc<Table>) {
        // A failure has set the alarm itself.
        if self
            .act_and_publish(table, Action::CheckClock)
            .await
            .is_ok()
            && let Some(next) = table.session().next_check()
        {
            let now = self.around.time.now();
            self.alarms.set(table, next.max(now + RECHECK_DELAY), now);
        }
    }

    /// The session as it is now.
    pub async fn current(self: &Arc<Self>, table: &Arc<Table>) -> Result<Arc<Session>, Refusal> {
        let mut version = table.lock.lock().await;
        let (session, _) = self.bring_up_to_date(table, &mut version).await?;
        Ok(session)
    }

    /// Takes in a stored session, which another process may have changed or this one may not have.
    pub async fn learn(self: &Arc<Self>, stored: Stored) -> Result<Arc<Table>, Refusal> {
        let Some(table) = self
            .tables
            .get(stored.session.place.channel, stored.session.id)
        else {
            return Ok(self.restore(stored));
        };
        let mut version = table.lock.lock().await;
        // It was read without the lock, so it only says that there may be news.
        if *version != Some(stored.version) {
            self.reload(&table, &mut version).await?;
        }
        drop(version);
        Ok(table)
    }

    /// Gives a stored session a table, which is in the map unless the session is over.
    pub fn restore(self: &Arc<Self>, mut stored: Stored) -> Arc<Table> {
        if stored.session.is_over() {
            return Arc::new(Table::restored(stored.session, stored.version));
        }
        if let Some(renewed) = self.around.health.renewed(&stored.session) {
            stored.session = renewed;
        }
        let table = self.tables.restore(stored);
        self.attend(&table, Change::Restored);
        table
    }

    /// Sees to what a session waits for after a change: its alarm, and the computer's move.
    pub fn attend(self: &Arc<Self>, table: &Arc<Table>, change: Change) {
        let session = table.session();
        let Some(next_check) = session.next_check() else {
            return self.clear(table);
        };
        self.alarms.set(table, next_check, self.around.time.now());
        if let Some(Occupant::Computer(level)) = session.to_move()
            && change != Change::Unseen
        {
            tokio::spawn(self.clone().play_computer(table.clone(), session, level));
        }
    }

    pub fn publish(&self, update: Update) {
        if update.change != Change::Unseen {
            // The receiver goes only at shutdown, and a restart repairs what was not shown.
            let _ = self.updates.send(update);
        }
    }

    pub fn clear(&self, table: &Arc<Table>) {
        let session = table.session();
        self.alarms.cancel(session.id);
        self.around.health.forget(&session);
        self.tables.remove(table);
    }

    /// Reads the session again if the store may know better, and gives it back the time that an
    /// outage took. That time is stored only with the session's next change.
    async fn bring_up_to_date(
        self: &Arc<Self>,
        table: &Arc<Table>,
        version: &mut Option<Version>,
    ) -> Result<(Arc<Session>, Version), Refusal> {
        let known = table.session();
        // Discord does not say which shard gets a user-installed game, so any process may change it.
        let is_ours_alone = known.place.joined || known.is_over();
        let version = match *version {
            Some(version) if is_ours_alone => version,
            _ => self.reload(table, version).await?,
        };
        if let Some(renewed) = self.around.health.renewed(&table.session()) {
            table.replace(renewed);
        }
        Ok((table.session(), version))
    }

    async fn reload(
        self: &Arc<Self>,
        table: &Arc<Table>,
        version: &mut Option<Version>,
    ) -> Result<Version, Refusal> {
        let known = table.session();
        let Ok(loaded) = self
            .around
            .database
            .query(|store| store.load(known.id))
            .await
        else {
            *version = None;
            return Err(self.doubt(table));
        };
        let Some(stored) = loaded else {
            // A player's erasure has taken the row. The board must not be left with its buttons.
            *version = None;
            self.clear(table);
            let call_off = Action::CallOff(Cause::Unreachable);
            if let Ok((session, change)) = known.apply(call_off, self.around.time.now()) {
                self.publish(Update {
                    session: Arc::new(session),
                    change,
                });
            }
            return Err(Refusal::UnknownGame);
        };
        if version.replace(stored.version) != Some(stored.version) {
            let is_own_write = self
                .around
                .health
                .resume(Scope::Game(known.id), Reason::Unsaved);
            let renewed = self.around.health.renewed(&stored.session);
            let session = table.replace(renewed.unwrap_or(stored.session));
            self.attend(table, Change::Restored);
            if session.showing.revision != known.showing.revision {
                // A process that made a change gives its notices itself.
                let change = if is_own_write {
                    change_between(&known, &session)
                } else {
                    Change::Redrawn
                };
                self.publish(Update { session, change });
            }
        }
        Ok(stored.version)
    }

    async fn save(
        &self,
        session: &mut Session,
        version: Version,
        change: Change,
    ) -> store::Result<()> {
        let database = &self.around.database;
        if change == Change::Ended {
            let queue = self.around.shards.queue_for(session.place);
            database
                .try_query(|store| store.end(session, version, queue))
                .await
        } else {
            database
                .try_query(|store| store.update(session, version, change))
                .await
        }
    }

    /// Stops the clock of a session whose stored state is not known, until it has been read again.
    fn doubt(&self, table: &Arc<Table>) -> Refusal {
        let session = table.session();
        if !session.is_over() {
            let now = self.around.time.now();
            self.pause_unsaved(&session);
            self.alarms.set(table, now + RELOAD_DELAY, now);
        }
        Refusal::StoreFailed
    }

    fn pause_unsaved(&self, session: &Session) {
        self.around
            .health
            .pause(Scope::Game(session.id), Reason::Unsaved);
    }

    async fn play_computer(
        self: Arc<Self>,
        table: Arc<Table>,
        session: Arc<Session>,
        level: Level,
    ) {
        let (Some(play), Some(opponent)) = (session.play(), session.people().next()) else {
            return;
        };
        let position = *play.position();
        let effort = match level {
            Level::Perfect => Effort::of_full_search(&position),
            _ => Effort::Quick,
        };
        let seen = session.as_seen();
        let watched = table.clone();
        let choice = self
            .around
            .pool
            .search(opponent, effort, move |budget, rng| {
                let has_moved_on = watched.session().as_seen() != seen;
                if has_moved_on {
                    None
                } else {
                    level.choose_within(&position, budget, rng)
                }
            });
        if let Some(cell) = choice.await {
            // If the store fails, the reload that follows has the computer think again.
            let _ = self
                .act_and_publish(&table, Action::ComputerPlays { cell, seen })
                .await;
        }
    }
}

fn change_between(before: &Session, after: &Session) -> Change {
    if after.is_over() {
        Change::Ended
    } else if before.is_offered() {
        Change::Accepted
    } else if after.fingerprint().moves > before.fingerprint().moves {
        Change::Moved
    } else {
        Change::Redrawn
    }
}
