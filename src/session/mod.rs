//! One challenge or game, and its clock, as a state machine.
//!
//! It does no I/O: the time and the dice are passed in.

mod action;
pub mod clock;
mod draws;
mod ending;
mod exercise;
mod ids;
mod moment;
mod origin;
mod phase;
mod proposal;
mod refusal;
mod seat;
mod seen;
mod state;
mod study;
mod terms;

#[cfg(test)]
pub mod tests;

pub use action::{Action, Change};
pub use draws::MOVES_BETWEEN_OFFERS;
pub use ending::{Cause, End, Ending, Rating, Score, Unrated, Verdict};
pub use exercise::{Deed, Exercise, Question, Ruled, Task};
pub use ids::{
    ChannelId, MessageId, Place, PlayerId, RoleId, ServerId, SessionId, ShareId, TournamentId,
};
pub use moment::{DAY, HOUR, MINUTE, Moment, typed_duration};
pub use origin::Origin;
pub use phase::{Phase, Play, Timer};
pub use proposal::Proposal;
pub use refusal::Refusal;
pub use seat::{Occupant, Seat};
pub use seen::{Fingerprint, Seen};
pub use state::{Session, Showing};
pub use terms::{
    Controls, First, Fixture, Layout, Mark, Note, Pace, Terms, Timeouts, typed_number,
};
