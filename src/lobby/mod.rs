//! The sessions that are going on, by channel, and the one way to start one or act on one.
//!
//! The lobby knows no Discord. What a caller's action did is returned to that caller. What happens
//! without one, such as a time-out or the computer's move, is published as an [`Update`].
//!
//! [`Lobby`] is defined in `sessions.rs`. Its other methods are in `start.rs` and `act.rs`.

mod act;
mod alarms;
mod channels;
mod ids;
mod limits;
mod live;
mod refusal;
mod sessions;
mod start;

#[cfg(test)]
mod tests;

pub use limits::Allowance;
pub use live::LiveSession;
pub use refusal::{Error, InTheWay, Refusal};
pub use sessions::{Lobby, Update};
pub use start::Started;
