//! What every game at this keyboard needs: the rules, the computer, the sounds and the scores.

use anyhow::Result;
use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use super::scores::Scores;
use super::speaker::Speaker;
use crate::coach::{Hint, Ruling, Survey};
use crate::engine::Budget;
use crate::game::{Game, Position, Variant};
use crate::session::{
    Action, Ending, Play, PlayerId, Proposal, Refusal, Seat, Session, SessionId, Task,
};
use crate::store::{self, Store};
use crate::support::sound::Tune;
use crate::support::text::{Lang, say};
use crate::support::time::Time;

pub struct LocalPlay {
    /// There are no scores if there is no store, or once it has failed.
    scores: Option<Scores>,
    /// This is why the scores failed, until that has been said.
    trouble: Option<String>,
    pub speaker: Speaker,
    pub rng: SmallRng,
    pub time: Time,
}

impl LocalPlay {
    pub fn new(scores: Option<Result<Scores>>, sound: bool, seed: u64) -> Self {
        let trouble = scores.as_ref().and_then(|scores| scores.as_ref().err());
        Self {
            trouble: trouble.map(|error| format!("{error:#}")),
            scores: scores.and_then(Result::ok),
            speaker: Speaker::new(sound),
            rng: SmallRng::seed_from_u64(seed),
            time: Time::system(),
        }
    }

    /// Asks the scores for something. If they fail, play goes on without them.
    pub fn with_scores<T>(&mut self, ask: impl FnOnce(&Scores) -> Result<T>) -> Option<T> {
        let answer = ask(self.scores.as_ref()?);
        if let Err(error) = &answer {
            (self.scores, self.trouble) = (None, Some(format!("{error:#}")));
        }
        answer.ok()
    }

    /// Does the same with a single query of the store.
    pub fn query<T>(&mut self, query: impl AsyncFnOnce(&Store) -> store::Result<T>) -> Option<T> {
        self.with_scores(|scores| scores.query(query))
    }

    /// Returns what must be said, once, if the scores have failed.
    pub fn apology(&mut self, lang: Lang) -> Option<String> {
        Some(say!(
            lang,
            "terminal-unrecorded",
            reason = self.trouble.take()?
        ))
    }

    /// Returns the player with this name. If nothing is stored, any id will do that the other seat
    /// lacks.
    pub fn player(&mut self, name: &str, seat: Seat) -> PlayerId {
        self.query(async |store| store.named(name).await)
            .unwrap_or(PlayerId(seat.number().into()))
    }

    /// Begins a game that `starter` starts, unless the terms say who does.
    pub fn begin(&mut self, mut proposal: Proposal, starter: Seat) -> Session {
        let (host, variant) = (proposal.host, proposal.terms.variant);
        if proposal.is_on_ladder()
            && let Some(climb) = self.query(async |store| store.climb(host, variant).await)
        {
            climb.set_up(&mut proposal.terms);
        }
        // The id does not come from the seed, which would give a second run the same ids.
        let id = SessionId(rand::rng().random_range(1..1 << 50));
        Session::new(id, proposal, starter, self.time.now())
            .expect("an opening leaves a move to play")
    }

    /// Applies an action, with its sound, and records a game that it ends.
    pub fn act(&mut self, game: &Session, action: Action) -> Result<Session, Refusal> {
        let applied = self
            .ruled(game, action)
            .and_then(|action| game.apply(action, self.time.now()));
        let (mut next, _) = applied.inspect_err(|_| self.speaker.play(Tune::Refused))?;
        let ruling = next
            .exercise
            .as_ref()
            .and_then(|exercise| Some(exercise.last?.1));
        match (next.ending(), ruling) {
            (_, Some(Ruling::Wrong(_))) => self.speaker.play(Tune::Refused),
            (Some(Ending::Drawn), _) => self.speaker.play(Tune::Draw),
            (Some(_), _) => self.speaker.play(Tune::Win),
            (None, None) if next.fingerprint() == game.fingerprint() => {}
            (None, _) => self.speaker.play(Tune::Move),
        }
        if next.is_over() && next.origin.is_recorded() {
            self.query(async |store| store.record(&mut next).await);
        }
        Ok(next)
    }

    /// Returns the game after the computer's move, if it is to move.
    pub fn computers_move(&mut self, game: &Session) -> Option<Session> {
        let cell = game.computers_choice(&Budget::new(Budget::MOVE), &mut self.rng)?;
        self.act(
            game,
            Action::ComputerPlays {
                cell,
                seen: game.as_seen(),
            },
        )
        .ok()
    }

    pub fn hint(&mut self, game: &Session) -> Option<Hint> {
        game.hint(&Budget::new(Budget::MOVE), &mut self.rng)
    }

    pub fn survey(&mut self, session: &Session, play: &Play) -> Survey {
        Survey::of(
            &play.game,
            session.opening.len(),
            &Budget::new(Budget::MOVE),
            &mut self.rng,
        )
    }

    /// Finds a position for a task, other than the `last` one.
    pub fn set(&mut self, task: Task, variant: Variant, last: Option<&Position>) -> (Task, Game) {
        task.set(variant, last, &Budget::new(Budget::MOVE), &mut self.rng)
    }

    /// Has the coach rule on a move first, if it is in a lesson or a puzzle.
    fn ruled(&mut self, game: &Session, action: Action) -> Result<Action, Refusal> {
        let (&Action::Play { by, number, seen }, Some(_)) = (&action, &game.exercise) else {
            return Ok(action);
        };
        let mut ruled = game.question(by, number, seen)?.rule();
        let stored = self.query(async |store| store.note_deed(by, ruled.deed).await);
        ruled.attempt = stored.unwrap_or(ruled.attempt);
        Ok(Action::Ruled(ruled))
    }
}
