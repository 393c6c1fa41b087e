//! Keeping each session's message true to the session.

mod board;
mod notices;
mod writer;

use std::sync::Arc;
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::Mutex;

pub use board::{Carrier, Draft, Handle};

use super::Bot;
use super::message::Message;
use super::rest::{Failure, Token};
use super::views::{self, Style};
use crate::lobby::Update;
use crate::session::{Action, MessageId, Moment, Session, SessionId};
use crate::store::Settings;
use board::{Board, LANDING_TIME};

/// An ended board is remembered this long, so that an update that comes late cannot turn it back.
const AFTERLIFE: Duration = Duration::from_secs(10);

pub struct Boards {
    /// Boxed, as a map has up to twice the slots that it uses.
    all: DashMap<SessionId, Box<Board>>,
    /// The revisions that have reached their boards since the store was last told.
    shown: Mutex<Vec<(SessionId, u32)>>,
    began: Moment,
}

impl Boards {
    pub fn new() -> Self {
        Self {
            all: DashMap::new(),
            shown: Mutex::default(),
            began: Moment::now(),
        }
    }

    fn with<T>(&self, session: &Arc<Session>, work: impl FnOnce(&mut Board) -> T) -> T {
        work(
            &mut self
                .all
                .entry(session.id)
                .or_insert_with(|| Box::new(Board::new(session.clone(), self.began))),
        )
    }

    /// The newest message that shows a session.
    pub fn message(&self, session: &Session) -> Option<MessageId> {
        self.all
            .get(&session.id)
            .and_then(|board| board.message)
            .max(session.message)
    }

    pub fn is_current(&self, session: &Session) -> bool {
        self.all
            .get(&session.id)
            .is_some_and(|board| board.is_current())
    }

    /// Begins a write that an interaction's answer will carry. It must be ended with [`Bot::written`].
    pub fn begin(&self, update: &Update, carrier: Carrier, clicked: Option<u32>) -> Draft {
        self.with(&update.session, |board| {
            board.learn(update);
            board.begin(carrier, clicked)
        })
    }

    /// Holds back an update until [`Bot::answered`], as showing it may take the answer's token.
    pub fn expect_answer(&self, update: &Update) {
        self.with(&update.session, |board| {
            board.learn(update);
            board.awaited += 1;
        });
    }
}

impl Bot {
    /// Shows an update that no interaction is waiting on.
    pub(super) fn show(self: &Arc<Self>, update: &Update) {
        self.change_board(&update.session, |board| board.learn(update));
    }

    /// `voice` is the answer's token, if the answer got through.
    pub(super) fn answered(self: &Arc<Self>, update: &Update, voice: Option<Token>) {
        self.change_board(&update.session, |board| {
            board.awaited -= 1;
            board.voice = voice.or(board.voice.take());
        });
    }

    /// Ends a write. `handle` says where it landed, if it did.
    pub(super) async fn written(self: &Arc<Self>, draft: &Draft, handle: Option<Handle>) {
        let message = handle.as_ref().map(|handle| handle.message);
        self.change_board(&draft.session, |board| {
            board.end(draft, handle.is_some());
            if let Some(handle) = handle {
                board.voice = Some(handle.token.clone());
                board.found(handle.message, Some(handle));
            }
        });
        if let Some(message) = message {
            self.moved_to(draft, message).await;
        }
    }

    /// If a message is new, stores it as the session's and retires the old one.
    async fn moved_to(self: &Arc<Self>, draft: &Draft, message: MessageId) {
        let session = &draft.session;
        if Some(message) > session.message {
            // If this is not stored, a click on the message tells it again.
            let _ = Box::pin(self.lobby.act(
                session.place.channel,
                session.id,
                Action::Posted(message),
            ))
            .await;
        }
        if draft.message.is_some_and(|old| old < message) {
            let (bot, draft) = (self.clone(), draft.lasting());
            let retired = views::board::retired(self.style(session).lang, session, message);
            // An old message that cannot be edited now is retired by the next click on it.
            self.tasks
                .spawn(async move { bot.edit(&draft, &retired).await });
        }
    }

    /// Sends a session's view. If Discord no longer knows one of the server's own marks, they go back to the usual ones.
    pub(super) async fn draw<T, Sending: Future<Output = Result<T, Failure>>>(
        &self,
        session: &Session,
        picked: Option<u8>,
        send: impl Fn(Message) -> Sending,
    ) -> Result<T, Failure> {
        let style = self.style(session);
        let sent = send(views::session(&style, session, picked)).await;
        let may_lack_mark = sent.as_ref().is_err_and(Failure::blames_body) && style.has_own_marks();
        let Some(server) = session.place.home().filter(|_| may_lack_mark) else {
            return sent;
        };
        let usual = Style::new(style.lang, &Settings::default(), session);
        let sent = Box::pin(send(views::session(&usual, session, picked))).await?;
        // If this is not stored, the next view finds out again.
        let _ = Box::pin(
            self.lobby
                .change_settings(server, |settings| settings.marks = [None, None]),
        )
        .await;
        Ok(sent)
    }

    /// Changes what is known of a board, and starts whatever that calls for.
    fn change_board(self: &Arc<Self>, session: &Arc<Session>, change: impl FnOnce(&mut Board)) {
        self.boards.with(session, |board| {
            change(board);
            if board.has_writer || !board.is_quiet() {
                return;
            }
            if board.needs_writer() {
                board.has_writer = true;
                self.tasks.spawn(self.clone().write(board.session.clone()));
                return;
            }
            for notice in std::mem::take(&mut board.notices) {
                self.tasks
                    .spawn(self.clone().give_notice(notice, board.draft()));
            }
            if let Some(message) = board.take_reactions() {
                board.is_reacting = true;
                let (bot, session) = (self.clone(), board.session.clone());
                tokio::spawn(async move {
                    bot.add_reactions(&session, message).await;
                    bot.change_known_board(session.id, |board| board.is_reacting = false);
                });
            }
            if !board.awaits_rewrite && board.is_exposed() {
                board.awaits_rewrite = true;
                let (bot, id) = (self.clone(), board.session.id);
                tokio::spawn(async move {
                    tokio::time::sleep(LANDING_TIME).await;
                    bot.change_known_board(id, Board::rewrite);
                });
            }
            // A board counts as shown only with nothing left to do, so that a restart does the rest.
            if !board.is_reacting && !board.awaits_rewrite {
                self.boards
                    .shown
                    .lock()
                    .push((session.id, board.session.revision));
            }
            self.forget_if_ended(board);
        });
    }

    /// Does nothing if the board has ended and been forgotten.
    fn change_known_board(self: &Arc<Self>, id: SessionId, change: fn(&mut Board)) {
        let session = self.boards.all.get(&id).map(|board| board.session.clone());
        if let Some(session) = session {
            self.change_board(&session, change);
        }
    }

    fn forget_if_ended(self: &Arc<Self>, board: &Board) {
        if board.session.end.is_some() {
            let (bot, id) = (self.clone(), board.session.id);
            tokio::spawn(async move {
                tokio::time::sleep(AFTERLIFE).await;
                let is_done =
                    |board: &Board| board.is_quiet() && !board.has_writer && !board.awaits_rewrite;
                bot.boards.all.remove_if(&id, |_, board| is_done(board));
            });
        }
    }

    /// If this fails, the cost is a needless edit at the next start.
    pub async fn store_shown(&self) {
        let shown = std::mem::take(&mut *self.boards.shown.lock());
        if let Err(error) = self.lobby.store.mark_shown(&shown).await {
            tracing::debug!(%error, "could not note which boards are up to date");
        }
    }
}
