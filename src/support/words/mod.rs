//! The words that Discord and the terminal share.

mod exercise;
mod phrases;
mod position;
mod teacher;

pub use exercise::next_puzzle;
pub use phrases::{
    boards, cell, computer, duration, early_draw, lesson, line, next_rung, past_game, progress,
    record, refused_turn, rung, score, tally,
};
pub use position::position;
pub use teacher::Teacher;
