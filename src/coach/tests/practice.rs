//! The puzzles that practice finds, and how their length follows the player.

use std::time::{Duration, Instant};

use super::plain::*;
use crate::coach::practice::is_fit;
use crate::coach::{Day, Practice, Puzzle, Ruling};
use crate::engine::Budget;
use crate::game::{Cell, Game, Variant};

fn at(length: u8) -> Practice {
    Practice {
        length,
        ..Practice::START
    }
}

/// Plays the answers to the end, and checks every ruling on the way where the win is near enough for
/// that.
fn solve_plainly(mut practice: Practice, mut game: Game) {
    loop {
        let (position, left) = (*game.position(), usize::from(practice.moves_left));
        let rule = |cell| Ruling::in_puzzle(&position, cell, left);
        for cell in position
            .legal()
            .filter(|_| left <= 2 || position.size() == 3)
        {
            let is_right = matches!(rule(cell), Ruling::Solved | Ruling::GoesOn(_));
            assert_eq!(is_right, wins_in(&position, cell, left), "{cell} in {game}");
        }
        let answer = practice.answer.unwrap();
        match rule(answer) {
            Ruling::GoesOn(reply) => {
                practice = practice.after(&game, answer, Ruling::GoesOn(reply), false);
                game = game.with([answer, reply]);
            }
            ruling => return assert_eq!((ruling, left), (Ruling::Solved, 1), "{game}"),
        }
    }
}

/// With `TEST_FULL_SIZE` it asks for 50 puzzles of each length, and with `--nocapture` it prints how long
/// they took.
#[test]
fn every_puzzle_is_won_in_its_stated_moves() {
    let mut rng = dice();
    for &variant in Variant::ALL {
        for length in 1..=Practice::longest(variant) {
            let (count, time) = match is_full_size(variant) {
                true => (50, Budget::MOVE),
                false => (1, Duration::from_millis(100)),
            };
            let (mut slowest, mut shorter, mut last) = (Duration::ZERO, 0, None);
            for _ in 0..count {
                let start = Instant::now();
                let (practice, game) =
                    at(length).next(variant, last.as_ref(), &Budget::new(time), &mut rng);
                slowest = slowest.max(start.elapsed());
                let position = *game.position();
                assert!(last.replace(position) != Some(position));
                let rule = |cell| Ruling::in_puzzle(&position, cell, practice.moves_left.into());
                assert!(
                    position
                        .legal()
                        .any(|cell| matches!(rule(cell), Ruling::Wrong(_)))
                );
                shorter += usize::from(practice.moves_left < length);
                solve_plainly(practice, game);
            }
            assert!(shorter == 0 || Puzzle::VARIANTS.contains(&variant));
            println!(
                "{variant}, win in {length}: slowest {slowest:.0?}, {shorter} of {count} shorter"
            );
        }
    }
}

#[test]
fn no_daily_puzzle_is_fit_for_practice() {
    for puzzle in (0..21).map(|day| Puzzle::of(Day(day))) {
        let (game, moves) = (&puzzle.game, puzzle.moves_left(&puzzle.game) as u8);
        let unlimited = || Budget::new(Duration::MAX);
        assert!(
            !is_fit(game.variant(), game.position(), moves, &unlimited),
            "{game}"
        );
    }
}

#[test]
fn puzzles_get_harder_after_three_solved_without_help_and_easier_after_two_missed() {
    let (game, cell) = (Game::new(Variant::Classic), Cell::new(1).unwrap());
    let lengths = |answers: &str| -> String {
        let step = |practice: &mut Practice, answer| {
            let ruling = match answer {
                'x' => Ruling::Wrong(None),
                's' => Ruling::Slower,
                _ => Ruling::Solved,
            };
            *practice = practice.after(&game, cell, ruling, answer == 'h');
            char::from_digit(practice.length.into(), 10)
        };
        answers.chars().scan(Practice::START, step).collect()
    };
    assert_eq!(lengths("xxvvhsvvxvvvvvxxxx"), "111111222233333221");
}
