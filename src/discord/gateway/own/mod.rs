//! The program's own connection: keeping each shard logged in.

mod eavesdrop;
mod greeting;
mod link;
mod logins;
mod supervisor;
mod watch;

pub use greeting::check_greeting;
pub use supervisor::{Fatal, Gateway};
