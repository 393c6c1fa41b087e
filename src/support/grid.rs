//! What each cell of a board shows. Discord and both terminal games only choose how that looks.

use strum::VariantArray;

use crate::coach::Remark;
use crate::game::{Cell, Cells, Game, Position};
use crate::session::{Mark, Play, Terms};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Mark(Mark, Form),
    /// A free cell, with the number that plays it.
    Number(u8),
    /// In Ultimate, a free cell that cannot be played now.
    Empty,
    /// In Ultimate, a free cell that can be played, while no small board is in focus.
    Open,
    /// The move that the coach points to.
    Better,
    /// A cell that the coach warns of.
    Danger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray)]
pub enum Form {
    Plain,
    Last,
    InLine,
    Fading,
    /// The mark fills a small board that has been won.
    Tile,
}

/// A position, and what is to be pointed out on it.
pub struct Grid<'a> {
    pub terms: &'a Terms,
    /// The play says which side has which mark.
    play: &'a Play,
    pub position: &'a Position,
    pub last: Option<Cell>,
    line: Cells,
    fading: Cells,
    pub playable: Cells,
    /// In Ultimate, this small board has its cells numbered.
    pub focus: Option<Cell>,
    pub better: Option<Cell>,
    pub dangers: Cells,
}

impl<'a> Grid<'a> {
    /// Shows a game as it was at any move, with nothing to play.
    pub fn at(terms: &'a Terms, play: &'a Play, game: &'a Game) -> Self {
        let position = game.position();
        Self {
            terms,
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

    /// Shows a game that waits for a move. In Ultimate the focus is on the only small board that
    /// can be played, or else on the one that the player has `picked`.
    pub fn to_play(terms: &'a Terms, play: &'a Play, picked: Option<Cell>) -> Self {
        let mut boards = play.position().playable_boards();
        Self {
            playable: play.position().legal(),
            focus: match boards.len() {
                1 => boards.next(),
                _ => picked.filter(|&board| boards.contains(board)),
            },
            ..Self::at(terms, play, &play.game)
        }
    }

    /// Marks the cells that a review's remark is about.
    pub fn point_out(&mut self, remark: Option<&Remark>) {
        self.better = remark.and_then(|remark| Some(remark.better?.cell));
        self.dangers = remark.map(|remark| remark.dangers).unwrap_or_default();
    }

    /// Returns the number that a free cell shows. In Ultimate, that is its number on its small board.
    pub fn number(&self, cell: Cell) -> u8 {
        if self.position.has_boards() {
            cell.number() % 10
        } else {
            self.terms.number(cell)
        }
    }

    pub fn mark_at(&self, cell: Cell) -> Option<Mark> {
        Some(self.play.mark_of_side(self.position.mark_at(cell)?))
    }

    pub fn winner_of_board(&self, board: Cell) -> Option<Mark> {
        Some(
            self.play
                .mark_of_side(self.position.winner_of_board(board)?),
        )
    }

    pub fn face(&self, cell: Cell) -> Face {
        if self.better == Some(cell) {
            return Face::Better;
        }
        if self.dangers.contains(cell) {
            return Face::Danger;
        }
        let mark = self.mark_at(cell);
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
            None => Face::Number(self.number(cell)),
        }
    }

    fn face_on_small_board(&self, board: Cell, cell: Cell, mark: Option<Mark>) -> Face {
        match (mark, self.winner_of_board(board)) {
            (_, Some(winner)) if self.line.contains(board) => Face::Mark(winner, Form::InLine),
            (Some(mark), _) if self.last == Some(cell) => Face::Mark(mark, Form::Last),
            (_, Some(winner)) => Face::Mark(winner, Form::Tile),
            (Some(mark), None) => Face::Mark(mark, Form::Plain),
            (None, None) if self.focus == Some(board) => Face::Number(self.number(cell)),
            (None, None) if self.focus.is_none() && self.playable.contains(cell) => Face::Open,
            (None, None) => Face::Empty,
        }
    }
}
