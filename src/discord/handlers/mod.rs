//! The handlers that belong to a board's buttons, or that several commands share.

pub mod board;
mod hint;
pub mod review;
pub mod starts;
pub mod tournament;
pub mod typed;
