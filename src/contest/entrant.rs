//! One player's part in a tournament. Entrants know each other by *number*: their place in the order
//! of joining, from 0.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::session::{Moment, PlayerId, Verdict};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// The player is `None` once they have been forgotten. The store keeps the id apart, so that it can
    /// erase it.
    #[serde(skip)]
    pub player: Option<PlayerId>,
    /// The player joined in this language.
    #[serde(default)]
    pub locale: String,
    pub presence: Presence,
    pub wins: u32,
    pub(super) points_from: BTreeMap<usize, u32>,

    // These fields are for an arena.
    pub(super) rejoins: u8,
    pub(super) free_since: Moment,
    pub(super) last_opponent: Option<usize>,

    // These fields are for a knockout.
    /// The best seed is 0.
    pub(super) seed: usize,
    /// The node says how far the player has come in the bracket. The winner's node is 1, and the two
    /// that play for node `n` are `2n` and `2n + 1`.
    pub(super) node: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    In,
    Withdrawn,
    KnockedOut,
}

impl Entrant {
    pub(super) fn new(player: PlayerId, now: Moment) -> Self {
        Self {
            player: Some(player),
            locale: String::new(),
            presence: Presence::In,
            wins: 0,
            points_from: BTreeMap::new(),
            rejoins: 0,
            free_since: now,
            last_opponent: None,
            seed: 0,
            node: 1,
        }
    }

    pub fn is_in(&self) -> bool {
        self.presence == Presence::In
    }

    pub fn points(&self) -> u32 {
        self.points_from.values().sum()
    }

    pub(super) fn score(&mut self, opponent: usize, verdict: Verdict) {
        self.wins += u32::from(verdict == Verdict::Win);
        *self.points_from.entry(opponent).or_default() += verdict.points();
    }
}
