//! The coach's facts, in a child's words.

use super::phrases;
use crate::coach::{
    Attempt, Day, Hint, Lesson, Point, Punishment, Puzzle, RIGHT_FOR_A_STAR, Remark, Review,
    Ruling, TRIES,
};
use crate::engine::Value;
use crate::game::{Cell, Game};
use crate::session::{Exercise, Task, Terms};
use crate::support::text::{Lang, say};

/// Speaks to one side of one game.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub lang: Lang<'a>,
    pub terms: &'a Terms,
    pub game: &'a Game,
    /// These are that side's mark and the other's, as they are shown.
    pub you: &'a str,
    pub them: &'a str,
}

impl Teacher<'_> {
    /// Gives a turn's first hint, which has only the idea.
    pub fn idea(self, hint: Hint, can_undo: bool) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::from_iter(hint.is_lost.then(|| say!(lang, "hint-lost")));
        lines.push(say!(lang, "idea-" + hint.reason));
        lines.push(if hint.is_lost && can_undo {
            say!(lang, "hint-undo")
        } else {
            say!(lang, "hint-again")
        });
        lines
    }

    /// Gives a turn's second hint, which names the cell.
    pub fn hint(self, hint: Hint) -> String {
        let reason = say!(self.lang, "reason-" + hint.reason, them = self.them);
        say!(
            self.lang,
            "hint",
            cell = self.cell(hint.cell),
            reason = reason
        )
    }

    /// Says which move of a review is shown. `mark` made it.
    pub fn caption(self, ply: usize, mark: &str) -> String {
        let plies = self.game.moves().len();
        match ply {
            _ if plies == 0 => say!(self.lang, "review-empty"),
            0 => say!(self.lang, "review-start"),
            _ => say!(
                self.lang,
                "review-step",
                ply = ply,
                plies = plies,
                mark = mark,
                cell = self.played(ply)
            ),
        }
    }

    /// Says what went wrong, and what the better move would have done.
    pub fn remark(self, review: &Review, remark: &Remark) -> [Option<String>; 2] {
        let (lang, ply) = (self.lang, remark.ply);
        let better = self.cells(remark.better);
        let point = say!(
            lang,
            "point-" + remark.point,
            cell = self.played(ply),
            better = &better,
            them = self.them,
            dangers = self.cells(remark.dangers),
            before = review.chances[ply - 1],
            after = review.chances[ply]
        );
        let would = match remark.would {
            _ if remark.better.is_none() => return [Some(point), None],
            _ if remark.point == Point::MissedWin => return [None, Some(point)],
            Some(Value::Win) => say!(lang, "would-win", better = better),
            Some(Value::Draw) => say!(lang, "would-draw", better = better),
            Some(Value::Loss) => say!(lang, "would-lose", better = better),
            None => say!(lang, "would-maybe", better = better),
        };
        [Some(point), Some(would)]
    }

    /// Says what went well in the whole game.
    pub fn praise(self, review: &Review) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::from_iter(review.praise.map(|(ply, reason)| {
            let reason = say!(lang, "reason-" + reason, them = self.them);
            say!(
                lang,
                "review-praise",
                ply = ply,
                cell = self.played(ply),
                reason = reason
            )
        }));
        if review.remarks.iter().all(|remark| remark.better.is_none())
            && !self.game.moves().is_empty()
        {
            lines.push(if review.is_proven {
                say!(lang, "review-faultless")
            } else {
                say!(lang, "review-no-fault-found")
            });
        }
        lines
    }

    pub fn key_moves(self, review: &Review) -> Option<String> {
        let plies: Vec<_> = review.key_plies().iter().map(usize::to_string).collect();
        (plies.len() > 1).then(|| say!(self.lang, "review-key-moves", plies = plies.join(", ")))
    }

    pub fn title(self, task: Task) -> String {
        match task {
            Task::Lesson(lesson, _) => phrases::lesson(self.lang, lesson),
            Task::Puzzle(day, _) => say!(self.lang, "puzzle", day = day.to_string()),
        }
    }

    /// Gives the ruling on an exercise's last move, and then says what to do now.
    pub fn exercise(self, exercise: &Exercise) -> Vec<String> {
        match exercise.task {
            Task::Lesson(lesson, run) => self.lesson(lesson, run, exercise.last),
            Task::Puzzle(day, attempt) => self.puzzle(day, attempt, exercise.last),
        }
    }

    fn lesson(self, lesson: Lesson, run: u8, last: Option<(Cell, Ruling)>) -> Vec<String> {
        let (lang, count) = (self.lang, RIGHT_FOR_A_STAR);
        let said = match last {
            None => self.goal(say!(lang, "goal-" + lesson, them = self.them)),
            Some((cell, Ruling::Wrong(reply))) => {
                let unseen = if lesson == Lesson::FirstMove {
                    Punishment::Presses
                } else {
                    Punishment::Escapes
                };
                let right = self.cells(lesson.right_moves(self.game.position()).next());
                say!(
                    lang,
                    "lesson-wrong",
                    cell = self.cell(cell),
                    punishment = self.punishment(cell, reply, unseen),
                    right = right
                )
            }
            Some(_) => say!(lang, "lesson-right"),
        };
        let progress = if run >= count {
            say!(lang, "lesson-star", count = count)
        } else {
            say!(lang, "lesson-run", run = run, count = count)
        };
        vec![said, progress]
    }

    fn puzzle(self, day: Day, attempt: Attempt, last: Option<(Cell, Ruling)>) -> Vec<String> {
        let (lang, puzzle) = (self.lang, Puzzle::of(day));
        let mut lines = Vec::new();
        match last {
            _ if attempt.is_solved => {}
            Some((cell, Ruling::Wrong(reply))) => {
                let punishment = self.punishment(cell, reply, Punishment::Escapes);
                lines.push(say!(
                    lang,
                    "puzzle-wrong",
                    cell = self.cell(cell),
                    punishment = punishment
                ));
                lines.extend(
                    (!attempt.is_failed())
                        .then(|| say!(lang, "puzzle-tries", count = TRIES - attempt.misses)),
                );
            }
            _ if attempt.is_failed() => {}
            Some((cell, Ruling::Slower)) => {
                lines.push(say!(lang, "puzzle-slower", cell = self.cell(cell)))
            }
            Some((_, Ruling::GoesOn(reply))) => lines.push(say!(
                lang,
                "puzzle-right",
                them = self.them,
                reply = self.cell(reply)
            )),
            _ => {}
        }
        if attempt.is_solved {
            lines.push(say!(lang, "puzzle-solved"));
            lines.extend(
                (attempt.streak > 0).then(|| say!(lang, "puzzle-streak", days = attempt.streak)),
            );
        } else if attempt.is_failed() {
            let marks = [self.you, self.them].into_iter().cycle();
            let moves = marks
                .zip(puzzle.solution)
                .map(|(mark, cell)| format!("{mark} {}", self.terms.number(cell)));
            lines.push(say!(
                lang,
                "puzzle-failed",
                solution = moves.collect::<Vec<_>>().join(", ")
            ));
        } else {
            lines.push(self.goal(say!(
                lang,
                "puzzle-goal",
                moves = puzzle.moves_left(self.game),
                them = self.them
            )));
        }
        lines.extend(attempt.is_over().then(|| say!(lang, "puzzle-tomorrow")));
        lines
    }

    fn goal(self, goal: String) -> String {
        format!("{} {goal}", say!(self.lang, "your-move", you = self.you))
    }

    fn punishment(self, cell: Cell, reply: Option<Cell>, unseen: Punishment) -> String {
        let kind = Punishment::seen(self.game.with([cell]).position(), reply).unwrap_or(unseen);
        say!(
            self.lang,
            "punishment-" + kind,
            them = self.them,
            reply = self.cells(reply)
        )
    }

    fn played(self, ply: usize) -> String {
        self.cells(self.game.moves().get(ply.wrapping_sub(1)).copied())
    }

    fn cell(self, cell: Cell) -> String {
        phrases::cell(self.lang, self.terms, cell)
    }

    fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let names: Vec<_> = cells.into_iter().map(|cell| self.cell(cell)).collect();
        names.join(" & ")
    }
}
