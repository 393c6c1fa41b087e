//! Running matches and tournaments on the lobby and the store. This room knows no Discord.
//!
//! A change to a tournament is stored before anything follows from it. What follows is then worked
//! out from the stored state alone, so a crash or a failure at any point loses nothing.

mod games;
mod live;
mod next_game;
mod registry;

#[cfg(test)]
mod tests;

pub use live::LiveTournament;
pub use next_game::NextGame;
pub use registry::{Error, Tournaments};
