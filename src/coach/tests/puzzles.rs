//! The puzzles that ship, and the tries at one.

use std::collections::HashSet;

use super::plain::*;
use crate::coach::puzzle::{FIRST_DAY, LIST};
use crate::coach::{Attempt, Day, Puzzle, Ruling, Step, streak};
use crate::engine::{Value, solve};
use crate::game::{Game, Outcome, Variant};

fn all() -> impl Iterator<Item = Puzzle> {
    (0..LIST.lines().count() as i32).map(|index| Puzzle::of(Day(FIRST_DAY.0 + index)))
}

fn prove_all(variant: Variant) {
    for Puzzle { game, solution } in all().filter(|puzzle| puzzle.game.variant() == variant) {
        let position = game.position();
        for cell in position.legal() {
            let found = solve(&after(position, cell));
            if cell == solution[0] {
                assert_eq!(
                    (found.value, found.plies),
                    (Some(Value::Loss), Some(solution.len() as u8 - 1)),
                    "{game}"
                );
            } else {
                assert!(
                    found.value != Some(Value::Loss) && !winning(position).contains(&cell),
                    "{cell} in {game}"
                );
            }
        }
        let end = game.with(solution.clone());
        assert_eq!(end.moves().len(), game.moves().len() + solution.len());
        assert_eq!(
            end.position().outcome(),
            Some(Outcome::Win(position.turn()))
        );
        if solution.len() == 3 {
            assert!(
                wins_in(position, solution[0], 2) && winning(position).is_empty(),
                "{game}"
            );
        }
    }
}

#[test]
fn each_vanishing_puzzle_has_one_winning_first_move_and_its_length() {
    prove_all(Variant::Vanishing);
}

#[test]
fn each_5x5_puzzle_has_one_winning_first_move_and_its_length() {
    prove_all(Variant::FiveByFive);
}

#[test]
fn each_ultimate_puzzle_has_one_winning_first_move_and_its_length() {
    prove_all(Variant::Ultimate);
}

#[test]
fn two_years_pass_without_a_repeat_and_the_weekday_sets_the_length() {
    assert_eq!("2026-12-28".parse(), Ok(FIRST_DAY));
    let mut positions = HashSet::new();
    for (index, puzzle) in all().enumerate() {
        assert_eq!(
            puzzle.moves_left(&puzzle.game),
            [2, 2, 3, 3, 4, 4, 5][index % 7]
        );
        assert_eq!(puzzle.game.variant(), Puzzle::VARIANTS[index % 3]);
        assert!(positions.insert(*puzzle.game.position()));
    }
    assert!(positions.len() > 731 && positions.len() % 21 == 0);
    for day in [Day(i32::MIN), Day(i32::MAX), FIRST_DAY.previous()] {
        assert!(Puzzle::of(day).solution.len() >= 3 && day.to_string().contains('-'));
    }
}

#[test]
fn every_move_along_a_solution_is_ruled_by_what_it_wins_and_how_soon() {
    let mut kinds = HashSet::new();
    for puzzle in all().take(42).filter(|puzzle| puzzle.solution.len() <= 5) {
        let mut game: Game = puzzle.game.clone();
        while game.position().outcome().is_none() {
            let (position, left, mut next) = (*game.position(), puzzle.moves_left(&game), None);
            for cell in position.legal() {
                let ruling = puzzle.rule(&game, cell);
                assert_eq!(ruling == Ruling::Solved, winning(&position).contains(&cell));
                assert_eq!(
                    matches!(ruling, Ruling::GoesOn(_)),
                    wins_in(&position, cell, left) && ruling != Ruling::Solved,
                    "{cell} in {game}"
                );
                if let Ruling::Solved | Ruling::GoesOn(_) = ruling {
                    next = Some(game.with([cell]).with(ruling.reply()));
                }
                kinds.insert(std::mem::discriminant(&ruling));
            }
            game = next.unwrap();
        }
    }
    assert_eq!(kinds.len(), 4);
}

#[test]
fn the_same_miss_twice_costs_one_try_and_the_third_miss_is_final() {
    let after = |steps: &[Step]| {
        steps
            .iter()
            .fold(Attempt::default(), |attempt, &step| attempt.after(step))
    };
    let solved = after(&[
        Step::Miss(1),
        Step::Miss(1),
        Step::Miss(2),
        Step::Solve,
        Step::Miss(3),
    ]);
    assert_eq!((solved.misses, solved.is_solved), (2, true));
    let failed = after(&[Step::Miss(1), Step::Miss(2), Step::Miss(3), Step::Solve]);
    assert!(failed.is_failed() && !failed.is_solved);
}

#[test]
fn a_streak_outlives_one_missed_day_but_not_two() {
    let on_day_20 = |solved: &[i32]| streak(Day(20), solved.iter().copied().map(Day));
    assert_eq!(on_day_20(&[20, 19, 17, 15, 12, 11]), 4);
    assert_eq!(on_day_20(&[18, 17]), 2);
    assert_eq!(on_day_20(&[17, 16]), 0);
}
