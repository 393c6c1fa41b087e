//! How a session takes the moves of an exercise, gives hints, and offers another try at a mistake.

use rand::rngs::SmallRng;

use super::exercise::first_of;
use super::{
    Ending, Exercise, Moment, Occupant, Origin, Phase, PlayerId, Proposal, Question, Refusal,
    Ruled, Seat, Seen, Session, Task, Timer,
};
use crate::coach::{self, Hint, Ruling};
use crate::engine::{Budget, Level, analyse_within, solve};
use crate::game::{Game, Position};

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
            is_helped: play.helped,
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
            task,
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
        (exercise.last, exercise.task) = (Some((cell, ruling)), task);
        let is_played = match &mut exercise.task {
            Task::Lesson(..) => false,
            Task::Practice(_) => matches!(ruling, Ruling::GoesOn(_)),
            Task::Puzzle(_, own) => {
                *own = attempt;
                matches!(ruling, Ruling::Solved | Ruling::GoesOn(_)) && !attempt.is_failed()
            }
        };
        if is_played {
            play.game = play.game.with([cell]).with(ruling.reply());
            play.begin_turn();
        }
        Ok(exercise.ending())
    }

    /// Checks that `by` has answered the task that they saw, and returns it with its position.
    pub fn check_answered(&self, by: PlayerId, seen: Seen) -> Result<(Task, Position), Refusal> {
        let position = *self.check_turn(by, Some(seen))?.position();
        let exercise = self.exercise.as_deref().filter(|it| it.is_answered());
        Ok((exercise.ok_or(Refusal::Outdated)?.task, position))
    }

    pub(super) fn set_next_task(
        &mut self,
        by: PlayerId,
        seen: Seen,
        task: Task,
        from: &Game,
        now: Moment,
    ) -> Result<(), Refusal> {
        self.check_answered(by, seen)?;
        self.exercise = Some(Box::new(Exercise { task, last: None }));
        self.terms.first = first_of(from);
        self.opening = from.moves().to_vec();
        self.phase = self.first_turn(Seat::Host, now)?;
        Ok(())
    }

    /// Finds a hint for the side to move. A puzzle is quick to prove, so its hint is never hurried into
    /// a guess.
    pub fn hint(&self, budget: &Budget, rng: &mut SmallRng) -> Option<Hint> {
        let position = self.play()?.position();
        let found = match self.exercise {
            Some(_) => solve(position),
            None => analyse_within(position, budget, rng),
        };
        coach::hint(position, &found, rng)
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
        proposal.terms.rung = self.terms.rung;
        proposal.guest = Occupant::Computer(self.computer().unwrap_or(Level::Hard));
        Ok(proposal)
    }
}
