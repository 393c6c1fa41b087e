//! A lesson or a puzzle, as a session. It is always its player's turn: a move is first ruled on, and
//! then goes on the board together with its reply, or not at all.

use serde::{Deserialize, Serialize};

use super::{Ending, Fingerprint, First, PlayerId, Seat, Seen};
use crate::coach::{Attempt, Day, Lesson, Puzzle, RIGHT_FOR_A_STAR, Ruling, Step};
use crate::game::{Cell, Game, Side};

/// A lesson or a puzzle, as far as it has got. It is stored under these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Exercise {
    pub task: Task,
    /// This is the player's latest move, and the coach's ruling on it.
    pub last: Option<(Cell, Ruling)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// A lesson comes with the number of right answers in a row.
    Lesson(Lesson, u8),
    /// A puzzle comes with the attempt as it was at this board's last move.
    Puzzle(Day, Attempt),
}

/// A legal move in an exercise, which has yet to be ruled on.
pub struct Question {
    pub(super) by: PlayerId,
    pub(super) task: Task,
    pub(super) game: Game,
    pub(super) cell: Cell,
    pub(super) seen: Seen,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruled {
    pub(super) cell: Cell,
    pub(super) ruling: Ruling,
    pub seen: Seen,
    pub by: PlayerId,
    /// This must be kept beyond the session.
    pub deed: Deed,
    /// This is a puzzle's attempt after this move. Only the store also knows of the player's other
    /// boards.
    pub attempt: Attempt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Star(Lesson),
    Puzzle(Day, Step),
    Nothing,
}

impl Question {
    /// Has the coach rule on the move. In a puzzle, that takes a search of some milliseconds.
    pub fn rule(self) -> Ruled {
        let Self {
            by,
            task,
            game,
            cell,
            seen,
        } = self;
        let ruling = match task {
            Task::Lesson(lesson, _) => lesson.rule(game.position(), cell),
            Task::Puzzle(day, _) => Puzzle::of(day).rule(&game, cell),
        };
        let deed = match (task, ruling) {
            (Task::Lesson(lesson, run), Ruling::Solved) if run + 1 >= RIGHT_FOR_A_STAR => {
                Deed::Star(lesson)
            }
            (Task::Lesson(..), _) => Deed::Nothing,
            (Task::Puzzle(day, _), Ruling::Solved) => Deed::Puzzle(day, Step::Solve),
            (Task::Puzzle(day, _), Ruling::Wrong(_)) => {
                Deed::Puzzle(day, Step::Miss(Fingerprint::of(&game.with([cell])).digest))
            }
            (Task::Puzzle(day, _), _) => Deed::Puzzle(day, Step::Neither),
        };
        let attempt = match (task, deed) {
            (Task::Puzzle(_, attempt), Deed::Puzzle(_, step)) => attempt.after(step),
            _ => Attempt::default(),
        };
        Ruled {
            cell,
            ruling,
            seen,
            by,
            deed,
            attempt,
        }
    }
}

impl Exercise {
    /// Says whether a lesson's answer is on show, until its player asks for the next task.
    pub fn is_answered(&self) -> bool {
        matches!(self.task, Task::Lesson(..)) && self.last.is_some()
    }

    /// Returns the ending, once a lesson has its star or a puzzle's attempt is over.
    pub fn ending(&self) -> Option<Ending> {
        match self.task {
            Task::Lesson(_, run) => (run >= RIGHT_FOR_A_STAR).then_some(Seat::Host),
            Task::Puzzle(_, attempt) if attempt.is_solved => Some(Seat::Host),
            Task::Puzzle(_, attempt) => attempt.is_failed().then_some(Seat::Guest),
        }
        .map(Ending::Won)
    }

    /// Returns the game to show, which may be a lesson's answer or a puzzle's solution in place of the
    /// session's own.
    pub fn shown(&self, game: &Game) -> Game {
        match (self.task, self.last) {
            (Task::Lesson(..), Some((cell, ruling))) => game.with([cell]).with(ruling.reply()),
            (Task::Puzzle(day, attempt), _)
                if attempt.is_over() && game.position().outcome().is_none() =>
            {
                let puzzle = Puzzle::of(day);
                puzzle.game.with(puzzle.solution)
            }
            _ => game.clone(),
        }
    }
}

/// Returns who must have started a game, for the host to be to move.
pub(super) fn first_of(game: &Game) -> First {
    First::Chosen(match game.position().turn() {
        Side::First => Seat::Host,
        Side::Second => Seat::Guest,
    })
}
