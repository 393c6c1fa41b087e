//! What one side can learn from a game.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{Punishment, Reason};
use crate::engine::Value;
use crate::game::{Cell, Cells, Game, Side};

/// A position counts as lost when its chances in a hundred are below this. A proven loss has none.
const LEAST_HOPE: u8 = 15;

#[derive(Clone)]
pub struct Review {
    pub side: Side,
    /// The remarks are in the order of the game, and a move has at most one.
    pub remarks: Vec<Remark>,
    /// This has the number of the side's best move, and why it was good.
    pub praise: Option<(usize, Reason)>,
    /// This is there if no remark is about a mistake.
    pub summary: Option<Summary>,
    /// These are the side's chances in a hundred, after each number of moves.
    pub chances: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// The remark is about this move, counted from 1.
    pub ply: usize,
    pub point: Point,
    /// The opponent could then win, or punish the move, on these cells.
    pub dangers: Cells,
    /// A remark on one of the side's own moves always names a better one.
    pub better: Option<Better>,
    /// Every mistake has a punishment, unless it has ended the game.
    pub punishment: Option<Punishment>,
}

/// A move that would have been better than the one that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Better {
    pub cell: Cell,
    /// This is what the move would have been worth, if that is proven.
    pub value: Option<Value>,
    /// This can be seen to hold for the move, and not for the one that was played.
    pub reason: Option<Reason>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Point {
    MissedWin,
    MissedBlock,
    /// The move made a line, which loses in misère.
    MadeLine,
    MissedFork,
    /// The move is proven to be worse, as its punishment shows.
    GaveAway,
    /// The game was lost already, and the move lost it sooner.
    LostSooner,
    /// The chances are thought to have fallen.
    Doubtful,
    /// The chances are thought to have fallen, with a move that let the opponent choose a board.
    GaveChoice,

    // These three are about the opponent's last move but one, or in misère about its last.
    Forked,
    Beaten,
    Cornered,
}

/// What is to be said of a game in which no mistake was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Summary {
    /// The game was played to its end, and every move is proven to be sound.
    Faultless,
    NoFaultFound,
    /// Every move is proven to be sound, but the side was lost from the first move.
    LostFromStart,
    StoppedEarly,
}

impl Remark {
    /// Returns the moves that show why this was a mistake, if that takes several.
    pub fn line_to_show(&self) -> Option<&[Cell]> {
        Some(&self.punishment.as_ref()?.line[..]).filter(|line| line.len() > 1)
    }

    /// Returns the reviewed game up to this remark's move, and then so many moves of its punishment.
    pub fn played_out(&self, game: &Game, steps: usize) -> Game {
        let line = self.punishment.iter().flat_map(|it| &it.line);
        game.until(self.ply).with(line.copied().take(steps))
    }

    /// Says whether any of what is said of a mistake rests on the engine's judgement, and not on a proof.
    pub fn is_estimate(&self) -> bool {
        self.better.is_some_and(|better| better.value.is_none())
            || self.punishment.iter().any(|it| it.outlook.is_estimate())
    }
}

impl Review {
    pub fn remark_on(&self, ply: usize) -> Option<&Remark> {
        self.remarks.iter().find(|remark| remark.ply == ply)
    }

    /// Returns the move to look at first: the mistake that cost the most, and the last of those.
    pub fn main_ply(&self) -> Option<usize> {
        let worst = self
            .remarks
            .iter()
            .max_by_key(|remark| (remark.better.is_some(), self.cost(remark)));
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

    /// Returns the mistake to try again: the one that is shown, or else the one that cost the most.
    /// It is never one that was made in a lost position.
    pub fn ply_to_retry(&self, shown: usize) -> Option<usize> {
        let choice = self
            .avoidable()
            .max_by_key(|remark| (remark.ply == shown, self.cost(remark)));
        choice.map(|remark| remark.ply)
    }

    /// Returns the last mistake that was made before the game was lost.
    pub fn turning_point(&self) -> Option<&Remark> {
        self.avoidable().last()
    }

    fn avoidable(&self) -> impl Iterator<Item = &Remark> {
        let remarks = self.remarks.iter();
        remarks.filter(|it| it.better.is_some() && self.chances[it.ply - 1] >= LEAST_HOPE)
    }

    fn cost(&self, remark: &Remark) -> u8 {
        self.chances[remark.ply - 1].saturating_sub(self.chances[remark.ply])
    }
}
