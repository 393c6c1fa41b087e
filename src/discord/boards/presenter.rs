//! A session as delivery's subject: how it is drawn, and what goes beside it.

use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::discord::delivery::{Method, Progress, Purpose, Revision, Route, Subject};
use crate::discord::message::{Audience, Message};
use crate::discord::preferences::reminders;
use crate::discord::rest::{Failure, code};
use crate::discord::styles::Styles;
use crate::discord::views::markup::keycap;
use crate::discord::views::{self, Style, notices};
use crate::lobby::{Database, Lobby, Surroundings};
use crate::session::{
    Action, Controls, MessageId, Occupant, Origin, Phase, Place, PlayerId, Refusal, Session,
    SessionId,
};

/// What tells one kind of notice from another in a nonce.
const START: char = 's';
const REMINDER: char = 'r';
const VOICE: char = 'v';
const TUNE: char = 't';

pub enum Notice {
    /// Who starts.
    Start,
    /// For this revision only.
    Reminder(u32),
    Tune {
        ending: crate::session::Ending,
        /// It is dropped once the tune has been sent or given up.
        _done: oneshot::Sender<()>,
    },
    /// The numbers to react with.
    Reactions,
    /// Deleting what a finished game need not leave behind.
    Tidying,
}

pub struct Presenter {
    lobby: Arc<Lobby>,
    database: Arc<Database>,
    pub styles: Styles,
    /// The revisions that have reached their boards since the store was last told.
    shown: Mutex<Vec<(SessionId, u32)>>,
}

impl Presenter {
    pub fn new(around: &Surroundings, lobby: Arc<Lobby>, styles: Styles) -> Self {
        Self {
            lobby,
            database: around.database.clone(),
            styles,
            shown: Mutex::default(),
        }
    }

    /// If this fails, the cost is a needless edit at the next start.
    pub async fn store_shown(&self) {
        let shown = std::mem::take(&mut *self.shown.lock());
        if let Err(error) = self.database.unlimited().mark_shown(&shown).await {
            tracing::debug!(%error, "could not note which boards are up to date");
        }
    }

    /// If the store fails, a player is taken to want one.
    async fn wants_reminder(&self, session: &Session) -> bool {
        let Some(Occupant::Person(player)) = session.to_move() else {
            return false;
        };
        let preferences = self.database.query(|store| store.preferences(player)).await;
        preferences.unwrap_or_default().get(&reminders::FIELD)
    }

    async fn send(
        &self,
        session: &Session,
        route: &Route,
        letter: char,
        notice: Message,
    ) -> Option<MessageId> {
        let purpose = Purpose::Notice(letter, session.showing.revision);
        match route.notify(&notice, purpose).await {
            Ok(message) => return Some(message),
            Err(Failure::NoRoute) => {}
            Err(failure) if failure.ends_play() => self.lobby.call_off(session).await,
            Err(failure) => tracing::warn!(game = %session.id, %failure, "could not send a notice"),
        }
        None
    }

    /// Sends a notice that is deleted when the game ends, which it may have done meanwhile.
    async fn send_for_now(
        &self,
        session: &Session,
        route: &Route,
        letter: char,
        notice: Option<Message>,
    ) {
        if let Some(notice) = notice
            && let Some(message) = self.send(session, route, letter, notice).await
            && let Err(Refusal::GameOver) = self.lobby.act(session, Action::Noticed(message)).await
        {
            delete(session, route, message).await;
        }
    }

    /// Adds 1 to 9 in order, or has the game use buttons if it cannot.
    async fn add_reactions(&self, session: &Session, route: &Route, message: MessageId) {
        for number in 1..=9 {
            let now = self.lobby.find(session.place.channel, session.id).await;
            if now.is_ok_and(|now| !now.is_playing() || now.showing.message > Some(message)) {
                return;
            }
            match route
                .rest
                .react(session.place, message, keycap(number))
                .await
            {
                Ok(()) => {}
                Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => return,
                Err(failure) => {
                    let game = session.id;
                    tracing::info!(%game, %failure, "could not add reactions; using buttons");
                    // If the store fails too, players can add the reactions, or type their moves.
                    let _ = self
                        .lobby
                        .act_and_publish(session, Action::UseButtons)
                        .await;
                    return;
                }
            }
        }
    }
}

/// Whom a board notifies if it is posted now: both players of a game that has started by itself, and
/// else whoever is to move. A reminder has a notice of its own, which its player can turn off.
fn awaited(session: &Session) -> impl Iterator<Item = PlayerId> {
    let is_new_turn = matches!(session.phase, Phase::Playing { timer, .. } if !timer.reminded);
    let is_news_to_both = session.origin == Origin::Pairing
        && session.showing.message.is_none()
        && session
            .terms
            .fixture
            .is_none_or(|fixture| fixture.is_opening);
    session.people().filter(move |&player| {
        is_new_turn && session.origin.has_clock() && (is_news_to_both || session.waits_for(player))
    })
}

async fn delete(session: &Session, route: &Route, message: MessageId) {
    if let Err(failure) = route.delete(message).await {
        tracing::debug!(game = %session.id, %failure, "could not delete a message");
    }
}

impl Subject for Presenter {
    type Id = SessionId;
    type Content = Session;
    type Notice = Notice;

    fn id(session: &Session) -> SessionId {
        session.id
    }

    fn place(session: &Session) -> Place {
        session.place
    }

    fn audience(session: &Session) -> Audience {
        if session.terms.is_private {
            Audience::Asker
        } else {
            Audience::Everyone
        }
    }

    fn revision(session: &Session) -> Revision {
        let is_game =
            session.is_playing() || session.ending().is_some_and(|ending| ending.has_result());
        Revision {
            number: session.showing.revision,
            made: session.showing.revised_at,
            message: session.showing.message,
            is_final: session.is_over(),
            is_worth_posting: is_game && !session.terms.is_private,
            is_awaited: session.is_playing() && session.terms.fixture.is_some(),
            pace: Duration::ZERO,
        }
    }

    fn greeting(session: &Session) -> Option<Notice> {
        let needs_reactions = session.is_playing() && session.terms.controls == Controls::Reactions;
        needs_reactions.then_some(Notice::Reactions)
    }

    async fn show<T: Send, Sending>(
        &self,
        session: &Session,
        method: Method,
        send: impl Fn(Message) -> Sending + Send + Sync,
    ) -> Result<T, Failure>
    where
        Sending: Future<Output = Result<T, Failure>> + Send,
    {
        let notified = || awaited(session).filter(|_| method == Method::Post);
        let draw = |style: &Style| views::session(style, None).notifying(notified());
        self.styles.send(session, draw, send).await
    }

    fn draw_retired(&self, session: &Session, newer: MessageId) -> Message {
        views::board::retired(&self.styles.of_board(session), newer)
    }

    fn is_shut_out(&self, session: &Session) -> bool {
        let server = session.place.home();
        server.is_some_and(|server| self.styles.servers.has_left(server))
    }

    fn note_progress(
        &self,
        session: &Arc<Session>,
        progress: Progress,
    ) -> Option<BoxFuture<'static, ()>> {
        let game = session.id;
        match progress {
            Progress::FellBehind => self.lobby.pause_until_shown(session),
            Progress::StoppedWaiting => self.lobby.resume_as_shown(session),
            Progress::Settled(revision) => self.shown.lock().push((game, revision)),
            // No one may lose on time in a game that they were never shown.
            Progress::GaveUp if session.showing.message.is_none() => {
                return self.note_progress(session, Progress::Stranded);
            }
            Progress::GaveUp => {
                tracing::error!(%game, "gave up on a board; a click or a restart will repair it");
            }
            Progress::Stranded => {
                tracing::info!(%game, "a board is out of reach");
                let (lobby, session) = (self.lobby.clone(), session.clone());
                return Some(Box::pin(async move { lobby.call_off(&session).await }));
            }
        }
        None
    }

    async fn note_message(&self, session: &Session, message: MessageId) {
        // If this is not stored, a click on the message tells it again.
        let _ = self.lobby.act(session, Action::Posted(message)).await;
    }

    async fn give_notice(&self, notice: Notice, session: &Session, route: Route) {
        let style = self.styles.of_board(session);
        match notice {
            Notice::Start => {
                let start = notices::start(&style, route.message);
                self.send_for_now(session, &route, START, start).await;
            }
            Notice::Reminder(revision) => {
                if revision == session.showing.revision && self.wants_reminder(session).await {
                    let reminder = notices::reminder(&style, route.message);
                    self.send_for_now(session, &route, REMINDER, reminder).await;
                }
            }
            Notice::Tune { ending, _done } => {
                let purpose = Purpose::Notice(VOICE, session.showing.revision);
                // One whose fate is unknown is not followed by another.
                if !route
                    .notify(&views::tune::as_voice(ending), purpose)
                    .await
                    .is_err_and(|failure| failure.retry_after().is_none())
                {
                    return;
                }
                let tune = views::tune::as_file(style.lang, ending);
                self.send(session, &route, TUNE, tune).await;
            }
            Notice::Tidying => {
                let board = route.message.filter(|_| session.was_never_played());
                for message in session.showing.notices.iter().copied().chain(board) {
                    delete(session, &route, message).await;
                }
            }
            Notice::Reactions => {
                if let Some(message) = route.message {
                    self.add_reactions(session, &route, message).await;
                }
            }
        }
    }
}
