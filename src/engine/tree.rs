//! A small Monte Carlo tree search over random games, for the middle levels on the large boards. It
//! also backs up proven results.

use std::ops::Range;

use rand::Rng;
use rand::rngs::SmallRng;

use super::Value;
use crate::game::{Cell, Cells, Outcome, Rules};

/// This is the weight of exploration in the UCT formula, for scores from 0 to 1.
const EXPLORATION: f32 = 0.6;

/// A leaf gets children once it has had this many playouts.
const PLAYOUTS_TO_EXPAND: f32 = 2.0;

/// A move. Its score and its proof are for the side that makes it.
#[derive(Clone, Copy)]
struct Node {
    visits: f32,
    score: f32,
    first_child: u32,
    children: u8,
    cell: Cell,
    proven: Option<Value>,
}

impl Node {
    fn new(cell: Cell) -> Self {
        Self {
            visits: 0.0,
            score: 0.0,
            first_child: 0,
            children: 0,
            cell,
            proven: None,
        }
    }

    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }
}

struct Tree<'a> {
    nodes: Vec<Node>,
    rng: &'a mut SmallRng,
}

/// Returns the best of the moves `among`, after so many playouts or a proof.
pub(super) fn choose<R: Rules>(
    root: R,
    among: Cells,
    playouts: u64,
    rng: &mut SmallRng,
) -> Option<Cell> {
    // The root stands for no move, so any cell will do.
    let mut tree = Tree {
        nodes: among.take(1).map(Node::new).collect(),
        rng,
    };
    tree.expand(0, among);
    for _ in 0..playouts {
        tree.visit(0, root);
        if tree.nodes[0].proven.is_some() {
            break;
        }
    }
    let rank = |node: &&Node| match node.proven {
        Some(Value::Win) => (2, node.visits as u64),
        Some(Value::Loss) => (0, node.visits as u64),
        Some(Value::Draw) | None => (1, (node.visits + node.score) as u64),
    };
    let moves = tree.nodes[tree.nodes[0].children()].iter();
    moves.max_by_key(rank).map(|node| node.cell)
}

/// Returns the score of one random game, for the side that has just moved.
pub(super) fn playout<R: Rules>(position: R, rng: &mut SmallRng) -> f32 {
    let outcome = position
        .playout(&mut |below| ((u64::from(rng.next_u32()) * u64::from(below)) >> 32) as u32);
    for_last_mover(&position, outcome).score()
}

fn for_last_mover(position: &impl Rules, outcome: Outcome) -> Value {
    Value::of(outcome, position.turn().other())
}

impl Tree<'_> {
    /// Runs one round below a node, whose move led to `position`, and returns its score for that move.
    fn visit<R: Rules>(&mut self, index: usize, position: R) -> f32 {
        let node = self.nodes[index];
        if node.visits == 0.0 && node.children == 0 {
            let lets_win =
                || (!position.wins().is_empty()).then_some(Outcome::Win(position.turn()));
            self.nodes[index].proven = position
                .outcome()
                .or_else(lets_win)
                .map(|end| for_last_mover(&position, end));
        } else if node.children == 0 && node.proven.is_none() && node.visits >= PLAYOUTS_TO_EXPAND {
            self.expand(index, position.moves());
        }

        let node = self.nodes[index];
        let score = if let Some(value) = node.proven {
            value.score()
        } else if node.children == 0 {
            playout(position, self.rng)
        } else {
            let child = self.most_promising(&node);
            let score = 1.0 - self.visit(child, position.after(self.nodes[child].cell));
            if self.nodes[child].proven.is_some() {
                self.nodes[index].proven = self.proven_reply(&node).map(Value::opposite);
            }
            score
        };
        self.nodes[index].visits += 1.0;
        self.nodes[index].score += score;
        score
    }

    fn expand(&mut self, index: usize, moves: Cells) {
        let first = self.nodes.len();
        self.nodes.extend(moves.map(Node::new));
        // Unvisited moves are tried in order, so a random start keeps short searches from favouring low numbers.
        self.nodes[first..].rotate_left(self.rng.next_u32() as usize % moves.len());
        self.nodes[index].first_child = first as u32;
        self.nodes[index].children = moves.len() as u8;
    }

    fn most_promising(&self, parent: &Node) -> usize {
        let curiosity = EXPLORATION * (parent.visits + 1.0).ln().sqrt();
        let (mut best, mut best_promise) = (0, f32::MIN);
        for (offset, child) in self.nodes[parent.children()].iter().enumerate() {
            if child.visits == 0.0 {
                return parent.first_child as usize + offset;
            }
            let promise = match child.proven {
                Some(Value::Loss) => -1.0,
                Some(value) => value.score(),
                None => (child.score + curiosity * child.visits.sqrt()) / child.visits,
            };
            if promise > best_promise {
                (best, best_promise) = (offset, promise);
            }
        }
        parent.first_child as usize + best
    }

    /// Returns the value of the best reply to a move, if one winning reply or a proof for each reply
    /// proves it.
    fn proven_reply(&self, node: &Node) -> Option<Value> {
        let replies = self.nodes[node.children()].iter().map(|reply| reply.proven);
        replies
            .clone()
            .max()
            .flatten()
            .filter(|&best| best == Value::Win || replies.clone().all(|one| one.is_some()))
    }
}
