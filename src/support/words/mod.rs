//! The words that Discord and the terminal share.

mod phrases;
mod position;
mod teacher;

pub use phrases::{
    boards, cell, computer, duration, early_draw, lesson, line, past_game, record, refused_turn,
    score, tally,
};
pub use position::position;
pub use teacher::Teacher;
