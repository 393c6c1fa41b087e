//! One player's tries at one day's puzzle, on however many boards.

use serde::{Deserialize, Serialize};

use super::Day;

/// The last wrong move ends the day unsolved.
pub const TRIES: u8 = 3;

/// A player's tries so far. They are stored under these field names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub misses: u8,
    /// This is a digest of the moves up to the latest wrong one. The same moves again, as from a double
    /// click, cost no try.
    pub last_miss: u32,
    pub is_solved: bool,
    /// This is the player's [`streak`] on the puzzle's day.
    pub streak: u32,
}

/// What a move means for an attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Miss(u32),
    Solve,
    Neither,
}

impl Attempt {
    pub fn is_failed(self) -> bool {
        self.misses >= TRIES
    }

    pub fn is_over(self) -> bool {
        self.is_solved || self.is_failed()
    }

    pub fn after(self, step: Step) -> Self {
        match step {
            _ if self.is_over() => self,
            Step::Miss(last_miss) if last_miss != self.last_miss => Self {
                misses: self.misses + 1,
                last_miss,
                ..self
            },
            Step::Solve => Self {
                is_solved: true,
                ..self
            },
            Step::Miss(_) | Step::Neither => self,
        }
    }
}

/// Counts the solved days in a player's streak on some day. A streak outlives one missed day, so that
/// daily play keeps it in any time zone. `solved` has the days up to that one, with the latest first.
pub fn streak(on: Day, solved: impl IntoIterator<Item = Day>) -> u32 {
    let mut later = on;
    let is_near = |&day: &Day| std::mem::replace(&mut later, day).previous().previous() <= day;
    solved.into_iter().take_while(is_near).count() as u32
}
