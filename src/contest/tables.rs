//! The threads in which pairings are played.

use serde::{Deserialize, Serialize};

use super::{Pairing, Plan, Threads};
use crate::session::ChannelId;

/// After this many threads have been lost or could not be made, no more are tried.
const MAX_FAILURES: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tables {
    threads: Vec<Table>,
    /// This many threads have been lost, or could not be made.
    #[serde(rename = "mishaps")]
    failures: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Table {
    thread: ChannelId,
    /// These entrants are playing here, or were the last to.
    #[serde(default)]
    last_players: Vec<usize>,
}

impl Tables {
    pub fn threads(&self) -> impl Iterator<Item = ChannelId> {
        self.threads.iter().map(|table| table.thread)
    }

    /// Returns the number for the name of a new one.
    pub fn next_number(&self) -> usize {
        self.threads.len() + usize::from(self.failures) + 1
    }

    /// Takes a new thread, or the news that one could not be made.
    pub fn add(&mut self, thread: Option<ChannelId>) {
        match thread {
            Some(thread) => self.threads.push(Table {
                thread,
                last_players: Vec::new(),
            }),
            None => self.failures += 1,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.failures >= MAX_FAILURES
    }

    pub(super) fn lose(&mut self, thread: ChannelId) {
        self.threads.retain(|table| table.thread != thread);
        self.failures += 1;
    }

    /// Gives each pairing that waits a free table, if possible one that one of its players has just
    /// used. Those left over wait for a new one, or else play in the tournament's own channel.
    pub(super) fn seat(&mut self, pairings: &mut [Pairing], plan: &Plan) {
        let in_channel =
            (plan.threads == Threads::None || self.has_given_up()).then_some(plan.channel);
        for index in 0..pairings.len() {
            let pairing = &pairings[index];
            let is_free =
                |table: &&Table| pairings.iter().all(|one| one.table != Some(table.thread));
            let is_familiar =
                |table: &&Table| table.last_players.iter().any(|&one| pairing.has(one));
            let free = || self.threads.iter().filter(is_free);
            let thread = || Some(free().find(is_familiar).or(free().next())?.thread);
            pairings[index].table = pairing.table.or_else(thread).or(in_channel);
        }
        for table in &mut self.threads {
            let seated = pairings
                .iter()
                .find(|pairing| pairing.table == Some(table.thread));
            if let Some(pairing) = seated {
                table.last_players = pairing.players.into();
            }
        }
    }
}
