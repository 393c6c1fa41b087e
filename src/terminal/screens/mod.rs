//! The full-screen game: a stack of screens, of which the top one is drawn and gets the keys.

mod board;
mod game;
mod input;
mod menu;
mod review;
mod screen;
mod show_me;
mod standings;
mod window;

pub use window::run;
