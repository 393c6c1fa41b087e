//! The bot: events become actions, and sessions become messages. Only this module names serenity.
//!
//! Its rooms are listed from the lowest to the highest, and each uses only those before it.

mod api;

mod gateway;

mod settings;

mod records;

mod views;

mod boards;

mod services;

mod game_night;

mod erasure;

mod interactions;

pub mod embed;

#[cfg(feature = "cli")]
mod checkup;

#[cfg(feature = "cli")]
mod rehearsal;

#[cfg(feature = "cli")]
pub use {
    api::{Rest, api_url, is_token},
    checkup::{Finding, check_up, invite},
    gateway::{Fatal, Gateway},
    rehearsal::Rehearsal,
};
