//! The one way to act on a session: lock it, let it decide, store the change, and adopt it.
//!
//! Clicks, reactions, deadlines and the computer all come through [`Lobby::apply`].

use std::sync::Arc;
use std::time::Duration;

use super::live::LiveSession;
use super::refusal::unless_refused;
use super::{Error, Lobby, Refusal, Update};
use crate::engine::{Level, Rung};
use crate::jobs::Trigger;
use crate::session::clock::{Reason, Scope};
use crate::session::{Action, Cause, Change, Moment, Occupant, PlayerId, Session};
use crate::store::{self, Stored, Version};
use crate::support::pool::Effort;

/// A session is read again this soon after a write whose fate is unknown.
const RELOAD_DELAY: Duration = Duration::from_secs(1);

/// A reminder or a time-out that had to wait is tried again this soon.
const RECHECK_DELAY: Duration = Duration::from_millis(200);

impl Lobby {
    /// Applies a player's action. The change is stored before anyone can see it.
    pub async fn act(self: &Arc<Self>, session: &Session, action: Action) -> Result<Update, Error> {
        let live = self
            .live(session.place.channel, session.id)
            .await?
            .ok_or(Refusal::UnknownGame)?;
        let action = match action {
            // The coach's search is made before the lock is taken.
            Action::Play { by, number, seen } if session.origin.is_exercise() => {
                let question = self.current(&live).await?.question(by, number, seen)?;
                let ruled = self.pool.run(by, Effort::Quick, || question.rule());
                Action::Ruled(ruled.await.expect("a legal move can be ruled on"))
            }
            other => other,
        };
        self.apply(&live, action).await
    }

    /// Applies an action that no answer is waiting on, and publishes what it did. A refusal only
    /// means that the session has moved on, and so is no error here.
    pub async fn act_and_publish(
        self: &Arc<Self>,
        session: &Session,
        action: Action,
    ) -> store::Result<()> {
        let update = unless_refused(self.act(session, action).await)?;
        update.into_iter().for_each(|update| self.publish(update));
        Ok(())
    }

    /// Calls off a session that can no longer be shown.
    pub async fn call_off(self: &Arc<Self>, session: &Session) {
        // If the store fails, the session's clock still ends it.
        let _ = self
            .act_and_publish(session, Action::CallOff(Cause::Unreachable))
            .await;
    }

    /// Turns words on or off in a player's games, and returns those that it has changed. One in another
    /// process's server is left as it is.
    pub async fn set_words(
        self: &Arc<Self>,
        player: PlayerId,
        wants_words: bool,
    ) -> store::Result<Vec<Arc<Session>>> {
        let mut changed = Vec::new();
        for session in self.sessions_of(player).await? {
            let seat = session.seat_of(player).filter(|_| session.holds(player));
            let differs = seat.is_some_and(|seat| session.showing.in_words[seat] != wants_words);
            if differs && self.is_going_on(&session) {
                let done = self.act(&session, Action::WantWords(player, wants_words));
                changed.extend(unless_refused(done.await)?.map(|update| update.session));
            }
        }
        Ok(changed)
    }

    /// Takes a player who is being erased off a session of any process, and resigns it if it is going
    /// on. Another process learns of that by [`Self::learn`].
    pub async fn forget(self: &Arc<Self>, stored: Stored, player: PlayerId) -> store::Result<()> {
        let Session { id, place, .. } = stored.session;
        let action = if stored.session.is_over() {
            Action::Forget(player)
        } else {
            Action::Leave { by: player }
        };
        let known = self.channels.get(place.channel, id);
        let is_ours = known.is_some() || self.shards.serve(place.server);
        let live = known
            .unwrap_or_else(|| Arc::new(LiveSession::restored(stored.session, stored.version)));
        let done = self.apply(&live, action).await;
        if !is_ours {
            self.clear(&live);
        }
        let update = unless_refused(done)?.filter(|_| is_ours);
        update.into_iter().for_each(|update| self.publish(update));
        Ok(())
    }

    /// Waits for the next session whose alarm is due. The caller must give it to [`Self::check_clock`].
    pub async fn next_alarm(&self) -> Arc<LiveSession> {
        loop {
            let now = self.note_awake();
            match self.alarms.take_due(now) {
                Some(live) => return live,
                None => self.alarms.wait(now).await,
            }
        }
    }

    /// Returns a session's deadline if it has passed, even with the time that outages give back.
    pub fn passed_deadline(&self, session: &Session) -> Option<Moment> {
        let deadline = self.health.deadline_of(session)?;
        (deadline <= self.time.now() && !self.health.is_paused_for(session)).then_some(deadline)
    }

    /// Reminds, or ends on time, a session whose alarm is due, and sets its next alarm. Its player is
    /// known to have been able to move up to `proven`.
    pub async fn check_clock(self: &Arc<Self>, live: &Arc<LiveSession>, proven: Moment) {
        self.note_awake();
        // A failure sets the alarm itself, and a refusal means that the session is over or gone.
        if let Ok(update) = self.apply(live, Action::CheckClock { proven }).await {
            self.publish(update);
            if let Some(next) = live.session().next_check() {
                let now = self.time.now();
                self.alarms.set(live, next.max(now + RECHECK_DELAY), now);
            }
        }
    }

    /// Returns the time. If the machine has been asleep, that counts as an outage like any other.
    fn note_awake(&self) -> Moment {
        let now = self.time.now();
        if let Some(since) = self.alarms.note_awake(now) {
            self.health.interrupt(Scope::Process, since);
        }
        now
    }

    pub(super) async fn apply(
        self: &Arc<Self>,
        live: &Arc<LiveSession>,
        mut action: Action,
    ) -> Result<Update, Error> {
        let mut version = live.lock.lock().await;
        // Another process's change is found out by the write, and then the action is judged again.
        for _ in 0..2 {
            let (before, read) = self.bring_up_to_date(live, &mut version).await?;
            // A puzzle counts the try under the lock, so that an outdated move costs none.
            if let Action::Ruled(ruled) = &mut action
                && ruled.seen == before.as_seen()
            {
                let noted = self
                    .database
                    .query(|store| store.note_deed(ruled.by, ruled.deed));
                ruled.attempt = Box::pin(noted).await?;
            }
            let now = self.time.now();
            let (mut after, change) = before.apply(action.clone(), now)?;
            let is_by_clock = matches!(action, Action::CheckClock { .. });
            if after == *before || (is_by_clock && self.health.is_paused_for(&before)) {
                return Ok(Update::unchanged(before));
            }
            let _seat = match action {
                Action::Accept { by, .. } => Some(self.channels.reserve(live, by, &after)?),
                _ => None,
            };
            *version = None;
            match self.save(&mut after, read, &action, change).await {
                Ok(()) => {
                    *version = Some(read.next());
                    self.limits.note(&after, change, now);
                    if live.was_open {
                        self.limits.note_guest(&after, &action, now);
                    }
                    let session = live.replace(after);
                    self.attend(live, change);
                    return Ok(Update { session, change });
                }
                // The conflict may be our own timed-out write, committed late. The players never
                // saw that move, so the clock is paused until the session is reloaded.
                Err(store::Error::Conflict) if before.place.joined => self.pause_unsaved(&before),
                Err(store::Error::Conflict) => {}
                Err(error) => return Err(self.doubt(live, error)),
            }
        }
        Err(self.doubt(live, store::Error::Conflict))
    }

    pub(super) async fn apply_and_publish(
        self: &Arc<Self>,
        live: &Arc<LiveSession>,
        action: Action,
    ) -> store::Result<()> {
        let update = unless_refused(self.apply(live, action).await)?;
        update.into_iter().for_each(|update| self.publish(update));
        Ok(())
    }

    /// Returns the session as it is now.
    pub(super) async fn current(
        self: &Arc<Self>,
        live: &Arc<LiveSession>,
    ) -> Result<Arc<Session>, Error> {
        let mut version = live.lock.lock().await;
        let (session, _) = self.bring_up_to_date(live, &mut version).await?;
        Ok(session)
    }

    /// Sees to what a session waits for after a change: its alarm, and the computer's move.
    pub(super) fn attend(self: &Arc<Self>, live: &Arc<LiveSession>, change: Change) {
        let session = live.session();
        let Some(next_check) = session.next_check() else {
            return self.clear(live);
        };
        self.alarms.set(live, next_check, self.time.now());
        if let Some(Occupant::Computer(_)) = session.to_move()
            && change != Change::Unseen
        {
            tokio::spawn(self.clone().play_computer(live.clone(), session));
        }
    }

    fn clear(&self, live: &Arc<LiveSession>) {
        let session = live.session();
        self.alarms.cancel(session.id);
        self.health.forget(&session);
        self.channels.remove(live);
    }

    /// Reads the session again if the store may know better, and gives it back the time that an
    /// outage took. That time is stored only with the session's next change.
    async fn bring_up_to_date(
        self: &Arc<Self>,
        live: &Arc<LiveSession>,
        version: &mut Option<Version>,
    ) -> Result<(Arc<Session>, Version), Error> {
        let known = live.session();
        // Discord does not say which shard gets a user-installed game, so any process may change it.
        let is_ours_alone = known.place.joined || known.is_over();
        let version = match *version {
            Some(version) if is_ours_alone => version,
            _ => self.reload(live, version).await?,
        };
        if let Some(renewed) = self.health.renewed(&live.session()) {
            live.replace(renewed);
        }
        Ok((live.session(), version))
    }

    pub(super) async fn reload(
        self: &Arc<Self>,
        live: &Arc<LiveSession>,
        version: &mut Option<Version>,
    ) -> Result<Version, Error> {
        let known = live.session();
        let loaded = self.database.query(|store| store.load(known.id)).await;
        let loaded = loaded.map_err(|error| {
            *version = None;
            self.doubt(live, error)
        })?;
        let Some(stored) = loaded else {
            // A player's erasure has taken the row. The board must not be left with its buttons.
            *version = None;
            self.clear(live);
            let call_off = Action::CallOff(Cause::Unreachable);
            if let Ok((session, change)) = known.apply(call_off, self.time.now()) {
                self.publish(Update {
                    session: Arc::new(session),
                    change,
                });
            }
            return Err(Refusal::UnknownGame.into());
        };
        if version.replace(stored.version) != Some(stored.version) {
            let is_own_write = self.health.resume(Scope::Game(known.id), Reason::Unsaved);
            let renewed = self.health.renewed(&stored.session);
            let session = live.replace(renewed.unwrap_or(stored.session));
            self.attend(live, Change::Restored);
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

    /// Stores a change. An ending is stored together with the jobs that follow from it.
    async fn save(
        &self,
        session: &mut Session,
        version: Version,
        action: &Action,
        change: Change,
    ) -> store::Result<()> {
        if change != Change::Ended {
            return self
                .database
                .query(|store| store.update(session, version, change))
                .await;
        }
        // A player who leaves to be erased must not be named by what follows.
        let leaving = match *action {
            Action::Leave { by } => Some(by),
            _ => None,
        };
        let mut ended = session.clone();
        leaving.inspect(|&player| ended.forget(player));
        let server = self.shards.server_for_jobs(ended.place);
        let following = self.jobs.caused_by(server, Trigger::GameEnded(&ended));
        self.database
            .query(|store| store.end(session, version, following.clone(), leaving))
            .await?;
        self.jobs.wake(following);
        Ok(())
    }

    /// Stops the clock of a session whose stored state is not known, until it has been read again.
    fn doubt(&self, live: &Arc<LiveSession>, error: store::Error) -> Error {
        let session = live.session();
        if !session.is_over() {
            let now = self.time.now();
            self.pause_unsaved(&session);
            self.alarms.set(live, now + RELOAD_DELAY, now);
        }
        error.into()
    }

    fn pause_unsaved(&self, session: &Session) {
        self.health.pause(Scope::Game(session.id), Reason::Unsaved);
    }

    async fn play_computer(self: Arc<Self>, live: Arc<LiveSession>, session: Arc<Session>) {
        let Some(opponent) = session.people().next() else {
            return;
        };
        let searches_fully = session.computer() == Some(Level::Perfect)
            || session.rung().is_some_and(Rung::searches_fully);
        let effort = if searches_fully {
            Effort::Long.in_variant(session.terms.variant)
        } else {
            Effort::Quick
        };
        let seen = session.as_seen();
        let watched = live.clone();
        let choice = self.pool.search(opponent, effort, move |budget, rng| {
            let has_moved_on = watched.session().as_seen() != seen;
            (!has_moved_on).then(|| session.computers_choice(budget, rng))?
        });
        if let Some(cell) = choice.await {
            // If the store fails, the reload that follows has the computer think again.
            let _ = self
                .apply_and_publish(&live, Action::ComputerPlays { cell, seen })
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
