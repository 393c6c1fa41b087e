//! Tournaments and months in Discord, with their messages, threads and roles, and all that is posted
//! in the results channel.

pub mod after_tournament;
pub mod call;
pub mod months;
pub mod results_channel;
pub mod roles;
pub mod standings;
pub mod tables;
pub mod tournament_task;
