//! Look-ups on 3×3 bitboards, for the variants that are built from them.

use super::grid;

/// All nine cells.
pub(super) const FULL: u16 = 0x1ff;

const TABLE: ([u32; 28], usize) = grid::lines(3, 3);
const LINES: &[u32] = TABLE.0.split_at(TABLE.1).0;

pub(super) fn lines() -> impl Iterator<Item = u16> {
    LINES.iter().map(|&line| line as u16)
}

/// Returns the cells of the lines that `marks` has completed.
pub(super) fn completed(marks: u16) -> u16 {
    lines()
        .filter(|line| line & !marks == 0)
        .fold(0, |cells, line| cells | line)
}

/// Returns the cells, free or not, that would complete a line of `marks`.
#[inline]
pub(super) fn completing(marks: u16) -> u16 {
    static COMPLETING: [u16; 512] = {
        let (mut table, mut entry) = ([0; 512], 0);
        while entry < 512 * LINES.len() {
            let (marks, line) = (entry % 512, LINES[entry / 512] as u16);
            let missing = line & !(marks as u16);
            if missing.is_power_of_two() {
                table[marks] |= missing;
            }
            entry += 1;
        }
        table
    };
    COMPLETING[usize::from(marks & FULL)]
}

/// Returns the index of a random one of `cells`, which must not be empty.
#[inline]
pub(super) fn pick(cells: u16, roll: &mut impl FnMut(u32) -> u32) -> usize {
    /// Each set has its size in the low four bits, and then its indices in four bits each.
    static MEMBERS: [u64; 512] = {
        let (mut table, mut entry) = ([0; 512], 0);
        while entry < 512 * 9 {
            let (cells, index) = (entry / 9, entry % 9);
            if cells >> index & 1 == 1 {
                table[cells] += 1;
                table[cells] |= (index as u64) << (4 * (table[cells] & 15));
            }
            entry += 1;
        }
        table
    };
    let members = MEMBERS[usize::from(cells & FULL)];
    (members >> (4 + 4 * roll(members as u32 & 15)) & 15) as usize
}

/// Returns the indices of `cells`, from 0.
#[inline]
pub(super) fn indices(mut cells: u16) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = cells.trailing_zeros() as usize;
        cells &= cells.checked_sub(1)?;
        Some(lowest)
    })
}
