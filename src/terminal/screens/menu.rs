//! A screen that is a list to choose from, by the arrows and Enter or by a click.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::input::Input;
use super::screen::{Next, Screen, rows_for, write};
use super::shared::Shared;
use crate::support::text::{Key, Lang, key};

/// A list is at least this wide, so that it stands still while its values change.
const WIDTH: usize = 52;

/// An arrow passes over fewer rows than this, so that none goes by unseen in the smallest window.
const LONGEST_STEP: usize = 8;

pub trait Menu: Sized + 'static {
    type Item: Clone;

    /// Whether letters are text, which belongs to the first row.
    const TAKES_TEXT: bool = false;

    /// Reads what the menu shows, which is done anew after each key. Without a page, the menu closes.
    fn page(&self, shared: &mut Shared) -> Option<Page<Self::Item>>;

    fn press(&mut self, shared: &mut Shared, item: Self::Item) -> Next;

    /// Takes a key that does not move through the list, while this item is chosen.
    fn edit(&mut self, _: &mut Shared, _: Self::Item, _: Input) {}

    fn screen(self) -> Box<dyn Screen> {
        Box::new(MenuScreen {
            menu: self,
            page: Page::new(String::new()),
            chosen: None,
        })
    }
}

pub struct Page<Item> {
    title: String,
    pub keys: Key,
    /// These paragraphs stand above the rows.
    pub above: Vec<String>,
    /// A row without an item is only there to be read.
    pub rows: Vec<(String, Option<Item>)>,
    pub below: String,
    /// This row is chosen when the menu opens.
    pub first_chosen: usize,
}

impl<Item> Page<Item> {
    pub fn new(title: String) -> Self {
        Self {
            title,
            keys: key!("keys-list"),
            above: Vec::new(),
            rows: Vec::new(),
            below: String::new(),
            first_chosen: 0,
        }
    }

    pub fn offer(&mut self, label: String, item: Item) {
        self.rows.push((label, Some(item)));
    }

    pub fn tell(&mut self, lines: impl IntoIterator<Item = String>) {
        self.rows.extend(lines.into_iter().map(|line| (line, None)));
    }
}

struct MenuScreen<M: Menu> {
    menu: M,
    page: Page<M::Item>,
    /// No row is chosen until the page has been read.
    chosen: Option<usize>,
}

/// Where a page's parts are on the screen.
struct Places {
    above: Rect,
    /// Each row that is in view has its index here.
    rows: Vec<(usize, Rect)>,
    below: Rect,
}

impl<M: Menu> MenuScreen<M> {
    fn chosen(&self) -> usize {
        self.chosen.unwrap_or_default()
    }

    fn item(&self) -> Option<M::Item> {
        self.page.rows.get(self.chosen())?.1.clone()
    }

    fn above(&self) -> Vec<Line<'_>> {
        let paragraphs = self.page.above.iter();
        paragraphs.map(|it| Line::from(&**it).centered()).collect()
    }

    /// Centres the page. A list that is too long scrolls, with the chosen row in its middle.
    fn places(&self, area: Rect) -> Places {
        let (area, rows) = (area.inner(Margin::new(1, 0)), &self.page.rows);
        let above = rows_for(&self.above(), area) + self.page.above.len();
        let below = if self.page.below.is_empty() { 0 } else { 2 };
        let room = usize::from(area.height).saturating_sub(above + below);
        let widths = rows.iter().map(|(text, _)| 2 + Line::from(&**text).width());
        let widest = widths.fold(WIDTH, usize::max);
        // The rows stand apart if there is room for that, or if one has to be wrapped.
        let is_airy = room >= 2 * rows.len() && rows.iter().all(|(_, item)| item.is_some());
        let wrapped = widest.div_ceil(area.width.into());
        let step = wrapped.max(1 + usize::from(is_airy));
        let shown = rows.len().min(room / step);
        let heights = [above, step * shown, below].map(|rows| Constraint::Length(rows as u16));
        let [above, list, below] = Layout::vertical(heights).flex(Flex::Center).areas(area);

        let width = widest.min(area.width.into());
        let list = list.centered_horizontally(Constraint::Length(width as u16));
        let first = (self.chosen().saturating_sub(shown / 2)).min(rows.len() - shown);
        let height = wrapped as u16;
        let tops = list.rows().step_by(step);
        let rows = (first..)
            .zip(tops.map(|top| Rect { height, ..top }))
            .collect();
        Places { above, rows, below }
    }

    /// Goes up or down to the next row that has an item. If none is near it goes row by row, so that
    /// the others can be read, and at the end it goes round.
    fn step(&mut self, is_down: bool) {
        let (rows, chosen) = (&self.page.rows, self.chosen());
        let has_item = |&index: &usize| rows[index].1.is_some();
        let next = if is_down {
            let found = (chosen + 1..rows.len()).take(LONGEST_STEP).find(has_item);
            found.unwrap_or(chosen + 1)
        } else {
            let found = (0..chosen).rev().take(LONGEST_STEP).find(has_item);
            found.unwrap_or((chosen + rows.len()).saturating_sub(1))
        };
        self.chosen = next.checked_rem(rows.len());
    }

    fn press(&mut self, shared: &mut Shared) -> Next {
        let item = self.item();
        item.map_or(Next::Stay, |item| self.menu.press(shared, item))
    }
}

impl<M: Menu> Screen for MenuScreen<M> {
    fn title(&self, _: Lang) -> String {
        self.page.title.clone()
    }

    fn keys(&self, lang: Lang) -> String {
        lang.say(self.page.keys)
    }

    fn refresh(&mut self, shared: &mut Shared) -> bool {
        let Some(page) = self.menu.page(shared) else {
            return false;
        };
        let chosen = self.chosen.unwrap_or(page.first_chosen);
        self.chosen = Some(chosen.min(page.rows.len().saturating_sub(1)));
        self.page = page;
        true
    }

    fn draw(&self, _: &Shared, area: Rect, buffer: &mut Buffer) {
        let places = self.places(area);
        write(self.above(), places.above, buffer);
        let (rows, shown) = (&self.page.rows, places.rows.len());
        let is_only_text = shown == rows.len() && rows.iter().all(|(_, item)| item.is_none());
        for (nth, (index, place)) in (1..).zip(places.rows) {
            let (text, item) = &rows[index];
            let is_chosen = index == self.chosen() && !is_only_text;
            let sign = match nth {
                _ if is_chosen => '>',
                1 if index > 0 => '↑',
                _ if nth == shown && index + 1 < rows.len() => '↓',
                _ => ' ',
            };
            let mut row = Paragraph::new(format!("{sign} {text}")).wrap(Wrap { trim: false });
            if is_chosen && item.is_some() {
                row = row.bold().reversed();
            }
            row.render(place, buffer);
        }
        let below = Line::from(&*self.page.below).centered();
        write(vec![below], places.below, buffer);
    }

    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next {
        match input {
            Input::Up | Input::Down => self.step(input == Input::Down),
            Input::Back => return Next::Back,
            Input::Enter => return self.press(shared),
            Input::Click(point) => {
                let mut rows = self.places(area).rows.into_iter();
                if let Some((index, _)) = rows.find(|(_, place)| place.contains(point)) {
                    self.chosen = Some(index);
                    return self.press(shared);
                }
            }
            _ => {
                if M::TAKES_TEXT {
                    self.chosen = Some(0);
                }
                if let Some(item) = self.item() {
                    self.menu.edit(shared, item, input);
                }
            }
        }
        Next::Stay
    }

    fn is_typing(&self) -> bool {
        M::TAKES_TEXT
    }
}
