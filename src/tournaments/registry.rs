//! This process's tournaments, and the one way to open one or change one.

use std::sync::Arc;

use dashmap::DashMap;

use super::LiveTournament;
use crate::contest::{Finish, Plan, Refusal, Stage, Start, Tournament};
use crate::jobs::{Jobs, Trigger};
use crate::lobby::Lobby;
use crate::session::{ChannelId, MessageId, Moment, PlayerId, ServerId, TournamentId};
use crate::store::{self, Database, Name, StoredTournament};
use crate::support::shards::Shards;
use crate::support::time::Time;

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// The store has failed, which has been logged. Trying again may help.
    Failed(store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Failed(error)
    }
}

pub struct Tournaments {
    /// Each tournament is here until it is done.
    by_server: DashMap<ServerId, Vec<Arc<LiveTournament>>>,
    pub(super) lobby: Arc<Lobby>,
    pub(super) database: Arc<Database>,
    jobs: Arc<Jobs>,
    pub(super) time: Time,
}

impl Tournaments {
    pub fn new(lobby: Arc<Lobby>, database: Arc<Database>, jobs: Arc<Jobs>, time: Time) -> Self {
        Self {
            by_server: DashMap::new(),
            lobby,
            database,
            jobs,
            time,
        }
    }

    /// Loads the tournaments of these shards' servers. Each needs a task.
    ///
    /// One whose command has no known answer is left in the store, since its organiser may have been
    /// told that it failed. If it has a message after all, a press there brings it in by [`Self::adopt`].
    pub async fn load(&self, shards: Shards) -> store::Result<Vec<Arc<LiveTournament>>> {
        let mut all = self.database.unlimited().open_tournaments().await?;
        all.retain(|stored| {
            let may_be_unseen =
                stored.is_from_command && stored.message.is_none() && !stored.tournament.is_over();
            shards.serve(Some(stored.tournament.plan.server)) && !may_be_unseen
        });
        let add = |stored: StoredTournament| {
            let mut in_server = self
                .by_server
                .entry(stored.tournament.plan.server)
                .or_default();
            in_server.push_mut(LiveTournament::new(stored)).clone()
        };
        Ok(all.into_iter().map(add).collect())
    }

    /// Opens a tournament for a command, whose answer is to be its message. It needs a task.
    pub async fn create(&self, plan: Plan, start: Start) -> Result<Arc<LiveTournament>, Error> {
        let id = TournamentId(self.lobby.new_id().0);
        let mut stored = StoredTournament::new(Tournament::new(id, plan, start), self.time.now());
        stored.tournament.announce(stored.revised_at);
        stored.is_from_command = true;
        self.open(stored).await
    }

    /// Opens the next tournament of a series, and returns it if it needs a task. It does not if it
    /// has been opened before, or if another has taken its channel.
    pub async fn reopen(&self, next: Tournament) -> store::Result<Option<Arc<LiveTournament>>> {
        let id = next.id;
        match self
            .open(StoredTournament::new(next, self.time.now()))
            .await
        {
            Ok(live) => Ok(Some(live)),
            Err(Error::Failed(store::Error::Conflict)) => {
                Ok(self.stored(id).await?.and_then(|stored| self.adopt(stored)))
            }
            Err(Error::Failed(error)) => Err(error),
            Err(Error::Refused(_)) => Ok(None),
        }
    }

    async fn open(&self, stored: StoredTournament) -> Result<Arc<LiveTournament>, Error> {
        let live = self.admit(stored)?;
        let (lock, stored) = (live.lock.lock().await, live.stored());
        let tournament = &stored.tournament;
        // The runner finds these jobs by itself, as none of them is urgent.
        let following = self.jobs.caused_by(
            tournament.plan.server,
            Trigger::TournamentPlanned(tournament),
        );
        let inserted = self
            .database
            .query(|store| store.insert_tournament(&stored, following))
            .await;
        inserted.inspect_err(|_| self.remove(&live))?;
        drop(lock);
        Ok(live)
    }

    /// Brings in a stored tournament that is still to be played, and returns it if it is new here.
    /// It then needs a task.
    pub fn adopt(&self, stored: StoredTournament) -> Option<Arc<LiveTournament>> {
        let is_open = !stored.is_done && !stored.tournament.is_over();
        is_open.then(|| self.admit(stored).ok())?
    }

    /// Puts a tournament in the map, unless its channel has one.
    fn admit(&self, stored: StoredTournament) -> Result<Arc<LiveTournament>, Refusal> {
        let plan = &stored.tournament.plan;
        let mut in_server = self.by_server.entry(plan.server).or_default();
        if let Some(other) = in_server
            .iter()
            .find(|other| is_in_channel(other, plan.channel))
        {
            return Err(Refusal::ChannelHasTournament(
                plan.place(),
                other.stored().message,
            ));
        }
        Ok(in_server.push_mut(LiveTournament::new(stored)).clone())
    }

    fn remove(&self, live: &LiveTournament) {
        let server = live.stored().tournament.plan.server;
        self.by_server.remove_if_mut(&server, |_, in_server| {
            in_server.retain(|other| !std::ptr::eq(&**other, live));
            in_server.is_empty()
        });
    }

    /// Reads a tournament from the store, whether or not it is done.
    pub async fn stored(&self, id: TournamentId) -> store::Result<Option<StoredTournament>> {
        self.database.query(|store| store.tournament(id)).await
    }

    /// Returns a server's tournaments that are not done.
    pub fn in_server(&self, server: ServerId) -> Vec<Arc<LiveTournament>> {
        let in_server = self.by_server.get(&server);
        in_server.map(|all| all.clone()).unwrap_or_default()
    }

    pub fn get(&self, server: ServerId, id: TournamentId) -> Option<Arc<LiveTournament>> {
        self.find(server, |live| live.stored().tournament.id == id)
    }

    /// Returns the tournament that is open or running in a channel.
    pub fn in_channel(&self, server: ServerId, channel: ChannelId) -> Option<Arc<LiveTournament>> {
        self.find(server, |live| is_in_channel(live, channel))
    }

    /// Returns the channel of another tournament in this one's server that occupies a player.
    pub(super) fn other_occupying(&self, this: &Tournament, player: PlayerId) -> Option<ChannelId> {
        let other = self.find(this.plan.server, |live| {
            live.stored().tournament.id != this.id && live.occupies(player)
        })?;
        Some(other.stored().tournament.plan.channel)
    }

    fn find(
        &self,
        server: ServerId,
        is_wanted: impl Fn(&LiveTournament) -> bool,
    ) -> Option<Arc<LiveTournament>> {
        let in_server = self.by_server.get(&server)?;
        in_server.iter().find(|live| is_wanted(live)).cloned()
    }

    /// Applies what someone asks of a tournament, and all that it makes possible, and stores that.
    pub async fn act(
        &self,
        live: &LiveTournament,
        action: impl Fn(&mut Tournament, Moment) -> Result<(), Refusal>,
    ) -> Result<Arc<StoredTournament>, Error> {
        self.write(live, |stored| {
            let (before, now) = (stored.tournament.clone(), self.time.now());
            action(&mut stored.tournament, now)?;
            stored.tournament.advance(now, || self.lobby.new_id());
            if stored.tournament != before {
                stored.revision += 1;
                stored.revised_at = now;
            }
            Ok(())
        })
        .await
    }

    /// Does what [`Self::act`] does, for a change that no one is waiting on and that cannot be refused.
    pub async fn change(
        &self,
        live: &LiveTournament,
        change: impl Fn(&mut Tournament, Moment),
    ) -> store::Result<()> {
        let action = |tournament: &mut Tournament, now| {
            change(tournament, now);
            Ok(())
        };
        only_failure(self.act(live, action).await)
    }

    /// Enters a player, whose language and name these are.
    pub async fn join(
        &self,
        live: &LiveTournament,
        player: PlayerId,
        locale: &str,
        name: &Name,
    ) -> Result<Arc<StoredTournament>, Error> {
        let mark = self
            .database
            .query(|store| store.marked_until(player, self.time.now()));
        if let Some(until) = mark.await? {
            return Err(Refusal::ErasedLately(until).into());
        }
        let scope = live.stored().tournament.plan.server.into();
        self.database
            .query(|store| store.note_player(scope, player, name))
            .await?;
        self.act(live, |tournament, now| {
            tournament.join(player, now)?;
            if let Some(number) = tournament.number_of(player) {
                tournament.entrants[number].locale = locale.into();
            }
            match self.other_occupying(tournament, player) {
                Some(other) if tournament.occupies(player) => {
                    Err(Refusal::InOtherTournament(other))
                }
                _ => Ok(()),
            }
        })
        .await
    }

    /// Ends a tournament early, unless it is over already.
    pub async fn stop(&self, live: &LiveTournament, why: Finish) -> store::Result<()> {
        only_failure(self.act(live, |tournament, _| tournament.stop(why)).await)
    }

    /// Stores which message a tournament has, and which revision that shows. With no revision, its
    /// task writes the message again.
    pub async fn note_shown(
        &self,
        live: &LiveTournament,
        message: Option<MessageId>,
        revision: Option<u32>,
    ) -> store::Result<()> {
        let note = |stored: &mut StoredTournament| {
            stored.message = stored.message.max(message);
            stored.shown_revision = revision;
            Ok(())
        };
        only_failure(self.write(live, note).await)
    }

    /// Lets go of a tournament that is over, once its games are called off and its end is shown.
    pub async fn finish(&self, live: &LiveTournament) -> store::Result<()> {
        let finish = |stored: &mut StoredTournament| {
            stored.is_done = true;
            Ok(())
        };
        only_failure(self.write(live, finish).await)?;
        self.remove(live);
        Ok(())
    }

    /// Takes a player who is being erased out of a tournament of any process. Its task does what follows
    /// from that, which in another process is after a [`Self::reload`].
    pub async fn forget(&self, stored: StoredTournament, player: PlayerId) -> store::Result<()> {
        let known = self.get(stored.tournament.plan.server, stored.tournament.id);
        let live = known.unwrap_or_else(|| LiveTournament::new(stored));
        let forget = |stored: &mut StoredTournament| {
            stored.tournament.forget(player);
            stored.revision += 1;
            Ok(())
        };
        only_failure(self.write(&live, forget).await)
    }

    /// Reads a tournament again, since another process may have erased one of its players.
    pub async fn reload(&self, live: &LiveTournament) -> store::Result<()> {
        let _lock = live.lock.lock().await;
        self.read_again(live).await
    }

    /// Every change to a tournament is stored here, together with the jobs that follow from its start, its end or a new date.
    async fn write(
        &self,
        live: &LiveTournament,
        change: impl Fn(&mut StoredTournament) -> Result<(), Refusal>,
    ) -> Result<Arc<StoredTournament>, Error> {
        let _lock = live.lock.lock().await;
        // A player's erasure, or a write that seemed to fail, is found out as a conflict.
        for _ in 0..2 {
            let before = live.stored();
            if before.is_done {
                return Err(Refusal::TournamentOver.into());
            }
            let mut after = StoredTournament::clone(&before);
            change(&mut after)?;
            if after == *before {
                return Ok(before);
            }
            let tournament = &after.tournament;
            let trigger = match (before.tournament.stage, tournament.stage) {
                (Stage::Over(_), _) => None,
                (_, Stage::Over(_)) => Some(Trigger::TournamentEnded(tournament)),
                (Stage::Open, Stage::Running { .. }) => {
                    Some(Trigger::TournamentStarted(tournament))
                }
                (Stage::Open, _) if tournament.planned() != before.tournament.planned() => {
                    Some(Trigger::TournamentPlanned(tournament))
                }
                _ => None,
            };
            let following = trigger.map_or_else(Vec::new, |trigger| {
                self.jobs.caused_by(tournament.plan.server, trigger)
            });
            live.reserve_for(Some(tournament));
            let written = self
                .database
                .query(|store| store.update_tournament(&mut after, following.clone()))
                .await;
            live.reserve_for(None);
            match written {
                Ok(()) => {
                    self.jobs.wake(following);
                    return Ok(live.replace(after));
                }
                Err(store::Error::Conflict) => self.read_again(live).await?,
                Err(error) => return Err(error.into()),
            }
        }
        Err(store::Error::Conflict.into())
    }

    /// Reads a tournament again. One whose row is gone ends in memory, so that its task clears up.
    async fn read_again(&self, live: &LiveTournament) -> store::Result<()> {
        let known = live.stored();
        let stored = self.stored(known.tournament.id).await?.unwrap_or_else(|| {
            let mut gone = StoredTournament::clone(&known);
            gone.revision += u32::from(gone.tournament.stop(Finish::Cancelled).is_ok());
            gone.is_done = true;
            gone
        });
        live.replace(stored);
        Ok(())
    }
}

fn is_in_channel(live: &LiveTournament, channel: ChannelId) -> bool {
    let tournament = &live.stored().tournament;
    tournament.plan.channel == channel && !tournament.is_over()
}

/// Drops a refusal, which means that the tournament has moved on and that there is nothing to do.
fn only_failure<T>(result: Result<T, Error>) -> store::Result<()> {
    match result {
        Ok(_) | Err(Error::Refused(_)) => Ok(()),
        Err(Error::Failed(error)) => Err(error),
    }
}
