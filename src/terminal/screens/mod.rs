//! The full-screen game: a stack of screens, of which the top one is drawn and gets the keys.

mod board;
mod game;
mod input;
mod main_menu;
mod menu;
mod name_field;
mod player_changes;
mod players;
mod review;
mod screen;
mod setup;
mod shared;
mod show_me;
mod who;
mod window;

pub use window::run;
