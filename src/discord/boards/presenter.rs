//! A session as delivery's subject: how it is drawn, and what goes beside it.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::discord::delivery::{Drawing, Progress, Purpose, Revision, Route, Subject};
use crate::discord::message::Message;
use crate::discord::preferences::reminders;
use crate::discord::rest::{Failure, code};
use crate::discord::servers::Servers;
use crate::discord::settings::marks;
use crate::discord::styles::Styles;
use crate::discord::views::markup::keycap;
use crate::discord::views::{self, Style, notices};
use crate::game::Cell;
use crate::lobby::{Database, Lobby, Surroundings};
use crate::session::{
    Action, Controls, MessageId, Occupant, Phase, Place, PlayerId, Session, SessionId,
};
use crate::store::Choices;

pub enum Notice {
    /// Who starts.
    Start,
    /// For this revision only.
    Reminder(u32),
    Tune {
        voice: Option<Box<Message>>,
        /// For where a voice message is refused.
        wav: Vec<u8>,
        /// It is dropped once the tune has been sent or given up.
        _done: oneshot::Sender<()>,
    },
    /// The numbers to react with.
    Reactions,
}

pub struct Presenter {
    lobby: Arc<Lobby>,
    database: Arc<Database>,
    servers: Arc<Servers>,
    styles: Styles,
    /// The revisions that have reached their boards since the store was last told.
    shown: Mutex<Vec<(SessionId, u32)>>,
}

impl Presenter {
    pub fn new(
        around: &Surroundings,
        lobby: Arc<Lobby>,
        servers: Arc<Servers>,
        styles: Styles,
    ) -> Self {
        Self {
            lobby,
            database: around.database.clone(),
            servers,
            styles,
            shown: Mutex::default(),
        }
    }

    /// A server's emoji can be deleted, and Discord may not know a new one, so it has the usual marks
    /// to fall back on. `picked` is a small board that has been picked in Ultimate.
    pub fn drawing(
        &self,
        session: &Session,
        picked: Option<Cell>,
        notifies: Option<PlayerId>,
    ) -> Drawing {
        let draw = |style: &Style| views::session(style, picked).notifying(notifies);
        let style = self.styles.public(session);
        Drawing {
            view: draw(&style),
            fallback: (!style.has_usual_marks()).then(|| draw(&style.with_usual_marks())),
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

    async fn send(&self, session: &Session, route: &Route, letter: char, notice: Option<Message>) {
        let Some(notice) = notice else { return };
        let purpose = Purpose::Notice(letter, session.showing.revision);
        match route.notify(&notice, purpose).await {
            Ok(_) | Err(Failure::NoRoute) => {}
            Err(failure) if failure.ends_play() => self.lobby.call_off(session).await,
            Err(failure) => tracing::warn!(game = %session.id, %failure, "could not send a notice"),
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

    fn revision(session: &Session) -> Revision {
        Revision {
            number: session.showing.revision,
            made: session.showing.revised_at,
            message: session.showing.message,
            is_final: session.is_over(),
            is_worth_posting: session.is_playing()
                || session.ending().is_some_and(|ending| ending.has_result()),
        }
    }

    fn greeting(session: &Session) -> Option<Notice> {
        let needs_reactions = session.is_playing() && session.terms.controls == Controls::Reactions;
        needs_reactions.then_some(Notice::Reactions)
    }

    fn draw(&self, session: &Session) -> Drawing {
        self.drawing(session, None, None)
    }

    fn draw_afresh(&self, session: &Session) -> Drawing {
        // A reminder has a notice of its own, which its player can turn off.
        let is_new_turn = matches!(session.phase, Phase::Playing { timer, .. } if !timer.reminded);
        let to_move = session.to_move().and_then(Occupant::person);
        let notifies = to_move.filter(|_| is_new_turn && session.origin.has_clock());
        self.drawing(session, None, notifies)
    }

    fn draw_retired(&self, session: &Session, newer: MessageId) -> Message {
        views::board::retired(&self.styles.public(session), newer)
    }

    fn is_shut_out(&self, session: &Session) -> bool {
        let server = session.place.home();
        server.is_some_and(|server| self.servers.has_left(server))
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

    async fn note_fallback(&self, session: &Session) {
        if let Some(server) = session.place.home() {
            let reset = |settings: &mut Choices| {
                settings.set(&marks::FIELD, Default::default());
                Ok(())
            };
            // If this is not stored, the next view finds out again.
            let _ = self.servers.change_settings(server, reset).await;
        }
    }

    async fn give_notice(&self, notice: Notice, session: &Session, route: Route) {
        let style = self.styles.public(session);
        match notice {
            Notice::Start => {
                let start = notices::start(&style, route.message);
                self.send(session, &route, 's', start).await;
            }
            Notice::Reminder(revision) => {
                if revision == session.showing.revision && self.wants_reminder(session).await {
                    let reminder = notices::reminder(&style, route.message);
                    self.send(session, &route, 'r', reminder).await;
                }
            }
            Notice::Tune { voice, wav, _done } => {
                let purpose = Purpose::Notice('v', session.showing.revision);
                // One whose fate is unknown is not followed by another.
                if let Some(voice) = voice
                    && !route
                        .notify(&voice, purpose)
                        .await
                        .is_err_and(|failure| failure.retry_after().is_none())
                {
                    return;
                }
                let tune = notices::tune(&style, wav);
                self.send(session, &route, 't', Some(tune)).await;
            }
            Notice::Reactions => {
                if let Some(message) = route.message {
                    self.add_reactions(session, &route, message).await;
                }
            }
        }
    }
}
