//! One player's part in a tournament. Entrants know each other by *number*: their place in the order
//! of joining, from 0.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::session::{Moment, PlayerId, Verdict};

const MAX_REJOINS: u8 = 2;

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
    /// An entrant who has been dropped is withdrawn too, and has no place in the standings.
    #[serde(default)]
    pub dropped: Option<Dropped>,
    pub wins: u32,
    pub(super) points_from: BTreeMap<usize, u32>,
    #[serde(default)]
    pub(super) is_yet_to_move: bool,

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
    /// Whether the player was knocked out by a level pairing.
    #[serde(default)]
    pub(super) lost_on_seed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    In,
    Withdrawn,
    KnockedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dropped {
    /// The player had left the server by the start.
    Gone,
    /// The player was busy in another tournament at the start.
    Busy,
    Banned,
}

impl Entrant {
    pub(super) fn new(player: PlayerId, now: Moment) -> Self {
        Self {
            player: Some(player),
            locale: String::new(),
            presence: Presence::In,
            dropped: None,
            wins: 0,
            points_from: BTreeMap::new(),
            is_yet_to_move: true,
            rejoins: 0,
            free_since: now,
            last_opponent: None,
            seed: 0,
            node: 1,
            lost_on_seed: false,
        }
    }

    pub fn is_in(&self) -> bool {
        self.presence == Presence::In
    }

    pub(super) fn has_rejoins_left(&self) -> bool {
        self.rejoins < MAX_REJOINS
    }

    pub fn points(&self) -> u32 {
        self.points_from.values().sum()
    }

    pub(super) fn score(&mut self, opponent: usize, verdict: Verdict) {
        self.wins += u32::from(verdict == Verdict::Win);
        *self.points_from.entry(opponent).or_default() += verdict.points();
    }
}
