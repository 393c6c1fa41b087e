//! The emoji that a grid is made of. Each pair has X's first.

use super::markup::keycap;
use crate::session::Mark;

pub const USUAL_MARKS: [&str; 2] = ["❌", "⭕"];
pub const IN_LINE: [&str; 2] = ["❎", "🅾️"];
pub const FADING: [&str; 2] = ["✖️", "⚪"];
pub const WON_BOARD: [&str; 2] = ["🟥", "🔵"];

pub const FREE: &str = "⬜";
/// In Ultimate, a cell that cannot be played now.
pub const RESTING: &str = "▫️";
/// In Ultimate, a cell of a small board that may be picked.
pub const PICKABLE: &str = "🔲";
/// The winning line, where the marks are the server's choice.
pub const STAR: &str = "✨";
/// In a review, the move that would have held.
pub const BETTER: &str = "✅";

/// The emoji that a server has chosen for X and for O, as they are written in a message.
pub type ChosenMarks = [Option<String>; 2];

pub fn or_usual(chosen: &ChosenMarks) -> [&str; 2] {
    let [x, o] = chosen;
    Mark::BOTH.map(|mark| {
        mark.pick([x, o])
            .as_deref()
            .unwrap_or(mark.pick(USUAL_MARKS))
    })
}

/// An emoji cannot be a mark if the grid has another use for it.
pub fn can_be_a_mark(emoji: &str) -> bool {
    [FREE, RESTING, PICKABLE, STAR, BETTER]
        .into_iter()
        .chain(FADING)
        .chain(WON_BOARD)
        .chain((1..=9).map(keycap))
        .all(|face| face != emoji)
}
