//! The scores, as `tictactoe scores` lists them, and then each player's stars, rungs and streak.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Paragraph, Widget};

use super::input::Input;
use super::screen::{Next, Screen, Shared};
use crate::support::text::{Lang, say};

pub struct Standings {
    lines: Vec<String>,
    first_shown: usize,
}

impl Standings {
    pub fn read(Shared { lang, local, .. }: &mut Shared) -> Self {
        let mut lines = local
            .with_scores(|scores| scores.standings(*lang))
            .unwrap_or_default();
        lines.extend(lines.is_empty().then(|| say!(*lang, "screen-no-scores")));
        let today = local.time.now().day();
        let progress = local.with_scores(|scores| scores.everyones_progress(*lang, today));
        lines.extend(progress.unwrap_or_default());
        Self {
            lines,
            first_shown: 0,
        }
    }
}

impl Screen for Standings {
    fn title(&self, lang: Lang) -> String {
        say!(lang, "menu-scores")
    }

    fn keys(&self, lang: Lang) -> String {
        say!(lang, "keys-back")
    }

    fn draw(&self, _: &Shared, area: Rect, buffer: &mut Buffer) {
        Paragraph::new(self.lines[self.first_shown..].join("\n"))
            .render(area.inner(Margin::new(2, 1)), buffer);
    }

    fn handle(&mut self, _: &mut Shared, input: Input, _: Rect) -> Next {
        match input {
            Input::Up => self.first_shown = self.first_shown.saturating_sub(1),
            Input::Down => self.first_shown = (self.first_shown + 1).min(self.lines.len() - 1),
            Input::Back | Input::Enter => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
