//! Hints, reviews, lessons and puzzles, as facts about positions that either front end can render.

mod attempt;
mod day;
mod hint;
mod lesson;
mod puzzle;
mod reason;
mod review;
mod ruling;
mod tactics;

#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Step, TRIES};
pub use day::Day;
pub use hint::{Hint, hint};
pub use lesson::{Lesson, RIGHT_FOR_A_STAR};
pub use puzzle::Puzzle;
pub use reason::Reason;
pub use review::{Point, Remark, Review, Survey};
pub use ruling::{Punishment, Ruling};
