//! The words that Discord and the terminal share.

mod phrases;
mod teacher;

pub use phrases::{
    cell, computer, duration, early_draw, lesson, past_game, record, refused_turn, score, tally,
};
pub use teacher::Teacher;
