//! The engine's strength, judgement and speed: `cargo bench --bench engine`. Name `solving`, `chances`
//! or `match` after `--` to run that part alone. The match is against the `analyse` of the binary that
//! `TEST_LAST_PROGRAM` names.

use std::env;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};
use tictactoe::engine::analyse;
use tictactoe::game::{Cell, Outcome, Position, Side, Variant};

const MOVE: Duration = Duration::from_millis(25);
const OPENINGS: usize = 200;

/// A position, and the moves that led to it.
#[derive(Clone)]
struct Line(Position, String);

impl Line {
    /// It is none if the game ends by then.
    fn random(variant: Variant, plies: usize, rng: &mut SmallRng) -> Option<Self> {
        let mut line = Self(Position::new(variant), String::new());
        for _ in 0..plies {
            line.play(line.0.legal().choose(rng)?);
        }
        line.0.outcome().is_none().then_some(line)
    }

    fn play(&mut self, cell: Cell) {
        self.0 = self.0.play(cell).unwrap();
        self.1 += &format!("{cell} ");
    }

    fn score(&self, side: Side) -> Option<f64> {
        Some(match self.0.outcome()? {
            Outcome::Win(winner) => f64::from(winner == side),
            Outcome::Draw => 0.5,
        })
    }
}

fn solving(rng: &mut SmallRng) {
    println!("| Solving | Time |\n|---|---|");
    let time = |position: &Position| {
        let start = Instant::now();
        assert!(analyse(position, MOVE, 1).value.is_some());
        start.elapsed()
    };
    for variant in [
        Variant::Classic,
        Variant::Misere,
        Variant::Vanishing,
        Variant::FourByFour,
        Variant::FiveByFive,
    ] {
        println!(
            "| {variant}, empty | {:.1?} |",
            time(&Position::new(variant))
        );
    }
    let mut at_stage = |plies| {
        std::iter::repeat_with(|| Line::random(Variant::FiveByFive, plies, rng))
            .flatten()
            .next()
    };
    let mut times: Vec<_> = (0..1000)
        .map(|number| time(&at_stage(number % 25).unwrap().0))
        .collect();
    times.sort_unstable();
    println!(
        "| 5x5, 40 random positions at each stage | median {:.1?}, slowest {:.0?} |",
        times[500], times[999]
    );
}

/// The engine plays itself from random openings of up to a dozen moves, which the net has never seen.
fn chances(rng: &mut SmallRng) {
    let mut tenths = [(0.0, 0.0, 0); 10];
    for game in 0..2000 {
        let mut line = Line::random(Variant::Ultimate, 2 + game % 11, rng).unwrap();
        let mut said = Vec::new();
        while line.0.outcome().is_none() {
            let analysis = analyse(&line.0, MOVE / 5, rng.next_u64());
            said.extend(
                analysis
                    .chances()
                    .filter(|_| analysis.value.is_none())
                    .map(|chances| (line.0.turn(), chances)),
            );
            line.play(analysis.best.unwrap());
        }
        for (side, chances) in said {
            let (claimed, scored, count) = &mut tenths[(chances * 10.0) as usize];
            *claimed += chances;
            *scored += line.score(side).unwrap();
            *count += 1;
        }
    }
    println!("\n| Unproven positions | Mean `chances` | Mean score |\n|---|---|---|");
    for (claimed, scored, count) in tenths {
        println!(
            "| {count} | {:.3} | {:.3} |",
            claimed / f64::from(count),
            scored / f64::from(count)
        );
    }
}

/// Each opening is played twice, with the sides changed.
fn against(program: &str, rng: &mut SmallRng) {
    let options = format!(
        "analyse --variant ultimate --seed 1 --think-ms {}",
        MOVE.as_millis()
    );
    let mut rival = Command::new(program)
        .args(options.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut answers = BufReader::new(rival.stdout.take().unwrap()).lines();
    let mut ask = |line: &Line| {
        writeln!(rival.stdin.as_ref().unwrap(), "{}", line.1).unwrap();
        let answer: serde_json::Value = answers.next().unwrap().unwrap().parse().unwrap();
        line.0.legal().find(|cell| answer["best"] == cell.number())
    };
    let (mut results, mut spent) = ([0; 3], [Duration::ZERO; 2]);
    for _ in 0..OPENINGS {
        let opening = Line::random(Variant::Ultimate, 2, rng).unwrap();
        for side in [Side::First, Side::Second] {
            let mut line = opening.clone();
            while line.0.outcome().is_none() {
                let (start, is_ours) = (Instant::now(), line.0.turn() == side);
                let cell = if is_ours {
                    analyse(&line.0, MOVE, rng.next_u64()).best
                } else {
                    ask(&line)
                };
                spent[usize::from(is_ours)] += start.elapsed();
                line.play(cell.unwrap());
            }
            results[(2.0 * line.score(side).unwrap()) as usize] += 1;
        }
    }
    rival.wait().unwrap();
    let ([lost, drawn, won], [theirs, ours]) = (results, spent);
    let percent = f64::from(2 * won + drawn) * 25.0 / OPENINGS as f64;
    println!(
        "| {MOVE:?} | {percent:.1}%: {won} won, {drawn} drawn, {lost} lost | {ours:.0?}, {theirs:.0?} |"
    );
}

fn main() {
    let named: Vec<_> = env::args()
        .skip(1)
        .filter(|argument| !argument.starts_with('-'))
        .collect();
    let wants = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let dice = || SmallRng::seed_from_u64(2);
    if wants("solving") {
        solving(&mut dice());
    }
    if wants("chances") {
        // This seed gives other games than those that the curve of `chances` was fitted to.
        chances(&mut SmallRng::seed_from_u64(3));
    }
    if wants("match") {
        let program =
            env::var("TEST_LAST_PROGRAM").expect("TEST_LAST_PROGRAM names a binary to play");
        println!("\n| A move | Score | All thinking: ours, theirs |\n|---|---|---|");
        against(&program, &mut dice());
    }
}
