//! Hints and reviews.

use rand::seq::IteratorRandom;

use super::plain::*;
use crate::coach::{Better, Point, Reason, Review, Survey, hint};
use crate::engine::{Value, analyse_within, solve};
use crate::game::{Cell, Game, Outcome, Position, Side, Variant};

/// What a move is worth to its maker.
type Worth<'a> = &'a mut dyn FnMut(&Position, Cell) -> Value;

fn by_prover(position: &Position, cell: Cell) -> Value {
    let next = after(position, cell);
    let decided = next
        .outcome()
        .map(|outcome| Value::of(outcome, next.turn()));
    decided.or_else(|| solve(&next).value).unwrap().opposite()
}

fn check_reason(position: &Position, cell: Cell, reason: Reason, worth: Worth) {
    let (me, next) = (position.turn(), after(position, cell));
    let others = || position.legal().filter(|&other| other != cell);
    let afters = || others().map(|other| after(position, other));
    let can_capture = |from: &Position| {
        from.legal()
            .any(|reply| after(from, reply).boards_won(from.turn()) != from.boards_won(from.turn()))
    };
    let lines_through = |cell: Cell| {
        LINES
            .into_iter()
            .filter(move |line| line.contains(&cell.number()))
    };
    let marks = |line: [u8; 3], side| {
        line.iter()
            .filter(|&&one| position.mark_at(Cell::new(one).unwrap()) == Some(side))
            .count()
    };
    let open_lines = |cell| {
        lines_through(cell)
            .filter(|&line| marks(line, me.other()) == 0)
            .count()
    };
    let is_true = match reason {
        Reason::Wins => winning(position).contains(&cell),

        Reason::Blocks => afters().any(|other| winning(&other).contains(&cell)),
        Reason::OnlyMove => others().count() == 0,
        Reason::TwoThreats => is_trapped(&next) && ways_to_win(&next).len() > 1,
        Reason::LeadsToWin => worth(position, cell) == Value::Win,
        Reason::TakesBoard => next.boards_won(me) != position.boards_won(me),
        Reason::SavesBoard => {
            let has = |digit| {
                digit == cell.number() % 10
                    || position.mark_at(Cell::new(cell.number() / 10 * 10 + digit).unwrap())
                        == Some(me.other())
            };
            LINES.into_iter().any(|line| line.into_iter().all(has))
        }
        Reason::StopsFork => {
            forking(&next).is_empty() && afters().any(|other| !forking(&other).is_empty())
        }
        Reason::Threatens => {
            winning(&next).is_empty() && (!ways_to_win(&next).is_empty() || next.legal().len() == 1)
        }
        Reason::AvoidsLine => {
            next.line().is_empty() && afters().any(|other| !other.line().is_empty())
        }
        Reason::MostLines | Reason::SpoilsLine if position.size() > 3 => true,
        Reason::MostLines => {
            open_lines(cell) > 0 && others().all(|other| open_lines(other) <= open_lines(cell))
        }
        Reason::SpoilsLine => {
            lines_through(cell).any(|line| marks(line, me) == 0 && marks(line, me.other()) > 0)
        }
        Reason::SendsWell => !can_capture(&next),
        Reason::OnlySafe => {
            worth(position, cell) == Value::Draw
                && others().all(|other| worth(position, other) == Value::Loss)
        }
        Reason::Safe => worth(position, cell) == Value::Draw,
        Reason::HoldsOut => worth(position, cell) == Value::Loss,
        Reason::Promising => position.has_boards(),
    };
    assert!(is_true, "{reason:?} is not true of {cell} in {position:?}");
}

fn check_hint(position: &Position, worth: Worth) -> Reason {
    let given = hint(
        position,
        &analyse_within(position, &budget(), &mut dice()),
        &mut dice(),
    )
    .unwrap();
    check_reason(position, given.cell, given.reason, worth);
    assert_eq!(given.reason == Reason::Wins, !winning(position).is_empty());
    if !position.has_boards() {
        let best = position
            .legal()
            .map(|cell| worth(position, cell))
            .max()
            .unwrap();
        assert_eq!(
            (worth(position, given.cell), given.is_lost),
            (best, best == Value::Loss)
        );
    }
    given.reason
}

/// Checks all that is said, and that nothing plain is left unsaid, of the moves from `first` on.
fn check_review(game: &Game, review: &Review, first: usize, worth: Worth) {
    let positions = game.positions();
    for ply in (first..positions.len()).filter(|ply| Side::after(ply - 1) == review.side) {
        let (before, next, played) = (&positions[ply - 1], &positions[ply], game.moves()[ply - 1]);
        let missed_win = !winning(before).is_empty() && !winning(before).contains(&played);
        let is_safe = |cell| winning(&after(before, cell)).is_empty();
        let missed_block = !is_safe(played) && before.legal().any(is_safe);
        let Some(remark) = review.remark_on(ply) else {
            assert!(!missed_win && !missed_block, "move {ply} of {game}");
            assert!(
                before.has_boards()
                    || before
                        .legal()
                        .all(|cell| worth(before, cell) <= worth(before, played))
            );
            continue;
        };
        let Better {
            cell: better,
            value,
            reason,
        } = remark.better.unwrap();
        if let Some(reason) = reason {
            check_reason(before, better, reason, worth);
        }
        let dangers = Vec::from_iter(remark.dangers);
        let mut is_worse = || worth(before, played) < worth(before, better);
        let is_true = match remark.point {
            Point::MissedWin => winning(before).contains(&better),
            Point::MissedBlock => dangers == winning(next) && dangers.contains(&better),
            Point::GaveAway | Point::LostSooner if !is_safe(played) => {
                dangers == winning(next) && is_safe(better)
            }
            Point::MadeLine => !next.line().is_empty() && after(before, better).line().is_empty(),
            Point::LostSooner => solve(&after(before, better)).plies > solve(next).plies,
            Point::MissedFork => forking(before).contains(&better) && is_worse(),
            Point::GaveAway => is_worse(),
            Point::Doubtful | Point::GaveChoice => before.has_boards(),
            Point::Forked | Point::Beaten | Point::Cornered => false,
        };
        assert!(
            is_true && missed_win == (remark.point == Point::MissedWin),
            "{remark:?} in {game}"
        );
        assert!(
            value.is_none_or(|value| value == worth(before, better)),
            "{remark:?} in {game}"
        );
    }
    for remark in review
        .remarks
        .iter()
        .filter(|remark| remark.better.is_none())
    {
        let position = &positions[remark.ply];
        assert!(
            match remark.point {
                Point::Forked => is_trapped(position) || !winning(position).is_empty(),
                Point::Beaten => is_trapped(position),
                _ => position
                    .legal()
                    .all(|cell| !after(position, cell).line().is_empty()),
            },
            "{remark:?} in {game}"
        );
    }
    if game.position().outcome() == Some(Outcome::Win(review.side.other())) {
        assert!(
            review
                .remarks
                .iter()
                .any(|remark| remark.ply + 2 >= game.moves().len()),
            "{game}"
        );
    }
    if let Some((ply, reason)) = review.praise.filter(|&(ply, _)| ply >= first) {
        check_reason(&positions[ply - 1], game.moves()[ply - 1], reason, worth);
    }
}

fn review_of(moves: &str, side: Side) -> Review {
    let game = Game::parse(Variant::Classic, moves).unwrap();
    Survey::of(&game, 0, &budget(), &mut dice())
        .review(side)
        .clone()
}

#[test]
fn every_hint_in_classic_and_misere_is_a_best_move_with_a_true_reason_and_few_are_vague() {
    for variant in [Variant::Classic, Variant::Misere] {
        let mut minimax = Minimax::default();
        let check = |game: &Game| {
            check_hint(game.position(), &mut |position, cell| {
                minimax.worth(position, cell)
            })
        };
        let reasons: Vec<_> = every_game(variant).iter().map(check).collect();
        let vague = reasons
            .iter()
            .filter(|&&reason| reason == Reason::Safe)
            .count();
        assert!(vague * 20 < reasons.len(), "{vague} of {}", reasons.len());
    }
}

#[test]
fn every_move_in_every_classic_position_is_reviewed_truly() {
    let mut minimax = Minimax::default();
    for before in every_game(Variant::Classic) {
        for game in before.position().legal().map(|cell| before.with([cell])) {
            let survey = Survey::of(&game, 0, &budget(), &mut dice());
            for side in Side::BOTH {
                check_review(
                    &game,
                    survey.review(side),
                    game.moves().len(),
                    &mut |position, cell| minimax.worth(position, cell),
                );
            }
        }
    }
}

/// These variants are too large for a plain minimax, so the prover, which is tested against one, says
/// what a move is worth.
#[test]
fn random_games_of_the_other_variants_get_true_hints_and_reviews() {
    let mut rng = dice();
    let samples = [
        (Variant::Misere, 40),
        (Variant::Vanishing, 4),
        (Variant::FourByFour, 20),
        (Variant::FiveByFive, 1),
        (Variant::Ultimate, 6),
    ];
    for (variant, games) in samples {
        for _ in 0..games {
            let mut game = Game::new(variant);
            while let Some(cell) = game.position().legal().choose(&mut rng) {
                game = game.with([cell]);
            }
            let first = game.moves().len().saturating_sub(6).max(1);
            for position in &game.positions()[first..game.moves().len()] {
                check_hint(position, &mut by_prover);
            }
            let survey = Survey::of(&game, 0, &budget(), &mut rng);
            for side in Side::BOTH {
                check_review(&game, survey.review(side), first, &mut by_prover);
            }
        }
    }
}

#[test]
fn a_missed_win_is_called_a_win_and_a_winner_hears_only_of_their_own_moves() {
    let review = review_of("3 4 8 9 2 5 6 1", Side::First);
    let main = review.remark_on(review.main_ply().unwrap()).unwrap();
    assert_eq!(
        (main.ply, main.point, main.better.map(|it| it.cell)),
        (7, Point::MissedWin, Cell::new(1))
    );
    let winners = review_of("5 2 1 9 7 3 4", Side::First);
    assert_eq!(
        (winners.remarks.len(), winners.praise),
        (0, Some((5, Reason::TwoThreats)))
    );
}
