//! What the real binary cannot be made to show.

mod answers;
mod views;
