//! Renaming, merging and deleting a player, each after a question.

use super::input::Input;
use super::menu::{Menu, Page};
use super::name_field::NameField;
use super::screen::Next;
use super::shared::Shared;
use crate::support::text::say;
use crate::terminal::names;
use crate::terminal::scores::Player;

pub struct NewName {
    player: Player,
    field: NameField,
}

impl NewName {
    pub fn of(player: Player) -> Self {
        let field = NameField::default();
        Self { player, field }
    }
}

impl Menu for NewName {
    type Item = String;
    const TAKES_TEXT: bool = true;

    fn page(&self, shared: &mut Shared) -> Option<Page<String>> {
        let (lang, mut others) = (shared.lang, shared.players());
        others.retain(|other| *other != self.player);
        let mut page = Page::new(say!(lang, "player-rename"));
        let name = &self.player.name;
        page.above.push(say!(lang, "player-new-name", name = name));
        if !others.is_empty() {
            page.below = say!(lang, "player-or-merge");
        }
        self.field.add_to(&mut page, others.into_iter());
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, typed: String) -> Next {
        let name = match names::read(shared.lang, &typed, "") {
            Ok(name) => name,
            Err(complaint) => {
                self.field.complaint = Some(complaint);
                return Next::Stay;
            }
        };
        let (player, owner) = (
            self.player.clone(),
            shared.local.with_scores(|scores| scores.find(&name)),
        );
        let question = match owner.flatten().filter(|owner| *owner != player) {
            Some(owner) => Question::Merge(player, owner),
            None => Question::Rename(player, name),
        };
        Next::Replace(question.screen())
    }

    fn edit(&mut self, _: &mut Shared, _: String, input: Input) {
        self.field.edit(input);
    }
}

pub enum Question {
    Rename(Player, String),
    /// The second player's name is the one that stays.
    Merge(Player, Player),
    Delete(Player),
}

impl Menu for Question {
    /// The item says whether the answer is yes.
    type Item = bool;

    fn page(&self, shared: &mut Shared) -> Option<Page<bool>> {
        let lang = shared.lang;
        let (Self::Rename(player, _) | Self::Merge(player, _) | Self::Delete(player)) = self;
        let name = &player.name;
        let (question, yes) = match self {
            Self::Rename(_, other) => (
                say!(lang, "confirm-rename", name = name, other = other),
                say!(lang, "answer-rename"),
            ),
            Self::Merge(_, other) => (
                say!(lang, "confirm-merge", name = name, other = &other.name),
                say!(lang, "answer-merge"),
            ),
            Self::Delete(_) => (
                say!(lang, "confirm-delete", name = name),
                say!(lang, "answer-delete"),
            ),
        };
        let mut page = Page::new(name.clone());
        page.above.push(question);
        if let Self::Merge(_, other) = self {
            let profile = (shared.local).with_scores(|it| it.profile(player.id, Some(other.id)))?;
            let warning = |_| say!(lang, "confirm-merge-rivals");
            page.above.extend(profile.head_to_head.map(warning));
        }
        // What cannot be undone must not follow from one Enter too many.
        page.first_chosen = usize::from(!matches!(self, Self::Rename(..)));
        page.offer(yes, true);
        page.offer(say!(lang, "answer-no"), false);
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, is_yes: bool) -> Next {
        if !is_yes {
            return Next::Back;
        }
        let (player, new_name) = match &*self {
            Self::Rename(player, name) | Self::Merge(player, Player { name, .. }) => {
                (player, Some(name))
            }
            Self::Delete(player) => (player, None),
        };
        let done = shared.local.query(async |store| match new_name {
            Some(name) => store.rename_named(player.id, name).await,
            None => store.delete_named(player.id).await,
        });
        if done.is_some() {
            let seats = &mut shared.choices.names;
            let is_theirs = |seat: &&mut Option<String>| seat.as_ref() == Some(&player.name);
            if let Some(seat) = seats.iter_mut().find(is_theirs) {
                *seat = new_name.cloned();
            }
            if seats[0] == seats[1] {
                seats[1] = None;
            }
        }
        Next::Back
    }
}
