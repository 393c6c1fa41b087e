//! What a child can see on a board, a move or two ahead. Each is for the side to move.

use crate::game::{Cells, Position};

/// Returns the moves that win at once.
pub fn wins(position: &Position) -> Cells {
    position.threats(position.turn()) & position.legal()
}

/// Returns the moves onto a cell where the opponent would win.
pub fn blocks(position: &Position) -> Cells {
    position.threats(position.turn().other()) & position.legal()
}

/// Returns the moves that leave at least so many ways to win next move, and the opponent none. In
/// Ultimate the opponent chooses the board, so a threat forces nothing.
pub fn threatening(position: &Position, ways: usize) -> Cells {
    position.moves_that(|after| {
        !after.has_boards()
            && wins(after).is_empty()
            && after.threats(position.turn()).len() >= ways
    })
}

/// Returns the moves that make two ways to win.
pub fn forks(position: &Position) -> Cells {
    threatening(position, 2)
}

/// Returns the moves after which the opponent can fork.
pub fn allowing_a_fork(position: &Position) -> Cells {
    position.moves_that(|after| !forks(after).is_empty())
}

/// Returns the moves that win one of Ultimate's small boards.
pub fn captures(position: &Position) -> Cells {
    position.board_threats(position.turn()) & position.legal()
}

/// Returns the moves onto a cell where the opponent would win a small board.
pub fn saves(position: &Position) -> Cells {
    position.board_threats(position.turn().other()) & position.legal()
}

/// Returns the moves after which the opponent can win a small board.
pub fn allowing_a_capture(position: &Position) -> Cells {
    position.moves_that(|after| !captures(after).is_empty())
}
