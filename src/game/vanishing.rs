//! Vanishing: each side keeps only its three newest marks.

use super::{Cell, Cells, Outcome, Rules, Side, three};

/// The game is a draw after this many moves in all.
const MAX_PLIES: u8 = 60;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Vanishing {
    /// Each side's marks are single bits, with the oldest first. A side with fewer than three has 0 for
    /// the rest.
    marks: [[u16; 3]; 2],
    plies: u8,
    outcome: Option<Outcome>,
}

impl Vanishing {
    fn bits(&self, side: Side) -> u16 {
        self.marks[side as usize].iter().sum()
    }

    fn free(&self) -> u16 {
        three::FULL & !(self.bits(Side::First) | self.bits(Side::Second))
    }

    /// Returns the cells that would make a line with the two marks that `side`'s next move leaves.
    fn completing(&self, side: Side) -> u16 {
        let [_, older, newer] = self.marks[side as usize];
        three::completing(older | newer)
    }
}

impl Rules for Vanishing {
    const SOLVED: bool = true;
    const SIZE: u8 = 3;

    fn turn(&self) -> Side {
        Side::after(self.plies.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn marks(&self, side: Side) -> Cells {
        Cells::from_bits(self.bits(side))
    }

    fn moves(&self) -> Cells {
        Cells::from_bits(self.free())
    }

    fn after(mut self, cell: Cell) -> Self {
        let (mover, bit) = (self.turn(), 1 << (cell.0 - 1));
        self.plies += 1;
        if self.completing(mover) & bit != 0 {
            self.outcome = Some(Outcome::Win(mover));
        } else if self.plies == MAX_PLIES {
            self.outcome = Some(Outcome::Draw);
        }
        let [_, older, newer] = self.marks[mover as usize];
        self.marks[mover as usize] = [older, newer, bit];
        self
    }

    fn fading(&self) -> Cells {
        Cells::from_bits(self.marks[0][0] | self.marks[1][0])
    }

    fn line(&self) -> Cells {
        Cells::from_bits(
            three::completed(self.bits(Side::First)) | three::completed(self.bits(Side::Second)),
        )
    }

    fn threats(&self, side: Side) -> Cells {
        // The waiting side can also use the cell that the mover's oldest mark is about to leave.
        let leaving = if side == self.turn() {
            0
        } else {
            self.marks[self.turn() as usize][0]
        };
        Cells::from_bits(self.completing(side) & (self.free() | leaving))
    }

    fn plies_left(&self) -> u8 {
        MAX_PLIES - self.plies
    }

    fn canonical(self) -> Self {
        Self {
            plies: self.plies % 2,
            ..self
        }
    }
}
