//! The bot: events become actions, and sessions become messages. Only this module names serenity.

mod answer;
mod arguments;
mod asker;
mod boards;
mod bot;
mod buttons;
mod clicks;
mod commands;
mod context;
mod delivery;
mod dispatch;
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
mod views;
mod voice;

#[cfg(test)]
mod tests;

pub use bot::{Bot, Defaults, EmojiSet};
pub use gateway::{Fatal, Gateway};
pub use rest::Rest;
