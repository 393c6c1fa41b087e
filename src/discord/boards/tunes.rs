//! The tune that follows a result, if a player has asked for one and the server allows it.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;

use super::presenter::Notice;
use super::updates::Boards;
use crate::discord::servers::Servers;
use crate::discord::{preferences, settings};
use crate::lobby::Surroundings;
use crate::results::Reader;
use crate::session::{Refusal, Session};

/// After this long, no one is listening any more.
const TOO_LATE: Duration = Duration::from_mins(15);

/// How long the next game waits for a tune, which is still sent once its board is up to date.
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Tunes {
    pub around: Surroundings,
    pub servers: Arc<Servers>,
    pub boards: Arc<Boards>,
}

impl Reader for Tunes {
    const NAME: &str = "tunes";

    async fn read(&self, game: &Arc<Session>) -> Result<(), Refusal> {
        let Surroundings { database, time, .. } = &self.around;
        let Some(end) = game.end().filter(|end| end.ending.has_result()) else {
            return Ok(());
        };
        let is_allowed = self
            .servers
            .settings(game.place)
            .get(&settings::sounds::FIELD);
        if !is_allowed || time.now() > end.at + TOO_LATE {
            return Ok(());
        }
        for player in game.people() {
            let theirs = database.query(|store| store.preferences(player)).await?;
            if theirs.get(&preferences::sounds::FIELD) {
                let (done, sending) = oneshot::channel();
                self.boards.notify(
                    game,
                    Notice::Tune {
                        ending: end.ending,
                        _done: done,
                    },
                );
                let _ = timeout(PATIENCE, sending).await;
                break;
            }
        }
        Ok(())
    }
}
