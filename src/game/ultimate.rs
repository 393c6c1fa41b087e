//! Ultimate: nine small boards, where each move chooses the opponent's board.

use super::grid::reflected;
use super::three::{self, FULL};
use super::{Cell, Cells, Outcome, Rules, Side};

/// A position of Ultimate. Its own methods count boards from 0, and give a board's cells as nine bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ultimate {
    /// These are each side's marks on each board.
    marks: [[u16; 9]; 2],
    /// Each side has won these boards.
    won: [u16; 2],
    /// These boards are neither won nor full.
    open: u16,
    /// The next move may be on these boards.
    allowed: u16,
    turn: Side,
    outcome: Option<Outcome>,
}

impl Default for Ultimate {
    fn default() -> Self {
        Self {
            marks: [[0; 9]; 2],
            won: [0; 2],
            open: FULL,
            allowed: FULL,
            turn: Side::First,
            outcome: None,
        }
    }
}

impl Ultimate {
    #[inline]
    fn free(&self, board: usize) -> u16 {
        FULL & !(self.marks[0][board] | self.marks[1][board])
    }

    /// Returns the cells that would win `board` for `side`.
    #[inline]
    pub fn taking(&self, side: Side, board: usize) -> u16 {
        three::completing(self.marks[side as usize][board]) & self.free(board)
    }

    /// Returns the open boards that would win the game for `side`.
    #[inline]
    fn deciding(&self, side: Side) -> u16 {
        three::completing(self.won[side as usize]) & self.open
    }

    fn gather(boards: u16, cells: impl Fn(usize) -> u16) -> Cells {
        Cells(three::indices(boards).fold(0, |all, board| {
            all | u128::from(cells(board)) << (10 * board + 11)
        }))
    }

    #[inline(always)]
    fn place(&mut self, board: usize, cell: usize) {
        let mover = self.turn;
        let takes = self.taking(mover, board) >> cell & 1;
        if (takes << board) & self.deciding(mover) != 0 {
            self.outcome = Some(Outcome::Win(mover));
        }
        self.marks[mover as usize][board] |= 1 << cell;
        self.won[mover as usize] |= takes << board;
        self.open &= !((takes | u16::from(self.free(board) == 0)) << board);
        self.allowed = if self.open >> cell & 1 == 1 {
            1 << cell
        } else {
            self.open
        };
        self.turn = mover.other();
        if self.open == 0 {
            self.outcome.get_or_insert(Outcome::Draw);
        }
    }

    pub fn marks_on(&self, side: Side, board: usize) -> u16 {
        self.marks[side as usize][board]
    }

    pub fn is_open(&self, board: usize) -> bool {
        self.open >> board & 1 == 1
    }

    pub fn has_won(&self, side: Side, board: usize) -> bool {
        self.won[side as usize] >> board & 1 == 1
    }

    /// Returns the one board that the next move must be on, unless there is a choice.
    pub fn forced_board(&self) -> Option<usize> {
        self.allowed
            .is_power_of_two()
            .then(|| self.allowed.trailing_zeros() as usize)
    }

    /// Returns the position under a symmetry, and the way from its cells back to this one's.
    pub fn reflected(self, symmetry: usize) -> (Self, impl Fn(Cell) -> Cell) {
        let source = move |index| reflected(3, symmetry, index);
        let turned =
            |set: u16| (0..9).fold(0, |all, index| all | (set >> source(index) & 1) << index);
        let position = Self {
            marks: self
                .marks
                .map(|marks| std::array::from_fn(|board| turned(marks[source(board)]))),
            won: self.won.map(turned),
            open: turned(self.open),
            allowed: turned(self.allowed),
            ..self
        };
        let digit = move |digit: u8| source(usize::from(digit - 1)) as u8 + 1;
        (position, move |cell| {
            Cell(10 * digit(cell.0 / 10) + digit(cell.0 % 10))
        })
    }

    /// Returns the cells that would win any small board for `side`.
    pub(super) fn board_threats(&self, side: Side) -> Cells {
        Self::gather(self.open, |board| self.taking(side, board))
    }

    /// Returns the boards that `side` has won, numbered like cells.
    pub(super) fn boards_won(&self, side: Side) -> Cells {
        Cells::from_bits(self.won[side as usize])
    }
}

impl Rules for Ultimate {
    const SOLVED: bool = false;
    const SIZE: u8 = 9;

    fn cell_at(row: u8, column: u8) -> Cell {
        Cell((row / 3 * 3 + column / 3 + 1) * 10 + row % 3 * 3 + column % 3 + 1)
    }

    fn turn(&self) -> Side {
        self.turn
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn marks(&self, side: Side) -> Cells {
        Self::gather(FULL, |board| self.marks[side as usize][board])
    }

    fn moves(&self) -> Cells {
        Self::gather(self.allowed, |board| self.free(board))
    }

    #[inline]
    fn after(mut self, cell: Cell) -> Self {
        self.place(usize::from(cell.0 / 10 - 1), usize::from(cell.0 % 10 - 1));
        self
    }

    fn line(&self) -> Cells {
        Cells::from_bits(three::completed(self.won[0]) | three::completed(self.won[1]))
    }

    fn is_dead(&self) -> bool {
        let can_be_made = |line: u16| self.won.iter().any(|won| line & !(won | self.open) == 0);
        !three::lines().any(can_be_made)
    }

    fn threats(&self, side: Side) -> Cells {
        Self::gather(self.deciding(side), |board| self.taking(side, board))
    }

    fn plies_left(&self) -> u8 {
        three::indices(self.open)
            .map(|board| self.free(board).count_ones() as u8)
            .sum()
    }

    fn may_win(&self, side: Side, plies: u8) -> bool {
        let mine = &self.marks[side as usize];
        let fewest_marks_to_take = |board: usize| match mine[board] {
            _ if self.taking(side, board) != 0 => 1,
            0 => 3,
            _ => 2,
        };
        three::lines()
            .map(|line| line & !self.won[side as usize])
            .any(|missing| {
                missing & !self.open == 0
                    && three::indices(missing)
                        .map(fewest_marks_to_take)
                        .sum::<u32>()
                        <= self.moves_within(side, plies)
            })
    }

    /// Plays at random on the small bitboards alone, as this is where the search spends its time. It
    /// takes a board when it can.
    fn playout(mut self, roll: &mut impl FnMut(u32) -> u32) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome {
                return outcome;
            }
            if three::indices(self.deciding(self.turn) & self.allowed)
                .any(|board| self.taking(self.turn, board) != 0)
            {
                return Outcome::Win(self.turn);
            }
            let board = three::pick(self.allowed, roll);
            let taking = self.taking(self.turn, board);
            self.place(
                board,
                three::pick(
                    if taking == 0 {
                        self.free(board)
                    } else {
                        taking
                    },
                    roll,
                ),
            );
        }
    }
}
