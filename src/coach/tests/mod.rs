//! The coach, held against a plain minimax and plain looks at the board.

mod advice;
mod lessons;
mod plain;
mod puzzles;
