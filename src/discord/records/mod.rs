//! What is stored about players: their results, names, preferences and progress.

mod members;
mod reset;
mod service;

pub use reset::Reset;
pub use service::Records;
