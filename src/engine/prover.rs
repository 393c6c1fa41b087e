//! Exact search: who can force a win, and how fast.

use rustc_hash::FxHashMap;

use super::{Budget, Value};
use crate::game::{Cell, Cells, Outcome, Rules, Side};

/// The table is emptied when its entries take this much. Its spare room can double that.
const TABLE_BYTES: usize = 5 << 20;

const NODES_PER_CLOCK_CHECK: u32 = 256;

/// What a search to some depth proved.
#[derive(Clone, Copy)]
pub(super) struct Proof {
    /// There is no value if the search did not reach the end and found no forced win.
    pub value: Option<Value>,
    pub plies: Option<u8>,
    /// These are the fastest wins, the slowest losses, or else the moves that do not lose within the
    /// depth.
    pub best: Cells,
}

/// What is known of one side's forced win from a position.
#[derive(Clone, Copy)]
struct Bounds {
    not_within: u8,
    within: u8,
}

/// The exact search. Every method returns `None` if the budget runs out, which it never does in a
/// variant that is [`Rules::SOLVED`].
pub(super) struct Prover<R> {
    /// The table is keyed by whole positions, not hashes, so that a proof cannot rest on a collision.
    known: FxHashMap<(R, Side), Bounds>,
    budget: Budget,
    nodes: u32,
}

impl<R: Rules> Prover<R> {
    pub fn new(budget: Budget) -> Self {
        Self {
            known: FxHashMap::default(),
            budget,
            nodes: 0,
        }
    }

    /// Goes on with a new budget, keeping what is known.
    pub fn renew(&mut self, budget: Budget) {
        self.budget = budget;
    }

    /// Searches a game that is not over to its end.
    pub(super) fn solve(&mut self, position: R) -> Option<Proof> {
        self.look(position, u8::MAX)
    }

    /// Returns the first of some moves that keeps a drawn game drawn. That is far quicker than finding
    /// them all.
    pub(super) fn first_to_draw(&mut self, position: R, moves: &[Cell]) -> Option<Cell> {
        let (me, you) = (position.turn(), position.turn().other());
        let is_won = self.forces(position, me, u8::MAX)?;
        let mut holds =
            |&cell: &Cell| self.forces(position.after(cell), you, u8::MAX) == Some(false);
        moves.iter().copied().find(|cell| !is_won && holds(cell))
    }

    /// Searches a game that is not over, `depth` moves ahead.
    pub(super) fn look(&mut self, position: R, depth: u8) -> Option<Proof> {
        let (me, you) = (position.turn(), position.turn().other());
        let depth = depth.min(position.plies_left());
        // Where the full search is sure to be quick, it spares a draw the deepening below.
        let decisive =
            !R::SOLVED || self.forces(position, me, depth)? || self.forces(position, you, depth)?;
        for plies in (1..=depth).filter(|_| decisive) {
            let (value, best) = if self.forces(position, me, plies)? {
                (Value::Win, self.moves_forcing(position, me, plies)?)
            } else if self.forces(position, you, plies)? {
                (
                    Value::Loss,
                    position.moves() - self.moves_forcing(position, you, plies - 1)?,
                )
            } else {
                continue;
            };
            return Some(Proof {
                value: Some(value),
                plies: Some(plies),
                best,
            });
        }
        let best = position.moves() - self.moves_forcing(position, you, depth)?;
        Some(Proof {
            value: (depth == position.plies_left()).then_some(Value::Draw),
            plies: None,
            best,
        })
    }

    /// Returns the moves that leave `winner` a forced win within `plies`, counting the move itself.
    fn moves_forcing(&mut self, position: R, winner: Side, plies: u8) -> Option<Cells> {
        let mut forcing = Vec::new();
        for cell in position.moves().filter(|_| plies > 0) {
            if self.forces(position.after(cell), winner, plies - 1)? {
                forcing.push(cell);
            }
        }
        Some(forcing.into_iter().collect())
    }

    /// Says whether `winner` can force a win within `plies` moves.
    fn forces(&mut self, position: R, winner: Side, plies: u8) -> Option<bool> {
        if let Some(outcome) = position.outcome() {
            return Some(outcome == Outcome::Win(winner));
        }
        let attacking = position.turn() == winner;
        let plies = plies.min(position.plies_left());
        if plies == 0 || !position.wins().is_empty() {
            return Some(plies > 0 && attacking);
        }
        if !position.may_win(winner, plies) {
            return Some(false);
        }
        let key = (position.canonical(), winner);
        let mut bounds = self.known.get(&key).copied().unwrap_or(Bounds {
            not_within: 0,
            within: u8::MAX,
        });
        if plies <= bounds.not_within || plies >= bounds.within {
            return Some(plies >= bounds.within);
        }
        self.nodes = self.nodes.wrapping_add(1);
        if !R::SOLVED && self.nodes.is_multiple_of(NODES_PER_CLOCK_CHECK) && self.budget.is_spent()
        {
            return None;
        }

        // The attacker needs one move that works; the defender, one that does not.
        let mut forced = !attacking;
        for cell in position.moves_to_try() {
            if self.forces(position.after(cell), winner, plies - 1)? == attacking {
                forced = attacking;
                break;
            }
        }
        *(if forced {
            &mut bounds.within
        } else {
            &mut bounds.not_within
        }) = plies;
        if self.known.len() >= TABLE_BYTES / size_of::<((R, Side), Bounds)>() {
            self.known.clear();
        }
        self.known.insert(key, bounds);
        Some(forced)
    }
}
