//! Each tournament's task: it keeps the message true, makes the tables, and clears up at the end.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};

use super::Standings;
use super::chores::{Chores, Tried};
use crate::contest::{Stage, Threads, Tournament};
use crate::discord::delivery::{Carrier, Courier, EditToken, Event};
use crate::discord::message::Message;
use crate::discord::rest::Failure;
use crate::results::News;
use crate::session::{DAY, HOUR, MINUTE};
use crate::store::{Chore, StoredTournament};
use crate::support::text::say;

const TEND_EVERY: Duration = Duration::from_secs(1);

/// Discord does not say when a message is deleted, so it is written again now and then: each minute
/// as its start draws near, and otherwise this often.
const VERIFY_EVERY: Duration = Duration::from_mins(10);

/// After a failure that may pass, so that a short one does not use up the tries.
const TABLE_PAUSE: Duration = Duration::from_secs(4);

/// How long pairings wait for one new thread.
const TABLE_PATIENCE: Duration = Duration::from_secs(8);

/// The waits between tries of a chore grow with the time since the end, up to this.
const LONGEST_WAIT: Duration = Duration::from_mins(5);

/// A chore that has failed for this long is given up.
const CHORES_LAST: Duration = DAY;

pub struct Steward {
    pub courier: Arc<Courier<Standings>>,
    pub chores: Chores,
}

impl Steward {
    /// Has an answer `publish` a new tournament's message, and then attends to the tournament.
    pub async fn announce<Publishing>(
        self: &Arc<Self>,
        news: News,
        carrier: Carrier,
        publish: impl FnOnce(Message) -> Publishing,
    ) -> Result<(), Failure>
    where
        Publishing: Future<Output = Result<EditToken, Failure>>,
    {
        let booking = news.borrow().clone();
        let message = self.standings().sheet(&booking.tournament).await.message();
        let draft = self
            .courier
            .begin_answer(&booking, Vec::new(), carrier, None);
        let sent = publish(message).await;
        self.courier.finish_answer(draft, sent.clone().ok());
        self.attend(news);
        sent.map(drop)
    }

    pub fn attend(self: &Arc<Self>, news: News) {
        tokio::spawn(self.clone().run(news));
    }

    /// Writes a tournament's message again, which posts it afresh if it has been deleted.
    pub fn verify(&self, booking: &Arc<StoredTournament>) {
        self.courier.show(booking, vec![Event::Doubted]);
    }

    pub fn standings(&self) -> &Standings {
        &self.courier.subject
    }

    async fn run(self: Arc<Self>, mut news: News) {
        let (mut verified, mut drawn) = (Instant::now(), None);
        while news.has_changed().is_ok() {
            let booking = news.borrow_and_update().clone();
            let tournament = &booking.tournament;
            self.courier.show(&booking, Vec::new());
            if tournament.is_over() {
                return self.clear_up(news).await;
            }
            // A board that is posted in the hall changes its link, and nothing else.
            let links = self.standings().links(tournament);
            let before = drawn.replace((booking.revision, links.clone()));
            let has_new_link =
                before.is_some_and(|(revision, old)| revision == booking.revision && old != links);
            let is_near = tournament.stage == Stage::Open
                && tournament.starts < self.chores.time.now() + HOUR;
            if has_new_link || verified.elapsed() > if is_near { MINUTE } else { VERIFY_EVERY } {
                verified = Instant::now();
                self.verify(&booking);
            }
            // After a failure, which has been logged, the next round tries again.
            let is_tended = self
                .standings()
                .tournaments
                .tend(tournament.id)
                .await
                .is_ok();
            // Under a ban each try would count as a mishap, and a few of those end the use of threads.
            if is_tended && tournament.needs_table() && !self.chores.rest.is_banned() {
                self.make_table(tournament).await;
            }
            let _ = timeout(TEND_EVERY, news.changed()).await;
        }
    }

    /// One whose answer is lost may exist all the same, and is then left empty.
    async fn make_table(&self, tournament: &Tournament) {
        let lang = self.standings().lang(tournament);
        let name = say!(lang, "table", number = tournament.tables.next_number());
        let making = self.chores.rest.make_thread(
            tournament.plan.place(),
            &name,
            tournament.plan.threads == Threads::News,
        );
        let (thread, may_pass) = match timeout(TABLE_PATIENCE, making).await {
            Ok(Ok(thread)) => (Some(thread), false),
            Ok(Err(failure)) => {
                tracing::warn!(%failure, "could not make a thread");
                (None, failure.retry_after().is_some())
            }
            Err(_) => {
                tracing::warn!("could not make a thread in time");
                (None, false)
            }
        };
        let add = |tournament: &mut Tournament, _| {
            tournament.tables.add(thread);
            Ok(())
        };
        // If this is not stored, the thread is left empty too.
        let _ = self
            .standings()
            .tournaments
            .change(tournament.id, add)
            .await;
        if may_pass {
            sleep(TABLE_PAUSE).await;
        }
    }

    async fn clear_up(self: &Arc<Self>, news: News) {
        let began = Instant::now();
        while news.has_changed().is_ok() {
            let booking = news.borrow().clone();
            for &chore in &booking.chores {
                let outcome = match chore {
                    Chore::ShowStandings if !self.courier.is_done(booking.tournament.id) => {
                        Tried::Later
                    }
                    _ => self.chores.try_one(chore, &booking).await,
                };
                match outcome {
                    Tried::Opened(next) => self.attend(next),
                    Tried::Later if began.elapsed() < CHORES_LAST => continue,
                    Tried::Later | Tried::Done => {}
                }
                let strike_out = |booking: &mut StoredTournament| {
                    booking.chores.retain(|&other| other != chore);
                    Ok(())
                };
                let _ = self
                    .standings()
                    .tournaments
                    .change_booking(booking.tournament.id, strike_out)
                    .await;
            }
            sleep((began.elapsed() / 4).clamp(TEND_EVERY / 4, LONGEST_WAIT)).await;
        }
    }
}
