//! Hints, reviews, lessons and puzzles, as facts about positions that either front end can render.

mod attempt;
mod day;
mod hint;
mod lesson;
mod practice;
mod punishment;
mod puzzle;
mod reason;
mod review;
mod ruling;
mod survey;
mod tactics;

#[cfg(test)]
pub mod tests;

pub use attempt::{Attempt, Step, TRIES, streak};
pub use day::Day;
pub use hint::{Hint, hint};
pub use lesson::{Lesson, RIGHT_FOR_A_STAR};
pub use practice::{Practice, SOLVED_FOR_HARDER};
pub use punishment::{Effect, Outlook, Punishment};
pub use puzzle::Puzzle;
pub use reason::Reason;
pub use review::{Better, Point, Remark, Review, Summary};
pub use ruling::Ruling;
pub use survey::Survey;
