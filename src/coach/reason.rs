//! Why a good move is good, in a way that a child can check on the board.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::tactics::{
    allowing_a_capture, allowing_a_fork, blocks, captures, forks, saves, threatening, wins,
};
use crate::engine::{Analysis, Value};
use crate::game::{Cell, Cells, Outcome, Position};

/// The reasons, ordered from the most concrete to the vaguest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray, VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Wins,
    Blocks,
    OnlyMove,
    TwoThreats,
    LeadsToWin,
    TakesBoard,
    SavesBoard,
    StopsFork,
    Threatens,
    /// In misère, the move makes no line, where some other move would.
    AvoidsLine,
    /// No free cell is on more of the lines that the player can still make.
    MostLines,
    /// The opponent has a mark on a line through the cell, and could still make that line.
    SpoilsLine,
    /// The opponent cannot win a small board next, as they could after some other move.
    SendsWell,
    /// Every other move loses.
    OnlySafe,
    Safe,
    HoldsOut,
    Promising,
}

impl Reason {
    /// Returns the most concrete reason for any of some good moves, and the moves for which it holds.
    pub fn for_any(good: Cells, position: &Position, found: &Analysis) -> Option<(Self, Cells)> {
        <Self as VariantArray>::VARIANTS.iter().find_map(|&reason| {
            let cells: Cells = reason.holds_for(position, found) & good;
            (!cells.is_empty()).then_some((reason, cells))
        })
    }

    /// Returns the most concrete reason that holds for a move and not for all of some `others`. It
    /// passes over the reasons that name nothing that the move did.
    pub fn apart(cell: Cell, others: Cells, position: &Position, found: &Analysis) -> Option<Self> {
        use Reason::*;
        let mut reasons = <Self as VariantArray>::VARIANTS.iter().copied();
        reasons.find(|reason| {
            let is_vague = matches!(
                reason,
                OnlyMove | LeadsToWin | MostLines | SpoilsLine | Safe | HoldsOut | Promising
            );
            let cells = (!is_vague).then(|| reason.holds_for(position, found));
            cells.is_some_and(|cells| cells.contains(cell) && !(others - cells).is_empty())
        })
    }

    fn holds_for(self, position: &Position, found: &Analysis) -> Cells {
        let (me, you, legal) = (position.turn(), position.turn().other(), position.legal());
        let only_if = |is_so: bool, cells| if is_so { cells } else { Cells::default() };
        let all_but = |bad: Cells| only_if(!bad.is_empty(), legal - bad);
        let best_if = |value| only_if(found.value == value, found.equals);
        match self {
            Self::Wins => wins(position),
            // In Ultimate, there may be no move that lets the opponent reach that cell.
            Self::Blocks => {
                let afters = legal.filter_map(|cell| position.play(cell).ok());
                blocks(position) & afters.flat_map(|after| wins(&after)).collect()
            }
            Self::OnlyMove => only_if(legal.len() == 1, legal),
            Self::TwoThreats => forks(position),
            Self::LeadsToWin => best_if(Some(Value::Win)),
            Self::TakesBoard => captures(position),
            Self::SavesBoard => saves(position),
            Self::StopsFork => best_if(Some(Value::Draw)) & all_but(allowing_a_fork(position)),
            Self::Threatens => threatening(position, 1),
            Self::AvoidsLine => {
                all_but(position.moves_that(|after| after.outcome() == Some(Outcome::Win(you))))
            }
            Self::MostLines => {
                let lines = position.open_lines(me);
                let count = |cell: Cell| lines.iter().filter(|line| line.contains(cell)).count();
                let most = legal.map(count).max().unwrap_or(0);
                legal
                    .filter(|&cell| most > 0 && count(cell) == most)
                    .collect()
            }
            Self::SpoilsLine => {
                let lines = position.open_lines(you).into_iter();
                lines
                    .filter(|&line| line & legal != line)
                    .flatten()
                    .collect()
            }
            Self::SendsWell => all_but(allowing_a_capture(position)),
            // Ultimate's search stops at one move that holds the draw.
            Self::OnlySafe => only_if(
                found.equals.len() == 1 && !position.has_boards(),
                best_if(Some(Value::Draw)),
            ),
            Self::Safe => best_if(Some(Value::Draw)),
            Self::HoldsOut => only_if(found.plies.is_some(), best_if(Some(Value::Loss))),
            Self::Promising => legal,
        }
    }
}
