//! Classic, misère, 4×4 and 5×5: marks that stay, on one square grid.

use super::{Cell, Cells, Outcome, Rules, Side};

/// A grid of `SIZE` by `SIZE`, on which `RUN` in a row wins, or with `MISERE` loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid<const SIZE: u8, const RUN: u8, const MISERE: bool = false> {
    marks: [u32; 2],
    plies: u8,
    outcome: Option<Outcome>,
}

/// The value of a grid's `MISERE` with which a line loses.
pub(super) const LINE_LOSES: bool = true;

/// Room for the lines of the largest grid.
const MAX_LINES: usize = 28;

/// Every run of `run` cells on the grid, as bitboards, and their number.
pub(super) const fn lines(size: u8, run: u8) -> ([u32; MAX_LINES], usize) {
    let (size, run) = (size as i32, run as i32);
    let (mut lines, mut count) = ([0; MAX_LINES], 0);
    let mut candidate = 0;
    while candidate < size * size * 4 {
        let (row, column) = (candidate / 4 / size, candidate / 4 % size);
        let (down, across) = [(0, 1), (1, 0), (1, 1), (1, -1)][candidate as usize % 4];
        let (last_row, last_column) = (row + down * (run - 1), column + across * (run - 1));
        if last_row < size && last_column >= 0 && last_column < size {
            let mut step = 0;
            while step < run {
                lines[count] |= 1 << ((row + down * step) * size + column + across * step);
                step += 1;
            }
            count += 1;
        }
        candidate += 1;
    }
    (lines, count)
}

impl<const SIZE: u8, const RUN: u8, const MISERE: bool> Grid<SIZE, RUN, MISERE> {
    const TABLE: ([u32; MAX_LINES], usize) = lines(SIZE, RUN);
    const LINES: &[u32] = Self::TABLE.0.split_at(Self::TABLE.1).0;

    fn free(&self) -> u32 {
        ((1 << (SIZE * SIZE)) - 1) & !(self.marks[0] | self.marks[1])
    }

    fn completed(marks: u32) -> u32 {
        Self::LINES.iter().fold(0, |cells, &line| {
            cells | if line & !marks == 0 { line } else { 0 }
        })
    }
}

impl<const SIZE: u8, const RUN: u8, const MISERE: bool> Rules for Grid<SIZE, RUN, MISERE> {
    const SOLVED: bool = SIZE <= 4;
    const SIZE: u8 = SIZE;
    const SUITS_REACTIONS: bool = SIZE == 3;

    fn turn(&self) -> Side {
        Side::after(self.plies.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn marks(&self, side: Side) -> Cells {
        Cells::from_bits(self.marks[side as usize])
    }

    fn moves(&self) -> Cells {
        Cells::from_bits(self.free())
    }

    fn after(mut self, cell: Cell) -> Self {
        let mover = self.turn();
        self.marks[mover as usize] |= 1 << (cell.0 - 1);
        self.plies += 1;
        if Self::completed(self.marks[mover as usize]) != 0 {
            self.outcome = Some(Outcome::Win(if MISERE { mover.other() } else { mover }));
        } else if self.free() == 0 {
            self.outcome = Some(Outcome::Draw);
        }
        self
    }

    fn line(&self) -> Cells {
        Cells::from_bits(Self::completed(self.marks[0]) | Self::completed(self.marks[1]))
    }

    fn is_dead(&self) -> bool {
        let holds_both = |line| self.marks.iter().all(|marks| marks & line != 0);
        SIZE > 3 && Self::LINES.iter().all(holds_both)
    }

    fn threats(&self, side: Side) -> Cells {
        if MISERE {
            return Cells::default();
        }
        let missing = Self::LINES
            .iter()
            .map(|line| line & !self.marks[side as usize]);
        let last_gaps = missing.fold(0, |gaps, gap| {
            gaps | if gap & gap.wrapping_sub(1) == 0 {
                gap
            } else {
                0
            }
        });
        Cells::from_bits(last_gaps & self.free())
    }

    fn plies_left(&self) -> u8 {
        SIZE * SIZE - self.plies
    }

    /// Besides needing a line within reach, this uses the Erdős–Selfridge theorem: weigh each unblocked line as
    /// 2^-(cells missing), and the opponent can block them all if they sum to under 1, or under ½ when `side` is to move.
    fn may_win(&self, side: Side, plies: u8) -> bool {
        let reach = self.moves_within(side, plies);
        let weight: u32 = Self::LINES
            .iter()
            .filter(|&line| line & self.marks[side.other() as usize] == 0)
            .map(|line| (line & !self.marks[side as usize]).count_ones())
            .filter(|&missing| missing <= reach)
            .map(|missing| 1 << RUN >> missing)
            .sum();
        MISERE || weight << u8::from(self.turn() == side) >= 1 << RUN
    }
}
