//! The sessions that are going on, by channel, and the one way to act on them.
//!
//! The lobby knows no Discord. What a caller's action did is returned to that caller; what happens without one, such as
//! a time-out or the computer's move, is published as an [`Update`].

mod challenges;
mod clock;
mod computer;
mod limits;
mod outages;
mod servers;
mod tables;
mod upkeep;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use strum::IntoStaticStr;
use tokio::sync::mpsc;

use crate::metrics::Metrics;
use crate::session::{Action, Change, ChannelId, Moment, PlayerId, Refusal, Session, SessionId};
use crate::shards::Shards;
use crate::store::{self, Store};
use clock::Clock;
use computer::Computer;
use limits::Limits;
use outages::Outages;
use servers::Servers;
use tables::{Gate, Table, Tables};

/// After this long, a query is given up and the player gets an apology.
const STORE_TIME_LIMIT: Duration = Duration::from_secs(5);

/// How soon a session is read again after a write whose fate is unknown.
const RELOAD_DELAY: Duration = Duration::from_secs(1);

#[derive(Clone, Debug)]
pub struct Update {
    pub session: Arc<Session>,
    pub change: Change,
}

/// Why nothing happened.
#[derive(Debug, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Denial {
    /// By this session's rules.
    Refused(Refusal, Arc<Session>),
    /// The player is in this session already.
    Busy(Arc<Session>),
    /// The player has all the slow games allowed, and this is one of them.
    TooManySlow(Arc<Session>),
    ChannelFull(usize),
    /// Too many challenges, until then.
    TooFast(Moment),
    /// Too many challenges that this person did not accept, until then.
    Unwanted(PlayerId, Moment),
    ChallengesOff(PlayerId),
    UnknownGame,
    /// The database failed, which has been logged.
    StoreFailed,
}

pub struct Lobby {
    pub store: Store,
    pub shards: Shards,
    pub outages: Outages,
    tables: Tables,
    clock: Clock,
    computer: Computer,
    limits: Limits,
    servers: Servers,
    metrics: Arc<Metrics>,
    news: mpsc::UnboundedSender<Update>,
}

impl Lobby {
    /// The sessions of a channel that are going on.
    pub fn sessions(&self, channel: ChannelId) -> Vec<Arc<Session>> {
        self.tables
            .in_channel(channel)
            .iter()
            .map(|table| table.session())
            .collect()
    }

    /// A session as it is now, whether or not it has ended.
    pub async fn find(
        self: &Arc<Self>,
        channel: ChannelId,
        id: SessionId,
    ) -> Result<Arc<Session>, Denial> {
        let table = self.table(channel, id).await?;
        self.refresh(&table, &mut *table.gate.lock().await).await
    }

    /// Applies an action. It is stored before anyone can see it.
    pub async fn act(
        self: &Arc<Self>,
        channel: ChannelId,
        id: SessionId,
        action: Action,
    ) -> Result<Update, Denial> {
        self.act_at(&self.table(channel, id).await?, action).await
    }

    /// Applies an action that no one is waiting on, and publishes what it did.
    pub async fn act_and_publish(
        self: &Arc<Self>,
        session: &Session,
        action: Action,
    ) -> Result<(), Denial> {
        let update = self.act(session.place.channel, session.id, action).await?;
        self.publish(update);
        Ok(())
    }

    /// Runs a query within the time limit. A failure is logged, and stops the clocks.
    pub async fn query<T>(
        &self,
        query: impl Future<Output = store::Result<T>>,
    ) -> Result<T, Denial> {
        self.timed(query).await.map_err(|_| Denial::StoreFailed)
    }

    async fn timed<T>(&self, query: impl Future<Output = store::Result<T>>) -> store::Result<T> {
        let start = Instant::now();
        let result = in_time(query).await;
        self.metrics
            .store_seconds
            .observe(start.elapsed().as_secs_f64());
        if let Err(
            error @ (store::Error::Sql(_) | store::Error::Timeout | store::Error::Unreadable(_)),
        ) = &result
        {
            tracing::error!(%error, "the database failed");
            self.metrics.store_up.set(0);
            self.outages.note_store();
        }
        result
    }

    /// Discord does not say which shard gets a user-installed game, so one that is not here may be in the store.
    async fn table(&self, channel: ChannelId, id: SessionId) -> Result<Arc<Table>, Denial> {
        if let Some(table) = self.tables.get(channel, id) {
            return Ok(table);
        }
        let session = self.query(self.store.load(id)).await?;
        let session = session
            .filter(|session| session.place.channel == channel)
            .ok_or(Denial::UnknownGame)?;
        Ok(if session.end.is_some() {
            Arc::new(Table::new(session))
        } else {
            self.tables.restore(session, true)
        })
    }

    async fn act_at(
        self: &Arc<Self>,
        table: &Arc<Table>,
        action: Action,
    ) -> Result<Update, Denial> {
        let mut gate = table.gate.lock().await;
        // Another process's change is found out by the write, and then the action is judged again.
        for _ in 0..2 {
            let before = self.refresh(table, &mut gate).await?;
            if let Action::CheckClock = action
                && let Some(renewed) = self.outages.renew(&before, self.shards)
            {
                return Ok(Update {
                    session: self.adopt(table, renewed),
                    change: Change::Noted,
                });
            }
            let (mut after, change) = before
                .apply(action, Moment::now())
                .map_err(|refusal| Denial::Refused(refusal, before.clone()))?;
            if matches!(action, Action::CheckClock) && self.puts_off(table, change) {
                return Ok(Update {
                    session: before,
                    change: Change::Noted,
                });
            }
            let _seat = if change == Change::Started {
                Some(self.tables.reserve(table, &after)?)
            } else {
                None
            };
            let written = if after == *before {
                Ok(())
            } else {
                self.timed(self.store.update(&before, &mut after, change))
                    .await
            };
            let Err(error) = written else {
                self.limits.note(&after, change);
                return Ok(Update {
                    session: self.adopt(table, after),
                    change,
                });
            };
            // A commit can succeed and still report failure.
            gate.suspect = true;
            if !matches!(error, store::Error::Conflict) {
                break;
            }
        }
        self.clock.set(table, Some(Moment::now() + RELOAD_DELAY));
        Err(Denial::StoreFailed)
    }

    /// The session, read again from the store if that may know better.
    async fn refresh(
        self: &Arc<Self>,
        table: &Arc<Table>,
        gate: &mut Gate,
    ) -> Result<Arc<Session>, Denial> {
        let known = table.session();
        if !gate.suspect && (known.place.joined || known.end.is_some()) {
            return Ok(known);
        }
        let stored = self
            .query(self.store.load(known.id))
            .await
            .inspect_err(|_| {
                self.clock.set(table, Some(Moment::now() + RELOAD_DELAY));
            });
        let Some(mut stored) = stored? else {
            self.clear(table);
            return Err(Denial::UnknownGame);
        };
        if stored.revision == known.revision {
            // A deadline that an outage renewed is only in memory.
            stored.deadline = stored.deadline.max(known.deadline);
        } else if gate.suspect && stored.end.is_none() {
            // No one has been shown this turn yet.
            stored = stored.renewed(Moment::now()).unwrap_or(stored);
        }
        gate.suspect = false;
        let session = self.adopt(table, stored);
        if session.revision != known.revision {
            let change = match session.end {
                Some(_) => Change::Ended,
                None if known.is_challenge() => Change::Started,
                None if session.game.moves().len() > known.game.moves().len() => Change::Moved,
                None => Change::Redrawn,
            };
            self.publish(Update {
                session: session.clone(),
                change,
            });
        }
        Ok(session)
    }

    /// Makes a stored session the current one, and sees to what it waits for.
    fn adopt(self: &Arc<Self>, table: &Arc<Table>, session: Session) -> Arc<Session> {
        let session = table.replace(session);
        self.attend(table);
        session
    }

    fn attend(self: &Arc<Self>, table: &Arc<Table>) {
        let session = table.session();
        if session.end.is_some() {
            return self.clear(table);
        }
        self.clock.set(table, Some(session.wake()));
        self.prompt_computer(table);
    }

    fn clear(&self, table: &Arc<Table>) {
        self.clock.set(table, None);
        self.tables.remove(table);
    }

    fn publish(&self, update: Update) {
        if update.change != Change::Noted {
            // The receiver goes only at shutdown, and a restart repairs what was not shown.
            let _ = self.news.send(update);
        }
    }
}

/// The query is boxed, as sqlx's futures are large and would otherwise be part of every task that might run one.
fn in_time<T>(
    query: impl Future<Output = store::Result<T>>,
) -> impl Future<Output = store::Result<T>> {
    tokio::time::timeout(STORE_TIME_LIMIT, Box::pin(query))
        .map(|result| result.unwrap_or(Err(store::Error::Timeout)))
}
