//! Pure functions from what is stored to what is shown, so that a move, a restart and `/ttt board` all
//! render the same board.

pub mod board;
pub mod buttons;
pub mod challenge;
pub mod chart;
mod controls;
pub mod games;
pub mod hint;
pub mod home;
pub mod marks;
pub mod markup;
pub mod menus;
pub mod months;
pub mod names;
pub mod notices;
mod paging;
pub mod palette;
pub mod picture;
pub mod records;
pub mod refusals;
pub mod results;
pub mod review;
pub mod rules;
pub mod settings;
pub mod spreadsheet;
pub mod study;
mod style;
pub mod suggestions;
pub mod tournament;
pub mod tune;

#[cfg(test)]
mod tests;

pub use refusals::{Apology, Refusal, Unfit};
pub use style::{Look, Style};

use super::api::Message;
use crate::game::Cell;

/// Renders a session's own message, which is the challenge and later the board. `picked` is a small
/// board that has been picked in Ultimate.
pub fn session(style: &Style, picked: Option<Cell>) -> Message {
    match (style.session.play(), &style.session.exercise) {
        (Some(play), Some(exercise)) => study::board(style, play, exercise, picked),
        (Some(play), None) => board::board(style, play, picked),
        (None, _) => challenge::challenge(style),
    }
}
