//! What the coach says in lessons, practice and the daily puzzle.

use super::{Teacher, phrases};
use crate::coach::{
    Attempt, Day, Effect, Lesson, Outlook, Practice, Puzzle, RIGHT_FOR_A_STAR, Ruling,
    SOLVED_FOR_HARDER, TRIES,
};
use crate::game::{Cell, Variant};
use crate::session::{DAY, Exercise, Moment, Session, Task};
use crate::support::text::{Lang, say};

impl Teacher<'_> {
    pub fn title(self, task: Task) -> String {
        match task {
            Task::Lesson(lesson, _) => phrases::lesson(self.lang, lesson),
            Task::Puzzle(day, _) => say!(self.lang, "puzzle", day = day.to_string()),
            Task::Practice(_) => say!(self.lang, "practice"),
        }
    }

    /// Gives the ruling on an exercise's last move, and then says what to do now.
    pub fn exercise(self, exercise: &Exercise) -> Vec<String> {
        match exercise.task {
            Task::Lesson(lesson, run) => self.lesson(exercise, lesson, run),
            Task::Puzzle(day, attempt) => self.puzzle(day, attempt, exercise.last),
            Task::Practice(practice) => self.practice(exercise, practice),
        }
    }

    fn lesson(self, exercise: &Exercise, lesson: Lesson, run: u8) -> Vec<String> {
        let (lang, count) = (self.lang, RIGHT_FOR_A_STAR);
        let begins_the_course = lesson == Lesson::SmallBoard && run == 0 && exercise.last.is_none();
        let mut lines = Vec::from_iter(begins_the_course.then(|| say!(lang, "lesson-whole-rule")));
        let goal = || self.goal(say!(lang, "goal-" + lesson, them = self.them));
        lines.push(self.answer(exercise, lesson.outlook()).unwrap_or_else(goal));
        lines.push(if run >= count {
            say!(lang, "lesson-star", count = count)
        } else {
            say!(lang, "lesson-run", run = run, count = count)
        });
        lines
    }

    fn practice(self, exercise: &Exercise, practice: Practice) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::from_iter(self.on_the_way(exercise.last));
        let goal = || self.win_in(practice.moves_left.into());
        lines.push(
            self.answer(exercise, Some(Outlook::NoWin))
                .unwrap_or_else(goal),
        );
        lines.push(
            if practice.length >= Practice::longest(self.terms.variant) {
                say!(lang, "practice-hardest")
            } else {
                let count = SOLVED_FOR_HARDER.saturating_sub(practice.solved);
                say!(
                    lang,
                    "practice-run",
                    count = count,
                    moves = practice.length + 1
                )
            },
        );
        lines
    }

    fn puzzle(self, day: Day, attempt: Attempt, last: Option<(Cell, Ruling)>) -> Vec<String> {
        let (lang, puzzle) = (self.lang, Puzzle::of(day));
        if attempt.is_solved {
            let streak = say!(lang, "puzzle-streak", days = attempt.streak);
            let mut lines = vec![say!(lang, "puzzle-solved")];
            lines.extend((attempt.streak > 0).then_some(streak));
            return lines;
        }
        let miss = last.and_then(|(cell, ruling)| {
            let punishment = self.why_wrong(cell, ruling, Some(Outlook::NoWin))?;
            Some(say!(
                lang,
                "puzzle-wrong",
                cell = self.cell(cell),
                punishment = punishment
            ))
        });
        let mut lines = Vec::from_iter(miss.clone());
        if attempt.is_failed() {
            let marks = [self.you, self.them].into_iter().cycle();
            let moves = marks
                .zip(puzzle.solution)
                .map(|(mark, cell)| format!("{mark} {}", self.terms.number(cell)));
            let solution = moves.collect::<Vec<_>>().join(", ");
            lines.push(say!(lang, "puzzle-failed", solution = solution));
            return lines;
        }
        let count = TRIES - attempt.misses;
        lines.extend(self.on_the_way(last));
        lines.push(match miss {
            Some(_) => say!(lang, "puzzle-tries", count = count),
            None => say!(lang, "puzzle-tries-left", count = count),
        });
        lines.push(self.win_in(puzzle.moves_left(self.game)));
        lines
    }

    /// Gives the ruling on an answer that is on show.
    fn answer(self, exercise: &Exercise, outlook: Option<Outlook>) -> Option<String> {
        let (cell, ruling) = exercise.last.filter(|_| exercise.is_answered())?;
        Some(match self.why_wrong(cell, ruling, outlook) {
            None => say!(self.lang, "lesson-right"),
            Some(punishment) => say!(
                self.lang,
                "lesson-wrong",
                cell = self.cell(cell),
                punishment = punishment,
                right = self.cells(exercise.missed(self.game))
            ),
        })
    }

    /// Gives the ruling on a puzzle's move that is neither wrong nor its last.
    fn on_the_way(self, last: Option<(Cell, Ruling)>) -> Option<String> {
        match last? {
            (cell, Ruling::Slower) => {
                Some(say!(self.lang, "puzzle-slower", cell = self.cell(cell)))
            }
            (_, Ruling::GoesOn(reply)) => Some(say!(
                self.lang,
                "puzzle-right",
                them = self.them,
                reply = self.cell(reply)
            )),
            _ => None,
        }
    }

    /// Says how a move is punished, if it was wrong.
    fn why_wrong(self, cell: Cell, ruling: Ruling, outlook: Option<Outlook>) -> Option<String> {
        let (lang, before) = (self.lang, self.game.position());
        Some(match ruling {
            Ruling::Wrong(Some(reply)) => {
                self.reply(self.game.with([cell]).position(), reply, outlook, 0)
            }
            Ruling::Wrong(None) if Effect::of(before, cell) == Effect::MakesLine => {
                say!(lang, "point-made-line", cell = self.cell(cell))
            }
            Ruling::Wrong(None) => say!(lang, "punishment-ends"),
            _ => return None,
        })
    }

    fn win_in(self, moves: usize) -> String {
        let (lang, them) = (self.lang, self.them);
        self.goal(match self.terms.variant {
            Variant::Misere => say!(lang, "puzzle-goal-misere", moves = moves, them = them),
            _ => say!(lang, "puzzle-goal", moves = moves, them = them),
        })
    }

    fn goal(self, goal: String) -> String {
        format!("{} {goal}", say!(self.lang, "your-move", you = self.you))
    }
}

/// Says when the next puzzle comes, if this session is a daily puzzle that is solved or failed. `when`
/// writes that moment as "in 5 hours".
pub fn next_puzzle(
    lang: Lang,
    session: &Session,
    when: impl FnOnce(Moment) -> String,
) -> Option<String> {
    let (Task::Puzzle(day, _), end) = (session.exercise.as_ref()?.task, session.end()?) else {
        return None;
    };
    Some(if day < end.at.day() {
        say!(lang, "puzzle-ready")
    } else {
        say!(
            lang,
            "puzzle-next",
            when = when(end.at.start_of_day() + DAY)
        )
    })
}
