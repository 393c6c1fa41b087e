//! How a session takes the moves of a lesson or a puzzle, and offers another try at a mistake.

use rand::SeedableRng;
use rand::rngs::SmallRng;

use super::exercise::first_of;
use super::{
    Ending, Exercise, Moment, Occupant, Origin, Phase, PlayerId, Proposal, Question, Refusal,
    Ruled, Seat, Seen, Session, Task, Timer,
};
use crate::coach::Ruling;
use crate::engine::Level;

impl Session {
    /// Checks a move in an exercise, up to where the coach must rule on it.
    pub fn question(
        &self,
        by: PlayerId,
        number: Option<u8>,
        seen: Option<Seen>,
    ) -> Result<Question, Refusal> {
        let play = self.check_turn(by, seen)?;
        let exercise = self
            .exercise
            .as_deref()
            .filter(|exercise| !exercise.is_answered());
        let task = exercise.ok_or(Refusal::AlreadyAnswered)?.task;
        let cell = self.check_move(by, number, seen)?;
        Ok(Question {
            by,
            task,
            game: play.game.clone(),
            cell,
            seen: self.as_seen(),
        })
    }

    /// Takes the coach's ruling on a move, and returns the ending if that ends the exercise.
    pub(super) fn take_ruling(
        &mut self,
        ruled: Ruled,
        now: Moment,
    ) -> Result<Option<Ending>, Refusal> {
        let Ruled {
            cell,
            ruling,
            seen,
            attempt,
            ..
        } = ruled;
        let (is_current, deadline) = (seen == self.as_seen(), now + self.time_for_a_move());
        let (Some(exercise), Phase::Playing { play, timer }, true) =
            (&mut self.exercise, &mut self.phase, is_current)
        else {
            return Err(Refusal::Outdated);
        };
        *timer = Timer::until(deadline);
        exercise.last = Some((cell, ruling));
        match &mut exercise.task {
            Task::Lesson(_, run) => {
                *run = if ruling == Ruling::Solved {
                    *run + 1
                } else {
                    0
                }
            }
            Task::Puzzle(_, own) => {
                *own = attempt;
                if matches!(ruling, Ruling::Solved | Ruling::GoesOn(_)) && !attempt.is_failed() {
                    play.game = play.game.with([cell]).with(ruling.reply());
                }
            }
        }
        Ok(exercise.ending())
    }

    /// Sets a lesson's next task, which `dice` choose.
    pub(super) fn set_next_task(
        &mut self,
        by: PlayerId,
        seen: Option<Seen>,
        dice: u64,
        now: Moment,
    ) -> Result<(), Refusal> {
        let position = *self.check_turn(by, seen)?.position();
        let Some(Exercise {
            task: Task::Lesson(lesson, _),
            last: last @ Some(_),
        }) = self.exercise.as_deref_mut()
        else {
            return Err(Refusal::Outdated);
        };
        *last = None;
        let game = lesson.task(Some(&position), &mut SmallRng::seed_from_u64(dice));
        self.terms.first = first_of(&game);
        self.opening = game.moves().to_vec();
        self.phase = self.first_turn(Seat::Host, now)?;
        Ok(())
    }

    /// Proposes a game that goes on from just before a move of this finished one, counted from 1, with
    /// `by` to make it.
    pub fn retry(&self, by: PlayerId, ply: usize) -> Result<Proposal, Refusal> {
        let play = self
            .play()
            .filter(|_| self.is_over() && self.exercise.is_none())
            .ok_or(Refusal::NotOver)?;
        let from = play.game.until(ply.saturating_sub(1));
        let mut proposal =
            Proposal::playing_on(Origin::Retry, self.place, by, &from, self.terms.layout);
        proposal.terms.mark = Some(play.mark_of_side(from.position().turn()));
        proposal.guest = Occupant::Computer(self.computer().unwrap_or(Level::Hard));
        Ok(proposal)
    }
}
