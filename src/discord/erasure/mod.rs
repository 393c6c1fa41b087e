//! The jobs that erase a player, or a server's records. Either can take minutes, and so goes on across
//! restarts and spares what is played meanwhile.

mod forget;
mod refresh;
mod reset;

pub use forget::Forget;
pub use refresh::Refresh;
pub use reset::Reset;
