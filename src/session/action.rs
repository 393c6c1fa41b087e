//! Everything that can happen to a session.

use strum::{IntoStaticStr, VariantArray};

use super::{
    Cause, Controls, End, Ending, MessageId, Moment, Note, Opponent, Pace, PlayerId, Seat, Session,
};
use crate::game::{Cell, IllegalMove, Outcome, Side};

/// Where an action has `seen`, it is the revision that the player was looking at, if that is known.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// `drawn` starts, unless the terms say who does.
    Accept {
        by: PlayerId,
        drawn: Seat,
    },
    Decline {
        by: PlayerId,
    },
    /// `number` is as the players see it. The computer plays as [`PlayerId::NOBODY`].
    Play {
        by: PlayerId,
        number: u8,
        seen: Option<u32>,
    },
    Undo {
        by: PlayerId,
        seen: Option<u32>,
    },
    TakeHint {
        by: PlayerId,
    },
    Resign {
        by: PlayerId,
    },
    CheckClock,
    CallOff(Cause),
    /// The session now shows in this message. Only this can follow the end, as a post may be on its way then.
    Posted(MessageId),
    /// The reactions could not be added.
    UseButtons,
}

/// What an action did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Started,
    Moved,
    /// The board looks different for some other reason.
    Redrawn,
    Ended,
    /// The player to move is running out of time.
    Reminded,
    /// Nothing that shows.
    Noted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    NotYourChallenge,
    OwnChallenge,
    AlreadyAccepted,
    ChallengeOver,
    NotStarted,
    NotYourGame,
    NotYourTurn,
    Outdated,
    NoSuchCell,
    Taken,
    WrongBoard,
    GameOver,
    NotOver,
    OpponentGone,
    OnlyAgainstComputer,
    NothingToUndo,
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        match illegal {
            IllegalMove::NoSuchCell => Self::NoSuchCell,
            IllegalMove::Taken => Self::Taken,
            IllegalMove::WrongBoard => Self::WrongBoard,
            IllegalMove::GameOver => Self::GameOver,
        }
    }
}

impl Session {
    /// Leaves `self` as it was, so that the caller can store the change before adopting it.
    pub fn apply(&self, action: Action, now: Moment) -> Result<(Self, Change), Refusal> {
        if self.end.is_some() && !matches!(action, Action::Posted(_)) {
            return Err(if self.starter.is_some() {
                Refusal::GameOver
            } else {
                Refusal::ChallengeOver
            });
        }
        let mut next = self.clone();
        let change = match action {
            Action::Accept { by, drawn } => {
                next.players[Seat::Guest] = self.acceptor(by)?;
                next = next.started(drawn, now);
                Change::Started
            }
            Action::Decline { by } => next.finish(self.declined(by)?, now),
            Action::Play { by, number, seen } => next.play(by, number, seen, now)?,
            Action::Undo { by, seen } => next.undo(by, seen, now)?,
            Action::TakeHint { by } => {
                self.check_help(by)?;
                self.check_turn(by, None)?;
                next.helped = true;
                Change::Noted
            }
            Action::Resign { by } => next.finish(self.resigned(by)?, now),
            Action::CheckClock => next.check_clock(now),
            Action::CallOff(cause) => next.finish(Ending::CalledOff(cause), now),
            Action::Posted(message) => {
                if Some(message) > self.message {
                    (next.message, next.awaits_post) = (Some(message), false);
                }
                Change::Noted
            }
            Action::UseButtons if self.terms.controls == Controls::Buttons => Change::Noted,
            Action::UseButtons => {
                next.terms.controls = Controls::Buttons;
                next.notes.push(Note::ReactionsFailed);
                Change::Redrawn
            }
        };
        if !matches!(change, Change::Reminded | Change::Noted) {
            (next.revision, next.changed) = (self.revision + 1, now);
        }
        Ok((next, change))
    }

    /// Checks that `by` may move now.
    pub fn check_turn(&self, by: PlayerId, seen: Option<u32>) -> Result<(), Refusal> {
        self.check_board(by, seen)?;
        (self.players[self.turn()] == by)
            .then_some(())
            .ok_or(Refusal::NotYourTurn)
    }

    /// Checks that `by` is playing this game, and saw it as it is.
    pub fn check_board(&self, by: PlayerId, seen: Option<u32>) -> Result<(), Refusal> {
        match self.seat_of(by) {
            _ if self.end.is_some() => Err(Refusal::GameOver),
            Err(refusal) => Err(refusal),
            _ if self.is_challenge() => Err(Refusal::NotStarted),
            _ if seen.is_some_and(|seen| seen != self.revision) => Err(Refusal::Outdated),
            _ => Ok(()),
        }
    }

    fn check_help(&self, by: PlayerId) -> Result<(), Refusal> {
        self.seat_of(by)?;
        self.computer(Seat::Guest)
            .map(drop)
            .ok_or(Refusal::OnlyAgainstComputer)
    }

    fn acceptor(&self, by: PlayerId) -> Result<PlayerId, Refusal> {
        match self.seat_of(by) {
            _ if !self.is_challenge() => Err(Refusal::AlreadyAccepted),
            Ok(Seat::Host) => Err(Refusal::OwnChallenge),
            Err(_) if self.players[Seat::Guest] != PlayerId::NOBODY => {
                Err(Refusal::NotYourChallenge)
            }
            _ => Ok(by),
        }
    }

    fn declined(&self, by: PlayerId) -> Result<Ending, Refusal> {
        if !self.is_challenge() {
            return Err(Refusal::AlreadyAccepted);
        }
        let seat = self.seat_of(by).map_err(|_| Refusal::NotYourChallenge)?;
        Ok(Ending::CalledOff([Cause::Withdrawn, Cause::Declined][seat]))
    }

    fn resigned(&self, by: PlayerId) -> Result<Ending, Refusal> {
        let seat = self.seat_of(by)?;
        match self.terms.opponent {
            _ if self.is_challenge() => self.declined(by),
            _ if !self.both_moved() => Ok(Ending::CalledOff(Cause::Left)),
            Opponent::Together => Ok(Ending::Resigned(self.turn())),
            _ => Ok(Ending::Resigned(seat)),
        }
    }

    fn play(
        &mut self,
        by: PlayerId,
        number: u8,
        seen: Option<u32>,
        now: Moment,
    ) -> Result<Change, Refusal> {
        self.check_turn(by, seen)?;
        let cell: Cell = self.terms.cell(number).ok_or(Refusal::NoSuchCell)?;
        self.game.play(cell)?;
        (self.deadline, self.reminded) = (now + self.terms.patience(), false);
        self.awaits_post = self.terms.pace == Pace::Slow;
        Ok(match self.position().outcome() {
            Some(Outcome::Win(side)) => self.finish(Ending::Won(self.seat(side)), now),
            Some(Outcome::Draw) => self.finish(Ending::Drawn, now),
            None => Change::Moved,
        })
    }

    fn undo(&mut self, by: PlayerId, seen: Option<u32>, now: Moment) -> Result<Change, Refusal> {
        self.check_help(by)?;
        self.check_board(by, seen)?;
        let own =
            (0..self.game.moves().len()).rfind(|&ply| self.seat(Side::after(ply)) == Seat::Host);
        self.game = self.game.until(own.ok_or(Refusal::NothingToUndo)?);
        (self.deadline, self.helped) = (now + self.terms.patience(), true);
        Ok(Change::Redrawn)
    }

    fn check_clock(&mut self, now: Moment) -> Change {
        let ending = if now < self.wake() {
            return Change::Noted;
        } else if now < self.deadline {
            self.reminded = true;
            return Change::Reminded;
        } else if self.is_challenge() {
            Ending::CalledOff(Cause::Expired)
        } else if self.terms.is_casual() {
            Ending::CalledOff(Cause::Idle)
        } else if self.both_moved() {
            Ending::TimedOut(self.turn())
        } else {
            Ending::CalledOff(Cause::NoMove)
        };
        self.finish(ending, now)
    }

    /// Every session ends here.
    fn finish(&mut self, ending: Ending, at: Moment) -> Change {
        self.end = Some(End {
            ending,
            at,
            rating: None,
        });
        Change::Ended
    }
}
