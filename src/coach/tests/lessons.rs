//! What the lessons accept, and what they are good for.

use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;
use rand::{Rng, SeedableRng};

use super::plain::*;
use crate::coach::{Lesson, Ruling};
use crate::engine::{Level, Value};
use crate::game::{Cell, Cells, Game, Outcome, Position, Side, Variant};

#[test]
fn each_classic_lesson_accepts_exactly_the_right_moves_in_every_position_that_it_can_set() {
    let (games, mut minimax) = (every_game(Variant::Classic), Minimax::default());
    for &lesson in &Lesson::ALL[..6] {
        let can_be_set = |game: &&Game| {
            (game.moves().len() == 1) == (lesson == Lesson::FirstMove)
                && lesson.suits(game.position())
        };
        let positions: Vec<_> = games
            .iter()
            .filter(can_be_set)
            .map(Game::position)
            .collect();
        assert!(positions.len() >= 9, "{lesson:?}");
        for position in positions {
            for cell in position.legal() {
                let (next, worth) = (after(position, cell), minimax.worth(position, cell));
                let is_right = match lesson {
                    Lesson::Win | Lesson::WinFirst => {
                        next.outcome() == Some(Outcome::Win(position.turn()))
                    }
                    Lesson::Block => winning(&next).is_empty(),
                    Lesson::Fork => worth == Value::Win && is_trapped(&next),
                    _ => worth != Value::Loss,
                };
                let ruling = lesson.rule(position, cell);
                assert_eq!(
                    ruling == Ruling::Solved,
                    is_right,
                    "{lesson:?}: {cell} in {position:?}"
                );
                let Some(reply) = ruling.reply() else {
                    assert!(is_right);
                    continue;
                };
                assert!(
                    match lesson {
                        Lesson::Block => winning(&next).contains(&reply),
                        Lesson::Win | Lesson::WinFirst =>
                            winning(&next).contains(&reply) || winning(position) == [reply],
                        Lesson::Fork => minimax.worth(&next, reply) != Value::Loss,
                        Lesson::StopFork => forking(&next).contains(&reply),
                        _ => minimax.worth(&next, reply) == Value::Win,
                    },
                    "{lesson:?}: {cell} {reply} in {position:?}"
                );
            }
        }
    }
}

#[test]
fn each_lesson_of_ultimate_accepts_exactly_the_right_moves_and_punishes_the_others() {
    let mut rng = dice();
    let takes = |from: &Position, cell| {
        after(from, cell).boards_won(from.turn()) != from.boards_won(from.turn())
    };
    let can_take = |from: &Position| from.legal().any(|cell| takes(from, cell));
    let has_a_choice = |from: &Position| from.playable_boards().len() > 1;
    for &lesson in Lesson::ALL[6..].repeat(10).iter() {
        let position = *lesson.task(None, &mut rng).position();
        assert_eq!(has_a_choice(&position), lesson == Lesson::BigLine);
        for cell in position.legal() {
            let (next, ruling) = (after(&position, cell), lesson.rule(&position, cell));
            let is_right = match lesson {
                Lesson::SmallBoard => takes(&position, cell),
                Lesson::Sending => !can_take(&next),
                Lesson::ClosedBoard => !has_a_choice(&next),
                _ => winning(&position).contains(&cell),
            };
            let is_punished = ruling.reply().is_some_and(|reply| match lesson {
                Lesson::SmallBoard => !can_take(&after(&next, reply)),
                Lesson::Sending | Lesson::ClosedBoard => takes(&next, reply),
                _ => winning(&after(&next, reply)).is_empty(),
            });
            assert_eq!(
                (ruling == Ruling::Solved, is_punished),
                (is_right, !is_right),
                "{lesson:?}: {cell} in {position:?}"
            );
        }
    }
}

#[test]
fn a_lesson_never_sets_the_same_position_twice_running() {
    let mut rng = dice();
    let mut last = *Lesson::FirstMove.task(None, &mut rng).position();
    for _ in 0..50 {
        let next = *Lesson::FirstMove.task(Some(&last), &mut rng).position();
        assert_ne!(std::mem::replace(&mut last, next), next);
    }
}

/// Returns the move of someone who knows the first so many lessons' ideas, and otherwise plays at
/// random.
fn pupil(stars: usize, game: &Game, rng: &mut SmallRng) -> Option<Cell> {
    let position = game.position();
    let idea = |lesson: Lesson| {
        let applies = match lesson {
            Lesson::FirstMove => game.moves().len() == 1 && !position.has_boards(),
            Lesson::StopFork => !position.has_boards(),
            _ => true,
        };
        if applies && lesson.number() <= stars {
            lesson.right_moves(position)
        } else {
            Cells::default()
        }
    };
    let urgent = idea(Lesson::Win) | idea(Lesson::Block);
    let last = if position.has_boards() {
        Lesson::Sending
    } else {
        Lesson::StopFork
    };
    let ideas = [
        idea(Lesson::WinFirst),
        urgent,
        idea(Lesson::Fork),
        idea(Lesson::SmallBoard),
        idea(Lesson::FirstMove),
        idea(last),
        position.legal(),
    ];
    ideas.into_iter().find_map(|moves| moves.choose(rng))
}

/// Returns the pupil's wins, draws and losses in a hundred, starting half the games.
fn results(stars: usize, variant: Variant, level: Level, games: u64) -> [f64; 3] {
    let mut results = [0.0; 3];
    for seed in 0..games {
        let (side, mut game, mut rng) = (
            Side::after(seed as usize),
            Game::new(variant),
            SmallRng::seed_from_u64(seed),
        );
        let computer = |position: &Position, seed| level.choose(position, Duration::MAX, seed);
        while game.position().outcome().is_none() {
            let is_pupils = game.position().turn() == side;
            game = game.with(if is_pupils {
                pupil(stars, &game, &mut rng)
            } else {
                computer(game.position(), rng.next_u64())
            });
        }
        results[2 - Value::of(game.position().outcome().unwrap(), side) as usize] +=
            100.0 / games as f64;
    }
    results
}

/// With `--nocapture`, it prints the table in docs/learning.md.
#[test]
fn a_pupil_scores_better_after_each_star() {
    let score = |[won, drawn, _]: [f64; 3]| won + drawn / 2.0;
    let rows: Vec<_> = (0..=6)
        .map(|stars| {
            let all = [Level::Easy, Level::Medium, Level::Hard]
                .map(|level| results(stars, Variant::Classic, level, 600));
            let [easy, medium, hard] = all.map(score);
            println!(
                "| {stars} | {easy:.0} | {medium:.0} | {hard:.0} | {:.0} |",
                all[2][2]
            );
            (easy + medium + hard, all[2][2])
        })
        .collect();
    assert!(rows.is_sorted_by(|one, next| one.0 < next.0), "{rows:?}");
    assert!(rows[6].1 < rows[0].1 / 5.0, "{rows:?}");

    let course = [6, 7, 8].map(|stars| score(results(stars, Variant::Ultimate, Level::Easy, 200)));
    println!("Ultimate against easy, after 6, 7 and 8 stars: {course:.0?}");
    assert!(course.is_sorted_by(|one, next| one < next));
}
