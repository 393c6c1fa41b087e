use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::hint::Reason;
use super::*;
use crate::engine::Budget;
use crate::game::{Cell, Game, Variant};

fn ample() -> Budget {
    Budget::new(Duration::from_secs(60))
}

fn hinted(variant: Variant, moves: &str) -> (u8, Reason) {
    let game = Game::parse(variant, moves).unwrap();
    let Hint { cell, reason } =
        hint(game.position(), &ample(), &mut SmallRng::seed_from_u64(1)).unwrap();
    (cell.number(), reason)
}

fn reviewed(variant: Variant, moves: &str, budget: Budget) -> Finding {
    review(
        &Game::parse(variant, moves).unwrap(),
        &budget,
        &mut SmallRng::seed_from_u64(1),
    )
}

#[test]
fn a_hint_gives_the_most_concrete_reason() {
    assert_eq!(hinted(Variant::Classic, "1 4 2 5"), (3, Reason::Wins));
    assert_eq!(hinted(Variant::Classic, "1 5 2"), (3, Reason::Blocks));
    assert_eq!(hinted(Variant::Classic, "5 2 1 9").1, Reason::TwoThreats);
    assert_eq!(hinted(Variant::Classic, "5 2").1, Reason::LeadsToWin);
    assert_eq!(hinted(Variant::Classic, "1 5 9").1, Reason::StopsFork);
    assert_eq!(hinted(Variant::Misere, ""), (5, Reason::Safe));
    assert_eq!(hinted(Variant::Misere, "1 2").1, Reason::HoldsOut);
}

#[test]
fn a_hint_blocks_even_when_the_game_is_lost() {
    assert_eq!(hinted(Variant::Classic, "5 2 1 9 7").1, Reason::Blocks);
}

#[test]
fn review_names_the_move_that_lost_and_one_that_held() {
    let centre = Cell::new(5).unwrap();
    let finding = reviewed(Variant::Classic, "1 2 5 9 7 3 4", ample());
    assert_eq!(
        finding,
        Finding::Turned {
            ply: 2,
            better: centre,
            proven: true
        }
    );
}

#[test]
fn review_finds_no_fault_in_a_perfect_draw() {
    assert_eq!(
        reviewed(Variant::Classic, "5 1 9 3 2 8 4 6 7", ample()),
        Finding::Flawless
    );
}

#[test]
fn review_claims_no_proof_that_it_lacks() {
    let budget = || Budget::new(Duration::from_millis(20));
    assert_eq!(
        reviewed(Variant::Ultimate, "55 51 15", budget()),
        Finding::Unclear
    );
}
