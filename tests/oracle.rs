//! The rules and the engine against outside references: `$TICTACTOE_ORACLE`, or else `../shared/oracle`.
//!
//! The files are not part of this project. The checks that need them run with `--include-ignored`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::Value as Json;
use tictactoe::engine::{Level, Value, analyse};
use tictactoe::game::{Cell, Game, Outcome, Position, Side, Variant};

const AMPLE: Duration = Duration::from_secs(60);

fn lines(name: &str) -> Vec<String> {
    let beside = || Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/oracle");
    let path = std::env::var_os("TICTACTOE_ORACLE")
        .map_or_else(beside, PathBuf::from)
        .join(name);
    let text = std::fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    text.lines().map(String::from).collect()
}

fn status(position: &Position) -> &'static str {
    match position.outcome() {
        None => "playing",
        Some(Outcome::Win(Side::First)) => "first",
        Some(Outcome::Win(Side::Second)) => "second",
        Some(Outcome::Draw) => "draw",
    }
}

fn children(position: Position) -> impl Iterator<Item = Position> {
    position
        .legal()
        .map(move |cell| position.play(cell).unwrap())
}

fn agrees_with_solved_positions(variant: Variant) {
    for (seed, row) in (0..).zip(lines(&format!("{variant}.tsv")).iter().skip(1)) {
        let [moves, expected, value, plies, keeping] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let position = *Game::parse(variant, moves).unwrap().position();
        let analysis = analyse(&position, AMPLE, seed);
        let found_value = analysis
            .value
            .map_or("-".into(), |value| format!("{value:?}").to_lowercase());
        let found_plies = analysis.plies.map_or("-".into(), |plies| plies.to_string());
        assert_eq!(
            [status(&position), &found_value, &found_plies],
            [expected, value, plies],
            "after {moves}"
        );
        for chosen in [analysis.best, Level::Perfect.choose(&position, AMPLE, seed)] {
            let chosen = chosen.map_or("-".into(), |cell| cell.to_string());
            assert!(
                keeping.split(' ').any(|cell| cell == chosen),
                "{chosen} after {moves}"
            );
        }
    }
}

#[test]
#[ignore = "needs TICTACTOE_ORACLE"]
fn classic_agrees_on_every_position() {
    agrees_with_solved_positions(Variant::Classic);
}

#[test]
#[ignore = "needs TICTACTOE_ORACLE"]
fn misere_agrees_on_every_position() {
    agrees_with_solved_positions(Variant::Misere);
}

#[test]
#[ignore = "needs TICTACTOE_ORACLE"]
fn vanishing_agrees_on_the_sample() {
    agrees_with_solved_positions(Variant::Vanishing);
}

#[test]
#[ignore = "needs TICTACTOE_ORACLE"]
fn random_games_have_the_same_moves_and_results() {
    for variant in [Variant::FourByFour, Variant::FiveByFive, Variant::Ultimate] {
        for line in lines(&format!("games-{variant}.jsonl")) {
            let (expected, mut game, mut counts) = (
                serde_json::from_str::<Json>(&line).unwrap(),
                Game::new(variant),
                vec![],
            );
            let moves = expected["moves"].to_string();
            for number in moves
                .split(|c: char| !c.is_ascii_digit())
                .filter_map(|word| word.parse().ok())
            {
                counts.push(game.position().legal().len());
                game.play(Cell::new(number).unwrap()).unwrap();
            }
            assert_eq!(
                (&Json::from(counts), status(game.position())),
                (
                    &expected["legal_counts"],
                    expected["result"].as_str().unwrap()
                )
            );
        }
    }
}

#[test]
fn classic_has_5478_positions_and_255168_games() {
    let (mut open, mut positions, mut games) = (
        vec![Position::new(Variant::Classic)],
        HashSet::new(),
        Vec::new(),
    );
    while let Some(position) = open.pop() {
        positions.insert(position);
        games.extend(position.outcome().map(|_| status(&position)));
        open.extend(children(position));
    }
    let count = |result| games.iter().filter(|&&game| game == result).count();
    assert_eq!(
        (positions.len(), ["first", "second", "draw"].map(count)),
        (5478, [131_184, 77_904, 46_080])
    );
}

#[test]
fn ultimate_has_its_known_numbers_of_lines() {
    fn perft(position: Position, depth: u8) -> usize {
        if depth == 1 {
            position.legal().len()
        } else {
            children(position).map(|next| perft(next, depth - 1)).sum()
        }
    }
    let counts = [1, 2, 3, 4, 5, 6, 7].map(|depth| perft(Position::new(Variant::Ultimate), depth));
    assert_eq!(
        counts,
        [81, 720, 6336, 55_080, 473_256, 4_020_960, 33_782_544]
    );
}

/// The worst that can come of `perfect` playing `side` against every reply.
fn worst_for_perfect(position: Position, side: Side, seed: &mut u64) -> Value {
    match position.outcome() {
        Some(Outcome::Win(winner)) => {
            if winner == side {
                Value::Win
            } else {
                Value::Loss
            }
        }
        Some(Outcome::Draw) => Value::Draw,
        None if position.turn() == side => {
            *seed += 1;
            worst_for_perfect(
                position
                    .play(Level::Perfect.choose(&position, AMPLE, *seed).unwrap())
                    .unwrap(),
                side,
                seed,
            )
        }
        None => children(position)
            .map(|next| worst_for_perfect(next, side, seed))
            .min()
            .unwrap(),
    }
}

#[test]
fn perfect_never_loses_classic_or_misere_and_wins_vanishing_when_it_starts() {
    for (variant, side, worst) in [
        (Variant::Classic, Side::First, Value::Draw),
        (Variant::Classic, Side::Second, Value::Draw),
        (Variant::Misere, Side::First, Value::Draw),
        (Variant::Misere, Side::Second, Value::Draw),
        (Variant::Vanishing, Side::First, Value::Win),
    ] {
        assert_eq!(
            worst_for_perfect(Position::new(variant), side, &mut 0),
            worst,
            "{variant} as {side:?}"
        );
    }
}

#[test]
fn four_by_four_is_a_draw_and_perfect_varies_among_equal_moves() {
    assert_eq!(
        analyse(&Position::new(Variant::FourByFour), AMPLE, 0).value,
        Some(Value::Draw)
    );
    let openings: HashSet<_> = (0..30)
        .map(|seed| Level::Perfect.choose(&Position::new(Variant::Classic), AMPLE, seed))
        .collect();
    assert!(openings.len() >= 4, "{openings:?}");
}

/// The value and length of a game by plain minimax, as a score: a faster win is greater, and a slower loss.
fn minimax(position: Position) -> i32 {
    match position.outcome() {
        Some(Outcome::Win(_)) => -100,
        Some(Outcome::Draw) => 0,
        None => children(position)
            .map(|next| -minimax(next))
            .map(|score| score - score.signum())
            .max()
            .unwrap(),
    }
}

#[test]
fn endgames_on_the_large_boards_agree_with_plain_minimax() {
    for variant in [Variant::FourByFour, Variant::FiveByFive, Variant::Ultimate] {
        let mut checked = 0;
        for seed in 0..3000 {
            let mut position = Position::new(variant);
            let is_small = |position: &Position| lines_within(*position, &mut 3000);
            for ply in 0.. {
                let Some(cell) = Level::Easy.choose(&position, AMPLE, seed * 100 + ply) else {
                    break;
                };
                position = position.play(cell).unwrap();
                if ply >= 8
                    && position.outcome().is_none()
                    && position.legal().len() <= 7
                    && is_small(&position)
                {
                    let (score, analysis) = (minimax(position), analyse(&position, AMPLE, seed));
                    let value =
                        [Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize];
                    assert_eq!(
                        (analysis.value, analysis.plies),
                        (Some(value), (score != 0).then(|| (100 - score.abs()) as u8))
                    );
                    checked += 1;
                    break;
                }
            }
            if checked == 20 {
                break;
            }
        }
        assert_eq!(checked, 20, "{variant}");
    }
}

/// Says whether the whole tree below a position has no more than so many nodes.
fn lines_within(position: Position, nodes: &mut i32) -> bool {
    *nodes -= 1;
    *nodes > 0 && children(position).all(|next| lines_within(next, nodes))
}

/// Says whether the side to move can win within so many moves, by trying everything.
fn wins_within(position: Position, plies: u8) -> bool {
    let is_lost = |next: Position| match next.outcome() {
        Some(outcome) => outcome != Outcome::Draw,
        None => {
            plies >= 3
                && children(next)
                    .all(|reply| reply.outcome().is_none() && wins_within(reply, plies - 2))
        }
    };
    children(position).any(is_lost)
}

/// The prover leaves out most moves, which endgames alone would hardly test.
#[test]
fn short_wins_in_the_middle_of_5x5_agree_with_trying_every_move() {
    let mut found = [0; 3];
    for seed in 0..40 {
        let mut position = Position::new(Variant::FiveByFive);
        for ply in 0..10 + seed % 4 {
            let cell = Level::Easy.choose(&position, AMPLE, seed * 100 + ply);
            position = cell.map_or(position, |cell| position.play(cell).unwrap());
        }
        if position.outcome().is_none() {
            let fastest = [1, 3, 5]
                .into_iter()
                .find(|&plies| wins_within(position, plies));
            let analysis = analyse(&position, Duration::ZERO, seed);
            assert!(analysis.value.is_some());
            let claimed = analysis
                .plies
                .filter(|&plies| plies <= 5 && analysis.value == Some(Value::Win));
            assert_eq!(claimed, fastest, "{position:?}");
            fastest.inspect(|&plies| found[usize::from(plies / 2)] += 1);
        }
    }
    assert!(found.iter().all(|&count| count > 0), "{found:?}");
}

#[test]
fn five_by_five_is_a_draw() {
    let start = analyse(&Position::new(Variant::FiveByFive), AMPLE, 1);
    assert_eq!(
        (start.value, start.chances()),
        (Some(Value::Draw), Some(0.5))
    );
}
