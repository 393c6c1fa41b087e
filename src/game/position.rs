//! A position of any variant, which checks each move.

use super::{AnyRules, Cell, Cells, Outcome, Rules, Side, Variant, with_rules};

/// Why a move cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The board has no such cell.
    #[error("there is no such cell")]
    NoSuchCell,
    /// The cell holds a mark.
    #[error("the cell is taken")]
    Taken,
    /// In Ultimate, the cell is on a board that cannot be played now.
    #[error("that board cannot be played now")]
    WrongBoard,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

/// The marks on a board, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position(pub(crate) AnyRules);

impl Position {
    /// Returns the empty board.
    pub fn new(variant: Variant) -> Self {
        Self(variant.start())
    }

    /// Returns the side to move.
    pub fn turn(&self) -> Side {
        with_rules!(&self.0, rules => rules.turn())
    }

    /// Returns the result, once the game is over.
    pub fn outcome(&self) -> Option<Outcome> {
        with_rules!(&self.0, rules => rules.outcome())
    }

    /// Returns the legal moves, of which there are none once the game is over.
    pub fn legal(&self) -> Cells {
        if self.outcome().is_some() {
            Cells::default()
        } else {
            with_rules!(&self.0, rules => rules.moves())
        }
    }

    /// Returns the side whose mark is on `cell`.
    pub fn mark_at(&self, cell: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| with_rules!(&self.0, rules => rules.marks(side)).contains(cell))
    }

    /// Returns the position after a move.
    ///
    /// # Errors
    /// If the move is not one of [`Self::legal`].
    pub fn play(mut self, cell: Cell) -> Result<Self, IllegalMove> {
        if self.legal().contains(cell) {
            with_rules!(&mut self.0, rules => *rules = rules.after(cell));
            Ok(self)
        } else if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.mark_at(cell).is_some() {
            Err(IllegalMove::Taken)
        } else if self.rows().concat().contains(&cell) {
            Err(IllegalMove::WrongBoard)
        } else {
            Err(IllegalMove::NoSuchCell)
        }
    }

    /// Returns the cells as they are laid out, with the top row first.
    pub(crate) fn rows(&self) -> Vec<Vec<Cell>> {
        fn rows<R: Rules>(_: &R) -> Vec<Vec<Cell>> {
            (0..R::SIZE)
                .map(|row| (0..R::SIZE).map(|column| R::cell_at(row, column)).collect())
                .collect()
        }
        with_rules!(&self.0, rules => rows(rules))
    }

    /// Returns the number of cells along one edge.
    pub(crate) fn size(&self) -> u8 {
        fn size<R: Rules>(_: &R) -> u8 {
            R::SIZE
        }
        with_rules!(&self.0, rules => size(rules))
    }

    pub(crate) fn is_three_by_three(&self) -> bool {
        self.size() == 3
    }

    /// Says whether the cells are grouped into small boards, as in Ultimate.
    pub(crate) fn has_boards(&self) -> bool {
        matches!(self.0, AnyRules::Ultimate(_))
    }

    /// Says whether a row of number reactions can play the game.
    pub(crate) fn suits_reactions(&self) -> bool {
        fn suits<R: Rules>(_: &R) -> bool {
            R::SUITS_REACTIONS
        }
        with_rules!(&self.0, rules => suits(rules))
    }

    /// Returns the cells on which `side` would win at once, if it could play there now.
    pub(crate) fn threats(&self, side: Side) -> Cells {
        match self.outcome() {
            None => with_rules!(&self.0, rules => rules.threats(side)),
            Some(_) => Cells::default(),
        }
    }

    /// Returns the cells of each line by which `side` can still win, on a grid whose marks stay.
    pub(crate) fn open_lines(&self, side: Side) -> Vec<Cells> {
        with_rules!(&self.0, rules => rules.open_lines(side))
    }

    /// Returns the cells that would win one of Ultimate's small boards for `side`, if it could play
    /// there now.
    pub(crate) fn board_threats(&self, side: Side) -> Cells {
        match &self.0 {
            AnyRules::Ultimate(rules) => rules.board_threats(side),
            _ => Cells::default(),
        }
    }

    /// Returns the legal moves after which something is true of the position.
    pub(crate) fn moves_that(&self, is_true: impl Fn(&Self) -> bool) -> Cells {
        self.legal()
            .filter(|&cell| self.play(cell).is_ok_and(|after| is_true(&after)))
            .collect()
    }

    /// Returns the line that ended the game, which in Ultimate is a line of small boards.
    pub(crate) fn line(&self) -> Cells {
        with_rules!(&self.0, rules => rules.line())
    }

    /// Says whether moves are left, though every line is blocked. A 3×3 game is always played out.
    pub(crate) fn is_dead(&self) -> bool {
        self.outcome().is_none() && with_rules!(&self.0, rules => rules.is_dead())
    }

    /// Returns the marks that are next to vanish.
    pub(crate) fn fading(&self) -> Cells {
        if self.outcome().is_some() {
            return Cells::default();
        }
        with_rules!(&self.0, rules => rules.fading())
    }

    /// Returns Ultimate's small boards that `side` has won, numbered like cells.
    pub(crate) fn boards_won(&self, side: Side) -> Cells {
        match &self.0 {
            AnyRules::Ultimate(rules) => rules.boards_won(side),
            _ => Cells::default(),
        }
    }

    /// Returns the side that has won one of Ultimate's small boards.
    pub(crate) fn winner_of_board(&self, board: Cell) -> Option<Side> {
        Side::BOTH
            .into_iter()
            .find(|&side| self.boards_won(side).contains(board))
    }

    /// Returns Ultimate's small board that holds `cell`, numbered like a cell.
    pub(crate) fn board_of(&self, cell: Cell) -> Option<Cell> {
        Cell::new(cell.0 / 10).filter(|_| self.has_boards())
    }

    /// Returns Ultimate's small boards that can be played now.
    pub(crate) fn playable_boards(&self) -> Cells {
        self.legal()
            .filter_map(|cell| self.board_of(cell))
            .collect()
    }
}
