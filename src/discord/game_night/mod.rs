//! Tournaments and months in Discord, with their messages, threads and roles, and all that is posted
//! in the results channel.

mod awards;
mod chores;
mod months;
mod noticeboard;
mod puzzles;
mod standings;
mod steward;

pub use awards::Awards;
pub use chores::Chores;
pub use months::close_months;
pub use noticeboard::Noticeboard;
pub use puzzles::post_puzzles;
pub use standings::Standings;
pub use steward::Steward;
