//! Playing out a mistake's punishment, one key at a time.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::{self, Places};
use super::input::Input;
use super::screen::{Next, Screen, write};
use super::shared::Shared;
use crate::coach::Remark;
use crate::game::Side;
use crate::session::{Play, Session, Terms};
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};
use crate::terminal::render;

pub struct ShowMe {
    terms: Terms,
    play: Play,
    /// This side made the mistake.
    side: Side,
    remark: Remark,
    /// So many moves of the punishment are shown, of so many.
    step: usize,
    steps: usize,
}

/// Returns the line that names the key, if there is something to show.
pub fn offer(lang: Lang, remark: Option<&Remark>) -> Option<Line<'static>> {
    remark?.line_to_show()?;
    Some(say!(lang, "screen-show-me").bold().into())
}

impl ShowMe {
    /// Opens a mistake at this step, if there is something to show.
    pub fn open(session: &Session, side: Side, remark: &Remark, step: usize) -> Next {
        let (Some(play), Some(line)) = (session.play(), remark.line_to_show()) else {
            return Next::Stay;
        };
        Next::Open(Box::new(Self {
            terms: session.terms,
            play: play.clone(),
            side,
            remark: remark.clone(),
            step,
            steps: line.len(),
        }))
    }
}

impl Screen for ShowMe {
    fn title(&self, lang: Lang) -> String {
        say!(lang, "button-show-me")
    }

    fn keys(&self, lang: Lang) -> String {
        say!(lang, "keys-show-me")
    }

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let Self {
            terms,
            play,
            remark,
            ..
        } = self;
        let (so_far, places) = (
            remark.played_out(&play.game, self.step),
            Places::of(play.position(), area),
        );
        board::draw(Grid::at(terms, play, &so_far), None, &places, buffer);
        let teacher = render::teacher(shared.lang, terms, play, self.side);
        let [caption, said] = teacher.step(remark, self.step);
        let mut lines = vec![caption.bold().into(), said.into()];
        lines.extend(teacher.caution(remark).map(|line| line.dim().into()));
        write(lines, places.panel, buffer);
    }

    fn handle(&mut self, _: &mut Shared, input: Input, _: Rect) -> Next {
        let goes_on = matches!(input, Input::Enter | Input::Letter('m') | Input::Click(_));
        match input {
            Input::Back => return Next::Back,
            Input::Left => self.step = self.step.saturating_sub(1),
            _ if self.step < self.steps && (goes_on || input == Input::Right) => self.step += 1,
            _ if goes_on => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
