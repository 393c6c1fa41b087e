//! Finding out who has left a server, which Discord does not announce.

use std::sync::Arc;

use super::asker::plain_name;
use super::rest::{Rest, code};
use crate::lobby::Database;
use crate::session::{PlayerId, Refusal, ServerId};
use crate::support::time::Time;

#[derive(Clone)]
pub struct Roll {
    pub rest: Arc<Rest>,
    pub database: Arc<Database>,
    pub time: Time,
}

impl Roll {
    /// Asks Discord about each player who has not been looked up for a day. Says whether any has left.
    pub async fn look_up(self, server: ServerId, players: Vec<PlayerId>) -> Result<bool, Refusal> {
        let (database, scope) = (&self.database, server.into());
        let mut has_any_left = false;
        for player in players {
            if !database
                .query(|store| store.claim_lookup(scope, player, self.time.now()))
                .await?
            {
                continue;
            }
            match self.rest.member(server, player).await {
                Ok(member) => {
                    let name = member.nick.or(member.user.global_name);
                    let name = plain_name(&name.unwrap_or(member.user.username));
                    database
                        .query(|store| store.rename(scope, player, &name))
                        .await?;
                }
                Err(failure)
                    if failure.is(code::UNKNOWN_MEMBER) || failure.is(code::UNKNOWN_USER) =>
                {
                    database
                        .query(|store| store.note_departure(scope, player))
                        .await?;
                    has_any_left = true;
                }
                Err(failure) => {
                    tracing::warn!(%failure, "could not look up a member");
                    break;
                }
            }
        }
        Ok(has_any_left)
    }
}
