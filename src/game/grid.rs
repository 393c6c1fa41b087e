//! Classic, misère, 4×4 and 5×5: marks that stay, on one square grid.

use std::cmp::Reverse;
use std::ops::BitOr;

use super::pairing::{self, bits};
use super::{Cell, Cells, Outcome, Rules, Side};

/// A grid of `SIZE` by `SIZE`, on which `RUN` in a row wins, or with `MISERE` loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grid<const SIZE: u8, const RUN: u8, const MISERE: bool = false> {
    marks: [u32; 2],
    plies: u8,
    outcome: Option<Outcome>,
}

/// With this value for `MISERE`, a line loses.
pub(super) const LINE_LOSES: bool = true;

/// The largest grid has this many lines.
const MAX_LINES: usize = 28;

/// Returns every run of `run` cells on the grid, as bitboards, and their number.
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

/// A square can be turned or mirrored in this many ways. The first leaves it as it is.
pub(crate) const SYMMETRIES: usize = 8;

/// Returns where a symmetry takes a cell, which is counted from 0 in reading order.
#[inline]
pub(crate) fn reflected(size: usize, symmetry: usize, index: usize) -> usize {
    let mirrored = |line, bit| {
        if symmetry & bit == 0 {
            line
        } else {
            size - 1 - line
        }
    };
    let (row, column) = (mirrored(index / size, 1), mirrored(index % size, 2));
    if symmetry & 4 == 0 {
        row * size + column
    } else {
        column * size + row
    }
}

impl<const SIZE: u8, const RUN: u8, const MISERE: bool> Grid<SIZE, RUN, MISERE> {
    const TABLE: ([u32; MAX_LINES], usize) = lines(SIZE, RUN);
    const LINES: &[u32] = Self::TABLE.0.split_at(Self::TABLE.1).0;

    fn free(&self) -> u32 {
        ((1 << (SIZE * SIZE)) - 1) & !(self.marks[0] | self.marks[1])
    }

    /// Returns the cells that `side` lacks, of each line that it can still make.
    fn gaps(&self, side: Side) -> impl Iterator<Item = u32> {
        let (own, others) = (self.marks[side as usize], self.marks[side.other() as usize]);
        let unblocked = Self::LINES.iter().filter(move |&line| line & others == 0);
        unblocked.map(move |line| line & !own)
    }

    /// Returns each cell on which `side` would make two threats, with the cells on which it can be
    /// stopped.
    fn forks(&self, side: Side) -> impl Iterator<Item = (u32, u32)> {
        let mut threats = [0; 32];
        let mut cells = 0;
        for gap in self.gaps(side).filter(|gap| gap.count_ones() == 2) {
            cells |= gap;
            bits(gap).for_each(|cell| threats[cell.trailing_zeros() as usize] |= gap ^ cell);
        }
        bits(cells).filter_map(move |cell| match threats[cell.trailing_zeros() as usize] {
            one if one.count_ones() < 2 => None,
            two if two.count_ones() == 2 => Some((cell, cell | two)),
            _ => Some((cell, cell)),
        })
    }

    /// Returns the moves that are worth trying. A threat must be blocked, and otherwise a fork wins.
    /// The opponent's forks must be stopped, or put off by a threat. A mark never hurts its maker, so a
    /// cell on no one's line is no better than another.
    fn sensible_moves(&self) -> Cells {
        let (me, you) = (self.turn(), self.turn().other());
        let blocks = self.threats(you);
        if !blocks.is_empty() {
            return blocks;
        }
        if let Some((fork, _)) = self.forks(me).next() {
            return Cells::from_bits(fork);
        }
        let on_a_line = self.gaps(me).chain(self.gaps(you)).fold(0, BitOr::bitor);
        let defences = self
            .forks(you)
            .fold(on_a_line, |all, (_, stops)| all & stops);
        let threatening = self.gaps(me).filter(|gap| gap.count_ones() == 2);
        match threatening.fold(defences, BitOr::bitor) {
            0 => self.moves().take(1).collect(),
            cells => Cells::from_bits(cells),
        }
    }

    fn completed(marks: u32) -> u32 {
        Self::LINES.iter().fold(0, |cells, &line| {
            cells | if line & !marks == 0 { line } else { 0 }
        })
    }
}

impl<const SIZE: u8, const RUN: u8, const MISERE: bool> Rules for Grid<SIZE, RUN, MISERE> {
    const SOLVED: bool = true;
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

    fn open_lines(&self, side: Side) -> Vec<Cells> {
        let is_open = |&&line: &&u32| !MISERE && line & self.marks[side.other() as usize] == 0;
        Self::LINES
            .iter()
            .filter(is_open)
            .map(|&line| Cells::from_bits(line))
            .collect()
    }

    fn plies_left(&self) -> u8 {
        SIZE * SIZE - self.plies
    }

    /// Besides needing a line within reach, this uses the Erdős–Selfridge theorem: weigh each unblocked line as
    /// 2^-(cells missing), and the opponent can block them all if they sum to under 1, or under ½ when `side` is to move.
    /// Failing that, it looks for a pairing.
    fn may_win(&self, side: Side, plies: u8) -> bool {
        let reach = self.moves_within(side, plies);
        let (mut lines, mut count, mut weight) = ([0; MAX_LINES], 0, 0_u32);
        for gap in self.gaps(side).filter(|gap| gap.count_ones() <= reach) {
            lines[count] = gap;
            count += 1;
            weight += 1 << RUN >> gap.count_ones();
        }
        let is_heavy = weight << u8::from(self.turn() == side) >= 1 << RUN;
        MISERE || (is_heavy && !pairing::exists(&mut lines[..count]))
    }

    /// The cells on the most lines come first.
    fn moves_to_try(&self) -> impl Iterator<Item = Cell> {
        let mut weights = [0_u32; 32];
        for gap in Side::BOTH.into_iter().flat_map(|side| self.gaps(side)) {
            for bit in bits(gap) {
                weights[bit.trailing_zeros() as usize + 1] += 1 << RUN >> gap.count_ones();
            }
        }
        let sensible = if MISERE {
            self.moves()
        } else {
            self.sensible_moves()
        };
        let mut cells: Vec<Cell> = sensible.collect();
        cells.sort_unstable_by_key(|cell| Reverse(weights[usize::from(cell.0)]));
        cells.into_iter()
    }

    fn canonical(self) -> Self {
        let turned = |marks: u32, symmetry| {
            let indices = bits(marks).map(|bit| bit.trailing_zeros() as usize);
            indices.fold(0, |all, index| {
                all | 1 << reflected(SIZE.into(), symmetry, index)
            })
        };
        let images =
            (1..SYMMETRIES).map(|symmetry| self.marks.map(|marks| turned(marks, symmetry)));
        Self {
            marks: images.fold(self.marks, Ord::min),
            ..self
        }
    }
}
