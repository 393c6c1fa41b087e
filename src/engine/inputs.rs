//! What the net is told of an Ultimate position, from the side that is to move.
//!
//! Each input is on or off. A small board has nine for each side's marks, nine for the cells that
//! would win it for each side, and three for how it has closed. Ten more say where the move must be.

use crate::game::{Side, Ultimate};

pub const BOARDS: usize = 9;
pub const CELL_INPUTS: usize = 4 * 9;
pub const INPUTS_OF_A_BOARD: usize = CELL_INPUTS + 3;

/// A move must be on one of the nine boards, or has a free choice.
pub const TARGETS: usize = BOARDS + 1;
pub const FIRST_TARGET_INPUT: usize = BOARDS * INPUTS_OF_A_BOARD;
pub const INPUTS: usize = FIRST_TARGET_INPUT + TARGETS;

/// Returns a small board's inputs, with a bit for each. The marks on a closed board no longer matter.
#[inline]
pub fn of_board(position: &Ultimate, board: usize, me: Side) -> u64 {
    let you = me.other();
    if !position.is_open(board) {
        let how = [me, you]
            .iter()
            .position(|&side| position.has_won(side, board));
        return 1 << (CELL_INPUTS + how.unwrap_or(2));
    }
    u64::from(position.marks_on(me, board))
        | u64::from(position.marks_on(you, board)) << 9
        | u64::from(position.taking(me, board)) << 18
        | u64::from(position.taking(you, board)) << 27
}

/// Returns the numbers of the inputs that these bits of a small board stand for.
#[inline]
pub fn numbers(board: usize, mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(board * INPUTS_OF_A_BOARD + lowest)
    })
}

/// Returns the numbers of all the small boards' inputs that are on.
pub fn of_boards(position: &Ultimate, me: Side) -> impl Iterator<Item = usize> {
    (0..BOARDS).flat_map(move |board| numbers(board, of_board(position, board, me)))
}

pub fn target(position: &Ultimate) -> usize {
    position.forced_board().unwrap_or(BOARDS)
}
