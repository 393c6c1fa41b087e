//! What delivery needs from whatever its messages show.

use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::events::{Method, Progress, Revision};
use super::route::Route;
use crate::discord::message::{Audience, Message};
use crate::discord::rest::Failure;
use crate::session::{MessageId, Place};

/// A kind of thing that has a message, such as a session with its board.
pub trait Subject: Send + Sync + 'static {
    type Id: Copy + Eq + Hash + Display + Into<u64> + Send + Sync;
    /// One such thing, at one revision.
    type Content: Send + Sync;
    /// Something that is done beside the message, once that is up to date.
    type Notice: Send + Sync;

    fn id(content: &Self::Content) -> Self::Id;

    fn place(content: &Self::Content) -> Place;

    fn audience(content: &Self::Content) -> Audience;

    fn revision(content: &Self::Content) -> Revision;

    /// The notice that each new message needs, if any.
    fn greeting(content: &Self::Content) -> Option<Self::Notice>;

    /// Draws the content and has it sent, more plainly again if Discord refuses what is in it. Only a
    /// post can notify someone.
    fn show<T: Send, Sending>(
        &self,
        content: &Self::Content,
        method: Method,
        send: impl Fn(Message) -> Sending + Send + Sync,
    ) -> impl Future<Output = Result<T, Failure>> + Send
    where
        Sending: Future<Output = Result<T, Failure>> + Send;

    /// What is left of a message that cannot be deleted, once its content has moved to a newer one.
    fn draw_retired(&self, content: &Self::Content, newer: MessageId) -> Message;

    /// Whether a refused edit means that no one sees the message, whatever Discord's reason.
    fn is_shut_out(&self, content: &Self::Content) -> bool;

    /// What it returns is run in the background.
    fn note_progress(
        &self,
        content: &Arc<Self::Content>,
        progress: Progress,
    ) -> Option<BoxFuture<'static, ()>>;

    /// The content is now on a new message.
    fn note_message(
        &self,
        content: &Self::Content,
        message: MessageId,
    ) -> impl Future<Output = ()> + Send;

    fn give_notice(
        &self,
        notice: Self::Notice,
        content: &Self::Content,
        route: Route,
    ) -> impl Future<Output = ()> + Send;
}
