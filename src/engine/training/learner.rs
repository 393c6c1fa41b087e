//! The net in plain floating point, and its descent by Adam.

use rand::RngExt;
use rand::rngs::SmallRng;

use super::games::Example;
use crate::engine::inputs::{
    self, BOARDS, CELL_INPUTS, FIRST_TARGET_INPUT, INPUTS, INPUTS_OF_A_BOARD,
};
use crate::engine::net::{HIDDEN, INPUT_UNIT, Net, OUTPUT_UNIT, ROWS, squash};
use crate::game::{Rules, SYMMETRIES, Ultimate, reflected};

/// No weight is larger than this, so that an output's weights stay below 128 as integers.
const LARGEST_WEIGHT: f32 = 1.98;

/// Adam keeps these shares of the gradient and of its square at each step.
const MEMORY: [f32; 2] = [0.9, 0.999];

type Rows = Vec<[f32; HIDDEN]>;

pub struct Learner {
    weights: Rows,
    gradient: Rows,
    momentum: Rows,
    variance: Rows,
    steps: i32,
}

/// One evaluation, with what it takes to go back through it.
struct Pass {
    inputs: Vec<usize>,
    levels: [f32; HIDDEN],
    output_row: usize,
    output: f32,
}

impl Learner {
    pub fn new(rng: &mut SmallRng) -> Self {
        let row = |_| std::array::from_fn(|_| rng.random_range(-0.06..0.06));
        Self::with((0..ROWS).map(row).collect())
    }

    fn with(weights: Rows) -> Self {
        let zeros = || vec![[0.0; HIDDEN]; ROWS];
        Self {
            weights,
            gradient: zeros(),
            momentum: zeros(),
            variance: zeros(),
            steps: 0,
        }
    }

    pub fn net(&self) -> Box<Net> {
        let row = |row: usize| self.weights[row].map(|weight| (weight * unit(row)).round() as i16);
        Box::new(Net(std::array::from_fn(row)))
    }

    pub fn loss(&self, examples: &[Example]) -> f32 {
        let error =
            |example: &Example| squash(self.pass(&example.position, 0).output) - example.worth;
        let total: f64 = examples
            .iter()
            .map(|example| f64::from(error(example).powi(2)))
            .sum();
        total as f32 / examples.len() as f32
    }

    /// Adds an example, turned any of the board's eight ways, to the gradient.
    pub fn study(&mut self, example: &Example, rng: &mut SmallRng) {
        let pass = self.pass(&example.position, rng.random_range(0..SYMMETRIES));
        let spread = 1.0 + pass.output * pass.output;
        let slope = (squash(pass.output) - example.worth) / (spread * spread.sqrt());
        let mut back = [0.0; HIDDEN];
        for (unit, &level) in pass.levels.iter().enumerate() {
            self.gradient[pass.output_row][unit] += slope * level * level;
            let unclamped = if level < 1.0 { level } else { 0.0 };
            back[unit] = 2.0 * slope * unclamped * self.weights[pass.output_row][unit];
        }
        for input in pass.inputs {
            add(&mut self.gradient[input], &back);
        }
    }

    /// Follows the gradient, and clears it.
    pub fn step(&mut self, rate: f32) {
        self.steps += 1;
        let [slow, slower] = MEMORY;
        let rate = rate * (1.0 - slower.powi(self.steps)).sqrt() / (1.0 - slow.powi(self.steps));
        let weights = self.weights.as_flattened_mut().iter_mut();
        let gradients = self.gradient.as_flattened_mut().iter_mut();
        let moments = self
            .momentum
            .as_flattened_mut()
            .iter_mut()
            .zip(self.variance.as_flattened_mut());
        for ((weight, gradient), (momentum, variance)) in weights.zip(gradients).zip(moments) {
            // The tiny terms keep unused weights' moments from becoming denormal, which is slow.
            *momentum = slow * *momentum + (1.0 - slow) * *gradient + 1e-20;
            *variance = slower * *variance + (1.0 - slower) * *gradient * *gradient + 1e-12;
            *weight = (*weight - rate * *momentum / variance.sqrt())
                .clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
            *gradient = 0.0;
        }
    }

    fn pass(&self, position: &Ultimate, symmetry: usize) -> Pass {
        let turned = |index| reflected(3, symmetry, index);
        let turned_input = |input: usize| {
            let (board, own) = (input / INPUTS_OF_A_BOARD, input % INPUTS_OF_A_BOARD);
            let own = if own < CELL_INPUTS {
                own / 9 * 9 + turned(own % 9)
            } else {
                own
            };
            turned(board) * INPUTS_OF_A_BOARD + own
        };
        let target = position.forced_board().map_or(BOARDS, turned);
        let mut inputs = Vec::with_capacity(128);
        inputs.extend(inputs::of_boards(position, position.turn()).map(turned_input));
        inputs.push(FIRST_TARGET_INPUT + target);

        let mut sums = [0.0; HIDDEN];
        for &input in &inputs {
            add(&mut sums, &self.weights[input]);
        }
        let levels = sums.map(|sum| sum.clamp(0.0, 1.0));
        let output_row = INPUTS + target;
        let terms = levels.iter().zip(&self.weights[output_row]);
        let output = terms.map(|(level, weight)| level * level * weight).sum();
        Pass {
            inputs,
            levels,
            output_row,
            output,
        }
    }
}

fn unit(row: usize) -> f32 {
    f32::from(if row < INPUTS {
        INPUT_UNIT
    } else {
        OUTPUT_UNIT
    })
}

fn add(sums: &mut [f32; HIDDEN], row: &[f32; HIDDEN]) {
    for (sum, term) in sums.iter_mut().zip(row) {
        *sum += term;
    }
}

#[test]
fn the_fast_evaluation_agrees_with_the_plain_one() {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    use crate::engine::net::TRAINED;

    let row = |row: usize| TRAINED.0[row].map(|weight| f32::from(weight) / unit(row));
    let plain = Learner::with((0..ROWS).map(row).collect());
    let mut rng = SmallRng::seed_from_u64(1);
    for _ in 0..10 {
        let mut position = Ultimate::default();
        while position.outcome().is_none() {
            let cell = position.moves().choose(&mut rng).unwrap();
            let after = position.after(cell);
            let fast = TRAINED.judge_moves(&position)(cell, &after);
            assert!(
                (fast + squash(plain.pass(&after, 0).output)).abs() < 1e-4,
                "{after:?}"
            );
            position = after;
        }
    }
}
