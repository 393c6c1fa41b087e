//! The coach, held against a plain minimax and plain looks at the board.

mod advice;
mod lessons;
pub mod plain;
mod practice;
mod puzzles;
mod why;
