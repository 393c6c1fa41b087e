//! What a finished game counts for: whose records it joins, whether it is rated, who is ranked,
//! what it adds to its month, and where it leaves its player on the ladder.
//!
//! It does no I/O. The store brings the numbers, and writes what these functions decide.

mod climb;
mod glicko;
mod month;
mod record;

#[cfg(test)]
mod tests;

pub use climb::{Climb, draws_climb};
pub use glicko::{
    RANK_LASTS_DAYS, RATED_GAMES_A_DAY, RIVALS_FOR_A_RANK, SETTLED_STEP, Strength, contestants,
    rate, why_unrated,
};
pub use month::{Gain, Month, MonthLine, PAIRS_GAMES_A_MONTH, RIVALS_FOR_A_CHAMPION, gains};
pub use record::{Against, Entry, Profile, Progress, Standing, Tally, entries, next_level};
