//! The bot: events become actions, and sessions become messages. Only this module names serenity.

mod answer;
mod arguments;
mod asker;
mod boards;
mod bot;
mod buttons;
#[cfg(feature = "cli")]
mod checkup;
mod clicks;
mod commands;
mod context;
mod delivery;
mod dispatch;
pub mod embed;
mod findings;
mod game_night;
mod gateway;
mod handlers;
mod members;
mod message;
mod own_emoji;
mod permissions;
mod preferences;
mod rest;
mod roll;
mod servers;
mod settings;
mod styles;
mod veto;
mod views;

#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use {
    checkup::{Finding, check_up, invite},
    gateway::{Fatal, Gateway},
    rest::{Rest, api_url, is_token},
};
