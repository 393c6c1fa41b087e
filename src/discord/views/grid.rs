//! A position as a grid of emoji. Everything that it tells, it tells by shape as well as by colour.

use super::markup::keycap;
use super::{Style, faces};
use crate::game::{Cell, Cells, Position};
use crate::session::{Mark, Play};

pub struct Grid<'a> {
    style: &'a Style<'a>,
    play: &'a Play,
    position: &'a Position,
    line: Cells,
    fading: Cells,
    playable: Cells,
    /// In Ultimate, the small board whose cells are numbered.
    pub focus: Option<Cell>,
    /// In a review, the move that would have held.
    pub better: Option<Cell>,
}

impl<'a> Grid<'a> {
    /// The game's own position, in which one of Ultimate's small boards may have been `picked`.
    pub fn of_board(style: &'a Style, play: &'a Play, picked: Option<Cell>) -> Self {
        let position = play.position();
        let mut grid = Self::at(style, play, position);
        if style.session.is_playing() {
            let mut boards = position.playable_boards();
            grid.playable = position.legal();
            grid.focus = match boards.len() {
                1 => boards.next(),
                _ => picked.filter(|&board| boards.contains(board)),
            };
        }
        grid
    }

    /// Any position of the game, with nothing to play.
    pub fn at(style: &'a Style, play: &'a Play, position: &'a Position) -> Self {
        Self {
            style,
            play,
            position,
            line: position.line(),
            fading: position.fading(),
            playable: Cells::default(),
            focus: None,
            better: None,
        }
    }

    pub fn text(&self) -> String {
        let begins_a_board = |index| self.position.has_boards() && matches!(index, 3 | 6);
        let mut text = String::new();
        for (row, cells) in self.position.rows().into_iter().enumerate() {
            if row > 0 {
                text += if begins_a_board(row) { "\n\n" } else { "\n" };
            }
            for (column, cell) in cells.into_iter().enumerate() {
                if begins_a_board(column) {
                    text += "   ";
                }
                text += self.face(cell);
            }
        }
        text
    }

    pub fn face(&self, cell: Cell) -> &'a str {
        if self.better == Some(cell) {
            return faces::BETTER;
        }
        let mark = self
            .position
            .mark_at(cell)
            .map(|side| self.play.mark_of_side(side));
        if let Some(board) = self.position.board_of(cell) {
            return self.face_on_small_board(board, cell, mark);
        }
        match mark {
            Some(mark) if self.line.contains(cell) => self.in_line(mark),
            Some(mark) if self.fading.contains(cell) => mark.pick(faces::FADING),
            Some(mark) => self.style.mark(mark),
            None if self.position.is_three_by_three() => {
                keycap(self.style.session.terms.number(cell))
            }
            None => faces::FREE,
        }
    }

    fn face_on_small_board(&self, board: Cell, cell: Cell, mark: Option<Mark>) -> &'a str {
        let winner = self.position.winner_of_board(board);
        match (mark, winner.map(|side| self.play.mark_of_side(side))) {
            (_, Some(winner)) if self.line.contains(board) => self.in_line(winner),
            (Some(mark), _) => self.style.mark(mark),
            (None, Some(winner)) => winner.pick(faces::WON_BOARD),
            (None, None) if self.focus == Some(board) => keycap(cell.number() % 10),
            (None, None) if self.focus.is_none() && self.playable.contains(cell) => faces::PICKABLE,
            (None, None) => faces::RESTING,
        }
    }

    fn in_line(&self, mark: Mark) -> &'static str {
        if self.style.has_usual_marks() {
            mark.pick(faces::IN_LINE)
        } else {
            faces::STAR
        }
    }
}
