//! Showing the new deadlines, once an outage has given the players more time.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::BoardSync;
use crate::session::{Moment, Session};

/// The boards are written this far apart, which leaves four fifths of Discord's limit to the rest.
const GAP: Duration = Duration::from_millis(100);

/// Outages end in bursts, as when the servers come one after another at a login.
const GATHER_TIME: Duration = Duration::from_millis(250);

/// A long list is made again after this time, if another outage has ended.
const LIST_LIFE: Duration = Duration::from_secs(10);

/// Writes each board whose deadline has moved, for as long as the bot runs. Those that show the earliest go first.
pub async fn run(boards: Arc<BoardSync>) {
    let mut outages = boards.health.ended_outages();
    outages.mark_changed();
    while outages.changed().await.is_ok() {
        sleep(GATHER_TIME).await;
        outages.mark_unchanged();
        let began = Instant::now();
        let mut behind = boards
            .lobby
            .matching(|session| boards.shows_old_deadline(session));
        behind.sort_by_cached_key(|session| boards.shown_deadline(session).or(session.deadline()));
        // Looking through a great many games takes long enough for a click to notice.
        let rest = 50 * began.elapsed();
        for listed in behind {
            if boards.shows_old_deadline(&listed)
                && let Ok(Some(session)) = boards.lobby.find(listed.place.channel, listed.id).await
                && boards.shows_old_deadline(&session)
            {
                boards.verify(&session);
                sleep(GAP).await;
            }
            if began.elapsed() > LIST_LIFE.max(rest) && outages.has_changed().unwrap_or(true) {
                break;
            }
        }
        sleep(rest.saturating_sub(began.elapsed())).await;
    }
}

impl BoardSync {
    /// Says whether a session's message shows another second than that of its deadline. While its clock
    /// stands still, the deadline is not known yet.
    fn shows_old_deadline(&self, session: &Session) -> bool {
        let second = |deadline: Option<Moment>| deadline.map(|deadline| deadline.0 / 1000);
        // A move that is on its way to the board brings its own deadline. Each try at a message that
        // cannot be written would stop its clock, and so move the deadline again.
        let is_left_alone = self.boards.get(&session.id).is_some_and(|board| {
            board.session.showing.revision < session.showing.revision || board.state.is_unwritable()
        });
        session.origin.has_clock()
            && self.message(session).is_some()
            && !is_left_alone
            && !self.health.is_paused_for(session)
            && second(self.shown_deadline(session)) < second(self.health.deadline_of(session))
    }

    /// Returns the deadline that this process has last written, if it has written the board at all.
    fn shown_deadline(&self, session: &Session) -> Option<Moment> {
        self.boards.get(&session.id)?.session.deadline()
    }
}
