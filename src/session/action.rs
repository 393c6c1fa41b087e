//! Everything that can happen to a session.

use super::{
    Cause, Controls, Ending, Exercise, MessageId, Moment, Note, Occupant, Origin, Pace, Phase,
    Play, PlayerId, Refusal, Ruled, Seat, Seen, Session, Task, Timer,
};
use crate::game::{Cell, Game, Outcome, Side};

/// What is asked of a session. `seen` is what the player was looking at, and a typed command or a
/// reaction has none.
#[derive(Clone, Debug)]
pub enum Action {
    /// `random_starter` starts, unless the terms say who does.
    Accept {
        by: PlayerId,
        random_starter: Seat,
        /// Whether the guest uses the host's language.
        shares_language: bool,
        wants_words: bool,
    },
    Decline {
        by: PlayerId,
    },
    /// `number` is as the players see it, or `None` if what they typed is no number.
    Play {
        by: PlayerId,
        number: Option<u8>,
        seen: Option<Seen>,
    },
    /// This is a move by a reaction. As that cannot be answered, the board says why it is refused.
    React {
        by: PlayerId,
        number: u8,
    },
    ComputerPlays {
        cell: Cell,
        seen: Seen,
    },
    /// A move in a lesson or a puzzle becomes this, once the coach has ruled on it.
    Ruled(Ruled),
    /// A lesson or practice goes on to this task, whose position `from` leads to.
    NextTask {
        by: PlayerId,
        seen: Seen,
        task: Task,
        from: Box<Game>,
    },
    Undo {
        by: PlayerId,
        seen: Option<Seen>,
    },
    TakeHint {
        by: PlayerId,
    },
    /// Resigning is refused as outdated if leaving has become a loss since `seen`.
    Resign {
        by: PlayerId,
        seen: Option<Seen>,
    },
    /// The player resigns in order to be erased, and gives up the whole of any match.
    Leave {
        by: PlayerId,
    },
    /// This player is taken off a session that has ended.
    Forget(PlayerId),
    /// If the opponent's offer stands, this accepts it.
    OfferDraw {
        by: PlayerId,
        seen: Option<Seen>,
    },
    AcceptDraw {
        by: PlayerId,
        seen: Seen,
    },
    /// Reminds the player to move, or ends the session if its time is up.
    CheckClock {
        /// The player is known to have been able to move up to this moment. Time is up only if the
        /// deadline is no later.
        proven: Moment,
    },
    CallOff(Cause),
    /// The session now shows in this message. Only this and [`Self::Forget`] can follow the end.
    Posted(MessageId),
    /// This message is a notice about the session.
    Noticed(MessageId),
    NoticeDeleted(MessageId),
    /// The player has turned boards in words on or off.
    WantWords(PlayerId, bool),
    /// The reactions could not be added.
    UseButtons,
}

/// What has happened to a session.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// The session has just been made.
    Opened,
    /// A restart has found that the session's message may be behind.
    Restored,
    Accepted,
    Moved,
    /// The session looks different for some other reason.
    Redrawn,
    Ended,
    /// The player to move is running out of time.
    Reminded,
    /// Nothing has changed that can be seen.
    Unseen,
}

impl Session {
    /// Returns the session after an action, and what changed. It leaves `self` as it was, so that the
    /// caller can store the change before adopting it.
    pub fn apply(&self, action: Action, now: Moment) -> Result<(Self, Change), Refusal> {
        let mut next = self.clone();
        let change = match action {
            Action::Posted(message) => next.note_message(message),
            Action::Forget(player) => {
                self.end().ok_or(Refusal::NotOver)?;
                next.forget(player);
                Change::Redrawn
            }
            _ if self.is_over() && self.play().is_none() => return Err(Refusal::ChallengeOver),
            _ if self.is_over() => return Err(Refusal::GameOver),
            Action::Accept {
                by,
                random_starter,
                shares_language,
                wants_words,
            } => {
                if !shares_language {
                    next.showing.shared_locale.clear();
                }
                next.showing.in_words[Seat::Guest] = wants_words;
                next.accept(by, random_starter, now)?
            }
            Action::Decline { by } => next.finish(self.declined(by)?, now),
            Action::Play { by, number, seen } => {
                next.make_move(self.check_move(by, number, seen)?, now)?
            }
            Action::React { by, number } => next.react(by, number, now)?,
            Action::ComputerPlays { cell, seen } => {
                self.check_seen(Some(seen))?;
                self.to_move()
                    .and_then(Occupant::computer)
                    .ok_or(Refusal::NotYourTurn)?;
                next.make_move(cell, now)?
            }
            Action::Ruled(ruled) => match next.take_ruling(ruled, now)? {
                Some(ending) => next.finish(ending, now),
                None => Change::Redrawn,
            },
            Action::NextTask {
                by,
                seen,
                task,
                from,
            } => {
                next.set_next_task(by, seen, task, &from, now)?;
                Change::Redrawn
            }
            Action::Undo { by, seen } => next.undo(by, seen, now)?,
            Action::TakeHint { by } => next.take_hint(by)?,
            Action::Resign { by, seen } => next.resign(by, seen, now)?,
            Action::Leave { by } => next.leave(by, now)?,
            Action::OfferDraw { by, seen } => next.offer_draw(by, seen, now)?,
            Action::AcceptDraw { by, seen } => {
                let (play, seat) = self.check_drawer(by)?;
                play.check_draw_offer(seat, seen.position.moves.into())?;
                next.finish(Ending::Drawn, now)
            }
            Action::CheckClock { proven } => next.check_clock(proven, now),
            Action::CallOff(cause) => next.finish(Ending::CalledOff(cause), now),
            Action::Noticed(message) => {
                next.showing.notices.push(message);
                Change::Unseen
            }
            Action::NoticeDeleted(message) => {
                next.showing.notices.retain(|&notice| notice != message);
                Change::Unseen
            }
            // A change that can be seen may stop the clock, which a player must not do at will.
            Action::WantWords(player, wants_words) => {
                next.set_words(player, wants_words);
                Change::Unseen
            }
            Action::UseButtons => next.use_buttons(),
        };
        if !matches!(change, Change::Reminded | Change::Unseen) {
            next.showing.revision += 1;
            next.showing.revised_at = now;
        }
        Ok((next, change))
    }

    /// Checks that `by` may accept the challenge.
    pub fn check_invited(&self, by: PlayerId) -> Result<(), Refusal> {
        match (&self.phase, self.seat_of(by)) {
            (Phase::Ended { play: None, .. }, _) => Err(Refusal::ChallengeOver),
            (Phase::Ended { .. }, _) => Err(Refusal::GameOver),
            (Phase::Playing { .. }, _) => Err(Refusal::AlreadyAccepted),
            (_, Some(Seat::Host)) => Err(Refusal::OwnChallenge),
            (_, None) if self.seats[Seat::Guest] != Occupant::Open => {
                Err(Refusal::NotYourChallenge)
            }
            _ => Ok(()),
        }
    }

    /// Checks that `by` is playing this game.
    pub fn check_player(&self, by: PlayerId) -> Result<&Play, Refusal> {
        match (&self.phase, self.seat_of(by)) {
            (Phase::Ended { .. }, _) => Err(Refusal::GameOver),
            (_, None) => Err(Refusal::NotYourGame),
            (Phase::Offered { .. }, _) => Err(Refusal::NotStarted),
            (Phase::Playing { play, .. }, _) => Ok(play),
        }
    }

    /// Checks that `by` saw the game as it is, and may move now.
    pub fn check_turn(&self, by: PlayerId, seen: Option<Seen>) -> Result<&Play, Refusal> {
        let play = self.check_player(by)?;
        self.check_seen(seen)?;
        if self.seats[play.turn()] != Occupant::Person(by) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(play)
    }

    /// Checks that `by` may play this number now, and returns its cell.
    pub(super) fn check_move(
        &self,
        by: PlayerId,
        number: Option<u8>,
        seen: Option<Seen>,
    ) -> Result<Cell, Refusal> {
        let position = self.check_turn(by, seen)?.position();
        let cell = number.and_then(|number| self.cell_meant(number));
        let cell = cell.ok_or(Refusal::NoSuchCell(*position))?;
        let played = position.play(cell);
        played.map_err(|illegal| Refusal::of_move(illegal, position))?;
        Ok(cell)
    }

    fn check_seen(&self, seen: Option<Seen>) -> Result<(), Refusal> {
        if seen.is_none_or(|seen| seen.position == self.fingerprint()) {
            Ok(())
        } else {
            Err(Refusal::Outdated)
        }
    }

    /// Checks that `by` may have a kind of help, which the exercise, if there is one, must `allow`.
    fn check_help(&self, by: PlayerId, allows: fn(&Exercise) -> bool) -> Result<(), Refusal> {
        self.seat_of(by).ok_or(Refusal::NotYourGame)?;
        self.computer().ok_or(Refusal::OnlyAgainstComputer)?;
        match &self.exercise {
            Some(exercise) if exercise.is_answered() => Err(Refusal::AlreadyAnswered),
            Some(exercise) if !allows(exercise) => Err(Refusal::NoHelpInExercise),
            _ => Ok(()),
        }
    }

    fn check_drawer(&self, by: PlayerId) -> Result<(&Play, Seat), Refusal> {
        let play = self.check_player(by)?;
        self.check_drawable()?;
        Ok((play, self.seat_of(by).ok_or(Refusal::NotYourGame)?))
    }

    fn declined(&self, by: PlayerId) -> Result<Ending, Refusal> {
        if !self.is_offered() {
            return Err(Refusal::AlreadyAccepted);
        }
        match self.seat_of(by) {
            Some(Seat::Host) => Ok(Ending::CalledOff(Cause::Withdrawn)),
            Some(Seat::Guest) => Ok(Ending::CalledOff(Cause::Declined)),
            None => Err(Refusal::NotYourChallenge),
        }
    }

    fn resigned(&self, by: PlayerId, seen: Option<Seen>) -> Result<Ending, Refusal> {
        let seat = self.seat_of(by).ok_or(Refusal::NotYourGame)?;
        let Some(play) = self.play() else {
            return self.declined(by);
        };
        if !self.can_be_lost() {
            return Ok(Ending::CalledOff(Cause::Left));
        }
        let was_free =
            |seen: Seen| self.both_moved() && !self.both_moved_within(seen.position.moves.into());
        if seen.is_some_and(was_free) {
            return Err(Refusal::Outdated);
        }
        let loser = if self.origin == Origin::Together {
            play.turn()
        } else {
            seat
        };
        Ok(Ending::Resigned(loser))
    }

    fn resign(&mut self, by: PlayerId, seen: Option<Seen>, now: Moment) -> Result<Change, Refusal> {
        let change = self.finish(self.resigned(by, seen)?, now);
        if self.is_in_mid_match() && !self.both_moved() {
            self.lose_match(self.seat_of(by));
        }
        Ok(change)
    }

    fn leave(&mut self, by: PlayerId, now: Moment) -> Result<Change, Refusal> {
        let change = self.resign(by, None, now)?;
        // A match whose first game has not got going is called off, as that game is.
        if self.terms.match_of.is_some() && self.both_moved() {
            self.lose_match(self.seat_of(by));
        }
        Ok(change)
    }

    /// Has a seat lose the whole match with the game that has just ended.
    fn lose_match(&mut self, seat: Option<Seat>) {
        if let Phase::Ended { play: Some(_), end } = &mut self.phase {
            end.match_left_by = seat;
        }
    }

    fn playing(&mut self) -> Result<(&mut Play, &mut Timer), Refusal> {
        match &mut self.phase {
            Phase::Playing { play, timer } => Ok((play, timer)),
            _ => Err(Refusal::NotStarted),
        }
    }

    fn accept(
        &mut self,
        by: PlayerId,
        random_starter: Seat,
        now: Moment,
    ) -> Result<Change, Refusal> {
        self.check_invited(by)?;
        self.seats[Seat::Guest] = Occupant::Person(by);
        self.phase = self.first_turn(random_starter, now)?;
        Ok(Change::Accepted)
    }

    fn react(&mut self, by: PlayerId, number: u8, now: Moment) -> Result<Change, Refusal> {
        let refusal = match self.check_move(by, Some(number), None) {
            Ok(cell) => return self.make_move(cell, now),
            Err(refusal) => refusal,
        };
        let own = self.seat_of(by).ok_or(Refusal::NotYourGame)?;
        // In `together`, both seats are the player's.
        let is_to_move = self.to_move() == Some(Occupant::Person(by));
        let (play, _) = self.playing()?;
        let seat = if is_to_move { play.turn() } else { own };
        match play.refused_reactions[seat].replace(number) {
            Some(_) => Err(refusal),
            None => Ok(Change::Redrawn),
        }
    }

    fn make_move(&mut self, cell: Cell, now: Moment) -> Result<Change, Refusal> {
        let (play, _) = self.playing()?;
        let played = play.game.play(cell);
        played.map_err(|illegal| Refusal::of_move(illegal, play.position()))?;
        play.begin_turn();
        self.showing.awaits_post |= self.terms.pace == Pace::Slow;
        let deadline = now + self.time_for_a_move();
        let (play, timer) = self.playing()?;
        *timer = Timer::until(deadline);
        let ending = match play.position().outcome() {
            Some(Outcome::Win(side)) => Ending::Won(play.seat(side)),
            Some(Outcome::Draw) => Ending::Drawn,
            None if play.position().is_dead() => Ending::Drawn,
            None => return Ok(Change::Moved),
        };
        Ok(self.finish(ending, now))
    }

    fn offer_draw(
        &mut self,
        by: PlayerId,
        seen: Option<Seen>,
        now: Moment,
    ) -> Result<Change, Refusal> {
        let (play, seat) = self.check_drawer(by)?;
        self.check_seen(seen)?;
        if play.offering_a_draw() == Some(seat.other()) {
            return Ok(self.finish(Ending::Drawn, now));
        }
        let (play, _) = self.playing()?;
        play.offer_draw(seat)?;
        Ok(Change::Redrawn)
    }

    /// Takes back the player's last move, and any reply to it.
    fn undo(&mut self, by: PlayerId, seen: Option<Seen>, now: Moment) -> Result<Change, Refusal> {
        self.check_help(by, |_| false)?;
        self.check_seen(seen)?;
        let deadline = now + self.time_for_a_move();
        let first_own = self.opening.len();
        let (play, timer) = self.playing()?;
        let mut plies = first_own..play.game.moves().len();
        let last_own = plies.rfind(|&ply| play.seat(Side::after(ply)) == Seat::Host);
        play.game = play.game.until(last_own.ok_or(Refusal::NothingToUndo)?);
        play.helped = true;
        play.begin_turn();
        *timer = Timer::until(deadline);
        Ok(Change::Redrawn)
    }

    fn take_hint(&mut self, by: PlayerId) -> Result<Change, Refusal> {
        self.check_help(by, Exercise::has_hints)?;
        self.check_turn(by, None)?;
        let (play, _) = self.playing()?;
        (play.helped, play.has_idea) = (true, true);
        Ok(Change::Unseen)
    }

    fn check_clock(&mut self, proven: Moment, now: Moment) -> Change {
        let is_unproven = self
            .deadline()
            .is_some_and(|deadline| proven < deadline && deadline <= now);
        if is_unproven || self.next_check().is_none_or(|check| now < check) {
            return Change::Unseen;
        }
        let can_be_lost = self.can_be_lost();
        let ending = match &mut self.phase {
            Phase::Playing { timer, .. } if now < timer.deadline => {
                timer.reminded = true;
                return Change::Reminded;
            }
            Phase::Playing { .. } if !self.origin.has_clock() => Ending::CalledOff(Cause::Idle),
            Phase::Playing { play, .. } if can_be_lost => Ending::TimedOut(play.turn()),
            Phase::Playing { .. } => Ending::CalledOff(Cause::NoMove),
            _ => Ending::CalledOff(Cause::Expired),
        };
        let change = self.finish(ending, now);
        if self.is_in_mid_match() && !can_be_lost {
            self.lose_match(self.play().map(Play::turn));
        }
        change
    }

    fn note_message(&mut self, message: MessageId) -> Change {
        if Some(message) > self.showing.message {
            self.showing.message = Some(message);
            self.showing.awaits_post = false;
        }
        Change::Unseen
    }

    fn use_buttons(&mut self) -> Change {
        if self.terms.controls == Controls::Buttons {
            return Change::Unseen;
        }
        self.terms.controls = Controls::Buttons;
        self.showing.notes.push(Note::ReactionsFailed);
        Change::Redrawn
    }

    fn finish(&mut self, ending: Ending, at: Moment) -> Change {
        self.end_with(ending, at);
        Change::Ended
    }
}
