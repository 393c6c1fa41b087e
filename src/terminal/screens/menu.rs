//! The menu, and the choices before a game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::input::Input;
use super::screen::{Next, Screen, Shared, write};
use super::standings::Standings;
use crate::coach::{Lesson, Practice};
use crate::engine::Level;
use crate::session::{Mark, Occupant, Origin, Place, Proposal, Seat, Task, Terms};
use crate::support::text::{Lang, say};
use crate::support::words;
use crate::terminal::names;

const WIDTH: u16 = 52;

#[derive(Clone, Copy, Default, PartialEq)]
enum Page {
    #[default]
    Main,
    TwoPlayers,
    Computer,
    Lessons,
    Puzzle,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Open(Page),
    Scores,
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

#[derive(Default)]
pub struct Menu {
    page: Page,
    chosen: usize,
    terms: Terms,
    level: Level,
    /// These are the first player's stars.
    stars: Vec<Lesson>,
    /// This name is being typed.
    draft: Option<String>,
    /// This says why the last name would not do.
    complaint: String,
}

impl Menu {
    fn items(&self) -> Vec<Item> {
        let (name, rest) = (
            Item::Name(Seat::Host),
            [Item::Variant, Item::Mark, Item::Layout, Item::Sound],
        );
        match self.page {
            Page::Main => {
                let pages = [
                    Page::TwoPlayers,
                    Page::Computer,
                    Page::Lessons,
                    Page::Puzzle,
                ];
                pages
                    .map(Item::Open)
                    .into_iter()
                    .chain([Item::Scores])
                    .collect()
            }
            Page::TwoPlayers => [&[Item::Start, name, Item::Name(Seat::Guest)][..], &rest].concat(),
            Page::Computer => [&[Item::Start, name, Item::Level][..], &rest].concat(),
            Page::Lessons => Lesson::ALL
                .iter()
                .copied()
                .map(Item::Lesson)
                .chain([Item::Practice, Item::Variant, name])
                .collect(),
            Page::Puzzle => vec![Item::Start, name],
        }
    }

    /// Returns each item's row, and then one for a note.
    fn rows(&self, area: Rect) -> Vec<Rect> {
        let count = self.items().len() as u16 + 1;
        let step = if area.height >= 2 * count { 2 } else { 1 };
        let list = area.centered(Constraint::Length(WIDTH), Constraint::Length(step * count));
        list.rows().step_by(step.into()).collect()
    }

    fn label(&self, shared: &Shared, item: Item) -> String {
        let lang = shared.lang;
        let (name, value) = match item {
            Item::Open(page) => return name_of(page, lang),
            Item::Scores => return say!(lang, "menu-scores"),
            Item::Start => return say!(lang, "menu-start"),
            Item::Practice => return say!(lang, "practice"),
            Item::Lesson(lesson) => {
                let star = if self.stars.contains(&lesson) {
                    '★'
                } else {
                    '·'
                };
                return format!("{star} {}", words::lesson(lang, lesson));
            }
            Item::Name(seat) => {
                let typed = self
                    .draft
                    .as_ref()
                    .filter(|_| self.items()[self.chosen] == item);
                let name = say!(lang, "menu-name", number = [1_u8, 2][seat]);
                (
                    name,
                    typed.map_or_else(|| shared.names[seat].clone(), |typed| format!("{typed}_")),
                )
            }
            Item::Variant => (
                say!(lang, "menu-game"),
                say!(lang, "variant-" + self.terms.variant),
            ),
            Item::Level => (say!(lang, "menu-level"), say!(lang, "level-" + self.level)),
            Item::Mark => (
                say!(lang, "menu-mark"),
                self.terms.mark.unwrap_or_default().letter().into(),
            ),
            Item::Layout => (
                say!(lang, "menu-numbers"),
                say!(lang, "layout-" + self.terms.layout),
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
        match item {
            Item::Variant => {
                self.terms.variant = step(VariantArray::VARIANTS, &self.terms.variant, by)
            }
            Item::Level => self.level = step(Level::VARIANTS, &self.level, by),
            Item::Mark => self.terms.mark = Some(self.terms.mark.unwrap_or_default().other()),
            Item::Layout => {
                self.terms.layout = step(VariantArray::VARIANTS, &self.terms.layout, by)
            }
            Item::Sound => shared.local.speaker.toggle(),
            Item::Name(seat) => {
                let mut known = shared
                    .local
                    .with_scores(|scores| scores.names())
                    .unwrap_or_default();
                known.retain(|name| name.to_lowercase() != self.rival(shared, seat).to_lowercase());
                if !known.is_empty() {
                    rename(shared, seat, step(&known, &shared.names[seat], by));
                }
            }
            Item::Open(_) | Item::Scores | Item::Start | Item::Lesson(_) | Item::Practice => {}
        }
    }

    fn press(&mut self, shared: &mut Shared, item: Item) -> Next {
        match item {
            Item::Open(page) => {
                self.page = page;
                self.go_on(shared);
                let to_do = Lesson::to_do(&self.stars).filter(|_| page == Page::Lessons);
                self.chosen = to_do.map_or(0, |lesson| lesson.number() - 1);
            }
            Item::Scores => return Next::Open(Box::new(Standings::read(shared))),
            Item::Start | Item::Lesson(_) | Item::Practice => {
                return Next::Play(self.proposal(shared, item).into());
            }
            Item::Name(_) => self.draft = Some(String::new()),
            _ => self.change(shared, item, 1),
        }
        Next::Stay
    }

    fn proposal(&self, Shared { local, names, .. }: &mut Shared, item: Item) -> Proposal {
        let host = local.player(&names[Seat::Host], Seat::Host);
        let task = match (item, self.page) {
            (Item::Lesson(lesson), _) => Some(Task::Lesson(lesson, 0)),
            (Item::Practice, _) => Some(Task::Practice(Practice::START)),
            (_, Page::Puzzle) => {
                let day = local.time.now().day();
                let attempt = local.with_scores(|scores| scores.attempt(host, day));
                Some(Task::Puzzle(day, attempt.unwrap_or_default()))
            }
            _ => None,
        };
        if let Some(task) = task {
            let (task, from) = local.set(task, self.terms.variant, None);
            return Proposal::exercise(task, Place::TERMINAL, host, &from, self.terms.layout);
        }
        let (origin, guest) = match self.page {
            Page::Computer => (Origin::Solo, Occupant::Computer(self.level)),
            _ => (
                Origin::Pairing,
                Occupant::Person(local.player(&names[Seat::Guest], Seat::Guest)),
            ),
        };
        let terms = Terms {
            mark: self.terms.mark.or(Some(Mark::X)),
            ..self.terms
        };
        Proposal::new(origin, Place::TERMINAL, host, guest, terms)
    }

    fn type_name(&mut self, shared: &mut Shared, seat: Seat, mut draft: String, input: Input) {
        match input {
            Input::Back => return,
            Input::Enter if draft.is_empty() => return,
            Input::Enter => match names::read(shared.lang, &draft, self.rival(shared, seat)) {
                Ok(name) => return rename(shared, seat, name),
                Err(complaint) => self.complaint = complaint,
            },
            Input::Letter(letter) if draft.chars().count() <= names::MAX_CHARS => {
                draft.push(letter)
            }
            Input::Erase => _ = draft.pop(),
            _ => {}
        }
        self.draft = Some(draft);
    }

    /// Returns the name that a seat cannot have. Someone who plays alone may be either player.
    fn rival<'a>(&self, shared: &'a Shared, seat: Seat) -> &'a str {
        if self.page == Page::TwoPlayers {
            &shared.names[seat.other()]
        } else {
            ""
        }
    }
}

/// Gives a seat a name. Taking the other seat's name swaps the two.
fn rename(shared: &mut Shared, seat: Seat, name: String) {
    if name.to_lowercase() == shared.names[seat.other()].to_lowercase() {
        shared.names.swap(0, 1);
    }
    shared.names[seat] = name;
}

impl Screen for Menu {
    fn title(&self, lang: Lang) -> String {
        name_of(self.page, lang)
    }

    fn keys(&self, lang: Lang) -> String {
        match self.page {
            _ if self.is_typing() => say!(lang, "keys-name"),
            Page::Main => say!(lang, "keys-menu"),
            _ => say!(lang, "keys-setup"),
        }
    }

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let (items, rows) = (self.items(), self.rows(area));
        for (index, (&item, &row)) in items.iter().zip(&rows).enumerate() {
            let label = self.label(shared, item);
            let line = if index == self.chosen {
                Line::from(format!("> {label}")).bold().reversed()
            } else {
                format!("  {label}").into()
            };
            line.render(row, buffer);
        }
        let note = match items[self.chosen] {
            Item::Variant => say!(shared.lang, "rules-" + self.terms.variant),
            _ => self.complaint.clone(),
        };
        let below = Rect {
            x: area.x,
            width: area.width,
            height: 2,
            ..rows[rows.len() - 1]
        };
        write(
            vec![Line::from(note).centered()],
            below.intersection(area),
            buffer,
        );
    }

    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next {
        let items = self.items();
        let item = items[self.chosen];
        self.complaint.clear();
        match (input, item, self.draft.take()) {
            (_, Item::Name(seat), Some(draft)) => self.type_name(shared, seat, draft, input),
            (Input::Up, ..) => self.chosen = (self.chosen + items.len() - 1) % items.len(),
            (Input::Down, ..) => self.chosen = (self.chosen + 1) % items.len(),
            (Input::Left, ..) => self.change(shared, item, -1),
            (Input::Right, ..) => self.change(shared, item, 1),
            (Input::Enter, ..) => return self.press(shared, item),
            (Input::Back, ..) => (self.page, self.chosen) = (Page::Main, 0),
            (Input::Click(at), ..) => {
                let rows = self.rows(area).into_iter().take(items.len());
                if let Some((index, _)) = rows.enumerate().find(|(_, row)| row.contains(at)) {
                    self.chosen = index;
                    return self.press(shared, items[index]);
                }
            }
            _ => {}
        }
        Next::Stay
    }

    /// Keeps the stars true to the name, and to what a lesson has just earned.
    fn go_on(&mut self, Shared { local, names, .. }: &mut Shared) -> bool {
        if self.page != Page::Lessons {
            return false;
        }
        let stars = local
            .with_scores(|scores| scores.stars(&names[Seat::Host]))
            .unwrap_or_default();
        std::mem::replace(&mut self.stars, stars) != self.stars
    }

    fn is_typing(&self) -> bool {
        self.draft.is_some()
    }
}

fn name_of(page: Page, lang: Lang) -> String {
    match page {
        Page::Main => say!(lang, "screen-title"),
        Page::TwoPlayers => say!(lang, "menu-two-players"),
        Page::Computer => say!(lang, "menu-computer"),
        Page::Lessons => say!(lang, "lessons"),
        Page::Puzzle => say!(lang, "menu-puzzle"),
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
