//! Every lost game is explained, and what is claimed of it is true.

use std::collections::{BTreeMap, HashMap};
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use super::plain::*;
use crate::coach::{Effect, Outlook, Point, Reason, Remark, Review, Summary, Survey};
use crate::engine::{Budget, Level, Value, solve};
use crate::game::{Cell, Game, Outcome, Position, Side, Variant};

/// A minimax to a given depth, by the public rules alone.
#[derive(Default)]
struct Search(HashMap<(Position, Side, usize), bool>);

impl Search {
    /// Says whether `winner` can force a win within so many moves of both sides. On a larger board
    /// the side that is `expected` to have its way tries the engine's move first, which changes only how
    /// long this takes.
    fn forces(&mut self, position: &Position, winner: Side, plies: usize, expected: bool) -> bool {
        if position.outcome().is_some() || plies == 0 {
            return position.outcome() == Some(Outcome::Win(winner));
        }
        let is_attacking = position.turn() == winner;
        if !winning(position).is_empty() {
            return is_attacking;
        }
        if let Some(&known) = self.0.get(&(*position, winner, plies)) {
            return known;
        }
        let first = (is_attacking == expected && position.size() > 3).then(|| solve(position).best);
        let mut moves = first.flatten().into_iter().chain(position.legal());
        let has_a_way = moves.any(|cell| {
            self.forces(&after(position, cell), winner, plies - 1, expected) == is_attacking
        });
        self.0
            .insert((*position, winner, plies), has_a_way == is_attacking);
        has_a_way == is_attacking
    }

    /// Checks what a position is said to be worth to a side. A win is followed as deep as the engine
    /// says it lies. That no one wins is checked to `depth`.
    fn confirms(&mut self, position: &Position, side: Side, value: Value, depth: usize) -> bool {
        let plies = solve(position).plies.map_or(0, usize::from);
        match value {
            Value::Win => self.forces(position, side, plies, true),
            Value::Loss => self.forces(position, side.other(), plies, true),
            Value::Draw => Side::BOTH
                .into_iter()
                .all(|one| !self.forces(position, one, depth, false)),
        }
    }
}

fn check_effect(position: &Position, cell: Cell) {
    let (me, next) = (position.turn(), after(position, cell));
    let is_won = |position: &Position| position.outcome() == Some(Outcome::Win(me));
    // This says whether a line through the cell, on its small board, has so many marks of each side.
    let has_line = |own: usize, theirs: usize| {
        let on_board = |digit| Cell::new(cell.number() / 10 * 10 + digit).unwrap();
        let count = |line: [u8; 3], side| {
            let marks = line.map(|digit| next.mark_at(on_board(digit)));
            marks.into_iter().filter(|&mark| mark == Some(side)).count()
        };
        LINES.into_iter().any(|line| {
            line.contains(&(cell.number() % 10))
                && [count(line, me), count(line, me.other())] == [own, theirs]
        })
    };
    let is_block = position.threats(me.other()).contains(cell);
    let is_threat = !ways_to_win(&next).is_empty() || next.legal().len() == 1;
    let effect = Effect::of(position, cell);
    let is_true = match effect {
        Effect::Wins => is_won(&next),
        Effect::Forks => forking(position).contains(&cell),
        Effect::Traps => is_trapped(&next),
        Effect::Outlasts => {
            is_trapped(&next)
                && ways_to_win(&next)
                    .iter()
                    .any(|&it| next.mark_at(it) == Some(me.other()))
        }
        Effect::Corners => next.legal().all(|answer| is_won(&after(&next, answer))),
        Effect::TakesBoard => next.boards_won(me) != position.boards_won(me),
        Effect::BlocksAndThreatens => is_block && is_threat,
        Effect::Blocks => is_block,
        Effect::Threatens => is_threat,
        Effect::SavesBoard => has_line(1, 2),
        Effect::ThreatensBoard => has_line(2, 0),
        Effect::Sends => next
            .legal()
            .all(|it| it.number() / 10 == cell.number() % 10),
        Effect::Frees => next
            .legal()
            .all(|it| it.number() / 10 != cell.number() % 10),
        Effect::Plays => true,
        Effect::MakesLine => next.outcome() == Some(Outcome::Win(me.other())),
    };
    assert!(is_true, "{effect:?} is not true of {cell} in {position:?}");
}

/// Checks all that a page says of a mistake. Only a solved variant has a `depth`.
fn check_mistake(
    game: &Game,
    side: Side,
    remark: &Remark,
    depth: Option<usize>,
    search: &mut Search,
) {
    let [before, next] = [remark.ply - 1, remark.ply].map(|ply| *game.until(ply).position());
    let better = remark.better.unwrap();
    assert!(better.cell != game.moves()[remark.ply - 1] && before.legal().contains(better.cell));
    if let Some(depth) = depth {
        let (position, value) = (after(&before, better.cell), better.value.unwrap());
        assert!(
            search.confirms(&position, side, value, depth),
            "{remark:?} in {game}"
        );
    }
    let Some(punishment) = &remark.punishment else {
        return assert!(next.outcome().is_some(), "{remark:?} in {game}");
    };
    let line = &punishment.line;
    for (step, &cell) in line.iter().enumerate() {
        check_effect(remark.played_out(game, step).position(), cell);
    }
    let [replied, end] = [1, line.len()].map(|steps| *remark.played_out(game, steps).position());
    let them = side.other();
    let is_true = match (punishment.outlook, depth) {
        (Outlook::Fork | Outlook::Loss | Outlook::OwnLine, _) => {
            let is_fork_next = |block| {
                let next = after(&replied, block);
                !winning(&next).is_empty() || !forking(&next).is_empty()
            };
            end.outcome() == Some(Outcome::Win(them))
                && (punishment.outlook != Outlook::Fork || replied.legal().all(is_fork_next))
                && (depth.is_none() || search.forces(&replied, them, line.len() - 1, true))
        }
        (Outlook::NoWin, Some(depth)) => !search.forces(&replied, side, depth, false),
        (Outlook::SlowerWin, Some(depth)) => search.confirms(&replied, side, Value::Win, depth),
        (_, depth) => depth.is_none(),
    };
    assert!(is_true, "{remark:?} in {game}");
}

/// Plays until a learner has lost a game, and returns it with the learner's side. A learner plays as
/// `easy` or `medium` does, with a share of careless moves.
fn lost_game(variant: Variant, rng: &mut SmallRng) -> (Game, Side) {
    loop {
        let (side, carelessness) = (
            Side::after(rng.random_range(0..2)),
            rng.random_range(0.0..0.5),
        );
        let learner = *[Level::Easy, Level::Medium].choose(rng).unwrap();
        let opponent = *[Level::Medium, Level::Hard].choose(rng).unwrap();
        let mut game = Game::new(variant);
        while game.position().outcome().is_none() {
            let position = game.position();
            game = game.with(match position.turn() == side {
                true if rng.random_bool(carelessness) => position.legal().choose(rng),
                true => learner.choose(position, Duration::MAX, rng.next_u64()),
                false => opponent.choose(position, Duration::MAX, rng.next_u64()),
            });
        }
        if game.position().outcome() == Some(Outcome::Win(side.other())) {
            return (game, side);
        }
    }
}

/// With `TEST_FULL_SIZE` it reviews 1,000 games of each variant, and with `--nocapture` it prints what
/// their first pages say.
#[test]
fn a_lost_games_review_opens_on_a_mistake_with_its_reply_and_a_plain_minimax_agrees() {
    let mut rng = dice();
    for &variant in Variant::ALL {
        // The depths of the 3×3 variants and of 4×4 at full size reach the end of any forced win.
        let (games, depth) = match (variant, is_full_size(variant)) {
            (Variant::Ultimate, is_full) => (if is_full { 1000 } else { 2 }, None),
            (Variant::FiveByFive, true) => (1000, Some(7)),
            (_, true) => (1000, Some(20)),
            (Variant::Classic | Variant::Misere, false) => (100, Some(9)),
            (_, false) => (2, Some(3)),
        };
        let (mut said, mut slowest) = (BTreeMap::<_, usize>::new(), Duration::ZERO);
        for _ in 0..games {
            let (game, side) = lost_game(variant, &mut rng);
            let budget = if is_full_size(variant) {
                Budget::new(Budget::MOVE)
            } else {
                budget()
            };
            let start = Instant::now();
            let survey = Survey::of(&game, 0, &budget, &mut rng);
            slowest = slowest.max(start.elapsed());
            let review = survey.review(side);
            let first = review.remark_on(review.main_ply().unwrap()).unwrap();
            if review.summary == Some(Summary::LostFromStart) {
                assert_eq!((variant, side), (Variant::Vanishing, Side::Second));
            } else {
                check_mistake(&game, side, first, depth, &mut Search::default());
            }
            let words = first.punishment.as_ref().map(|it| {
                let effect = Effect::of(game.until(first.ply).position(), it.line[0]);
                (effect, Some(it.outlook).filter(|_| !effect.decides()))
            });
            *said
                .entry(format!("{:?} {words:?}", first.point))
                .or_default() += 1;
        }
        println!("{variant}, in {slowest:.0?} at most: {said:#?}");
    }
}

fn review_of(variant: Variant, moves: &str, side: Side) -> (Game, Review) {
    let game = Game::parse(variant, moves).unwrap();
    let survey = Survey::of(&game, 0, &budget(), &mut dice());
    (game, survey.review(side).clone())
}

#[test]
fn what_a_move_is_said_to_do_is_true_of_every_move_of_random_games() {
    let mut rng = dice();
    // The last moves of this game are on its only open board, to which no move sends.
    let moves = "94 47 76 63 34 49 92 22 28 89 93 37 79 99 91 11 16 67 72 21 12 23 32 17 73 36 66 64 48 86 \
                 62 38 81 18 82 88 84 46 69 87 44 42 33 31 19 14 41 61 39 43 35 51 52 58 54 59 57 53 55 56";
    let random = Variant::ALL
        .repeat(5)
        .into_iter()
        .map(|variant| Game::random(variant, &mut rng));
    for game in random.chain([Game::parse(Variant::Ultimate, moves).unwrap()]) {
        for (position, &cell) in game.positions().iter().zip(game.moves()) {
            check_effect(position, cell);
        }
    }
}

#[test]
fn the_moves_that_a_second_try_began_with_get_neither_praise_nor_blame() {
    let game = Game::parse(Variant::Classic, "1 2 5 9 7 3 4").unwrap();
    let survey = Survey::of(&game, 5, &budget(), &mut dice());
    let review = survey.review(Side::Second);
    assert!(review.remarks.iter().all(|remark| remark.better.is_none()));
    assert_eq!(review.praise, Some((6, Reason::Blocks)));
}

#[test]
fn nothing_that_rests_on_the_net_is_called_proven() {
    let mut rng = dice();
    let mut estimates = 0;
    for _ in 0..4 {
        // No search can prove anything this early.
        let game = Game::random(Variant::Ultimate, &mut rng).until(20);
        let survey = Survey::of(&game, 0, &budget(), &mut rng);
        for review in Side::BOTH.map(|side| survey.review(side)) {
            assert!(
                review
                    .chances
                    .iter()
                    .all(|chances| (1..100).contains(chances))
            );
            assert!(review.remarks.iter().all(Remark::is_estimate), "{game}");
            estimates += review.remarks.len();
        }
    }
    assert!(estimates > 0);
}

#[test]
fn praise_is_only_for_what_the_player_did() {
    for (moves, side, summary) in [
        ("", Side::First, Summary::StoppedEarly),
        ("5 1", Side::First, Summary::StoppedEarly),
        ("1 2", Side::First, Summary::StoppedEarly),
    ] {
        let (_, review) = review_of(Variant::Classic, moves, side);
        assert_eq!((review.praise, review.summary), (None, Some(summary)));
    }
    let (_, drawn) = review_of(Variant::Classic, "5 1 9 3 2 8 4 6 7", Side::Second);
    assert!(drawn.praise.is_some() && drawn.summary == Some(Summary::Faultless));
}

#[test]
fn a_mistake_in_a_lost_position_is_never_tried_again() {
    // The second move loses, and the fourth then misses a block.
    let (_, review) = review_of(Variant::Classic, "5 2 1 3 9", Side::Second);
    assert_eq!(review.remark_on(4).unwrap().point, Point::MissedBlock);
    assert_eq!([2, 4].map(|shown| review.ply_to_retry(shown)), [Some(2); 2]);

    // The second player of vanishing is lost from the start, once the first has opened on a side.
    let (_, review) = review_of(Variant::Vanishing, "2 1 5 3 8", Side::Second);
    assert!(review.remark_on(4).is_some() && review.ply_to_retry(4).is_none());
}
