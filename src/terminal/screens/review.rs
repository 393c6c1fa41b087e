//! Stepping through a finished game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Sparkline, Widget};

use super::board::{Board, Places};
use super::input::Input;
use super::screen::{Next, Screen, Shared, write};
use crate::coach::{Review, Survey};
use crate::engine::Budget;
use crate::game::{Cells, Side};
use crate::session::{Play, Seat, Session};
use crate::support::text::{Lang, say};
use crate::terminal::render;

const CHART_ROWS: u16 = 5;

pub struct Looking {
    session: Session,
    play: Play,
    survey: Survey,
    review: Review,
    /// This many moves are shown.
    ply: usize,
}

impl Looking {
    /// Opens a game's review. Between two people, it begins with the loser's side.
    pub fn at(shared: &mut Shared, session: Session) -> Option<Self> {
        let play = session.play()?.clone();
        let survey = Survey::of(
            &play.game,
            &Budget::new(Budget::MOVE),
            &mut shared.local.rng,
        );
        let loser = session
            .ending()?
            .winner()
            .filter(|_| session.computer().is_none())
            .map(Seat::other);
        let review = survey.review(play.side(loser.unwrap_or(Seat::Host)));
        Some(Self {
            ply: review.main_ply().unwrap_or(0),
            session,
            play,
            survey,
            review,
        })
    }

    fn retry(&self) -> Option<Next> {
        let (player, ply) = (
            self.session.people().next()?,
            self.review.ply_to_retry(self.ply)?,
        );
        Some(Next::Play(self.session.retry(player, ply).ok()?.into()))
    }

    /// Draws the chances, with a column for each step through the game.
    fn draw_chart(&self, lang: Lang, area: Rect, buffer: &mut Buffer) {
        let (chances, columns) = (&self.review.chances, usize::from(area.width));
        let sampled = (0..columns)
            .map(|column| u64::from(chances[column * (chances.len() - 1) / (columns - 1)]));
        let block = Block::new()
            .borders(Borders::TOP)
            .title(say!(lang, "chart-chances"));
        Sparkline::default()
            .block(block)
            .data(sampled)
            .max(100)
            .cyan()
            .render(area, buffer);
    }
}

impl Screen for Looking {
    fn title(&self, lang: Lang) -> String {
        let you = self.play.mark_of_side(self.review.side).letter();
        format!(
            "{} · {}",
            say!(lang, "button-review"),
            say!(lang, "review-side", you = you)
        )
    }

    fn keys(&self, lang: Lang) -> String {
        say!(lang, "keys-review")
    }

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let Self {
            session,
            play,
            review,
            ply,
            ..
        } = self;
        let (lang, remark) = (shared.lang, review.remark_on(*ply));
        let (better, dangers) = remark
            .map(|remark| (remark.better, remark.dangers))
            .unwrap_or_default();
        let places = Places::of(play.position(), area);
        let (terms, game) = (&session.terms, &play.game.until(*ply));
        Board {
            terms,
            play,
            game,
            playable: Cells::default(),
            cursor: None,
            better,
            dangers,
        }
        .draw(&places, buffer);

        let teacher = render::teacher(lang, terms, play, review.side);
        let mover = play.mark_of_side(Side::after(ply + 1)).letter();
        let mut lines: Vec<Line> = vec![teacher.caption(*ply, mover).bold().into()];
        let said = remark
            .map(|remark| teacher.remark(review, remark))
            .unwrap_or_default();
        lines.extend(said.into_iter().flatten().map(|text| text.yellow().into()));
        lines.extend(
            teacher
                .praise(review)
                .into_iter()
                .map(|line| line.green().into()),
        );
        lines.extend(teacher.key_moves(review).map(|line| line.dim().into()));
        let chart_rows = if play.position().has_boards() {
            CHART_ROWS
        } else {
            0
        };
        let [words, chart] =
            Layout::vertical([Constraint::Fill(1), Constraint::Length(chart_rows)])
                .areas(places.panel);
        write(lines, words, buffer);
        self.draw_chart(lang, chart, buffer);
    }

    fn handle(&mut self, _: &mut Shared, input: Input, _: Rect) -> Next {
        match input {
            Input::Left => self.ply = self.ply.saturating_sub(1),
            Input::Right => self.ply = self.play.game.moves().len().min(self.ply + 1),
            Input::Enter => self.ply = self.review.next_key_ply(self.ply).unwrap_or(self.ply),
            Input::Letter('o') => {
                self.review = self.survey.review(self.review.side.other());
                self.ply = self.review.main_ply().unwrap_or(self.ply);
            }
            Input::Letter('t') => return self.retry().unwrap_or(Next::Stay),
            Input::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
