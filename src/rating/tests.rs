//! The `adaptive` level's ladder: its rules, and how well it suits its players.

use std::thread;
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::Climb;
use crate::coach::tests::plain::{after, is_full_size, winning};
use crate::engine::{Budget, Level, Rung};
use crate::game::{Cell, Position, Variant};
use crate::session::tests::{ADA, opened, proposal, resigns};
use crate::session::{Action, Occupant, Origin, Proposal, Seat, Session, Terms};

/// Begins Ada's next game against `adaptive`.
fn next_game(climb: Climb) -> Session {
    let mut terms = Terms {
        variant: climb.rung.variant(),
        ..Terms::default()
    };
    climb.set_up(&mut terms);
    opened(Proposal {
        guest: Occupant::Computer(Level::Adaptive),
        ..proposal(Origin::Solo, terms)
    })
}

/// Ends a classic game as `result` says: `w` is a win, `d` a draw and `l` a loss, and a capital is the
/// same with help.
fn ended(mut game: Session, result: char) -> Session {
    let is_first = game.play().unwrap().starter == Seat::Host;
    let moves: &[u8] = match result.to_ascii_lowercase() {
        'd' => &[5, 1, 9, 3, 2, 8, 4, 6, 7],
        result if (result == 'w') == is_first => &[1, 4, 2, 5, 3],
        _ => &[1, 4, 2, 5, 9, 6],
    };
    let (opening, rest) = moves.split_at(usize::from(!is_first));
    game = game.after(opening);
    if result.is_uppercase() {
        game = game.then(Action::TakeHint { by: ADA });
    }
    game.after(rest)
}

/// Returns the rung after each of some results.
fn rungs(results: &str) -> String {
    let step = |climb: &mut Climb, result| {
        *climb = climb.after(&ended(next_game(*climb), result))?;
        char::from_digit(climb.rung.number().into(), 10)
    };
    results
        .chars()
        .scan(Climb::new(Variant::Classic), step)
        .collect()
}

#[test]
fn a_win_climbs_two_rungs_until_the_first_loss_and_one_after_it() {
    assert_eq!(rungs("wwlwwwww"), "35456777");
    assert_eq!(rungs("llw"), "112");
}

#[test]
fn help_earns_nothing_and_spares_no_loss() {
    assert_eq!(rungs("wWL"), "332");
}

#[test]
fn three_unhelped_draws_in_a_row_count_as_a_win() {
    assert_eq!(rungs("dddddlddDddd"), "113332222223");
}

#[test]
fn starters_alternate_and_a_game_that_is_called_off_changes_nothing() {
    let start = Climb::new(Variant::Classic);
    let second = start.after(&ended(next_game(start), 'd')).unwrap();
    let third = second.after(&ended(next_game(second), 'l')).unwrap();
    let starters = [start, second, third].map(|climb| next_game(climb).play().unwrap().starter);
    assert_eq!(starters, [Seat::Host, Seat::Guest, Seat::Host]);
    assert_eq!(second.after(&next_game(second).then(resigns(ADA))), None);
}

#[test]
fn games_that_were_begun_at_once_on_one_rung_climb_only_once_and_drop_only_one() {
    let start = Climb::new(Variant::Classic);
    let won = ended(next_game(start), 'w');
    let climb = (0..5).fold(start, |climb, _| climb.after(&won).unwrap());
    assert_eq!(climb.rung.number(), 3);
    let lost = climb.after(&ended(next_game(start), 'l')).unwrap();
    assert_eq!(lost.rung.number(), 2);
}

/// Chooses a move for the host.
type Player<'a> = &'a dyn Fn(&Position, &mut SmallRng) -> Option<Cell>;

/// Plays a game to its end, and returns it with the host's score in a hundred.
fn play(mut game: Session, host: Player, think: Duration, rng: &mut SmallRng) -> (Session, f64) {
    while let Some(play) = game.play().filter(|_| game.is_playing()) {
        let cell = game.computers_choice(&Budget::new(think), rng);
        game = game.after(&[cell
            .or_else(|| host(play.position(), rng))
            .unwrap()
            .number()]);
    }
    let verdict = game.ending().unwrap().verdict(Seat::Host).unwrap();
    (game, 50.0 * f64::from(verdict.points()))
}

/// Returns the variants to measure. Only classic is quick enough to be measured always.
fn variants() -> impl Iterator<Item = Variant> {
    let all = Variant::ALL.iter().copied();
    all.filter(|&variant| variant == Variant::Classic || is_full_size(variant))
}

/// With `--nocapture`, it prints the scores for docs/performance.md.
#[test]
fn each_rung_scores_58_to_78_in_a_hundred_against_the_one_below() {
    let mut all = Vec::new();
    for variant in variants() {
        for number in 2..=Rung::new(variant, 1).top().number() {
            let [lower, upper] = [number - 1, number].map(|number| Rung::new(variant, number));
            let host =
                |it: &Position, rng: &mut _| upper.choose(it, &Budget::new(Budget::MOVE), rng);
            let half = |starter: Seat| {
                let mut rng = SmallRng::seed_from_u64(2 * u64::from(number) + starter as u64);
                let game = next_game(Climb {
                    rung: lower,
                    starter,
                    ..Climb::new(variant)
                });
                let scores = (0..200).map(|_| play(game.clone(), &host, Budget::MOVE, &mut rng).1);
                scores.sum::<f64>() / 400.0
            };
            let score = thread::scope(|scope| {
                let other = scope.spawn(|| half(Seat::Guest));
                half(Seat::Host) + other.join().unwrap()
            });
            println!("{variant}, rung {number}: {score:.1}");
            all.push(score);
        }
    }
    assert!(all.iter().all(|score| (58.0..=78.0).contains(score)));
}

/// With `--nocapture`, it prints the scores for docs/performance.md.
#[test]
fn learners_of_five_strengths_score_35_to_65_in_a_hundred_after_their_first_ten_games() {
    // In Ultimate this is less than a real game gives the highest rungs, which these learners seldom reach.
    const THINK: Duration = Duration::from_millis(100);
    let careless = |it: &Position, rng: &mut SmallRng| it.legal().choose(rng);
    let beginner = |it: &Position, rng: &mut _| winning(it).pop().or_else(|| careless(it, rng));
    let careful = |it: &Position, rng: &mut SmallRng| {
        let is_safe = |next: Position| next.line().is_empty() && winning(&next).is_empty();
        let safe = it
            .legal()
            .filter(|&cell| is_safe(after(it, cell)))
            .choose(rng);
        winning(it).pop().or(safe).or_else(|| careless(it, rng))
    };
    let level = |level: Level| {
        move |it: &Position, rng: &mut _| level.choose_within(it, &Budget::new(THINK / 50), rng)
    };
    let learners: [Player; 5] = [
        &careless,
        &beginner,
        &careful,
        &level(Level::Hard),
        &level(Level::Perfect),
    ];
    let mut all = Vec::new();
    for variant in variants() {
        let mut rng = SmallRng::seed_from_u64(1);
        let scores = learners.map(|learner| {
            let mut climb = Climb::new(variant);
            let mut next_score = || {
                let (game, score) = play(next_game(climb), learner, THINK, &mut rng);
                climb = climb.after(&game).unwrap();
                score
            };
            let scores: Vec<f64> = (0..110).map(|_| next_score()).collect();
            scores[10..].iter().sum::<f64>() / 100.0
        });
        println!("{variant}: {scores:.0?}");
        all.extend(scores);
    }
    assert!(all.iter().all(|score| (35.0..=65.0).contains(score)));
}
