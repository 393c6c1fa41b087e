//! The emoji for X and for O: any standard ones, or the server's own.

use serenity::all::{CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption};

use super::setting::{Setting, Sources, Topic, topic};
use crate::discord::message::MAX_MENU_OPTIONS;
use crate::discord::rest::CustomEmoji;
use crate::discord::views::faces::{self, ChosenMarks, USUAL_MARKS};
use crate::discord::views::markup;
use crate::session::{Mark, Refusal};
use crate::store::{Field, SettingsMap};
use crate::support::text::say;

/// For X and for O, after the usual mark. Any other emoji can be typed.
const SUGGESTED: [[&str; 4]; 2] = [["🐱", "🍎", "🚀", "🌞"], ["🐶", "🍌", "🛸", "🌙"]];

pub const FIELD: Field<ChosenMarks> = Field {
    name: "marks",
    default: ChosenMarks::default,
};

pub const SETTING: Marks = Marks;

pub struct Marks;

impl Setting for Marks {
    fn topic(&self) -> Topic {
        topic!("marks")
    }

    fn current(&self, _: &Sources, chosen: &SettingsMap) -> String {
        faces::or_usual(&chosen.get(&FIELD)).join(" ")
    }

    /// X's, and then O's.
    fn menus(&self, sources: &Sources, _: &SettingsMap) -> Vec<CreateSelectMenu> {
        let own_option = |own: &CustomEmoji| {
            let written = own.written();
            CreateSelectMenuOption::new(&own.name, &written).emoji(markup::emoji(&written))
        };
        let menu = |mark: Mark| {
            let options = std::iter::once(mark.pick(USUAL_MARKS))
                .chain(mark.pick(SUGGESTED))
                .map(|emoji| CreateSelectMenuOption::new(emoji, emoji))
                .chain(sources.server_emoji.iter().map(own_option))
                .take(MAX_MENU_OPTIONS)
                .collect();
            let kind = CreateSelectMenuKind::String { options };
            let placeholder = say!(sources.lang, "admin-pick-mark", mark = mark.letter());
            self.topic()
                .menu(mark.pick([0, 1]), kind)
                .placeholder(placeholder)
        };
        Mark::BOTH.map(menu).into()
    }

    fn choose(
        &self,
        sources: &Sources,
        chosen: &mut SettingsMap,
        menu: u8,
        values: &[String],
    ) -> Result<(), Refusal> {
        let typed = match (menu, values) {
            (0, [x]) => [Some(x.as_str()), None],
            (1, [o]) => [None, Some(o.as_str())],
            _ => return Err(Refusal::Unreadable),
        };
        choose(chosen, typed, &sources.server_emoji)
    }

    fn offers_server_emoji(&self) -> bool {
        true
    }
}

/// Whether what was typed for X and for O can be read without the server's own emoji.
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
    let mut marks = chosen.get(&FIELD);
    for (mark, typed) in marks.iter_mut().zip(typed) {
        if let Some(typed) = typed {
            let emoji =
                find(typed.trim(), server_emoji).filter(|emoji| faces::can_be_a_mark(emoji));
            *mark = Some(emoji.ok_or(Refusal::BadEmoji)?);
        }
    }
    if faces::can_be_confused(&marks) {
        return Err(Refusal::SameMarks);
    }
    chosen.set(&FIELD, marks);
    Ok(())
}

/// An emoji, as it is written in a message, from itself or from its name.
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
