//! Discord's gateway: keeping each shard connected, and what its events mean.

mod eavesdrop;
mod events;
mod link;
mod logins;
mod presence;
mod supervisor;
mod unreadable;
mod watch;

pub use supervisor::{Fatal, Gateway};
