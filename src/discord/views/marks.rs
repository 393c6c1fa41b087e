//! Choosing the emoji for X and for O: any standard ones, or the server's own.

use serenity::all::CreateSelectMenuOption;

use super::palette::{self, USUAL_MARKS};
use super::{Refusal, markup};
use crate::discord::api::CustomEmoji;
use crate::discord::api::message::MAX_MENU_OPTIONS;
use crate::discord::settings::MARKS;
use crate::session::Mark;
use crate::store::SettingsMap;

/// These are offered for X and for O, after the usual mark. Any other emoji can be typed.
const SUGGESTED: [[&str; 4]; 2] = [["🐱", "🍎", "🚀", "🌞"], ["🐶", "🍌", "🛸", "🌙"]];

/// Returns the options of one mark's menu.
pub fn options(mark: Mark, server_emoji: &[CustomEmoji]) -> Vec<CreateSelectMenuOption> {
    let own_option = |own: &CustomEmoji| {
        let written = own.written();
        CreateSelectMenuOption::new(&own.name, &written).emoji(markup::emoji(&written))
    };
    std::iter::once(mark.pick(USUAL_MARKS))
        .chain(mark.pick(SUGGESTED))
        .map(|emoji| CreateSelectMenuOption::new(emoji, emoji))
        .chain(server_emoji.iter().map(own_option))
        .take(MAX_MENU_OPTIONS)
        .collect()
}

/// Says whether what was typed for X and for O can be read without the server's own emoji.
pub fn are_standard(typed: [Option<&str>; 2]) -> bool {
    let mut typed = typed.into_iter().flatten();
    typed.all(|typed| emojis::get(typed.trim()).is_some())
}

/// Changes each mark for which something was typed.
pub fn choose(
    chosen: &mut SettingsMap,
    typed: [Option<&str>; 2],
    server_emoji: &[CustomEmoji],
) -> Result<(), Refusal> {
    let mut marks = chosen.get(&MARKS);
    for (mark, typed) in marks.iter_mut().zip(typed) {
        if let Some(typed) = typed {
            let emoji =
                find(typed.trim(), server_emoji).filter(|emoji| palette::can_be_a_mark(emoji));
            *mark = Some(emoji.ok_or(Refusal::BadEmoji)?);
        }
    }
    if palette::can_be_confused(&marks) {
        return Err(Refusal::SameMarks);
    }
    chosen.set(&MARKS, marks);
    Ok(())
}

/// Finds an emoji by itself or by its name, and returns it as it is written in a message.
fn find(typed: &str, server_emoji: &[CustomEmoji]) -> Option<String> {
    if let Some(standard) = emojis::get(typed) {
        return Some(standard.to_string());
    }
    let name = typed.trim_matches(':').to_lowercase();
    let is_meant = |own: &&CustomEmoji| own.written() == typed || own.name.to_lowercase() == name;
    match server_emoji.iter().find(is_meant) {
        Some(own) => Some(own.written()),
        None => emojis::get_by_shortcode(&name).map(ToString::to_string),
    }
}
