//! A board as large as its room allows. All that it tells by colour, it tells by shape too.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position as Point, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::screen::{GOOD, WARNING};
use crate::game::{Cell, Position};
use crate::session::Mark;
use crate::support::grid::{Face, Form, Grid};
use crate::terminal::colours;

/// This many columns are left for the words beside the board.
const PANEL: u16 = 28;
const TALLEST_CELL: u16 = 8;

/// These are the large X and O, in two heights.
const LARGE: [&str; 2] = [
    "█▄   ▄█\n ▀█▄█▀ \n ▄█▀█▄ \n█▀   ▀█",
    "▄█▀▀▀█▄\n█     █\n█     █\n▀█▄▄▄█▀",
];
const MEDIUM: [&str; 2] = ["▀▄ ▄▀\n  █  \n▄▀ ▀▄", "▄▀▀▀▄\n█   █\n▀▄▄▄▀"];

/// Where a board's cells are on the screen.
pub struct Places {
    whole: Rect,
    cells: Vec<(Cell, Rect)>,
    /// The words go here.
    pub panel: Rect,
}

impl Places {
    pub fn of(position: &Position, area: Rect) -> Self {
        let size = u16::from(position.size());
        // Ultimate has lines between its boards, and the others between their cells.
        let group = if position.has_boards() { 3 } else { 1 };
        let lines = size / group - 1;
        let height = ((area.height - lines) / size).min(TALLEST_CELL);
        let width = ((area.width - PANEL - 2 - lines) / size).min(2 * height + 1);
        let columns = [
            Constraint::Length(size * width + lines),
            Constraint::Fill(1),
        ];
        let [left, panel] = Layout::horizontal(columns)
            .spacing(2)
            .horizontal_margin(1)
            .areas(area);
        let whole = Rect {
            height: size * height + lines,
            ..left
        };
        let mut cells = Vec::new();
        for (row, in_row) in (0..).zip(position.rows()) {
            for (column, cell) in (0..).zip(in_row) {
                let (x, y) = (
                    whole.x + column * width + column / group,
                    whole.y + row * height + row / group,
                );
                cells.push((cell, Rect::new(x, y, width, height)));
            }
        }
        Self {
            whole,
            cells,
            panel,
        }
    }

    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        self.cells
            .iter()
            .find(|(_, place)| place.contains(point))
            .map(|&(cell, _)| cell)
    }
}

/// Draws a grid, with brackets around the cell at the cursor.
pub fn draw(mut grid: Grid, cursor: Option<Cell>, places: &Places, buffer: &mut Buffer) {
    // The last move has a star beside it here, and so needs no face of its own.
    let last = grid.last.take();
    for point in places.whole.positions() {
        let is_across = !places
            .cells
            .iter()
            .any(|(_, place)| (place.top()..place.bottom()).contains(&point.y));
        let is_down = !places
            .cells
            .iter()
            .any(|(_, place)| (place.left()..place.right()).contains(&point.x));
        let line = [[' ', '│'], ['─', '┼']][usize::from(is_across)][usize::from(is_down)];
        buffer[point].set_char(line);
    }
    for &(cell, place) in &places.cells {
        let (face, style) = face(&grid, cell, place);
        let rows = face.lines().count() as u16;
        let middle = Rect {
            y: place.y + (place.height - rows) / 2,
            height: rows,
            ..place
        };
        Text::from(face).centered().render(middle, buffer);
        buffer.set_style(place, style);
        if last == Some(cell) {
            buffer[place.as_position()]
                .set_char('*')
                .set_style(WARNING.bold());
        }
        if cursor == Some(cell) {
            let y = place.y + (place.height - 1) / 2;
            for (x, bracket) in [(place.left(), '['), (place.right() - 1, ']')] {
                buffer[(x, y)].set_char(bracket);
                buffer[(x, y)].set_style(Style::reset().bold().reversed());
            }
        }
    }
}

fn face(grid: &Grid, cell: Cell, place: Rect) -> (String, Style) {
    let number = grid.number(cell);
    let style = Style::new();
    match grid.face(cell) {
        Face::Danger => (format!("!{number}"), WARNING.bold().reversed()),
        Face::Better => (format!("+{number}"), GOOD.bold().reversed()),
        Face::Mark(mark, form) => {
            let style = style.fg(Color::Indexed(mark.pick(colours::MARKS)));
            match form {
                Form::Fading => (format!("({})", mark.letter().to_lowercase()), style),
                Form::InLine => (large(mark, place), style.bold().reversed()),
                Form::Tile => {
                    let row = mark.letter().repeat(place.width.into());
                    (vec![row; place.height.into()].join("\n"), style)
                }
                Form::Plain | Form::Last => (large(mark, place), style.bold()),
            }
        }
        Face::Empty => ("·".into(), style.dim()),
        _ if grid.playable.contains(cell) => (number.to_string(), GOOD),
        Face::Number(_) | Face::Open => (number.to_string(), style.dim()),
    }
}

fn large(mark: Mark, place: Rect) -> String {
    match (place.height, place.width) {
        (5.., 9..) => mark.pick(LARGE),
        (3.., 7..) => mark.pick(MEDIUM),
        _ => mark.letter(),
    }
    .into()
}
