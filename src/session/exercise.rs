//! A lesson, practice or a puzzle, as a session. It is always its player's turn: a move is first ruled on, and
//! then goes on the board together with its reply, or not at all.

use rand::rngs::SmallRng;
use serde::{Deserialize, Serialize};

use super::{Ending, Fingerprint, First, PlayerId, Seat, Seen};
use crate::coach::{Attempt, Day, Lesson, Practice, Puzzle, RIGHT_FOR_A_STAR, Ruling, Step};
use crate::engine::Budget;
use crate::game::{Cell, Game, Position, Side, Variant};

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
    Practice(Practice),
}

impl Task {
    /// Finds a position for the task, other than the `last` one, and returns the task as it is there.
    /// Only practice is in the given `variant`.
    pub fn set(
        self,
        variant: Variant,
        last: Option<&Position>,
        budget: &Budget,
        rng: &mut SmallRng,
    ) -> (Self, Game) {
        match self {
            Self::Lesson(lesson, _) => (self, lesson.task(last, rng)),
            Self::Puzzle(day, _) => (self, Puzzle::of(day).game),
            Self::Practice(practice) => {
                let (practice, game) = practice.next(variant, last, budget, rng);
                (Self::Practice(practice), game)
            }
        }
    }
}

/// A legal move in an exercise, which has yet to be ruled on.
pub struct Question {
    pub(super) by: PlayerId,
    pub(super) task: Task,
    pub(super) game: Game,
    pub(super) cell: Cell,
    pub(super) seen: Seen,
    pub(super) is_helped: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Ruled {
    pub(super) cell: Cell,
    pub(super) ruling: Ruling,
    /// This is the task after the move, but for a puzzle's attempt.
    pub(super) task: Task,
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
            is_helped,
        } = self;
        let ruling = match task {
            Task::Lesson(lesson, _) => lesson.rule(game.position(), cell),
            Task::Puzzle(day, _) => Puzzle::of(day).rule(&game, cell),
            Task::Practice(practice) => {
                Ruling::in_puzzle(game.position(), cell, practice.moves_left.into())
            }
        };
        let deed = match (task, ruling) {
            (Task::Lesson(lesson, run), Ruling::Solved) if run + 1 >= RIGHT_FOR_A_STAR => {
                Deed::Star(lesson)
            }
            (Task::Lesson(..) | Task::Practice(_), _) => Deed::Nothing,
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
        let task = match task {
            Task::Lesson(lesson, run) if ruling == Ruling::Solved => Task::Lesson(lesson, run + 1),
            Task::Lesson(lesson, _) => Task::Lesson(lesson, 0),
            Task::Puzzle(..) => task,
            Task::Practice(practice) => {
                Task::Practice(practice.after(&game, cell, ruling, is_helped))
            }
        };
        Ruled {
            cell,
            ruling,
            task,
            seen,
            by,
            deed,
            attempt,
        }
    }
}

impl Exercise {
    /// Says whether an answer is on show, until its player asks for the next task.
    pub fn is_answered(&self) -> bool {
        !matches!(self.task, Task::Puzzle(..))
            && matches!(self.last, Some((_, Ruling::Solved | Ruling::Wrong(_))))
    }

    pub fn has_hints(&self) -> bool {
        matches!(self.task, Task::Practice(_))
    }

    /// Returns the move that a wrong answer has missed, where that is shown.
    pub fn missed(&self, game: &Game) -> Option<Cell> {
        match (self.task, self.last?.1) {
            (Task::Lesson(lesson, _), Ruling::Wrong(reply)) => {
                let right = lesson.right_moves(game.position());
                right.min_by_key(|&cell| Some(cell) == reply)
            }
            (Task::Practice(practice), Ruling::Wrong(_)) => practice.answer,
            _ => None,
        }
    }

    /// Returns the ending, once a lesson has its star or a puzzle's attempt is over.
    pub fn ending(&self) -> Option<Ending> {
        match self.task {
            Task::Lesson(_, run) => (run >= RIGHT_FOR_A_STAR).then_some(Seat::Host),
            Task::Puzzle(_, attempt) if attempt.is_solved => Some(Seat::Host),
            Task::Puzzle(_, attempt) => attempt.is_failed().then_some(Seat::Guest),
            Task::Practice(_) => None,
        }
        .map(Ending::Won)
    }

    /// Returns the game to show, which may be an answer or a puzzle's solution in place of the session's
    /// own. The reply to a wrong answer is left off if it would cover the move that was missed.
    pub fn shown(&self, game: &Game) -> Game {
        match (self.task, self.last) {
            (Task::Practice(_), Some((cell, Ruling::Solved))) => {
                // In misère the loser has one more move to make.
                let answered = game.with([cell]);
                answered.with(answered.position().legal().next())
            }
            (_, Some((cell, ruling))) if self.is_answered() => {
                let reply = ruling
                    .reply()
                    .filter(|&reply| Some(reply) != self.missed(game));
                game.with([cell]).with(reply)
            }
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
