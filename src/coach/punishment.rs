//! Why a move is a mistake: the reply to it, what that reply does, and what follows.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::tactics::{blocks, captures, forks, saves, threatening, wins};
use crate::engine::{Analysis, Value, solve};
use crate::game::{Cell, Cells, Outcome, Position};

/// A line that is only an estimate has at most this many moves, of which the opponent makes the last.
const ESTIMATED_PLIES: usize = 5;

/// What a move does that can be seen on the board, ordered from the most telling to the least.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Effect {
    Wins,
    Forks,
    /// The mover wins next whatever is played, as can happen in Ultimate without a fork.
    Traps,
    /// In vanishing, the mover wins next on the cell that the other side's oldest mark must leave.
    Outlasts,
    /// In misère, every cell that is left makes a line for the other side.
    Corners,
    TakesBoard,
    BlocksAndThreatens,
    Blocks,
    Threatens,
    SavesBoard,
    /// The move leaves one cell to go on its small board.
    ThreatensBoard,
    /// The other side must play on one small board.
    Sends,
    /// The other side may choose its small board.
    Frees,
    Plays,
    /// The move makes a line, which loses in misère.
    MakesLine,
}

impl Effect {
    /// Returns what a legal move does.
    pub fn of(position: &Position, cell: Cell) -> Self {
        let (me, after) = (position.turn(), position.play(cell).unwrap_or(*position));
        let every_answer = |is_so: &dyn Fn(&Position) -> bool| {
            after.outcome().is_none() && after.moves_that(is_so) == after.legal()
        };
        let [is_block, is_threat] =
            [blocks(position), threatening(position, 1)].map(|it| it.contains(cell));
        let is_trap = every_answer(&|next| !wins(next).is_empty());
        let new_threats = after.board_threats(me) - position.board_threats(me);
        match after.outcome() {
            Some(Outcome::Win(winner)) if winner == me => Self::Wins,
            Some(Outcome::Win(_)) => Self::MakesLine,
            _ if forks(position).contains(cell) => Self::Forks,
            _ if is_trap && !(after.threats(me) & after.fading()).is_empty() => Self::Outlasts,
            _ if is_trap => Self::Traps,
            _ if every_answer(&|next| next.outcome() == Some(Outcome::Win(me))) => Self::Corners,
            _ if captures(position).contains(cell) => Self::TakesBoard,
            _ if is_block && is_threat => Self::BlocksAndThreatens,
            _ if is_block => Self::Blocks,
            _ if is_threat => Self::Threatens,
            _ if saves(position).contains(cell) => Self::SavesBoard,
            _ if !new_threats.is_empty() => Self::ThreatensBoard,
            _ if after.playable_boards().len() > 1 => Self::Frees,
            // The last open board is not one that a move sends anyone to.
            _ if after
                .playable_boards()
                .any(|board| board.number() == cell.number() % 10) =>
            {
                Self::Sends
            }
            _ => Self::Plays,
        }
    }

    /// Returns the one of some moves that does the most telling thing, and of those the `preferred`.
    pub fn clearest(position: &Position, among: Cells, preferred: Option<Cell>) -> Option<Cell> {
        among.min_by_key(|&cell| (Self::of(position, cell), Some(cell) != preferred))
    }

    /// Says whether the effect shows by itself that the game is lost.
    pub fn decides(self) -> bool {
        self <= Self::Corners
    }
}

/// What follows from the reply to a mistake, for the side that made the mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Outlook {
    /// The reply must be blocked, and then the opponent forks.
    Fork,
    /// The opponent can win in as many moves as the line gives them.
    Loss,
    /// In misère, the side will have to make a line.
    OwnLine,
    /// The opponent is proven to win, but not how fast.
    LateLoss,
    /// The side can no longer force a win.
    NoWin,
    SlowerWin,

    LostBoard,
    FreeChoice,
    Harder,
}

impl Outlook {
    pub fn is_estimate(self) -> bool {
        matches!(self, Self::LostBoard | Self::FreeChoice | Self::Harder)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Punishment {
    /// The line begins with the reply, and has both sides' moves. It is never empty.
    pub line: Vec<Cell>,
    pub outlook: Outlook,
}

impl Punishment {
    /// Finds the punishment in the position after a mistake, unless the game is over there. `found` is
    /// that position's analysis, `played` is the reply that was really made, and `analyse` judges a
    /// position further on.
    pub(super) fn find(
        position: &Position,
        found: &Analysis,
        played: Option<Cell>,
        mut analyse: impl FnMut(&Position) -> Analysis,
    ) -> Option<Self> {
        let reply = Effect::clearest(position, sensible_moves(position, found), played)?;
        let is_won = found.value == Some(Value::Win);
        let is_exact = is_won && (found.plies.is_some() || wins(position).contains(reply));
        let plies = match found.value {
            _ if is_exact => usize::MAX,
            Some(Value::Draw | Value::Loss) => 1,
            Some(Value::Win) | None => ESTIMATED_PLIES,
        };
        let (mut line, mut positions) = (vec![reply], vec![position.play(reply).ok()?]);
        while let Some(&last) = positions.last().filter(|_| line.len() < plies) {
            // What follows a position that has been solved is no slower to solve.
            let found = if is_exact {
                solve(&last)
            } else {
                analyse(&last)
            };
            let Some(cell) = Effect::clearest(&last, longest_defence(&last, &found), None) else {
                break;
            };
            line.push(cell);
            positions.push(last.play(cell).ok()?);
        }
        let outlook = match found.value {
            _ if is_exact => exact_outlook(position, &line, &positions),
            Some(Value::Win) => Outlook::LateLoss,
            Some(Value::Draw) => Outlook::NoWin,
            Some(Value::Loss) => Outlook::SlowerWin,
            None => estimated_outlook(position, &positions),
        };
        Some(Self { line, outlook })
    }

    /// Returns how many moves the opponent makes in the line after the reply.
    pub fn more_moves(&self) -> usize {
        (self.line.len() - 1) / 2
    }

    /// Says whether the moves of the line are only the engine's guess.
    pub fn is_estimate(&self) -> bool {
        self.outlook == Outlook::LateLoss || self.outlook.is_estimate()
    }
}

/// Returns the best moves. When all is lost anyway, a block teaches more than the slowest loss does.
pub(super) fn sensible_moves(position: &Position, found: &Analysis) -> Cells {
    match found.value {
        _ if !wins(position).is_empty() => wins(position),
        Some(Value::Loss) => found.equals | blocks(position),
        _ => found.equals,
    }
}

/// Returns the best moves, and only the blocks among them if there are any.
fn longest_defence(position: &Position, found: &Analysis) -> Cells {
    match found.equals & blocks(position) {
        blocks if found.value == Some(Value::Loss) && !blocks.is_empty() => blocks,
        _ => found.equals,
    }
}

/// `positions` has the position after each move of a line that ends the game.
fn exact_outlook(start: &Position, line: &[Cell], positions: &[Position]) -> Outlook {
    match line {
        _ if line.len().is_multiple_of(2) => Outlook::OwnLine,
        &[reply, _, fork, _, _]
            if threatening(start, 1).contains(reply) && forks(&positions[1]).contains(fork) =>
        {
            Outlook::Fork
        }
        _ => Outlook::Loss,
    }
}

/// `positions` has the position after each move of a line.
fn estimated_outlook(start: &Position, positions: &[Position]) -> Outlook {
    let opponent = start.turn();
    let lead = |position: &Position| {
        let [theirs, own] = [opponent, opponent.other()].map(|side| position.boards_won(side));
        theirs.len() as isize - own.len() as isize
    };
    let gives_a_choice =
        |position: &Position| position.turn() == opponent && position.playable_boards().len() > 1;
    // A board that the reply itself wins is named as its effect.
    let [after_reply, at_end] = [positions.first(), positions.last()].map(|it| it.map(lead));
    if after_reply == Some(lead(start)) && at_end > after_reply {
        Outlook::LostBoard
    } else if positions.iter().any(gives_a_choice) {
        Outlook::FreeChoice
    } else {
        Outlook::Harder
    }
}
