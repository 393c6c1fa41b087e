//! Work that is to be done later, durably.
//!
//! A [`Job`] is stored in the transaction that causes it, so it is neither lost nor made up. The
//! runner then does it at least once, across restarts. `discord/embed/job_kinds.rs` lists the kinds.

mod job;
mod queue;
mod runner;

#[cfg(test)]
mod tests;

pub use job::{Attempt, Job, Kind, Retry, Trigger};
pub use queue::Jobs;
pub use runner::run;
