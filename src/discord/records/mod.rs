//! What is stored about players: their results, names, preferences and progress.

mod members;
mod service;

pub use members::Absence;
pub use service::Records;
