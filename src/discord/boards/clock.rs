//! Reminders and time-outs, as the lobby's alarms make them due.

use std::sync::Arc;

use tokio::sync::Semaphore;

use crate::discord::gateway::Connection;
use crate::lobby::{LiveSession, Lobby};
use crate::session::{Moment, Session};

/// Only this many clocks are checked at once, so that a wave of time-outs leaves the database free for moves.
const CHECKS_AT_ONCE: usize = 4;

/// Checks each session's clock when its alarm is due, for as long as the bot runs.
pub async fn run(lobby: Arc<Lobby>, connection: Arc<Connection>) {
    let checks = Arc::new(Semaphore::new(CHECKS_AT_ONCE));
    loop {
        let live = lobby.next_alarm().await;
        let (lobby, connection, checks) = (lobby.clone(), connection.clone(), checks.clone());
        if let Some(deadline) = lobby.passed_deadline(&live.session()) {
            tokio::spawn(async move {
                prove_could_have_moved(&connection, &live.session(), deadline).await;
                let _turn = checks.acquire().await;
                check(&lobby, &connection, &live).await;
            });
        } else {
            let turn = checks.acquire_owned().await;
            tokio::spawn(async move {
                check(&lobby, &connection, &live).await;
                drop(turn);
            });
        }
    }
}

/// Waits until it is proven that a move made just before the deadline would have arrived. A
/// connection can die without closing, so that takes a heartbeat which is answered afterwards.
async fn prove_could_have_moved(connection: &Connection, session: &Session, deadline: Moment) {
    connection.until_heard(session.place.server, deadline).await;
}

async fn check(lobby: &Arc<Lobby>, connection: &Connection, live: &Arc<LiveSession>) {
    let heard = connection.last_heard(live.session().place.server);
    // The check is boxed, so that it takes no memory while a time-out waits.
    Box::pin(lobby.check_clock(live, heard)).await;
}
