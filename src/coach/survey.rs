//! Finding the mistakes and the good moves in a game.

use rand::rngs::SmallRng;

use super::review::{Better, Point, Remark, Review, Summary};
use super::tactics::{blocks, forks, wins};
use super::{Punishment, Reason};
use crate::engine::{Analysis, Budget, Value, analyse_game, analyse_within};
use crate::game::{Cells, Game, Outcome, Position, Side};

/// In Ultimate, a fall in the chances is named only if it is at least this large, and only so many are
/// named.
const LEAST_FALL: u8 = 8;
const MOST_FALLS: usize = 3;

/// The game's own positions get half of the budget, and each move of a punishment this part of it.
const PARTS_FOR_PUNISHMENTS: u32 = 128;

/// Both sides' reviews of a game, which rest on one analysis.
pub struct Survey([Review; 2]);

impl Survey {
    /// Reviews a game, whose first `opening` moves were on the board before its players began.
    pub fn of(game: &Game, opening: usize, budget: &Budget, rng: &mut SmallRng) -> Self {
        let analysed = Analysed {
            game,
            opening,
            positions: game.positions(),
            found: analyse_game(game, &budget.part(2), rng),
        };
        let mut analyse =
            |position: &_| analyse_within(position, &budget.part(PARTS_FOR_PUNISHMENTS), rng);
        Self(Side::BOTH.map(|side| analysed.review(side, &mut analyse)))
    }

    pub fn review(&self, side: Side) -> &Review {
        &self.0[side as usize]
    }
}

/// A game, with each of its positions and what the engine makes of them.
struct Analysed<'a> {
    game: &'a Game,
    opening: usize,
    positions: Vec<Position>,
    found: Vec<Analysis>,
}

impl Analysed<'_> {
    fn review(&self, side: Side, mut analyse: impl FnMut(&Position) -> Analysis) -> Review {
        let chances = self.chances(side);
        let mut remarks = self.mistakes(side, &chances);
        for remark in &mut remarks {
            let (ply, played) = (remark.ply, self.game.moves().get(remark.ply).copied());
            remark.punishment =
                Punishment::find(&self.positions[ply], &self.found[ply], played, &mut analyse);
            if remark.dangers.is_empty() {
                remark.dangers = remark.punishment.iter().map(|it| it.line[0]).collect();
            }
        }
        let summary = remarks.is_empty().then(|| self.summary(side));
        remarks.extend(self.downfall(side, &remarks));
        remarks.sort_by_key(|remark| remark.ply);

        let sound = self
            .own_plies(side)
            .filter(|&ply| remarks.iter().all(|remark| remark.ply != ply));
        let merits = sound.filter_map(|ply| Some((ply, self.merit(ply)?)));
        // Anyone sees the last move of a win. What led to it deserves the praise.
        let is_deep = |reason| matches!(reason, Reason::TwoThreats | Reason::StopsFork);
        Review {
            side,
            praise: merits.min_by_key(|&(_, reason)| (!is_deep(reason), reason)),
            summary,
            remarks,
            chances,
        }
    }

    /// Returns the numbers of a side's moves, counted from 1.
    fn own_plies(&self, side: Side) -> impl Iterator<Item = usize> {
        (self.opening + 1..self.positions.len()).filter(move |ply| Side::after(ply - 1) == side)
    }

    fn has_lost(&self, side: Side) -> bool {
        self.game.position().outcome() == Some(Outcome::Win(side.other()))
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

    /// Returns a side's chances in a hundred, after each number of moves. An estimate is never worse
    /// for the side to move than what its real move led to, so the chances fall only by one's own moves.
    fn chances(&self, side: Side) -> Vec<u8> {
        let mut chances = vec![0; self.positions.len()];
        for ply in (0..chances.len()).rev() {
            let movers = (100.0 * self.found[ply].chances().unwrap_or(0.5)).round() as u8;
            let later = chances.get(ply + 1).copied();
            chances[ply] = match self.value(ply, side) {
                Some(value) => 50 * value as u8,
                None if Side::after(ply) == side => movers.max(later.unwrap_or(0)).clamp(1, 99),
                None => (100 - movers).min(later.unwrap_or(100)).clamp(1, 99),
            };
        }
        chances
    }

    /// Returns every plain mistake, and the worst of the lesser ones. A side that has lost is told of
    /// at least one, if any move was not the best.
    fn mistakes(&self, side: Side, chances: &[u8]) -> Vec<Remark> {
        let all = self.own_plies(side).filter_map(|ply| self.mistake(ply));
        let (mut lesser, mut plain): (Vec<_>, Vec<_>) = all.partition(|remark| {
            use Point::*;
            matches!(remark.point, LostSooner | Doubtful | GaveChoice) && remark.dangers.is_empty()
        });
        let fall = |remark: &Remark| chances[remark.ply - 1].saturating_sub(chances[remark.ply]);
        let plies_lost = |remark: &Remark| {
            let [before, after] = [remark.ply - 1, remark.ply].map(|ply| self.found[ply].plies);
            Some(before?.saturating_sub(after?))
        };
        lesser.sort_by_key(|remark| (fall(remark), plies_lost(remark)));
        let large = lesser.iter().filter(|it| fall(it) >= LEAST_FALL).count();
        let least = usize::from(plain.is_empty() && self.has_lost(side));
        plain.extend(
            lesser
                .into_iter()
                .rev()
                .take(large.clamp(least, MOST_FALLS)),
        );
        plain
    }

    /// Says what was wrong with a move, if anything, and leaves its punishment to be found.
    fn mistake(&self, ply: usize) -> Option<Remark> {
        let (before, after, found) = (
            &self.positions[ply - 1],
            &self.positions[ply],
            &self.found[ply - 1],
        );
        let (side, played) = (before.turn(), self.game.moves()[ply - 1]);
        let kept = self.value(ply, side);
        let has_dropped = kept.is_some() && kept < found.value;
        let survives = |next: &Position| {
            wins(next).is_empty() && next.outcome() != Some(Outcome::Win(side.other()))
        };
        let could_block = !before.has_boards() && !blocks(before).is_empty();
        let (point, among) = match after.outcome() {
            Some(Outcome::Win(winner)) if winner == side => return None,
            _ if !wins(before).is_empty() => (Point::MissedWin, wins(before)),
            Some(Outcome::Win(_)) => (Point::MadeLine, before.moves_that(survives)),
            None if could_block && !blocks(before).contains(played) => {
                (Point::MissedBlock, blocks(before))
            }
            _ if !wins(after).is_empty() && found.value == Some(Value::Loss) => {
                (Point::LostSooner, before.moves_that(survives))
            }
            _ if !wins(after).is_empty() => (Point::GaveAway, before.moves_that(survives)),
            _ if has_dropped && !forks(before).is_empty() => (Point::MissedFork, forks(before)),
            _ if has_dropped => (Point::GaveAway, found.equals),
            _ if found.equals.contains(played) => return None,
            _ if found.value == Some(Value::Loss) && found.plies.is_some() => {
                (Point::LostSooner, found.equals)
            }
            _ if found.value.is_some() && kept >= found.value => return None,
            _ if after.playable_boards().len() > 1 => (Point::GaveChoice, found.equals),
            _ => (Point::Doubtful, found.equals),
        };
        let cell = (among & found.equals)
            .chain(among)
            .find(|&cell| cell != played)?;
        let is_known = found.equals.contains(cell) || found.value == Some(Value::Loss);
        let better = Better {
            cell,
            value: match point {
                Point::MissedWin => Some(Value::Win),
                _ => found.value.filter(|_| is_known),
            },
            reason: Reason::apart(cell, [played].into_iter().collect(), before, found),
        };
        Some(Remark {
            ply,
            point,
            dangers: wins(after),
            better: Some(better),
            punishment: None,
        })
    }

    /// Returns what beat a side that lost on the board, unless a remark on its last move says it all.
    fn downfall(&self, side: Side, remarks: &[Remark]) -> Option<Remark> {
        self.has_lost(side).then_some(())?;
        let (moves, end) = (self.game.moves(), self.game.position());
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
            dangers,
            better: None,
            punishment: None,
        })
    }

    fn summary(&self, side: Side) -> Summary {
        let end = self.game.position();
        let is_proven = (0..self.positions.len()).all(|ply| self.value(ply, side).is_some());
        if end.outcome().is_none() && !end.is_dead() {
            Summary::StoppedEarly
        } else if !is_proven || (self.has_lost(side) && self.opening > 0) {
            Summary::NoFaultFound
        } else if self.has_lost(side) {
            Summary::LostFromStart
        } else {
            Summary::Faultless
        }
    }

    /// Returns why a move was good, if no other was better and it did what some other would not.
    fn merit(&self, ply: usize) -> Option<Reason> {
        let (position, found) = (&self.positions[ply - 1], &self.found[ply - 1]);
        let played = self.game.moves()[ply - 1];
        let is_best = (found.equals | wins(position)).contains(played);
        Reason::apart(played, position.legal(), position, found).filter(|_| is_best)
    }
}
