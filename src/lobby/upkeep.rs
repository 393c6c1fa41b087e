//! Opening the lobby, and keeping it in step with the store.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;

use super::servers::Server;
use super::tables::Table;
use super::{Denial, Lobby, Update};
use crate::metrics::Metrics;
use crate::session::{Action, Change, Moment, PlayerId, Session};
use crate::shards::Shards;
use crate::store::{self, Store};

const WATCH_EVERY: Duration = Duration::from_secs(1);
const CHECKPOINT_EVERY: Duration = Duration::from_secs(2);
const SWEEP_EVERY: Duration = Duration::from_secs(20);
const TIDY_EVERY: Duration = Duration::from_secs(60 * 60);

impl Lobby {
    /// Loads the sessions of these shards and starts their clocks. Boards that may be behind are published first.
    pub async fn start(
        store: Store,
        shards: Shards,
        metrics: Arc<Metrics>,
    ) -> store::Result<(Arc<Self>, mpsc::UnboundedReceiver<Update>)> {
        let (news, updates) = mpsc::unbounded_channel();
        let lobby = Arc::new(Self {
            store,
            shards,
            metrics,
            news,
            outages: Default::default(),
            tables: Default::default(),
            clock: Default::default(),
            computer: Default::default(),
            limits: Default::default(),
            servers: Default::default(),
        });
        for (server, settings, left) in lobby.store.servers().await? {
            if shards.serve(Some(server)) {
                lobby.servers.known.insert(
                    server,
                    Server {
                        settings: Arc::new(settings),
                        left,
                    },
                );
            }
        }
        let now = Moment::now();
        let restore = |session: Session, is_shown: bool| {
            if !shards.serve(session.place.server) {
                return;
            }
            let session = if session.end.is_some() {
                Arc::new(session)
            } else {
                let table = lobby
                    .tables
                    .restore(session.renewed(now).unwrap_or(session), false);
                lobby.attend(&table);
                table.session()
            };
            if !is_shown {
                lobby.publish(Update {
                    session,
                    change: Change::Redrawn,
                });
            }
        };
        lobby.store.each_open(restore).await?;
        lobby.outages.note_everything();
        tracing::info!(
            games = lobby.clock.len(),
            "restored the games that were going on"
        );

        lobby.metrics.store_up.set(1);
        tokio::spawn(lobby.clone().keep_time());
        tokio::spawn(crate::every(WATCH_EVERY, lobby.clone(), Self::watch));
        tokio::spawn(crate::every(
            SWEEP_EVERY,
            lobby.clone(),
            |lobby| async move { lobby.limits.sweep() },
        ));
        // A failure here is found, and logged, by the watch or by the next move.
        tokio::spawn(crate::every(
            CHECKPOINT_EVERY,
            lobby.store.clone(),
            |store| async move { drop(store.checkpoint().await) },
        ));
        tokio::spawn(crate::every(TIDY_EVERY, lobby.clone(), Self::tidy));
        Ok((lobby, updates))
    }

    /// Resigns a player's games, in whatever process, and erases the player.
    pub async fn forget(self: &Arc<Self>, player: PlayerId) -> Result<(), Denial> {
        for session in self.query(self.store.sessions_of(player)).await? {
            // Another process's game ends at a table of its own. That process finds the ending, and shows it.
            let own = self.tables.get(session.place.channel, session.id);
            let table = own.clone().unwrap_or_else(|| Arc::new(Table::new(session)));
            let resigned = self.act_at(&table, Action::Resign { by: player }).await;
            if own.is_none() {
                self.clear(&table);
            }
            match resigned {
                Ok(update) if own.is_some() => self.publish(update),
                Err(Denial::StoreFailed) => return Err(Denial::StoreFailed),
                _ => {}
            }
        }
        self.query(self.store.forget(player)).await
    }

    /// Notices when the database goes and comes back, and the games that another process has ended.
    async fn watch(self: Arc<Self>) {
        self.metrics.live_games.set(self.clock.len() as i64);
        let was_up = self.metrics.store_up.get() == 1;
        let look = async {
            self.store.probe(!was_up).await?;
            self.store.just_ended().await
        };
        let ended = super::in_time(look).await;
        match &ended {
            Err(error) if was_up => {
                tracing::error!(%error, "the database is down; moves are refused until it is back")
            }
            Ok(_) if !was_up => tracing::info!("the database is back"),
            _ => {}
        }
        if ended.is_err() || !was_up {
            self.metrics.store_up.set(ended.is_ok().into());
            self.outages.note_store();
        }
        for session in ended.unwrap_or_default() {
            if let Some(table) = self.tables.get(session.place.channel, session.id) {
                let mut gate = table.gate.lock().await;
                gate.suspect |= table.session().end.is_none();
                // A failed refresh sets the clock to try again.
                let _ = self.refresh(&table, &mut gate).await;
            }
        }
    }

    async fn tidy(self: Arc<Self>) {
        match self.store.tidy(Moment::now(), self.shards).await {
            Ok(erased) => erased
                .iter()
                .for_each(|server| drop(self.servers.known.remove(server))),
            Err(error) => {
                tracing::warn!(%error, "could not erase old data; trying again in an hour")
            }
        }
    }
}
