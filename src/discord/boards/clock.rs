//! Reminders and time-outs, as the lobby's alarms make them due.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::BoardSync;
use crate::discord::gateway::Connection;
use crate::lobby::LiveSession;
use crate::session::{Moment, Session};

/// Only this many clocks are checked at once, so that a wave of time-outs leaves the database free for moves.
const CHECKS_AT_ONCE: usize = 4;

/// Checks each session's clock when its alarm is due, for as long as the bot runs.
pub async fn run(boards: Arc<BoardSync>, connection: Arc<Connection>) {
    let checks = Arc::new(Semaphore::new(CHECKS_AT_ONCE));
    loop {
        let live = boards.lobby.next_alarm().await;
        let (boards, connection, checks) = (boards.clone(), connection.clone(), checks.clone());
        // The steps are boxed, so that each takes memory only while it runs.
        if let Some(deadline) = boards.lobby.passed_deadline(&live.session()) {
            tokio::spawn(async move {
                let proven = prove_could_have_moved(&boards, &connection, &live, deadline).await;
                let _turn = checks.acquire().await;
                let proven = if proven { deadline } else { Moment::LONG_AGO };
                Box::pin(boards.lobby.check_clock(&live, proven)).await;
            });
        } else {
            let turn = checks.acquire_owned().await;
            tokio::spawn(async move {
                Box::pin(boards.lobby.check_clock(&live, Moment::LONG_AGO)).await;
                drop(turn);
            });
        }
    }
}

/// Finds out whether a move could have been made just before the deadline. If not, the player has been
/// given more time or the game is being called off.
///
/// A connection can die without closing, so that takes a heartbeat which is answered afterwards. Discord
/// answers those during its outages too, so it also takes a write to the board.
async fn prove_could_have_moved(
    boards: &Arc<BoardSync>,
    connection: &Connection,
    live: &LiveSession,
    deadline: Moment,
) -> bool {
    let Session { id, place, .. } = *live.session();
    connection.until_heard(place.server, deadline).await;
    let now = Box::pin(boards.lobby.find(place.channel, id)).await;
    let is_still_due =
        |session: &Arc<Session>| boards.lobby.passed_deadline(session) == Some(deadline);
    let Some(session) = now.ok().flatten().filter(is_still_due) else {
        return false;
    };
    // No one loses by a challenge's expiry, or by the end of a game that has no clock.
    let is_harmless = session.is_offered() || !session.origin.has_clock();
    is_harmless || Box::pin(boards.probe(session)).await
}
