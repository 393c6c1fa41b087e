//! A position as a grid of emoji. Everything that it tells, it tells by shape as well as by colour.

use super::{Style, USUAL_MARKS, keycap};
use crate::game::{Cell, Cells, Position, Side};
use crate::session::Session;

const FREE: &str = "⬜";
/// In Ultimate, a cell that cannot be played now, and one on a board that may be chosen.
const RESTING: &str = "▫️";
const CHOOSABLE: &str = "🔲";
/// For X and for O.
const IN_LINE: [&str; 2] = ["❎", "🅾️"];
const FADING: [&str; 2] = ["✖️", "⚪"];
const WON_BOARD: [&str; 2] = ["🟥", "🔵"];
/// The line, where the marks are the server's choice.
const STAR: &str = "✨";
/// In a review, the move that would have held.
pub const BETTER: &str = "✅";

/// Not if the grid has another use for it.
pub fn is_fit_for_a_mark(emoji: &str) -> bool {
    let fixed = [FREE, RESTING, CHOOSABLE, STAR, BETTER]
        .into_iter()
        .chain(FADING)
        .chain(WON_BOARD);
    fixed.chain((1..=9).map(keycap)).all(|part| part != emoji)
}

pub struct Grid<'a> {
    style: &'a Style<'a>,
    session: &'a Session,
    position: &'a Position,
    line: Cells,
    fading: Cells,
    playable: Cells,
    /// In Ultimate, the board whose cells are numbered.
    pub focus: Option<Cell>,
    pub better: Option<Cell>,
}

impl<'a> Grid<'a> {
    /// The session's own position, on which `picked` may have been chosen among Ultimate's boards.
    pub fn of(style: &'a Style, session: &'a Session, picked: Option<u8>) -> Self {
        let mut grid = Self::at(style, session, session.position());
        if session.is_playing() {
            let mut boards = session.position().playable_boards();
            grid.playable = session.position().legal();
            grid.focus = if boards.len() == 1 {
                boards.next()
            } else {
                boards.find(|board| Some(board.number()) == picked)
            };
        }
        grid
    }

    /// A position of the session's game, with nothing to play.
    pub fn at(style: &'a Style, session: &'a Session, position: &'a Position) -> Self {
        let (line, fading) = (position.line(), position.fading());
        Self {
            style,
            session,
            position,
            line,
            fading,
            playable: Cells::default(),
            focus: None,
            better: None,
        }
    }

    pub fn text(&self) -> String {
        let rows = self.position.rows();
        let is_nested = self.position.board_of(rows[0][0]).is_some();
        let gap = |index: usize, gap| {
            if is_nested && matches!(index, 3 | 6) {
                gap
            } else {
                ""
            }
        };
        let row = |(index, row): (usize, &Vec<Cell>)| {
            let faces = row
                .iter()
                .enumerate()
                .flat_map(|(index, &cell)| [gap(index, "   "), self.face(cell)]);
            gap(index, "\n").to_owned() + &faces.collect::<String>()
        };
        rows.iter()
            .enumerate()
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn face(&self, cell: Cell) -> &'a str {
        let board = self.position.board_of(cell);
        let winner = Side::BOTH.into_iter().find(|&side| {
            board.is_some_and(|board| self.position.boards_won(side).contains(board))
        });
        match (self.position.mark_at(cell), winner) {
            _ if self.better == Some(cell) => BETTER,
            (_, Some(winner)) if board.is_some_and(|board| self.line.contains(board)) => {
                self.in_line(winner)
            }
            (Some(side), _) if board.is_none() && self.line.contains(cell) => self.in_line(side),
            (Some(side), _) if self.fading.contains(cell) => FADING[self.mark(side)],
            (Some(side), _) => &self.style.marks[self.mark(side)],
            (None, Some(winner)) => WON_BOARD[self.mark(winner)],
            (None, None) if self.position.size() == 3 => keycap(self.session.terms.number(cell)),
            (None, None) if board.is_none() => FREE,
            (None, None) if board == self.focus => keycap(cell.number() % 10),
            (None, None) if self.focus.is_none() && self.playable.contains(cell) => CHOOSABLE,
            (None, None) => RESTING,
        }
    }

    /// What stands for a board that `side` has won.
    pub fn won_board(&self, side: Side) -> &'static str {
        WON_BOARD[self.mark(side)]
    }

    fn in_line(&self, side: Side) -> &'static str {
        if self.style.marks == USUAL_MARKS {
            IN_LINE[self.mark(side)]
        } else {
            STAR
        }
    }

    fn mark(&self, side: Side) -> usize {
        self.session.mark(self.session.seat(side)) as usize
    }
}
