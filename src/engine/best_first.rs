//! Ultimate's search. It walks down to the most promising leaf, has the net judge all of its moves,
//! and backs up the best. Proofs are backed up beside the judgements, and never come from the net.

use std::ops::Range;

use super::Value;
use super::net::Net;
use crate::game::{Cell, Outcome, Rules, Ultimate};

/// The tree is pruned at this size, which is 20 MiB.
const MAX_NODES: usize = 1 << 20;
const MOST_MOVES: usize = 81;

/// This is the weight of exploration in the UCT formula.
const EXPLORATION: f32 = 0.2;

/// This share of a move's worth is its best line, and the rest is the mean of all that were tried.
const MINIMAX_SHARE: f32 = 0.5;

/// At the end, a move that was tried more is trusted this much more.
const TRUST: f32 = 0.03;

/// A move. Its values, from -1 to 1, and its proof are for the side that makes it.
#[derive(Clone, Copy)]
struct Node {
    minimax: f32,
    mean: f32,
    visits: f32,
    first_child: u32,
    children: u8,
    cell: Option<std::num::NonZeroU8>,
    proven: Option<Value>,
}

impl Node {
    fn children(&self) -> Range<usize> {
        self.first_child as usize..self.first_child as usize + usize::from(self.children)
    }

    fn cell(&self) -> Cell {
        self.cell
            .and_then(|number| Cell::new(number.get()))
            .expect("only the root has no cell")
    }

    fn worth(&self) -> f32 {
        MINIMAX_SHARE * self.minimax + (1.0 - MINIMAX_SHARE) * self.mean
    }

    fn prove(&mut self, value: Value) {
        self.proven = Some(value);
        self.minimax = 2.0 * value.score() - 1.0;
        self.mean = self.minimax;
    }
}

/// What the search has found, for the side to move.
pub struct Verdict {
    pub best: Cell,
    /// The worth runs from -1 to 1.
    pub worth: f32,
    pub proven: Option<Value>,
}

pub struct Search<'a> {
    net: &'a Net,
    root: Ultimate,
    nodes: Vec<Node>,
}

impl<'a> Search<'a> {
    /// Begins a search of a game that is not over.
    pub fn new(net: &'a Net, root: Ultimate) -> Self {
        let node = Node {
            minimax: 0.0,
            mean: 0.0,
            visits: 0.0,
            first_child: 0,
            children: 0,
            cell: None,
            proven: None,
        };
        let mut search = Self {
            net,
            root,
            nodes: vec![node],
        };
        search.visit(0, root);
        search
    }

    /// Grows the tree by so many leaves. Says whether there is anything left to find out.
    pub fn grow(&mut self, leaves: u32) -> bool {
        for _ in 0..leaves {
            if self.nodes[0].proven.is_some() {
                return false;
            }
            let mut least_visits = self.nodes[0].visits / 2000.0;
            while self.nodes.len() + MOST_MOVES > MAX_NODES {
                self.prune(least_visits);
                least_visits *= 2.0;
            }
            self.visit(0, self.root);
        }
        true
    }

    pub fn verdict(&self) -> Verdict {
        let rank = |node: &Node| match node.proven {
            Some(Value::Win) => f32::MAX,
            // Of moves that lose, the one that took the longest to refute is the hardest to answer.
            Some(Value::Loss) => -2.0 - 1.0 / node.visits,
            Some(Value::Draw) => TRUST * self.nodes[0].visits.ln(),
            None => node.worth() + TRUST * node.visits.ln(),
        };
        let moves = self.nodes[self.nodes[0].children()].iter();
        let best = moves.max_by(|one, other| rank(one).total_cmp(&rank(other)));
        let best = best.expect("a game that is not over has a move");
        Verdict {
            best: best.cell(),
            worth: best.worth(),
            proven: self.nodes[0].proven.map(Value::opposite),
        }
    }

    /// Adds a leaf below a move that is not proven, and returns that leaf's value for the move.
    fn visit(&mut self, index: usize, position: Ultimate) -> f32 {
        let leaf = if self.nodes[index].children == 0 {
            self.expand(index, position);
            None
        } else {
            let child = self.most_promising(&self.nodes[index]);
            Some(-self.visit(child, position.after(self.nodes[child].cell())))
        };

        let (mut best, mut best_proven, mut is_open) = (-1.0_f32, None, false);
        for reply in &self.nodes[self.nodes[index].children()] {
            best = best.max(reply.minimax);
            best_proven = best_proven.max(reply.proven);
            is_open |= reply.proven.is_none();
        }
        let node = &mut self.nodes[index];
        // A reply that is a proven draw is searched no more, so it stands in for what does worse.
        let leaf = leaf
            .unwrap_or(-best)
            .min(if best_proven == Some(Value::Draw) {
                0.0
            } else {
                1.0
            });
        node.minimax = -best;
        node.visits += 1.0;
        node.mean += (leaf - node.mean) / node.visits;
        if let Some(reply) = best_proven.filter(|&reply| reply == Value::Win || !is_open) {
            node.prove(reply.opposite());
        }
        leaf
    }

    fn expand(&mut self, index: usize, position: Ultimate) {
        let first = self.nodes.len();
        let judge = self.net.judge_moves(&position);
        for cell in position.moves() {
            let after = position.after(cell);
            let lets_win = || (!after.wins().is_empty()).then_some(Outcome::Win(after.turn()));
            let mut node = Node {
                visits: 1.0,
                children: 0,
                cell: cell.number().try_into().ok(),
                ..self.nodes[index]
            };
            match after.outcome().or_else(lets_win) {
                Some(outcome) => node.prove(Value::of(outcome, position.turn())),
                None => {
                    node.minimax = judge(cell, &after);
                    node.mean = node.minimax;
                }
            }
            self.nodes.push(node);
        }
        self.nodes[index].first_child = first as u32;
        self.nodes[index].children = (self.nodes.len() - first) as u8;
    }

    fn most_promising(&self, parent: &Node) -> usize {
        let curiosity = EXPLORATION * (parent.visits + 1.0).ln().sqrt();
        let (mut best, mut best_promise) = (0, f32::MIN);
        for (child, node) in parent.children().zip(&self.nodes[parent.children()]) {
            let promise = node.worth() + curiosity / node.visits.sqrt();
            if node.proven.is_none() && promise > best_promise {
                (best, best_promise) = (child, promise);
            }
        }
        best
    }

    /// Makes leaves of the moves with few visits, and closes the gaps.
    fn prune(&mut self, least_visits: f32) {
        let mut kept = vec![0];
        let mut next = 0;
        while let Some(&index) = kept.get(next) {
            let node = &mut self.nodes[index as usize];
            if node.visits < least_visits {
                node.children = 0;
            }
            kept.extend(node.children().map(|child| child as u32));
            next += 1;
        }
        kept.sort_unstable();
        for (new, &old) in kept.iter().enumerate() {
            let mut node = self.nodes[old as usize];
            node.first_child = kept.partition_point(|&index| index < node.first_child) as u32;
            self.nodes[new] = node;
        }
        self.nodes.truncate(kept.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::net::TRAINED;

    #[test]
    fn pruning_keeps_the_verdict_and_leaves_a_tree_that_grows_on() {
        let mut search = Search::new(&TRAINED, Ultimate::default());
        search.grow(500);
        let (before, size) = (search.verdict(), search.nodes.len());
        search.prune(20.0);
        assert!(search.nodes.len() < size / 2);
        assert_eq!(
            (search.verdict().best, search.verdict().worth),
            (before.best, before.worth)
        );

        search.grow(200);
        let mut unchecked = vec![(0, search.root)];
        while let Some((index, position)) = unchecked.pop() {
            let children = search.nodes[index].children();
            let cells = children.clone().map(|child| search.nodes[child].cell());
            assert!(children.is_empty() || cells.clone().eq(position.moves()));
            unchecked.extend(children.zip(cells.map(|cell| position.after(cell))));
        }
    }
}
