//! Discord's gateway: the connection, the watch on it, and what its events mean.

mod connection;
mod events;
mod presence;
mod watch;

pub use connection::Gateway;
