//! Discord's gateway: what its events mean, on a connection of our own or on a host's.

mod deletions;
mod events;
pub mod guest;
mod incoming;
#[cfg(feature = "cli")]
mod own;
mod presence;
mod pulse;
mod repair;
mod unreadable;

pub use events::Events;
#[cfg(feature = "cli")]
pub use own::{Fatal, Gateway};
pub use pulse::CLOSE_TIME;
