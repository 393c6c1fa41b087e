//! Feeding each ended game to whatever follows from it.
//!
//! The transaction that ends a game also puts it in the outbox, once for each [`Reader`]. A reader
//! gets each game at least once, across restarts, and in order within each server. One that is slow
//! or failing holds up no other reader, and no other server.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, watch};
use tokio::time::{sleep, timeout};

use crate::lobby::Database;
use crate::session::{Refusal, ServerId, Session, TournamentId};
use crate::store::Ended;
use crate::support::shards::Shards;

/// The least time between two looks at the outbox, so that a busy bot reads it in batches.
const GATHER_TIME: Duration = Duration::from_millis(100);

/// How often the outbox is looked at with no news, for what another process or a failure left there.
const LOOK_EVERY: Duration = Duration::from_secs(1);

/// Something that follows from every game's end, whether or not the game has a result.
pub trait Reader: Send + Sync + 'static {
    /// Its place in the outbox is stored under this name, which therefore never changes.
    const NAME: &str;

    /// Whether it also reads each tournament that is won.
    const WANTS_TOURNAMENTS: bool = false;

    /// The waits after its errors double from a second up to this.
    const LONGEST_WAIT: Duration = LOOK_EVERY;

    /// How many servers' results it may be reading at one time.
    const AT_ONCE: usize = Semaphore::MAX_PERMITS;

    /// It is asked as a game ends. One that it does not want is never put in the outbox for it.
    fn wants(&self, _game: &Session) -> bool {
        true
    }

    /// After an error, the same game is offered again.
    fn read(&self, game: &Arc<Session>) -> impl Future<Output = Result<(), Refusal>> + Send;

    fn read_tournament(
        &self,
        _id: TournamentId,
    ) -> impl Future<Output = Result<(), Refusal>> + Send {
        async { Ok(()) }
    }
}

/// Has every game that ends from now on wait for a reader, and starts feeding it.
pub fn feed<R: Reader>(reader: R, database: Arc<Database>, shards: Shards) {
    let reader = Arc::new(reader);
    let asked = reader.clone();
    let news = database
        .unlimited()
        .subscribe(R::NAME, R::WANTS_TOURNAMENTS, move |game| asked.wants(game));
    let feed = Feed {
        reader,
        database,
        shards,
        being_read: Mutex::default(),
        turns: Semaphore::new(R::AT_ONCE),
    };
    tokio::spawn(Arc::new(feed).run(news));
}

struct Feed<R> {
    reader: Arc<R>,
    database: Arc<Database>,
    shards: Shards,
    /// The queues that have a task reading them. One task at a time keeps a queue in order.
    being_read: Mutex<HashSet<ServerId>>,
    turns: Semaphore,
}

/// How far a batch was read.
enum Progress {
    All,
    Some,
    None,
}

impl<R: Reader> Feed<R> {
    async fn run(self: Arc<Self>, mut news: watch::Receiver<()>) {
        loop {
            // A failure here is found, and logged, by the lobby's watch.
            let queues = self.database.unlimited().unread_queues(R::NAME).await;
            for queue in queues.unwrap_or_default() {
                if self.shards.serve(Some(queue)) && self.being_read.lock().insert(queue) {
                    tokio::spawn(self.clone().serve(queue));
                }
            }
            sleep(GATHER_TIME).await;
            let _ = timeout(LOOK_EVERY, news.changed()).await;
        }
    }

    async fn serve(self: Arc<Self>, queue: ServerId) {
        let mut wait = Duration::ZERO;
        loop {
            // In a task of its own, a reader's panic is a failure like any other.
            wait = match tokio::spawn(self.clone().read_batch(queue)).await {
                Ok(Progress::All) => break,
                Ok(Progress::Some) => LOOK_EVERY,
                Ok(Progress::None) | Err(_) => (2 * wait).clamp(LOOK_EVERY, R::LONGEST_WAIT),
            };
            sleep(wait).await;
        }
        self.being_read.lock().remove(&queue);
    }

    async fn read_batch(self: Arc<Self>, queue: ServerId) -> Progress {
        let _turn = self.turns.acquire().await;
        let Ok(batch) = self
            .database
            .query(|store| store.unread(R::NAME, queue))
            .await
        else {
            return Progress::None;
        };
        let (length, mut done) = (batch.len(), Vec::new());
        for unread in batch {
            tracing::debug!(reader = R::NAME, ended = ?unread.ended, "reading a result");
            let outcome = match (unread.ended, unread.game) {
                (Ended::Tournament(id), _) => self.reader.read_tournament(id).await,
                (Ended::Game(_), Some(game)) => self.reader.read(&Arc::new(game)).await,
                (Ended::Game(_), None) => Ok(()),
            };
            if outcome.is_err() {
                break;
            }
            done.push(unread.ended);
        }
        let mark = || {
            self.database
                .query(|store| store.mark_read(R::NAME, queue, &done))
        };
        while mark().await.is_err() {
            sleep(LOOK_EVERY).await;
        }
        match done.len() {
            all if all == length => Progress::All,
            0 => Progress::None,
            _ => Progress::Some,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicBool, Ordering};

    use tokio::sync::mpsc;

    use super::*;
    use crate::lobby::tests::{ONE_SHARD, Venue};
    use crate::session::tests::{ADA, PLACE, proposal, resigns, terms};
    use crate::session::{Origin, Place, Proposal, SessionId};

    const STUCK_SERVER: ServerId = ServerId(7);

    /// Passes on what it reads. `FAULT` is what it does first.
    struct Relay<const FAULT: char> {
        read: mpsc::UnboundedSender<SessionId>,
        has_failed: AtomicBool,
    }

    impl<const FAULT: char> Reader for Relay<FAULT> {
        const NAME: &str = match FAULT {
            's' => "stalls",
            'f' => "fails",
            _ => "works",
        };

        async fn read(&self, game: &Arc<Session>) -> Result<(), Refusal> {
            if FAULT == 's' && game.place.server == Some(STUCK_SERVER) {
                std::future::pending::<()>().await;
            }
            self.read.send(game.id).unwrap();
            if FAULT == 'f' && !self.has_failed.swap(true, Ordering::Relaxed) {
                return Err(Refusal::Bug);
            }
            Ok(())
        }
    }

    fn relay<const FAULT: char>(venue: &Venue) -> mpsc::UnboundedReceiver<SessionId> {
        let (read, receiver) = mpsc::unbounded_channel();
        let reader = Relay::<FAULT> {
            read,
            has_failed: false.into(),
        };
        feed(reader, venue.around.database.clone(), ONE_SHARD);
        receiver
    }

    async fn end_a_game(venue: &Venue, server: ServerId) -> SessionId {
        let place = Place {
            server: Some(server),
            ..PLACE
        };
        let game = venue
            .start(Proposal {
                place,
                ..proposal(Origin::Pairing, terms())
            })
            .await;
        venue.lobby.act(&game, resigns(ADA)).await.unwrap();
        game.id
    }

    async fn next<const N: usize>(read: &mut mpsc::UnboundedReceiver<SessionId>) -> [SessionId; N] {
        let mut games = [SessionId(0); N];
        for game in &mut games {
            *game = timeout(20 * LOOK_EVERY, read.recv())
                .await
                .unwrap()
                .unwrap();
        }
        games
    }

    #[tokio::test]
    async fn a_stalled_reader_holds_up_no_other_reader_and_no_other_server() {
        let venue = Venue::new().await;
        let mut stalling = relay::<'s'>(&venue);
        let mut working = relay::<'w'>(&venue);
        let stuck = [
            end_a_game(&venue, STUCK_SERVER).await,
            end_a_game(&venue, STUCK_SERVER).await,
        ];
        assert_eq!(next(&mut working).await, stuck);
        let elsewhere = end_a_game(&venue, ServerId(8)).await;
        assert_eq!(next(&mut stalling).await, [elsewhere]);
    }

    #[tokio::test]
    async fn a_game_that_a_reader_fails_on_comes_again_before_any_later_one() {
        let venue = Venue::new().await;
        let mut failing = relay::<'f'>(&venue);
        let first = end_a_game(&venue, STUCK_SERVER).await;
        let second = end_a_game(&venue, STUCK_SERVER).await;
        assert_eq!(next(&mut failing).await, [first, first, second]);
    }
}
