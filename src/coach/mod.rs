//! Hints and reviews, as facts about positions that either front end can draw.

mod hint;
mod review;

#[cfg(test)]
mod tests;

#[cfg(test)]
pub use hint::Reason;
pub use hint::{Hint, hint};
pub use review::{Finding, review};
