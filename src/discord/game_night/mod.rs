//! Tournaments and months in Discord: their messages, their threads, and the roles that winners get.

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
