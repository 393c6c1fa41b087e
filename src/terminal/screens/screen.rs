//! What a screen is, and how it writes its words.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::input::Input;
use super::shared::Shared;
use crate::session::Proposal;
use crate::support::text::Lang;
use crate::terminal::colours;

/// Help and praise have this style.
pub const GOOD: Style = Style::new().fg(Color::Indexed(colours::GREEN));
/// Refusals and mistakes have this style.
pub const WARNING: Style = Style::new().fg(Color::Indexed(colours::AMBER));

/// Where a screen leads.
pub enum Next {
    Stay,
    Back,
    Play(Box<Proposal>),
    Open(Box<dyn Screen>),
    /// This screen closes, and the other opens.
    Replace(Box<dyn Screen>),
}

pub trait Screen {
    fn title(&self, lang: Lang) -> String;

    /// Returns the line that shows the keys.
    fn keys(&self, lang: Lang) -> String;

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer);

    /// Takes an input. `area` is where the screen was drawn.
    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next;

    /// Reads what the screen shows, when it comes to the top and after each input. Says whether that is
    /// still there.
    fn refresh(&mut self, _: &mut Shared) -> bool {
        true
    }

    /// Does what needs no key, once the screen has been drawn. Says whether there was anything.
    fn go_on(&mut self, _: &mut Shared) -> bool {
        false
    }

    /// Says whether letters are text, and so not commands.
    fn is_typing(&self) -> bool {
        false
    }
}

/// Returns about how many rows some paragraphs take once their words are wrapped.
pub fn rows_for(paragraphs: &[Line], area: Rect) -> usize {
    /// A wrapped row is seldom short of the edge by more than this, on average.
    const SLACK: u16 = 4;
    let width = usize::from(area.width.saturating_sub(SLACK).max(1));
    let rows = paragraphs.iter().map(|line| line.width().div_ceil(width));
    rows.sum()
}

/// Writes paragraphs, with an empty line between them if there is room for that.
pub fn write(paragraphs: Vec<Line>, area: Rect, buffer: &mut Buffer) {
    let is_roomy = rows_for(&paragraphs, area) + paragraphs.len() <= area.height.into();
    let spaced = paragraphs
        .into_iter()
        .flat_map(|line| [Some(line), is_roomy.then(Line::default)]);
    let lines: Vec<_> = spaced.flatten().collect();
    Paragraph::new(lines)
        .wrap(Wrap { trim: true })
        .render(area, buffer);
}
