//! The service that keeps the boards true: what the rest of the bot asks of it, and how it tells each
//! board's state of events. Its other methods are in `writes.rs` and `notices.rs`.

use std::borrow::Borrow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::Styles;
use super::events::{Effect, Event, Progress, Revision, Ticket, events_of};
use super::route::{NoticeTokens, Route};
use super::state::SyncState;
use crate::discord::api::{Audience, EditToken, Rest, SharedToken, Token};
use crate::lobby::{Lobby, Update};
use crate::session::{ChannelId, Fingerprint, MessageId, Moment, Place, Session, SessionId};
use crate::store::{self, Database};
use crate::support::health::Health;
use crate::support::time::{Time, until};

/// An answer that links a new message waits this long for the message's id.
pub const POSTING_TIME: Duration = Duration::from_secs(1);

const STORE_SHOWN_EVERY: Duration = Duration::from_secs(1);

pub struct BoardSync {
    /// The boards are boxed, as a map has up to twice the slots that it uses.
    pub(super) boards: DashMap<SessionId, Box<Board>>,
    /// These revisions have reached their boards since the store was last told.
    shown: Mutex<Vec<(SessionId, u32)>>,
    /// Each answer that writes a board gets the next number as its ticket.
    answers: AtomicU32,
    began: Moment,

    pub(super) lobby: Arc<Lobby>,
    pub(super) database: Arc<Database>,
    pub(super) rest: Rest,
    pub(super) styles: Styles,
    pub(super) health: Arc<Health>,
    pub(super) time: Time,
    /// A shutdown waits for these writes and notices.
    pub(super) tasks: TaskTracker,
}

/// One session's state machine, with what it takes to carry out its effects.
pub(super) struct Board {
    pub session: Arc<Session>,
    pub state: SyncState,
    pub edit_token: Option<EditToken>,
    follow_up_token: Option<SharedToken>,
    notice_tokens: NoticeTokens,
    /// Cancelling this withdraws the writes that have begun since it was made.
    withdrawal: Option<CancellationToken>,
    /// The player to move in this position has had more time already, because the board was out of use.
    pub extended_at: Option<Fingerprint>,
}

/// One write of a board: what it shows, and its way there.
pub(super) struct Draft {
    pub session: Arc<Session>,
    pub route: Route,
    /// An interaction's first answer must be sent whatever happens, and so cannot be withdrawn.
    pub withdrawn: Option<CancellationToken>,
    pub ticket: Ticket,
}

/// Keeps a board as it is until an answer has been sent, since showing it may take that answer's token.
pub struct Hold {
    boards: Arc<BoardSync>,
    session: Arc<Session>,
    token: Option<Token>,
}

impl Hold {
    /// Lets the board be written. `token` is that of an interaction that has been answered in
    /// `channel`.
    pub fn release(mut self, channel: ChannelId, token: &Token) {
        self.token = (channel == self.session.place.channel).then(|| token.clone());
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        self.boards.release(self.session.id, self.token.as_ref());
    }
}

impl BoardSync {
    pub fn new(
        lobby: Arc<Lobby>,
        database: Arc<Database>,
        rest: Rest,
        styles: Styles,
        health: Arc<Health>,
        time: Time,
        tasks: TaskTracker,
    ) -> Arc<Self> {
        Arc::new(Self {
            boards: DashMap::new(),
            shown: Mutex::default(),
            answers: AtomicU32::new(0),
            began: time.now(),
            lobby,
            database,
            rest,
            styles,
            health,
            time,
            tasks,
        })
    }

    /// Shows the updates that no interaction is waiting on, for as long as the bot runs.
    pub async fn run(self: Arc<Self>, mut updates: mpsc::UnboundedReceiver<Update>) {
        let show = async {
            while let Some(update) = updates.recv().await {
                self.show(&update.session, events_of(&update));
            }
        };
        let store = async {
            loop {
                sleep(STORE_SHOWN_EVERY).await;
                self.store_shown().await;
            }
        };
        tokio::join!(show, store);
    }

    /// Stores which boards are up to date, so that the next start leaves them alone.
    pub async fn store_shown(&self) {
        let shown = std::mem::take(&mut *self.shown.lock());
        if let Err(error) = self.database.unlimited().mark_shown(&shown).await {
            tracing::debug!(%error, "could not note which boards are up to date");
            self.shown.lock().extend(shown);
        }
    }

    /// Says whether a tournament's table has a game that is going on, or whose end may not show
    /// yet. It is the store's word that counts, as a restart writes again each board that it lists
    /// as behind.
    pub async fn is_busy_at(&self, table: Place) -> store::Result<bool> {
        let is_here = |game: &Session| game.place == table && game.terms.fixture.is_some();
        if self
            .lobby
            .in_channel(table.channel)
            .iter()
            .any(|game| is_here(game))
        {
            return Ok(true);
        }
        let Some(server) = table.server else {
            return Ok(false);
        };
        let unshown = self
            .database
            .query(|store| store.unshown_in(server))
            .await?;
        Ok(unshown.iter().any(is_here))
    }

    /// Returns the newest message that shows a session.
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

    /// Returns the newest message that this process has written for a session, which may not be stored
    /// yet.
    pub fn last_message_of(&self, id: SessionId) -> Option<MessageId> {
        self.boards.get(&id)?.state.message()
    }

    /// Says whether the session's message shows it as it is, or soon will.
    pub fn is_current(&self, session: &Session) -> bool {
        let board = self.boards.get(&session.id);
        board.is_some_and(|board| board.state.shows(session.showing.revision))
    }

    /// Writes a board again, to find out whether it can still be reached.
    pub fn verify(self: &Arc<Self>, session: &Arc<Session>) {
        self.show(session, vec![Event::Doubted]);
    }

    /// Has a board show a session as it is stored, which another process may have changed.
    pub fn catch_up(self: &Arc<Self>, session: &Arc<Session>) {
        self.show(session, Vec::new());
    }

    /// Says whether a write to a board is under way, or is about to be.
    pub fn is_writing(&self, id: SessionId) -> bool {
        self.boards
            .get(&id)
            .is_some_and(|board| !board.state.is_quiet())
    }

    /// Shows an update, but only once the hold is released or dropped.
    pub fn hold(self: &Arc<Self>, update: &Update) -> Hold {
        self.tell_and_hold(&update.session, events_of(update));
        Hold {
            boards: self.clone(),
            session: update.session.clone(),
            token: None,
        }
    }

    /// Has the board show `session`, unless a newer revision is known, and tells it of `events`.
    fn show(self: &Arc<Self>, session: &Arc<Session>, events: Vec<Event>) {
        self.tell_and_hold(session, events);
        self.release(session.id, None);
    }

    /// Does what [`Self::show`] does, but leaves the write to an interaction's answer.
    pub(super) fn begin_answer(self: &Arc<Self>, update: &Update, can_be_withdrawn: bool) -> Draft {
        let ticket = Ticket::Answer(self.answers.fetch_add(1, Ordering::Relaxed));
        let mut events = events_of(update);
        events.push(Event::AnswerBegan(ticket));
        self.tell_and_hold(&update.session, events);
        let mut board = self
            .boards
            .get_mut(&update.session.id)
            .expect("a board that is held is not forgotten");
        self.tell(&mut board, Event::Released);
        board.draft(ticket, can_be_withdrawn)
    }

    /// Does what [`Self::show`] does, but writes nothing until [`Self::release`].
    fn tell_and_hold(self: &Arc<Self>, session: &Arc<Session>, events: Vec<Event>) {
        let revision = Revision::of(session);
        let mut board = self.boards.entry(session.id).or_insert_with(|| {
            Box::new(Board {
                session: session.clone(),
                state: SyncState::new(revision, self.began),
                edit_token: None,
                follow_up_token: None,
                notice_tokens: NoticeTokens::default(),
                withdrawal: None,
                extended_at: None,
            })
        });
        if revision.number >= board.session.showing.revision {
            board.session = session.clone();
        }
        for event in [Event::Held, Event::Revised(revision)]
            .into_iter()
            .chain(events)
        {
            self.tell(&mut board, event);
        }
    }

    /// Ends a hold. `token` is that of an interaction that has been answered in the board's channel.
    fn release(self: &Arc<Self>, id: SessionId, token: Option<&Token>) {
        if let Some(mut board) = self.boards.get_mut(&id) {
            token.inspect(|token| board.offer_follow_ups(token));
            self.tell(&mut board, Event::Released);
        }
    }

    /// Passes on an event from a task in the background, which may be the board's last.
    fn report(self: &Arc<Self>, id: SessionId, event: Event) {
        self.boards
            .remove_if_mut(&id, |_, board| self.tell(board, event));
    }

    /// Tells a board's state of an event, and carries out what that asks for. It says whether the
    /// board can now be forgotten.
    pub(super) fn tell(self: &Arc<Self>, board: &mut Board, event: Event) -> bool {
        let id = board.session.id;
        for effect in board.state.handle(event, self.time.now()) {
            let this = self.clone();
            match effect {
                Effect::Write(method) => {
                    // An outage may have moved the deadline since the board was told of the session.
                    if let Some(renewed) = self.health.renewed(&board.session) {
                        board.session = Arc::new(renewed);
                    }
                    self.tasks
                        .spawn(this.write(board.draft(Ticket::Own, true), method));
                }
                Effect::Withdraw => board
                    .withdrawal
                    .take()
                    .iter()
                    .for_each(CancellationToken::cancel),
                Effect::Notify(notice) => {
                    let (session, route) = (board.session.clone(), board.route());
                    self.tasks.spawn(async move {
                        this.give_notice(notice, &session, &route).await;
                        this.report(id, Event::NoticeDone);
                    });
                }
                Effect::SetAlarm(alarm, wait) => {
                    tokio::spawn(async move {
                        sleep(wait).await;
                        this.report(id, Event::Rang(alarm));
                    });
                }
                Effect::Report(progress) => self.note_progress(&board.session, progress),
                Effect::Forget => return true,
            }
        }
        false
    }

    fn note_progress(&self, session: &Arc<Session>, progress: Progress) {
        let game = session.id;
        match progress {
            Progress::FellBehind => self.lobby.pause_until_shown(session),
            Progress::StoppedWaiting => self.lobby.resume_as_shown(session),
            Progress::Settled(revision) => self.shown.lock().push((game, revision)),
            Progress::GaveUp if session.showing.message.is_some() => {
                tracing::error!(%game, "gave up on a board; a click or a restart will repair it");
            }
            // No one may lose on time in a game that they were never shown.
            Progress::GaveUp | Progress::Stranded => {
                tracing::info!(%game, "a board is out of reach");
                let (lobby, session) = (self.lobby.clone(), session.clone());
                self.tasks
                    .spawn(async move { lobby.call_off(&session).await });
            }
        }
    }
}

impl Board {
    /// Keeps a token for sending follow-ups. A private message must never take the place of a public one.
    pub fn offer_follow_ups(&mut self, token: &Token) {
        if token.speaks_publicly || self.session.terms.is_private {
            self.follow_up_token = Some(SharedToken::new(token));
        }
    }

    pub fn route(&self) -> Route {
        Route {
            place: self.session.place,
            audience: if self.session.terms.is_private {
                Audience::Asker
            } else {
                Audience::Everyone
            },
            message: self.state.message(),
            id: self.session.id.0,
            edit_token: self.edit_token.clone(),
            follow_up_token: self.follow_up_token.clone(),
            notice_tokens: self.notice_tokens.clone(),
        }
    }

    fn draft(&mut self, ticket: Ticket, can_be_withdrawn: bool) -> Draft {
        Draft {
            withdrawn: can_be_withdrawn.then(|| self.withdrawal.get_or_insert_default().clone()),
            session: self.session.clone(),
            route: self.route(),
            ticket,
        }
    }
}
