//! Sessions as messages: what delivery is told of each update, and what it gets to draw.

mod presenter;
mod tunes;
mod updates;

pub use presenter::Presenter;
pub use tunes::Tunes;
pub use updates::{Boards, Hold};
