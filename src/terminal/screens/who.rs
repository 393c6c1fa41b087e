//! "Who is playing?", which is asked for one seat at a time.

use super::input::Input;
use super::menu::{Menu, Page};
use super::name_field::NameField;
use super::screen::{Next, Screen};
use super::shared::Shared;
use crate::session::Seat;
use crate::support::text::say;
use crate::terminal::names;

pub struct Who {
    seat: Seat,
    field: NameField,
    /// This screen follows the answer. Without one, the answer leads back.
    then: Option<Box<dyn Screen>>,
}

impl Who {
    pub fn new(seat: Seat, then: Option<Box<dyn Screen>>) -> Self {
        let field = NameField::default();
        Self { seat, field, then }
    }
}

impl Menu for Who {
    type Item = String;
    const TAKES_TEXT: bool = true;

    fn page(&self, shared: &mut Shared) -> Option<Page<String>> {
        let (lang, number) = (shared.lang, self.seat.number());
        let mut page = Page::new(say!(lang, "who"));
        let mut known = shared.players();
        known.retain(|player| !names::is_same(&player.name, &taken(shared, self.seat)));
        page.above.push(if known.is_empty() {
            say!(lang, "terminal-name", number = number)
        } else {
            say!(lang, "who-pick", number = number)
        });
        page.below = say!(lang, "who-keeps", name = shared.name(self.seat));
        self.field.add_to(&mut page, known.into_iter());
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, mut name: String) -> Next {
        if name.is_empty() {
            name = shared.name(self.seat);
        }
        match names::read(shared.lang, &name, &taken(shared, self.seat)) {
            Ok(name) => sit_down(shared, self.seat, name),
            Err(complaint) => {
                self.field.complaint = Some(complaint);
                return Next::Stay;
            }
        }
        self.then.take().map_or(Next::Back, Next::Replace)
    }

    fn edit(&mut self, _: &mut Shared, _: String, input: Input) {
        self.field.edit(input);
    }
}

/// Returns the name that a seat cannot have. The first seat can have any, since whoever plays alone
/// sits there.
pub fn taken(shared: &Shared, seat: Seat) -> String {
    match seat {
        Seat::Host => String::new(),
        Seat::Guest => shared.name(Seat::Host),
    }
}

/// Gives a seat a name, as the scores spell it. Taking the other seat's name swaps the two.
pub fn sit_down(shared: &mut Shared, seat: Seat, name: String) {
    if names::is_same(&name, &shared.name(seat.other())) {
        shared.choices.names.swap(0, 1);
    }
    shared.local.player(&name, seat);
    let known = shared.local.with_scores(|scores| scores.find(&name));
    let name = known.flatten().map_or(name, |player| player.name);
    let before = shared.choices.names[seat].replace(name.clone());
    // A name that is put right before it was ever used leaves no player behind.
    if let Some(before) = before.filter(|before| *before != name) {
        (shared.local).query(async |store| store.delete_unused(&before).await);
    }
}
