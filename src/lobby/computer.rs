//! The computer's thinking, on threads of its own.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use rand::rngs::SmallRng;
use tokio::sync::Semaphore;

use super::Lobby;
use super::tables::Table;
use crate::engine::{Budget, Waiting};
use crate::session::{Action, PlayerId};

pub struct Computer {
    threads: Semaphore,
    waiting: Waiting,
}

impl Default for Computer {
    /// One core is left for answering clicks.
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            threads: Semaphore::new((cores - 1).clamp(1, 8)),
            waiting: Waiting::default(),
        }
    }
}

impl Lobby {
    /// Runs a search when a thread is free. Its budget shrinks while others wait.
    pub async fn think<T: Send + 'static>(
        &self,
        search: impl FnOnce(&Budget, &mut SmallRng) -> T + Send + 'static,
    ) -> T {
        let waiting = self.computer.waiting.clone();
        waiting.fetch_add(1, Ordering::Relaxed);
        let _thread = self.computer.threads.acquire().await;
        waiting.fetch_sub(1, Ordering::Relaxed);
        let search = move || {
            search(
                &Budget::shared(Budget::MOVE, waiting),
                &mut rand::make_rng(),
            )
        };
        tokio::task::spawn_blocking(search)
            .await
            .expect("a search does not panic")
    }

    /// Has the computer move, if it is its turn and it is not on it already.
    pub(super) fn prompt_computer(self: &Arc<Self>, table: &Arc<Table>) {
        let session = table.session();
        let Some(level) = session.thinking() else {
            return;
        };
        let seen = Some(session.revision);
        if std::mem::replace(&mut *table.thought.lock(), seen) == seen {
            return;
        }
        let (lobby, table, position) = (self.clone(), table.clone(), *session.position());
        tokio::spawn(async move {
            let Some(cell) = lobby
                .think(move |budget, rng| level.choose_within(&position, budget, rng))
                .await
            else {
                return;
            };
            let play = Action::Play {
                by: PlayerId::NOBODY,
                number: session.terms.number(cell),
                seen,
            };
            match lobby.act_at(&table, play).await {
                Ok(update) => lobby.publish(update),
                // If the store failed, the reload that follows prompts it again.
                Err(_) => drop(
                    table
                        .thought
                        .lock()
                        .take_if(|&mut thought| Some(thought) == seen),
                ),
            }
        });
    }
}
