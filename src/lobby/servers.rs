//! The servers of this process's shards: their settings, and whether the bot is still in them.

use std::collections::HashSet;
use std::sync::Arc;

use dashmap::DashMap;

use super::{Denial, Lobby, Update};
use crate::session::{Action, Cause, Change, Moment, Place, ServerId, Session};
use crate::store::Settings;

/// Only the process that owns a server's shard changes its row, so this copy stays true.
#[derive(Default)]
pub struct Servers {
    pub known: DashMap<ServerId, Server>,
    defaults: Arc<Settings>,
    writing: tokio::sync::Mutex<()>,
}

pub struct Server {
    pub settings: Arc<Settings>,
    pub left: bool,
}

impl Lobby {
    pub fn settings(&self, place: Place) -> Arc<Settings> {
        self.settings_of(place.home())
    }

    fn settings_of(&self, server: Option<ServerId>) -> Arc<Settings> {
        let known = server.and_then(|server| self.servers.known.get(&server));
        known.map_or_else(
            || self.servers.defaults.clone(),
            |server| server.settings.clone(),
        )
    }

    pub async fn change_settings(
        &self,
        server: ServerId,
        change: impl FnOnce(&mut Settings),
    ) -> Result<(), Denial> {
        let _writing = self.servers.writing.lock().await;
        let mut settings = Settings::clone(&self.settings_of(Some(server)));
        change(&mut settings);
        self.query(self.store.set_settings(server, &settings))
            .await?;
        self.servers.known.insert(
            server,
            Server {
                settings: Arc::new(settings),
                left: false,
            },
        );
        Ok(())
    }

    /// Notes that a server has data here, to be erased some time after the bot leaves it.
    pub(super) async fn enrol(&self, server: ServerId) -> Result<(), Denial> {
        if self.servers.known.contains_key(&server) {
            Ok(())
        } else {
            self.change_settings(server, |_| ()).await
        }
    }

    pub fn has_left(&self, server: ServerId) -> bool {
        self.servers
            .known
            .get(&server)
            .is_some_and(|known| known.left)
    }

    /// Stops the countdown to a server's erasure. After a failure, the next sign of the server tries again.
    pub async fn present_in(&self, server: ServerId) {
        if self.has_left(server) {
            let _ = self.change_settings(server, |_| ()).await;
        }
    }

    /// Starts the countdown for the servers of a shard that removed the bot while it was away. Their boards are drawn
    /// again, and a refusal then calls the game off.
    pub async fn only_in(&self, shard: u16, present: &HashSet<ServerId>) {
        let is_gone =
            |server: &ServerId| self.shards.of(Some(*server)) == shard && !present.contains(server);
        let known: Vec<ServerId> = self
            .servers
            .known
            .iter()
            .filter(|known| !known.left)
            .map(|known| *known.key())
            .collect();
        let gone: HashSet<ServerId> = known.into_iter().filter(is_gone).collect();
        for &server in &gone {
            self.mark_left(server).await;
        }
        if !gone.is_empty() {
            let is_there = |session: &Session| {
                session
                    .place
                    .home()
                    .is_some_and(|home| gone.contains(&home))
            };
            for session in self.tables.matching(is_there) {
                self.publish(Update {
                    session,
                    change: Change::Redrawn,
                });
            }
        }
    }

    pub async fn removed_from(self: &Arc<Self>, server: ServerId) {
        self.mark_left(server).await;
        self.call_off(
            self.tables
                .matching(|session| session.place.home() == Some(server)),
        )
        .await;
    }

    /// Calls off sessions whose boards are gone for good. If the store fails, their clocks still end them.
    pub async fn call_off(self: &Arc<Self>, sessions: Vec<Arc<Session>>) {
        for session in sessions {
            let _ = self
                .act_and_publish(&session, Action::CallOff(Cause::Unreachable))
                .await;
        }
    }

    /// After a failure, the next connection to the gateway tries again.
    async fn mark_left(&self, server: ServerId) {
        let _writing = self.servers.writing.lock().await;
        if self
            .query(self.store.set_left(server, Moment::now()))
            .await
            .is_ok()
        {
            self.servers
                .known
                .entry(server)
                .and_modify(|known| known.left = true);
        }
    }
}
