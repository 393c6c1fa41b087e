//! What a handler gives back. There is no way to ignore a click: it gets an answer, a refusal or an apology.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use serenity::all::CreateAttachment;

use crate::discord::api::message::Suggestion;
use crate::discord::api::{Audience, Failure, Message};
use crate::discord::boards::Hold;
use crate::discord::views::{Apology, Refusal};
use crate::game::Cell;
use crate::lobby::{self, Update};
use crate::session::RoleId;
use crate::tournaments::{self, LiveTournament};
use crate::{contest, session, store};

pub type Handled = Result<Answer, Error>;

pub enum Answer {
    /// This is sent as a new message.
    Say(Message, Audience),
    /// This takes the place of the message that was clicked, which is not a board.
    Replace(Message),
    /// This does the same, and is replaced in its turn if the future brings another message.
    ReplaceForNow(Message, BoxFuture<'static, Option<Message>>),
    /// After this plain answer, an update is shown on its own board.
    Elsewhere(Box<Answer>, Hold),
    /// This answer is followed by a private message.
    Aside(Box<Answer>, Message),
    /// The session is shown in a new message, which calls this role if it is an open challenge.
    Post(Update, Option<RoleId>),
    /// The session is shown on the message that was clicked, with any small board that has been
    /// picked in Ultimate.
    Redraw(Update, Option<Cell>),
    /// This is a new tournament's message.
    Announce(Message, Arc<LiveTournament>),
    Suggest(Vec<Suggestion>),
}

impl Answer {
    pub fn private(message: impl Into<Message>) -> Self {
        Self::Say(message.into(), Audience::Asker)
    }

    /// Says whether uploading the answer may take longer than Discord waits for a first answer.
    pub fn is_large(&self) -> bool {
        const LARGE_BYTES: usize = 64 << 10;
        let is_large = |file: &CreateAttachment| file.data.len() > LARGE_BYTES;
        matches!(self, Self::Say(message, _) if message.file.as_ref().is_some_and(is_large))
    }

    pub fn showing(self, hold: Hold) -> Self {
        Self::Elsewhere(self.into(), hold)
    }

    pub fn with_aside(self, aside: impl Into<Message>) -> Self {
        Self::Aside(self.into(), aside.into())
    }
}

#[derive(Debug, PartialEq)]
pub enum Error {
    Refused(Refusal),
    Failed(Apology),
}

impl Error {
    /// Says whether a click or a command was made on a position that is no longer the game's.
    pub fn is_outdated(&self) -> bool {
        *self == session::Refusal::Outdated.into()
    }
}

/// Lets `?` turn each room's refusals and failures into a handler's error.
macro_rules! errors_from {
    ($($value:pat_param, $type:ty => $error:expr;)*) => {$(
        impl From<$type> for Error {
            fn from($value: $type) -> Self {
                $error
            }
        }
    )*};
}

errors_from! {
    refusal, Refusal => Self::Refused(refusal);
    refusal, lobby::Refusal => Refusal::Lobby(refusal).into();
    refusal, session::Refusal => lobby::Refusal::Rules(refusal).into();
    refusal, contest::Refusal => Refusal::Tournament(refusal).into();
    _, store::Error => Self::Failed(Apology::StoreFailed);
    _, Failure => Self::Failed(Apology::NoAnswer);
    error, lobby::Error => match error {
        lobby::Error::Refused(refusal) => refusal.into(),
        lobby::Error::Failed(failure) => failure.into(),
    };
    error, tournaments::Error => match error {
        tournaments::Error::Refused(refusal) => refusal.into(),
        tournaments::Error::Failed(failure) => failure.into(),
    };
}
