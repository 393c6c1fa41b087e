//! What a handler gives back. There is no way to ignore a click: it is an answer or a refusal.

use serenity::all::CreateAttachment;

use super::boards::Hold;
use super::message::{Audience, Message, Suggestion};
use crate::game::Cell;
use crate::lobby::Update;
use crate::results::News;
use crate::session::Refusal;

pub type Handled = Result<Answer, Refusal>;

pub enum Answer {
    /// A new message.
    Say(Message, Audience),
    /// Takes the place of the message that was clicked, which is not a board.
    Replace(Message),
    /// A plain answer, after which an update is shown on its own board.
    Elsewhere(Box<Answer>, Hold),
    /// An answer, and then a private word.
    Aside(Box<Answer>, Message),
    /// The session, as a new message.
    Post(Update),
    /// A new tournament's message.
    Announce(News),
    /// The session, on the message that was clicked.
    Redraw {
        update: Update,
        /// The revision that the message showed.
        clicked: u32,
        /// The small board that has been picked in Ultimate.
        picked: Option<Cell>,
    },
    Suggest(Vec<Suggestion>),
}

impl Answer {
    pub fn private(message: impl Into<Message>) -> Self {
        Self::Say(message.into(), Audience::Asker)
    }

    /// Whether uploading it may take longer than Discord waits for a first answer.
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
