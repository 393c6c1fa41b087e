//! What a finished game counts for: whose records it joins, whether it is rated, and who is ranked.
//!
//! It does no I/O. The store brings the numbers, and writes what these functions decide.

mod glicko;
mod record;

pub use glicko::{
    RANK_LASTS_DAYS, RATED_GAMES_A_DAY, RIVALS_FOR_A_RANK, Strength, contestants, rate, why_unrated,
};
pub use record::{Against, Entry, Profile, Standing, Tally, entries};
