//! From a session's update to its board, whether or not an answer carries it.

use std::borrow::Borrow;
use std::sync::Arc;

use tokio::sync::mpsc;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::presenter::{Notice, Presenter};
use crate::discord::delivery::{Carrier, Courier, EditToken, Event, POSTING_TIME, Subject};
use crate::discord::message::{Audience, Message};
use crate::discord::rest::{Failure, Rest, Token};
use crate::discord::views::{self, Style};
use crate::game::Cell;
use crate::lobby::Update;
use crate::session::{Change, ChannelId, MessageId, Seat, Session, SessionId};
use crate::support::time::{Time, until};

pub struct Boards {
    courier: Arc<Courier<Presenter>>,
}

/// Keeps a board as it is until an answer has been sent, since showing it may take that answer's token.
pub struct Hold {
    courier: Arc<Courier<Presenter>>,
    session: Arc<Session>,
    token: Option<Token>,
}

impl Hold {
    /// `token` is that of an interaction that has been answered in `channel`.
    pub fn release(mut self, channel: ChannelId, token: &Token) {
        self.token = (channel == self.session.place.channel).then(|| token.clone());
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.courier.release(&self.session, self.token.as_ref());
    }
}

impl Boards {
    /// Starts showing the updates that no interaction is waiting on.
    pub fn start(
        presenter: Presenter,
        rest: Arc<Rest>,
        time: Time,
        tasks: TaskTracker,
        mut updates: mpsc::UnboundedReceiver<Update>,
    ) -> Arc<Self> {
        let courier = Arc::new(Courier::new(presenter, rest, time, tasks));
        let boards = Arc::new(Self {
            courier: courier.clone(),
        });
        tokio::spawn(async move {
            while let Some(update) = updates.recv().await {
                courier.show(&update.session, events(&update));
            }
        });
        boards
    }

    /// The newest message that shows a session.
    pub fn message(&self, session: &Session) -> Option<MessageId> {
        self.last_message_of(session.id)
            .max(session.showing.message)
    }

    /// Waits a moment for the ids of these sessions' messages. People can see a new message before
    /// Discord has told the bot its id.
    pub async fn until_posted(&self, sessions: &[impl Borrow<Session>]) {
        let is_known = |session: &Session| {
            session.terms.is_private
                || session.showing.awaits_post
                || self.message(session).is_some()
        };
        until(POSTING_TIME, || {
            sessions.iter().all(|it| is_known(it.borrow()))
        })
        .await;
    }

    /// The newest message that this process has written for a session, which may not be stored yet.
    pub fn last_message_of(&self, id: SessionId) -> Option<MessageId> {
        self.courier.message(id)
    }

    /// Whether the session's message shows it as it is, or soon will.
    pub fn is_current(&self, session: &Session) -> bool {
        self.courier.is_current(session)
    }

    /// Writes a board again, to find out whether it can still be reached.
    pub fn verify(&self, session: &Arc<Session>) {
        self.courier.show(session, vec![Event::Doubted]);
    }

    /// Shows an update, but only once the hold is released or dropped.
    pub fn hold(&self, update: &Update) -> Hold {
        self.courier.hold(&update.session, events(update));
        Hold {
            courier: self.courier.clone(),
            session: update.session.clone(),
            token: None,
        }
    }

    /// Has an answer `replace` the message that was clicked, which showed the revision `clicked`.
    pub async fn redraw<Replacing>(
        &self,
        update: &Update,
        carrier: Carrier,
        clicked: u32,
        picked: Option<Cell>,
        replace: impl Fn(Message, Option<CancellationToken>) -> Replacing,
    ) -> Result<(), Failure>
    where
        Replacing: Future<Output = Result<Option<EditToken>, Failure>>,
    {
        let draft =
            self.courier
                .begin_answer(&update.session, events(update), carrier, Some(clicked));
        let session = &draft.content;
        let picked = picked.filter(|_| session.as_seen() == update.session.as_seen());
        let draw = |style: &Style| views::session(style, picked);
        let send = |view| replace(view, draft.withdrawn.clone());
        let sent = self.courier.subject.styles.send(session, draw, send).await;
        self.courier
            .finish_answer(draft, sent.clone().ok().flatten());
        sent.map(drop)
    }

    /// Has an answer `publish` the session as a new message. A new challenge notifies its guest.
    pub async fn post<Publishing>(
        &self,
        update: &Update,
        carrier: Carrier,
        publish: impl Fn(Message, Audience) -> Publishing,
    ) -> Result<(), Failure>
    where
        Publishing: Future<Output = Result<EditToken, Failure>>,
    {
        let draft = self
            .courier
            .begin_answer(&update.session, events(update), carrier, None);
        let session = &draft.content;
        let is_new_challenge = session.is_offered() && draft.route.message.is_none();
        let guest = session.seats[Seat::Guest]
            .person()
            .filter(|_| is_new_challenge);
        let draw = |style: &Style| views::session(style, None).notifying(guest);
        let send = |view| publish(view, Presenter::audience(session));
        let sent = self.courier.subject.styles.send(session, draw, send).await;
        self.courier.finish_answer(draft, sent.clone().ok());
        if sent.is_ok() && update.session.pair().is_some() && update.session.is_playing() {
            // Only an edit can name the opponent without notifying them.
            self.verify(&update.session);
        }
        sent.map(drop)
    }

    /// Gives a notice beside a board, once that is up to date.
    pub(super) fn notify(&self, session: &Arc<Session>, notice: Notice) {
        self.courier
            .show(session, vec![Event::NoticeWanted(notice)]);
    }

    pub async fn store_shown(&self) {
        self.courier.subject.store_shown().await;
    }
}

/// What an update asks of delivery, beyond showing the new revision.
fn events(Update { session, change }: &Update) -> Vec<Event<Notice>> {
    let mut events = Vec::new();
    if matches!(change, Change::Moved | Change::Restored) && session.showing.awaits_post {
        events.push(Event::Buried);
    }
    if matches!(change, Change::Accepted | Change::Restored) {
        events.extend(Presenter::greeting(session).map(Event::NoticeWanted));
    }
    if matches!(change, Change::Ended | Change::Restored | Change::Redrawn) && session.is_over() {
        events.push(Event::NoticeWanted(Notice::Tidying));
    }
    match change {
        Change::Accepted => events.push(Event::NoticeWanted(Notice::Start)),
        // Writing it again finds a board that was deleted, while there is still time to post another.
        Change::Reminded => {
            let reminder = Notice::Reminder(session.showing.revision);
            events.extend([Event::Doubted, Event::NoticeWanted(reminder)]);
        }
        _ => {}
    }
    events
}
