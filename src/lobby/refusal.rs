//! Why the lobby does not do what it is asked.

use strum::IntoStaticStr;

use crate::session::{self, MessageId, Moment, Place, PlayerId, SessionId};
use crate::store;

/// A refusal is the player's to hear. A moment in one says when they may try again.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    #[strum(transparent)]
    Rules(session::Refusal),
    UnknownGame,
    Busy(InTheWay),
    TooManySlow(InTheWay),
    ChannelFull(usize),
    ChallengesOff(PlayerId),
    /// The player has sent too many challenges.
    TooFast(Moment),
    /// The player has sent too many challenges that this person did not accept.
    Unwanted(PlayerId, Moment),
    /// The player has left too many open challenges just after accepting them.
    LeftTooOften(Moment),
    RepostTooSoon(Moment),
    /// The player has made too many requests that cost more than a move.
    TooMuch(Moment),
    /// The challenge is older than the player's erasure, which is still under way and would end the game.
    BeingErased,
}

/// A session that keeps its player from starting another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InTheWay {
    pub id: SessionId,
    pub place: Place,
    pub message: Option<MessageId>,
}

#[derive(Debug)]
pub enum Error {
    Refused(Refusal),
    /// The store has failed, which has been logged. Trying again may help.
    Failed(store::Error),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<session::Refusal> for Error {
    fn from(refusal: session::Refusal) -> Self {
        Refusal::Rules(refusal).into()
    }
}

impl From<store::Error> for Error {
    fn from(error: store::Error) -> Self {
        Self::Failed(error)
    }
}

/// Turns a refusal into `None`, for a caller that has no player to tell it to.
pub(super) fn unless_refused<T>(result: Result<T, Error>) -> store::Result<Option<T>> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Error::Refused(_)) => Ok(None),
        Err(Error::Failed(error)) => Err(error),
    }
}
