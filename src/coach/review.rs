//! Finding the move that changed a game's result.

use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use crate::engine::{Budget, Prover, Value, search};
use crate::game::{Cell, Game, Position, Rules, with_rules};

/// Review's buttons carry this in its serialised form, whose names must not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// Proven: no move gave anything away.
    Flawless,
    /// The search could not tell.
    Unclear,
    /// The last move that gave something away, counted from 1, and one that holds. Unless `proven`, the move is known
    /// to lose but the other one only looks better.
    Turned { ply: u8, better: Cell, proven: bool },
}

pub fn review(game: &Game, budget: &Budget, rng: &mut SmallRng) -> Finding {
    with_rules!(Position::new(game.variant()).0, start => last_mistake(start, game.moves(), budget, rng))
}

/// Walks back from the end, where proofs are cheap, for as long as they last.
fn last_mistake<R: Rules>(
    start: R,
    moves: &[Cell],
    budget: &Budget,
    rng: &mut SmallRng,
) -> Finding {
    let mut positions = vec![start];
    for (ply, &cell) in moves.iter().enumerate() {
        positions.push(positions[ply].after(cell));
    }
    let mut prover = Prover::new(budget.clone());
    let mut analyse = |position| search(position, &mut prover, &budget.part(4), rng);

    let end = positions[moves.len()];
    let decided = end.outcome().map(|outcome| Value::of(outcome, end.turn()));
    let Some(mut next) = decided.or_else(|| analyse(end).value) else {
        return Finding::Unclear;
    };
    for (index, &played) in moves.iter().enumerate().rev() {
        let (before, kept) = (analyse(positions[index]), next.opposite());
        let turned = |better| Finding::Turned {
            ply: index as u8 + 1,
            better,
            proven: before.value.is_some(),
        };
        match (before.value, before.best) {
            (Some(value), _) if value == kept => next = value,
            (Some(_), Some(better)) => return turned(better),
            (None, Some(better)) if kept == Value::Loss && better != played => {
                return turned(better);
            }
            // A move that is proven to win proves the position before it, whatever the search made of that.
            _ if kept == Value::Win => next = kept,
            _ => return Finding::Unclear,
        }
    }
    Finding::Flawless
}
