//! What a screen is, and what all of them share.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::input::Input;
use crate::session::Proposal;
use crate::support::text::Lang;
use crate::terminal::local_play::LocalPlay;

pub struct Shared<'a> {
    pub lang: Lang<'a>,
    pub local: LocalPlay,
    pub names: [String; 2],
}

/// Where a screen leads.
pub enum Next {
    Stay,
    Back,
    Play(Box<Proposal>),
    Open(Box<dyn Screen>),
}

pub trait Screen {
    fn title(&self, lang: Lang) -> String;

    /// Returns the line that shows the keys.
    fn keys(&self, lang: Lang) -> String;

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer);

    /// Takes an input. `area` is where the screen was drawn.
    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next;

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
