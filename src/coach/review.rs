//! What one side can learn from a finished game.

use rand::rngs::SmallRng;
use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::Reason;
use super::tactics::{blocks, forks, wins};
use crate::engine::{Analysis, Budget, Value, analyse_game};
use crate::game::{Cell, Cells, Game, Outcome, Position, Side};

/// In Ultimate, a fall in the chances is named only if it is at least this large, and only so many are
/// named.
const LEAST_SWING: u8 = 8;
const MOST_SWINGS: usize = 3;

/// What the engine makes of each of a game's positions. It is the slow part of a review, and serves both sides.
pub struct Survey {
    game: Game,
    positions: Vec<Position>,
    found: Vec<Analysis>,
}

pub struct Review {
    pub side: Side,
    /// The remarks are in the order of the game, and a move has at most one.
    pub remarks: Vec<Remark>,
    /// This has the number of the side's best move, and why it was good.
    pub praise: Option<(usize, Reason)>,
    /// These are the side's chances in a hundred, after each number of moves.
    pub chances: Vec<u8>,
    /// Whether the value of every position was proven.
    pub is_proven: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The remark is about this move, counted from 1.
    pub ply: usize,
    pub point: Point,
    /// A remark on one of the side's own moves always names a better one.
    pub better: Option<Cell>,
    /// This is what `better` would have been worth, if that is proven.
    pub would: Option<Value>,
    /// The opponent could then win, or fork, by these cells.
    pub dangers: Cells,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Point {
    MissedWin,
    MissedBlock,
    /// The opponent could then win at once, though there was nothing to block.
    LetWin,
    /// The move made a line, which loses in misère.
    MadeLine,
    AllowedFork,
    MissedFork,
    /// The move is proven to be worse, for a reason that lies deeper.
    GaveAway,
    /// The chances are thought to have fallen.
    Swing,

    // These three are about the opponent's last move but one, or in misère about its last.
    Forked,
    Beaten,
    Cornered,
}

impl Survey {
    pub fn of(game: &Game, budget: &Budget, rng: &mut SmallRng) -> Self {
        Self {
            game: game.clone(),
            positions: game.positions(),
            found: analyse_game(game, budget, rng),
        }
    }

    pub fn review(&self, side: Side) -> Review {
        let plies = 0..self.positions.len();
        let chances: Vec<u8> = plies.clone().map(|ply| self.chances(ply, side)).collect();
        let own = || {
            plies
                .clone()
                .skip(1)
                .filter(|ply| Side::after(ply - 1) == side)
        };
        let fall = |ply: usize| chances[ply - 1].saturating_sub(chances[ply]);

        let (mut swings, mut remarks): (Vec<_>, Vec<_>) = own()
            .filter_map(|ply| self.mistake(ply))
            .partition(|remark| remark.point == Point::Swing);
        swings.retain(|swing| fall(swing.ply) >= LEAST_SWING);
        swings.sort_by_key(|swing| fall(swing.ply));
        remarks.extend(swings.into_iter().rev().take(MOST_SWINGS));
        remarks.extend(self.downfall(side, &remarks));
        remarks.sort_by_key(|remark| remark.ply);

        let sound = own().filter(|&ply| remarks.iter().all(|remark| remark.ply != ply));
        let merits = sound.filter_map(|ply| Some((ply, self.merit(ply)?)));
        // Anyone sees the last move of a win. What led to it deserves the praise.
        let is_deep = |reason| matches!(reason, Reason::TwoThreats | Reason::StopsFork);
        Review {
            side,
            praise: merits.min_by_key(|&(_, reason)| (!is_deep(reason), reason)),
            is_proven: plies.into_iter().all(|ply| self.value(ply, side).is_some()),
            remarks,
            chances,
        }
    }

    /// Returns what the position after so many moves is worth to a side, if that is proven.
    fn value(&self, ply: usize, side: Side) -> Option<Value> {
        let position = &self.positions[ply];
        match position.outcome() {
            Some(outcome) => Some(Value::of(outcome, side)),
            None if position.turn() == side => self.found[ply].value,
            None => self.found[ply].value.map(Value::opposite),
        }
    }

    fn chances(&self, ply: usize, side: Side) -> u8 {
        let movers = (100.0 * self.found[ply].chances().unwrap_or(0.5)).round() as u8;
        match self.value(ply, side) {
            Some(value) => 50 * value as u8,
            None if self.positions[ply].turn() == side => movers.clamp(1, 99),
            None => 100 - movers.clamp(1, 99),
        }
    }

    fn mistake(&self, ply: usize) -> Option<Remark> {
        let (before, after, found) = (
            &self.positions[ply - 1],
            &self.positions[ply],
            &self.found[ply - 1],
        );
        let (side, played) = (before.turn(), self.game.moves()[ply - 1]);
        let kept = self.value(ply, side);
        let has_dropped = kept.is_some() && kept < found.value;
        let remark = |point, among: Cells, dangers| {
            let better = (among & found.equals)
                .chain(among)
                .find(|&cell| cell != played)?;
            let is_known = found.equals.contains(better) || found.value == Some(Value::Loss);
            let would = if point == Point::MissedWin {
                Some(Value::Win)
            } else {
                found.value.filter(|_| is_known)
            };
            Some(Remark {
                ply,
                point,
                better: Some(better),
                would,
                dangers,
            })
        };
        let survives = |next: &Position| {
            wins(next).is_empty() && next.outcome() != Some(Outcome::Win(side.other()))
        };

        if after.outcome() == Some(Outcome::Win(side)) {
            None
        } else if !wins(before).is_empty() {
            remark(Point::MissedWin, wins(before), Cells::default())
        } else if after.outcome() == Some(Outcome::Win(side.other())) {
            remark(
                Point::MadeLine,
                before.moves_that(survives),
                Cells::default(),
            )
        } else if !before.has_boards()
            && after.outcome().is_none()
            && !blocks(before).is_empty()
            && !blocks(before).contains(played)
        {
            remark(Point::MissedBlock, blocks(before), wins(after))
        } else if !wins(after).is_empty() {
            remark(Point::LetWin, before.moves_that(survives), wins(after))
        } else if has_dropped && !forks(after).is_empty() {
            remark(Point::AllowedFork, found.equals, forks(after))
        } else if has_dropped && !forks(before).is_empty() {
            remark(Point::MissedFork, forks(before), Cells::default())
        } else if has_dropped {
            remark(Point::GaveAway, found.equals, Cells::default())
        } else {
            remark(Point::Swing, found.equals, Cells::default())
        }
    }

    /// Returns what beat a side that lost on the board, unless a remark on its last move says it all.
    fn downfall(&self, side: Side, remarks: &[Remark]) -> Option<Remark> {
        let (moves, end) = (self.game.moves(), self.game.position());
        (end.outcome()? == Outcome::Win(side.other())).then_some(())?;
        let made_own_line = end.turn() != side;
        let ply = moves.len() - if made_own_line { 1 } else { 2 };
        let threats = self.positions[ply].threats(side.other());
        let (point, dangers) = if threats.len() > 1 && !end.has_boards() {
            (Point::Forked, threats)
        } else if remarks.iter().any(|remark| remark.ply > ply) {
            return None;
        } else if made_own_line {
            (Point::Cornered, Cells::default())
        } else {
            (Point::Beaten, moves.last().copied().into_iter().collect())
        };
        Some(Remark {
            ply,
            point,
            better: None,
            would: None,
            dangers,
        })
    }

    /// Returns why a move was good, if no other was better.
    fn merit(&self, ply: usize) -> Option<Reason> {
        let (position, found) = (&self.positions[ply - 1], &self.found[ply - 1]);
        let played: Cells = [self.game.moves()[ply - 1]].into_iter().collect();
        let (reason, _) =
            Reason::for_any(played & (found.equals | wins(position)), position, found)?;
        (reason != Reason::OnlyMove).then_some(reason)
    }
}

impl Review {
    pub fn remark_on(&self, ply: usize) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.ply == ply)
    }

    /// Returns the move to look at first: the mistake that cost the most, and the last of those.
    pub fn main_ply(&self) -> Option<usize> {
        let cost = |ply: usize| self.chances[ply - 1].saturating_sub(self.chances[ply]);
        let worst = self
            .remarks
            .iter()
            .max_by_key(|remark| (cost(remark.ply), remark.better.is_some()));
        worst
            .map(|remark| remark.ply)
            .or(self.praise.map(|(ply, _)| ply))
    }

    /// Returns the moves about which there is something to say, in order.
    pub fn key_plies(&self) -> Vec<usize> {
        let remarked = self.remarks.iter().map(|remark| remark.ply);
        let mut plies: Vec<_> = remarked.chain(self.praise.map(|(ply, _)| ply)).collect();
        plies.sort_unstable();
        plies
    }

    /// Returns the key move after this one, or else the first.
    pub fn next_key_ply(&self, shown: usize) -> Option<usize> {
        let plies = self.key_plies();
        plies
            .iter()
            .find(|&&ply| ply > shown)
            .or(plies.first())
            .copied()
    }

    /// Returns the mistake to try again: the one that is shown, or else the main one.
    pub fn ply_to_retry(&self, shown: usize) -> Option<usize> {
        let is_mistake = |&ply: &usize| {
            self.remark_on(ply)
                .is_some_and(|remark| remark.better.is_some())
        };
        [shown].into_iter().chain(self.main_ply()).find(is_mistake)
    }
}
