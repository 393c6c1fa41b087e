//! A good move, with a reason that a child can check on the board.

use rand::rngs::SmallRng;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use crate::engine::{Budget, Prover, Value, search};
use crate::game::{Cell, Outcome, Position, Rules, with_rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub cell: Cell,
    pub reason: Reason,
}

/// Why a move is good, from the most concrete reason to the vaguest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Wins,
    Blocks,
    TwoThreats,
    TakesBoard,
    LeadsToWin,
    StopsFork,
    Safe,
    HoldsOut,
    Promising,
}

/// There is no hint once the game is over.
pub fn hint(position: &Position, budget: &Budget, rng: &mut SmallRng) -> Option<Hint> {
    let found = with_rules!(position.0, rules => {
        search(rules, &mut Prover::new(budget.clone()), budget, rng)
    });
    // When all is lost anyway, a block teaches more than the slowest loss does.
    let lost_block = with_rules!(position.0, rules => blocks(rules).next())
        .filter(|_| found.value == Some(Value::Loss));
    let cell = lost_block.or(found.best)?;
    let mover = position.turn();
    let takes_board = position.play(cell).ok()?.boards_won(mover) != position.boards_won(mover);
    Some(Hint {
        cell,
        reason: with_rules!(position.0, rules => reason(rules, cell, found.value, takes_board)),
    })
}

/// The moves onto a cell where the opponent would win.
fn blocks<R: Rules>(position: R) -> impl Iterator<Item = Cell> {
    position.threats(position.turn().other()) & position.moves()
}

/// Whether `cell` makes two threats, with no win for the opponent first.
fn forks<R: Rules>(position: R, cell: Cell) -> bool {
    let (mover, next) = (position.turn(), position.after(cell));
    let threats = |position: R| (position.threats(mover) & position.moves()).len();
    next.outcome().is_none()
        && next.wins().is_empty()
        && threats(position) < 2
        && threats(next) >= 2
}

fn reason<R: Rules>(position: R, cell: Cell, value: Option<Value>, takes_board: bool) -> Reason {
    let allows_fork = |cell| {
        let next = position.after(cell);
        next.outcome().is_none() && next.moves().any(|reply| forks(next, reply))
    };
    match value {
        _ if position.after(cell).outcome() == Some(Outcome::Win(position.turn())) => Reason::Wins,
        _ if blocks(position).any(|block| block == cell) => Reason::Blocks,
        Some(Value::Win) if forks(position, cell) => Reason::TwoThreats,
        _ if takes_board => Reason::TakesBoard,
        Some(Value::Win) => Reason::LeadsToWin,
        Some(Value::Draw) if !allows_fork(cell) && position.moves().any(allows_fork) => {
            Reason::StopsFork
        }
        Some(Value::Draw) => Reason::Safe,
        Some(Value::Loss) => Reason::HoldsOut,
        None => Reason::Promising,
    }
}
