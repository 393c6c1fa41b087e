//! A position as a grid of emoji. Everything that it tells, it tells by shape as well as by colour.

use super::Style;
use super::faces::{Face, Form};
use crate::game::{Cell, Cells, Game, Position};
use crate::session::{Mark, Play};

pub struct Grid<'a> {
    style: &'a Style<'a>,
    play: &'a Play,
    position: &'a Position,
    last: Option<Cell>,
    line: Cells,
    fading: Cells,
    playable: Cells,
    /// In Ultimate, the small board whose cells are numbered.
    pub focus: Option<Cell>,
    /// The move that the coach points to, and the cells that it warns of.
    pub better: Option<Cell>,
    pub dangers: Cells,
}

impl<'a> Grid<'a> {
    /// The game's own position, in which one of Ultimate's small boards may have been `picked`.
    pub fn of_board(style: &'a Style, play: &'a Play, picked: Option<Cell>) -> Self {
        let position = play.position();
        let mut grid = Self::at(style, play, &play.game);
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

    /// The game as it was at any move, with nothing to play.
    pub fn at(style: &'a Style, play: &'a Play, game: &'a Game) -> Self {
        let position = game.position();
        Self {
            style,
            play,
            position,
            last: game.moves().last().copied(),
            line: position.line(),
            fading: position.fading(),
            playable: Cells::default(),
            focus: None,
            better: None,
            dangers: Cells::default(),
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
                text += self.emoji(cell);
            }
        }
        text
    }

    pub fn emoji(&self, cell: Cell) -> &'a str {
        self.style.palette.show(self.face(cell))
    }

    pub fn face(&self, cell: Cell) -> Face {
        if self.dangers.contains(cell) {
            return Face::Danger;
        }
        if self.better == Some(cell) {
            return Face::Better;
        }
        let mark = self
            .position
            .mark_at(cell)
            .map(|side| self.play.mark_of_side(side));
        if let Some(board) = self.position.board_of(cell) {
            return self.face_on_small_board(board, cell, mark);
        }
        let form = if self.line.contains(cell) {
            Form::InLine
        } else if self.fading.contains(cell) {
            Form::Fading
        } else if self.last == Some(cell) {
            Form::Last
        } else {
            Form::Plain
        };
        match mark {
            Some(mark) => Face::Mark(mark, form),
            None => Face::Number(self.style.session.terms.number(cell)),
        }
    }

    fn face_on_small_board(&self, board: Cell, cell: Cell, mark: Option<Mark>) -> Face {
        let winner = self.position.winner_of_board(board);
        match (mark, winner.map(|side| self.play.mark_of_side(side))) {
            (_, Some(winner)) if self.line.contains(board) => Face::Mark(winner, Form::InLine),
            (Some(mark), _) if self.last == Some(cell) => Face::Mark(mark, Form::Last),
            (_, Some(winner)) => Face::Mark(winner, Form::Tile),
            (Some(mark), None) => Face::Mark(mark, Form::Plain),
            (None, None) if self.focus == Some(board) => Face::Number(cell.number() % 10),
            (None, None) if self.focus.is_none() && self.playable.contains(cell) => Face::Open,
            (None, None) => Face::Empty,
        }
    }
}
