//! Proving that a side can make no line: if each of its lines holds a pair of free cells, and no two
//! pairs overlap, the opponent answers either cell of a pair with the other.

/// A pairing that is not found this soon is left to the search.
const MAX_TRIES: u32 = 40;

/// Looks for a pairing. Each line is given as the bits of its free cells. False may only mean that none
/// was found in time.
pub(super) fn exists(lines: &mut [u32]) -> bool {
    let mut tries = MAX_TRIES;
    cover(lines, 0, &mut tries)
}

fn cover(lines: &mut [u32], used: u32, tries: &mut u32) -> bool {
    let cells = lines.iter().map(|line| line & !used);
    let Some(tightest) = cells.min_by_key(|cells| cells.count_ones()) else {
        return true;
    };
    for first in bits(tightest) {
        for second in bits(tightest & (first - 1)) {
            if *tries == 0 {
                return false;
            }
            *tries -= 1;
            let pair = first | second;
            let mut uncovered = 0;
            for index in 0..lines.len() {
                if lines[index] & pair != pair {
                    lines.swap(uncovered, index);
                    uncovered += 1;
                }
            }
            if cover(&mut lines[..uncovered], used | pair, tries) {
                return true;
            }
        }
    }
    false
}

/// Returns each bit that is set, on its own.
pub(super) fn bits(mut all: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = all & all.wrapping_neg();
        all &= all.checked_sub(1)?;
        Some(lowest)
    })
}
