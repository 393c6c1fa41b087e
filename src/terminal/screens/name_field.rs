//! Typing a name, or picking it from those that are known.

use super::input::Input;
use super::menu::Page;
use crate::support::text::key;
use crate::terminal::names;
use crate::terminal::scores::Player;

#[derive(Default)]
pub struct NameField {
    typed: String,
    /// This says why the last name would not do.
    pub complaint: Option<String>,
}

impl NameField {
    /// Gives a page the field as its first row, and then the `known` names. Each row's item is its name.
    pub fn add_to(&self, page: &mut Page<String>, known: impl Iterator<Item = Player>) {
        page.offer(format!("{}_", self.typed), self.typed.clone());
        known.for_each(|player| page.offer(player.name.clone(), player.name));
        page.keys = key!("keys-name");
        if let Some(complaint) = &self.complaint {
            page.below.clone_from(complaint);
        }
    }

    pub fn edit(&mut self, input: Input) {
        self.complaint = None;
        match input {
            // One letter too many is taken, so that Enter can say what is wrong.
            Input::Letter(letter) if self.typed.chars().count() <= names::MAX_CHARS => {
                self.typed.push(letter);
            }
            Input::Erase => _ = self.typed.pop(),
            _ => {}
        }
    }
}
