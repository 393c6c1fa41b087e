//! The program's own connection: keeping each shard logged in.

mod eavesdrop;
mod link;
mod logins;
mod supervisor;
mod watch;

pub use supervisor::{Fatal, Gateway};
