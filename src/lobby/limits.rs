//! How often a player may challenge. This is kept in memory only, and for minutes.

use std::time::Duration;

use dashmap::DashMap;

use super::Denial;
use crate::session::{Cause, Change, Ending, Moment, PlayerId, Seat, Session, SessionId};

const MINUTE: Duration = Duration::from_secs(60);
const CHALLENGES_A_MINUTE: usize = 5;

/// After this many challenges in a row that one person did not accept, the challenger waits for that person.
const UNACCEPTED_IN_A_ROW: u8 = 2;
const UNACCEPTED_WAIT: Duration = Duration::from_secs(10 * 60);

#[derive(Default)]
pub struct Limits {
    sent: DashMap<PlayerId, Vec<(Moment, SessionId)>>,
    /// By challenger and guest: how many in a row, and when the last one ended.
    unaccepted: DashMap<[PlayerId; 2], (u8, Moment)>,
}

impl Limits {
    /// Counts a challenge, unless it is one too many.
    pub fn admit(&self, challenge: &Session) -> Result<(), Denial> {
        if challenge.terms.is_casual() {
            return Ok(());
        }
        let now = Moment::now();
        let wait = self
            .unaccepted
            .get(&challenge.players)
            .filter(|run| run.0 >= UNACCEPTED_IN_A_ROW)
            .map(|run| run.1);
        if let Some(until) = wait
            .map(|last| last + UNACCEPTED_WAIT)
            .filter(|&until| until > now)
        {
            return Err(Denial::Unwanted(challenge.players[Seat::Guest], until));
        }
        let mut sent = self.sent.entry(challenge.players[Seat::Host]).or_default();
        sent.retain(|&(at, _)| at + MINUTE > now);
        if sent.len() >= CHALLENGES_A_MINUTE {
            return Err(Denial::TooFast(sent[0].0 + MINUTE));
        }
        sent.push((now, challenge.id));
        Ok(())
    }

    pub fn refund(&self, challenge: &Session) {
        if let Some(mut sent) = self.sent.get_mut(&challenge.players[Seat::Host]) {
            sent.retain(|&(_, id)| id != challenge.id);
        }
    }

    /// Learns what became of a challenge.
    pub fn note(&self, session: &Session, change: Change) {
        let [host, guest] = session.players;
        if change == Change::Started {
            self.unaccepted.remove(&[host, guest]);
            self.unaccepted.remove(&[guest, host]);
            if session.series.is_some() {
                self.refund(session);
            }
        } else if let Some(Ending::CalledOff(Cause::Declined | Cause::Withdrawn | Cause::Expired)) =
            session.ending()
            && change == Change::Ended
            && guest != PlayerId::NOBODY
        {
            let mut run = self.unaccepted.entry(session.players).or_default();
            *run = (run.0 % UNACCEPTED_IN_A_ROW + 1, Moment::now());
        }
    }

    /// Forgets what no longer limits anyone, and a lone unaccepted challenge after an hour.
    pub fn sweep(&self) {
        let now = Moment::now();
        self.sent
            .retain(|_, sent| sent.iter().any(|&(at, _)| at + MINUTE > now));
        self.unaccepted
            .retain(|_, &mut (_, last)| last + 60 * MINUTE > now);
    }
}
