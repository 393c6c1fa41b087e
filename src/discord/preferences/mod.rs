//! What a player can choose for themselves: a file for each preference, and the list of them.

mod preference;

pub mod challenges;
pub mod layout;
mod listed;
pub mod reminders;
pub mod sounds;

use super::message::Message;
use crate::store::SettingsMap;
use crate::support::text::{Lang, say};
use preference::Preference;

pub const PREFERENCES: &[&dyn Preference] = &[
    &challenges::PREFERENCE,
    &listed::PREFERENCE,
    &reminders::PREFERENCE,
    &sounds::PREFERENCE,
    &layout::PREFERENCE,
];

/// Every preference of a player's, in a server with these settings.
pub fn page(lang: Lang, own: &SettingsMap, settings: &SettingsMap) -> Message {
    let mut lines = vec![say!(lang, "preferences")];
    lines.extend(PREFERENCES.iter().map(|one| one.line(lang, own, settings)));
    lines.push(say!(lang, "preferences-how"));
    Message::lines(lines)
}
