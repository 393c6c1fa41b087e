//! The learned evaluation of Ultimate: one hidden layer, in 16-bit integers that the compiler
//! vectorises. Each hidden unit is clamped to between 0 and 1, and squared. There is an output for
//! each board that the move may have to be on.

use super::inputs::{self, FIRST_TARGET_INPUT, INPUTS, TARGETS};
use crate::game::{Cell, Rules, Ultimate};

pub const HIDDEN: usize = 256;

/// The net has a row for each input, and then one for each output.
pub const ROWS: usize = INPUTS + TARGETS;

/// These numbers stand for 1, in an input's row and in an output's.
pub const INPUT_UNIT: i16 = 255;
pub const OUTPUT_UNIT: i16 = 64;

pub static TRAINED: Net = Net::from_bytes(include_bytes!("../../config/ultimate.net"));

type Row = [i16; HIDDEN];

#[repr(align(64))]
pub struct Net(pub [Row; ROWS]);

impl Net {
    /// Reads a net from its file, which has the rows in order, little-endian.
    const fn from_bytes(bytes: &[u8; 2 * HIDDEN * ROWS]) -> Self {
        let mut rows = [[0; HIDDEN]; ROWS];
        let mut index = 0;
        while index < HIDDEN * ROWS {
            rows[index / HIDDEN][index % HIDDEN] =
                bytes[2 * index] as i16 | (bytes[2 * index + 1] as i16) << 8;
            index += 1;
        }
        Self(rows)
    }

    /// Gives a function from a move to how good it is for its maker, between -1 and 1. It also takes
    /// the position after that move, and redoes only what has changed.
    pub fn judge_moves(&self, before: &Ultimate) -> impl Fn(Cell, &Ultimate) -> f32 {
        let next = before.turn().other();
        let mut shared = [0; HIDDEN];
        inputs::of_boards(before, next)
            .for_each(|input| self.apply(&mut shared, input, i16::wrapping_add));
        move |cell, after| {
            let board = usize::from(cell.number() / 10 - 1);
            let old = inputs::of_board(before, board, next);
            let new = inputs::of_board(after, board, next);
            let mut sums = shared;
            for input in inputs::numbers(board, new & !old) {
                self.apply(&mut sums, input, i16::wrapping_add);
            }
            for input in inputs::numbers(board, old & !new) {
                self.apply(&mut sums, input, i16::wrapping_sub);
            }
            -squash(self.output(&sums, inputs::target(after)))
        }
    }

    #[inline]
    fn apply(&self, sums: &mut Row, input: usize, operation: impl Fn(i16, i16) -> i16) {
        for (sum, &weight) in sums.iter_mut().zip(&self.0[input]) {
            *sum = operation(*sum, weight);
        }
    }

    /// Computes one output. Its weights are below 128, which keeps every product in range, and the
    /// total too as long as there are no more than 256 hidden units.
    #[inline]
    fn output(&self, sums: &Row, target: usize) -> f32 {
        let (last_input, weights) = (
            &self.0[FIRST_TARGET_INPUT + target],
            &self.0[INPUTS + target],
        );
        let mut total = 0;
        for unit in 0..HIDDEN {
            let level = sums[unit]
                .wrapping_add(last_input[unit])
                .clamp(0, INPUT_UNIT);
            total += i32::from(level * weights[unit]) * i32::from(level);
        }
        total as f32 / (f32::from(INPUT_UNIT).powi(2) * f32::from(OUTPUT_UNIT))
    }
}

/// Maps any number to one between -1 and 1.
pub fn squash(output: f32) -> f32 {
    output / (1.0 + output * output).sqrt()
}
