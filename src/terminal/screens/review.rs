//! Stepping through a finished game.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Sparkline, Widget};

use super::board::{self, Places};
use super::input::Input;
use super::screen::{GOOD, Next, Screen, WARNING, rows_for, write};
use super::shared::Shared;
use super::show_me::{self, ShowMe};
use crate::coach::{Review, Survey};
use crate::game::Side;
use crate::session::{Ending, Play, Seat, Session};
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};
use crate::terminal::render;

const CHART_ROWS: u16 = 4;

pub struct ReviewScreen {
    session: Session,
    play: Play,
    survey: Survey,
    side: Side,
    /// This many moves are shown.
    ply: usize,
}

impl ReviewScreen {
    /// Opens a game's review for one seat. Without one, a game between two people begins with the loser's.
    pub fn open(shared: &mut Shared, session: &Session, seat: Option<Seat>) -> Next {
        let Some(play) = session.play().cloned() else {
            return Next::Stay;
        };
        let winner = session.ending().and_then(Ending::winner);
        let loser = winner
            .filter(|_| session.computer().is_none())
            .map(Seat::other);
        let (survey, side) = (
            shared.local.survey(session, &play),
            play.side(seat.or(loser).unwrap_or(Seat::Host)),
        );
        Next::Open(Box::new(Self {
            ply: survey.review(side).main_ply().unwrap_or(0),
            session: session.clone(),
            play,
            survey,
            side,
        }))
    }

    fn review(&self) -> &Review {
        self.survey.review(self.side)
    }

    fn retry(&self) -> Option<Next> {
        let mut seats = Seat::BOTH.into_iter();
        let seat = seats.find(|&seat| self.play.side(seat) == self.side)?;
        let own = self.session.seats[seat].person();
        let (player, ply) = (
            own.or(self.session.people().next())?,
            self.review().ply_to_retry(self.ply)?,
        );
        Some(Next::Play(self.session.retry(player, ply).ok()?.into()))
    }

    /// Draws the chances, with a column for each step through the game.
    fn draw_chart(&self, lang: Lang, area: Rect, buffer: &mut Buffer) {
        let (chances, columns) = (&self.review().chances, usize::from(area.width));
        let sampled = (0..columns)
            .map(|column| u64::from(chances[column * (chances.len() - 1) / (columns - 1)]));
        let block = Block::new()
            .borders(Borders::TOP)
            .title(say!(lang, "chart-chances"));
        Sparkline::default()
            .block(block)
            .data(sampled)
            .max(100)
            .style(GOOD)
            .render(area, buffer);
    }
}

impl Screen for ReviewScreen {
    fn title(&self, lang: Lang) -> String {
        let you = self.play.mark_of_side(self.side).letter();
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
        let (lang, terms, play, ply) = (shared.lang, &self.session.terms, &self.play, self.ply);
        let (review, places) = (self.review(), Places::of(play.position(), area));
        let (so_far, remark) = (play.game.until(ply), review.remark_on(ply));
        let mut grid = Grid::at(terms, play, &so_far);
        grid.point_out(remark);
        board::draw(grid, None, &places, buffer);

        let teacher = render::teacher(lang, terms, play, self.side);
        let mover = play.mark_of_side(Side::after(ply + 1)).letter();
        let mut lines: Vec<Line> = vec![teacher.caption(ply, mover).bold().into()];
        if let Some(remark) = remark {
            lines.extend(show_me::offer(lang, Some(remark)));
            let said = teacher.remark(remark).into_iter();
            lines.extend(said.map(|(_, text)| Line::styled(text, WARNING)));
            lines.extend(teacher.certainty(remark).map(|line| line.dim().into()));
        }
        lines.extend(teacher.summary(review).map(Line::from));
        // A mistake's words can fill the panel. The chart and then the rest take what room is left.
        let has_room = |lines: &[Line], more: u16| {
            rows_for(lines, places.panel) + usize::from(more) <= places.panel.height.into()
        };
        let has_chart = play.position().has_boards() && has_room(&lines, CHART_ROWS);
        let chart_rows = if has_chart { CHART_ROWS } else { 0 };
        let praise = teacher.praise(review).map(|line| Span::styled(line, GOOD));
        for line in praise
            .into_iter()
            .chain(teacher.key_moves(review).map(|line| line.dim()))
        {
            lines.push(line.into());
            if !has_room(&lines, chart_rows) {
                lines.pop();
            }
        }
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
            Input::Enter => self.ply = self.review().next_key_ply(self.ply).unwrap_or(self.ply),
            Input::Letter('o') => {
                self.side = self.side.other();
                self.ply = self.review().main_ply().unwrap_or(self.ply);
            }
            Input::Letter('m') if let Some(remark) = self.review().remark_on(self.ply) => {
                return ShowMe::open(&self.session, self.side, remark, 1);
            }
            Input::Letter('t') => return self.retry().unwrap_or(Next::Stay),
            Input::Back => return Next::Back,
            _ => {}
        }
        Next::Stay
    }
}
