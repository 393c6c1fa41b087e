//! The connection to Discord's gateway, which is our own or an embedding bot's. It yields [`Events`],
//! and knows no game.

mod connection;
pub mod embedded;
mod event;
#[cfg(feature = "cli")]
mod own;
mod repair;

pub use connection::{CLOSE_TIME, Connection};
pub use event::{Click, Event, Events, Interaction, Request, Unreadable};
#[cfg(feature = "cli")]
pub use own::{Fatal, Gateway, check_greeting};
