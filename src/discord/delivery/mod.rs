//! Keeping a message true to whatever it shows.
//!
//! `machine` decides, with no I/O. `courier` carries out what it decides, by a `route`. What the
//! message looks like is up to a [`Subject`].

mod courier;
mod events;
mod machine;
mod route;
mod subject;

#[cfg(test)]
mod tests;

pub use courier::{Courier, POSTING_TIME};
pub use events::{Carrier, Event, Method, Progress, Revision};
pub use route::{EditToken, Purpose, Route};
pub use subject::Subject;
