//! The choices before a game, a lesson or the puzzle.

use strum::VariantArray;

use super::input::Input;
use super::menu::{Menu, Page};
use super::screen::Next;
use super::shared::{LEVEL, Shared};
use super::who::{self, Who};
use crate::coach::{Lesson, Practice};
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Layout, Occupant, Origin, Place, Proposal, Seat, Task, Terms};
use crate::support::text::{Lang, key, say};
use crate::support::words;
use crate::terminal::names;

/// The fonts of Windows's own console have no ★.
const STAR: char = if cfg!(windows) { '*' } else { '★' };

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    TwoPlayers,
    Computer,
    Lessons,
    Puzzle,
}

impl Mode {
    pub const ALL: [Self; 4] = [
        Self::TwoPlayers,
        Self::Computer,
        Self::Lessons,
        Self::Puzzle,
    ];

    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::TwoPlayers => say!(lang, "menu-two-players"),
            Self::Computer => say!(lang, "menu-computer"),
            Self::Lessons => say!(lang, "lessons"),
            Self::Puzzle => say!(lang, "menu-puzzle"),
        }
    }

    /// Returns the seats in which people sit.
    pub fn seats(self) -> &'static [Seat] {
        match self {
            Self::TwoPlayers => &Seat::BOTH,
            _ => &[Seat::Host],
        }
    }
}

#[derive(Clone, Copy)]
pub enum Item {
    Start,
    Lesson(Lesson),
    Practice,
    Name(Seat),
    Variant,
    Level,
    Mark,
    Layout,
    Sound,
}

pub struct Setup {
    mode: Mode,
    /// This level serves while the scores cannot keep one.
    level: Level,
}

impl Setup {
    pub fn new(mode: Mode) -> Self {
        let level = (LEVEL.default)();
        Self { mode, level }
    }

    fn items(&self) -> Vec<Item> {
        let name = Item::Name(Seat::Host);
        let rest = [Item::Variant, Item::Mark, Item::Layout, Item::Sound];
        match self.mode {
            Mode::TwoPlayers => [&[Item::Start, name, Item::Name(Seat::Guest)][..], &rest].concat(),
            Mode::Computer => [&[Item::Start, name, Item::Level][..], &rest].concat(),
            Mode::Lessons => {
                let lessons = Lesson::ALL.iter().copied().map(Item::Lesson);
                let items = [name].into_iter().chain(lessons);
                items.chain([Item::Practice, Item::Variant]).collect()
            }
            Mode::Puzzle => vec![Item::Start, name],
        }
    }

    fn level(&self, shared: &mut Shared) -> Level {
        let player = shared.player(Seat::Host);
        let own = (shared.local).query(async |store| store.preferences(player).await);
        own.map_or(self.level, |own| own.get(&LEVEL))
    }

    fn label(&self, shared: &mut Shared, item: Item, stars: &[Lesson]) -> String {
        let (lang, choices) = (shared.lang, &shared.choices);
        let (name, value) = match item {
            Item::Start => return say!(lang, "menu-start"),
            Item::Practice => return say!(lang, "practice"),
            Item::Lesson(lesson) => {
                let star = if stars.contains(&lesson) { STAR } else { '·' };
                return format!("{star} {}", words::lesson(lang, lesson));
            }
            Item::Name(seat) => (
                say!(lang, "menu-name", number = seat.number()),
                shared.name(seat),
            ),
            Item::Variant => (
                say!(lang, "menu-game"),
                say!(lang, "variant-" + choices.variant),
            ),
            Item::Level => (
                say!(lang, "menu-level"),
                say!(lang, "level-" + self.level(shared)),
            ),
            Item::Mark => (say!(lang, "menu-mark"), choices.mark.letter().into()),
            Item::Layout => (
                say!(lang, "menu-numbers"),
                say!(lang, "layout-" + choices.layout),
            ),
            Item::Sound if shared.local.speaker.is_on() => {
                (say!(lang, "topic-sounds"), say!(lang, "on"))
            }
            Item::Sound => (say!(lang, "topic-sounds"), say!(lang, "off")),
        };
        format!("{name}: {value}")
    }

    /// Steps a choice on by one, or back.
    fn change(&mut self, shared: &mut Shared, item: Item, by: isize) {
        let choices = &mut shared.choices;
        match item {
            Item::Variant => choices.variant = step(Variant::ALL, &choices.variant, by),
            Item::Mark => choices.mark = choices.mark.other(),
            Item::Layout => choices.layout = step(Layout::VARIANTS, &choices.layout, by),
            Item::Sound => shared.toggle_sound(),
            Item::Level => {
                self.level = step(Level::ALL, &self.level(shared), by);
                let player = shared.player(Seat::Host);
                shared.set_preference(player, &LEVEL, self.level);
            }
            Item::Name(seat) => {
                let mut known = Vec::from_iter(shared.players().into_iter().map(|it| it.name));
                known.retain(|name| !names::is_same(name, &who::taken(shared, seat)));
                if !known.is_empty() {
                    who::sit_down(shared, seat, step(&known, &shared.name(seat), by));
                }
            }
            Item::Start | Item::Lesson(_) | Item::Practice => {}
        }
    }

    fn proposal(&self, shared: &mut Shared, item: Item) -> Proposal {
        let (host, choices) = (shared.player(Seat::Host), shared.choices.clone());
        let local = &mut shared.local;
        let task = match (item, self.mode) {
            (Item::Lesson(lesson), _) => Some(Task::Lesson(lesson, 0)),
            (Item::Practice, _) => Some(Task::Practice(Practice::START)),
            (_, Mode::Puzzle) => {
                let day = local.time.now().day();
                let attempt = local.query(async |store| store.attempt(host, day).await);
                Some(Task::Puzzle(day, attempt.unwrap_or_default()))
            }
            _ => None,
        };
        if let Some(task) = task {
            let (task, from) = local.set(task, choices.variant, None);
            return Proposal::exercise(task, Place::TERMINAL, host, &from, choices.layout);
        }
        let (origin, guest) = match self.mode {
            Mode::Computer => (Origin::Solo, Occupant::Computer(self.level(shared))),
            _ => (
                Origin::Pairing,
                Occupant::Person(shared.player(Seat::Guest)),
            ),
        };
        let terms = Terms {
            variant: choices.variant,
            mark: Some(choices.mark),
            layout: choices.layout,
            ..Terms::default()
        };
        Proposal::new(origin, Place::TERMINAL, host, guest, terms)
    }
}

impl Menu for Setup {
    type Item = Item;

    fn page(&self, shared: &mut Shared) -> Option<Page<Item>> {
        let (lang, mut stars) = (shared.lang, Vec::new());
        let mut page = Page::new(self.mode.name(lang));
        if self.mode == Mode::Lessons {
            let player = shared.player(Seat::Host);
            let earned = shared.local.query(async |store| store.stars(player).await);
            stars = earned.unwrap_or_default();
            page.first_chosen = Lesson::to_do(&stars).map_or(1, Lesson::number);
        } else if self.mode != Mode::Puzzle {
            page.below = say!(lang, "rules-" + shared.choices.variant);
        }
        for item in self.items() {
            page.offer(self.label(shared, item, &stars), item);
        }
        page.keys = key!("keys-setup");
        Some(page)
    }

    fn press(&mut self, shared: &mut Shared, item: Item) -> Next {
        match item {
            Item::Start | Item::Lesson(_) | Item::Practice => {
                return Next::Play(self.proposal(shared, item).into());
            }
            Item::Name(seat) => return Next::Open(Who::new(seat, None).screen()),
            _ => self.change(shared, item, 1),
        }
        Next::Stay
    }

    fn edit(&mut self, shared: &mut Shared, item: Item, input: Input) {
        match input {
            Input::Left => self.change(shared, item, -1),
            Input::Right => self.change(shared, item, 1),
            _ => {}
        }
    }
}

/// Returns the item that is so many steps from this one, going round. The list must not be empty.
fn step<T: Clone + PartialEq>(all: &[T], this: &T, by: isize) -> T {
    let next = all
        .iter()
        .position(|one| one == this)
        .map_or(0, |index| index as isize + by);
    all[next.rem_euclid(all.len() as isize) as usize].clone()
}
