//! The threads in which pairings are played.

use serde::{Deserialize, Serialize};

use super::{Pairing, Plan, Threads};
use crate::session::{ChannelId, SessionId};

/// After this many have been lost or could not be made, no more are.
const MOST_MISHAPS: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    threads: Vec<Table>,
    mishaps: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    thread: ChannelId,
    /// The pairing that is or was last played here.
    last: Option<([usize; 2], SessionId)>,
}

impl Tables {
    pub fn threads(&self) -> impl Iterator<Item = ChannelId> {
        self.threads.iter().map(|table| table.thread)
    }

    /// The number for the name of a new one.
    pub fn next_number(&self) -> usize {
        self.threads.len() + usize::from(self.mishaps) + 1
    }

    /// Takes a new thread, or the news that one could not be made.
    pub fn add(&mut self, thread: Option<ChannelId>) {
        match thread {
            Some(thread) => self.threads.push(Table { thread, last: None }),
            None => self.mishaps += 1,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.mishaps >= MOST_MISHAPS
    }

    pub(super) fn lose(&mut self, thread: ChannelId) {
        self.threads.retain(|table| table.thread != thread);
        self.mishaps += 1;
    }

    /// Gives each pairing that waits a free table, if possible one that a player of its has just
    /// used. Those left over wait for a new one, or else play in the hall.
    pub(super) fn seat(&mut self, pairings: &mut [Pairing], plan: &Plan) {
        let hall = (plan.threads == Threads::None || self.has_given_up()).then_some(plan.hall);
        for index in 0..pairings.len() {
            let pairing = &pairings[index];
            let is_free =
                |table: &&Table| pairings.iter().all(|one| one.table != Some(table.thread));
            let is_familiar = |table: &&Table| {
                table
                    .last
                    .is_some_and(|(players, _)| players.iter().any(|&one| pairing.has(one)))
            };
            let free = || self.threads.iter().filter(is_free);
            let thread = || Some(free().find(is_familiar).or(free().next())?.thread);
            pairings[index].table = pairing.table.or_else(thread).or(hall);
        }
        for table in &mut self.threads {
            let seated = pairings
                .iter()
                .find(|pairing| pairing.table == Some(table.thread));
            table.last = seated
                .map(|pairing| (pairing.players, pairing.game))
                .or(table.last);
        }
    }
}
