//! What goes beside a board: its start notice, reminders, moves in words, reactions and tune.

use std::time::Duration;

use super::BoardSync;
use super::events::Notice;
use super::route::{Purpose, Route};
use crate::discord::api::{Failure, Message, code};
use crate::discord::settings::{self, preferences};
use crate::discord::views::markup::keycap;
use crate::discord::views::{notices, tune};
use crate::lobby;
use crate::session::{self, Action, MessageId, PlayerId, Session};
use crate::store::Field;

// These letters tell one kind of notice from another in a nonce.
const START: char = 's';
const REMINDER: char = 'r';
const MOVE: char = 'm';
const VOICE: char = 'v';
const TUNE: char = 't';

/// This long after a game's end, no one is listening for its tune any more.
const TOO_LATE_FOR_A_TUNE: Duration = Duration::from_mins(15);

impl BoardSync {
    pub(super) async fn give_notice(&self, notice: Notice, session: &Session, route: &Route) {
        match notice {
            Notice::Start => {
                let start = notices::start(&self.styles.of_board(session), route.message);
                self.notify_until_the_end(session, route, START, start)
                    .await;
            }
            Notice::Reminder(revision) => {
                if let Some(player) = session.to_move().and_then(|it| it.person())
                    && revision == session.showing.revision
                    && self.prefers(player, &preferences::REMINDERS).await
                {
                    let reminder = notices::reminder(&self.styles.of_board(session), route.message);
                    self.notify_until_the_end(session, route, REMINDER, reminder)
                        .await;
                }
            }
            Notice::OpponentsMove(moves) => {
                if moves == session.fingerprint().moves {
                    self.tell_of_move(session, route).await;
                }
            }
            Notice::Reactions => {
                if let Some(message) = route.message {
                    self.add_reactions(session, message).await;
                }
            }
            Notice::Tune => self.play_tune(session, route).await,
            Notice::Tidying => {
                let board = route.message.filter(|_| session.was_never_played());
                for message in session.showing.notices.iter().copied().chain(board) {
                    self.delete(session, route, message).await;
                }
            }
        }
    }

    /// Sends the notice of a move in place of the earlier notices, which would push the board out of
    /// sight. That of a game's last move stays, as its player may not have read it yet.
    async fn tell_of_move(&self, session: &Session, route: &Route) {
        let notice = notices::opponents_move(&self.styles.of_board(session), route.message);
        if session.is_over() {
            if let Some(notice) = notice {
                self.notify(session, route, MOVE, notice).await;
            }
            return;
        }
        self.notify_until_the_end(session, route, MOVE, notice)
            .await;
        for &earlier in &session.showing.notices {
            // One that is not struck off is left to be deleted at the end.
            if self
                .lobby
                .act(session, Action::NoticeDeleted(earlier))
                .await
                .is_ok()
            {
                self.delete(session, route, earlier).await;
            }
        }
    }

    /// Says whether a player has a preference switched on. If the store fails, they are taken to have
    /// the default.
    async fn prefers(&self, player: PlayerId, field: &Field<bool>) -> bool {
        let own = self.database.query(|store| store.preferences(player)).await;
        own.unwrap_or_default().get(field)
    }

    /// Sends a result's tune, if a player has asked for tunes and the server allows them.
    async fn play_tune(&self, session: &Session, route: &Route) {
        let is_allowed = self
            .styles
            .servers
            .settings(session.place)
            .get(&settings::SOUNDS);
        let Some(end) = session
            .end()
            .filter(|end| is_allowed && self.time.now() < end.at + TOO_LATE_FOR_A_TUNE)
        else {
            return;
        };
        for player in session.people() {
            if !self.prefers(player, &preferences::SOUNDS).await {
                continue;
            }
            let purpose = Purpose::Notice(VOICE, session.showing.revision);
            let sent = route
                .notify(&self.rest, &tune::as_voice(end.ending), purpose)
                .await;
            // A voice message whose fate is unknown is not followed by a file.
            if sent.is_err_and(|failure| failure.retry_after().is_none()) {
                let file = tune::as_file(self.styles.of_board(session).lang, end.ending);
                self.notify(session, route, TUNE, file).await;
            }
            return;
        }
    }

    async fn notify(
        &self,
        session: &Session,
        route: &Route,
        letter: char,
        notice: Message,
    ) -> Option<MessageId> {
        let purpose = Purpose::Notice(letter, session.showing.revision);
        match route
            .notify(&self.rest, &self.unless_erased(session, &notice), purpose)
            .await
        {
            Ok(message) => return Some(message),
            Err(Failure::NoRoute | Failure::Outdated) => {}
            Err(failure) if failure.ends_play() => self.lobby.call_off(session).await,
            Err(failure) => tracing::warn!(game = %session.id, %failure, "could not send a notice"),
        }
        None
    }

    /// Sends a notice that is deleted when the game ends, which it may have done meanwhile.
    async fn notify_until_the_end(
        &self,
        session: &Session,
        route: &Route,
        letter: char,
        notice: Option<Message>,
    ) {
        if let Some(notice) = notice
            && let Some(message) = self.notify(session, route, letter, notice).await
            && let Err(lobby::Error::Refused(lobby::Refusal::Rules(session::Refusal::GameOver))) =
                self.lobby.act(session, Action::Noticed(message)).await
        {
            self.delete(session, route, message).await;
        }
    }

    /// Adds 1 to 9 in order, or has the game use buttons if it cannot.
    async fn add_reactions(&self, session: &Session, message: MessageId) {
        for number in 1..=9 {
            let now = self.lobby.find(session.place.channel, session.id).await;
            if matches!(now, Ok(Some(now)) if !now.is_playing() || now.showing.message > Some(message))
            {
                return;
            }
            match self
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

    async fn delete(&self, session: &Session, route: &Route, message: MessageId) {
        if let Err(failure) = route.delete(&self.rest, message).await {
            tracing::debug!(game = %session.id, %failure, "could not delete a message");
        }
    }
}
