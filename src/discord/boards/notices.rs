//! What goes beside a board: the notice of who starts, reminders, the closing tune and the number reactions.

use std::sync::Arc;

use super::board::{Draft, Notice};
use crate::discord::message::{Audience, Message};
use crate::discord::rest::{Failure, code};
use crate::discord::{Bot, views};
use crate::session::{Action, MessageId, PlayerId, Seat, Session};
use crate::store::Preferences;

impl Bot {
    /// A follow-up is tried first, since it needs no permission and is outside the global limit.
    pub(super) async fn give_notice(self: Arc<Self>, notice: Notice, draft: Draft) {
        let Some((message, purpose)) = self.compose(notice, &draft).await else {
            return;
        };
        let mut sent = Err(Failure::NoRoute);
        if let Some(token) = &draft.voice {
            sent = self
                .rest
                .follow_up(token, &message, Audience::Everyone)
                .await;
        }
        if let Err(Failure::NoRoute | Failure::Refused { .. }) = sent {
            sent = self.post(&draft, &message, purpose).await;
        }
        match sent {
            Ok(_) | Err(Failure::NoRoute) => {}
            Err(failure) if failure.ends_play() => self.lobby.call_off(vec![draft.session]).await,
            Err(failure) => {
                tracing::warn!(game = %draft.session.id, %failure, "could not send a notice")
            }
        }
    }

    /// The message, if it is still wanted, and a letter for its nonce.
    async fn compose(&self, notice: Notice, draft: &Draft) -> Option<(Message, char)> {
        let session = &draft.session;
        match notice {
            Notice::Start if session.is_playing() => Some((
                views::notices::start(&self.style(session), session, draft.message),
                's',
            )),
            Notice::Reminder(revision) if revision == session.revision => {
                let wanted = self
                    .preferences(session.players[session.turn()])
                    .await
                    .reminders;
                wanted.then(|| {
                    (
                        views::notices::reminder(&self.style(session), session, draft.message),
                        'r',
                    )
                })
            }
            Notice::Tune if self.lobby.settings(session.place).sounds => {
                session.ending()?.verdict(Seat::Host)?;
                let [host, guest] = session.players;
                let wanted =
                    self.preferences(host).await.sounds || self.preferences(guest).await.sounds;
                wanted.then(|| (views::notices::tune(self.style(session).lang, session), 't'))
            }
            _ => None,
        }
    }

    /// The defaults, if the store fails.
    async fn preferences(&self, player: PlayerId) -> Preferences {
        self.lobby
            .query(self.lobby.store.preferences(player))
            .await
            .unwrap_or_default()
    }

    /// Adds 1 to 9 in order, or has the game use buttons if it cannot.
    pub(super) async fn add_reactions(&self, session: &Session, message: MessageId) {
        for number in 1..=9 {
            let is_wanted =
                |board: &super::Board| board.session.is_playing() && board.message == Some(message);
            if !self
                .boards
                .all
                .get(&session.id)
                .is_some_and(|board| is_wanted(&board))
            {
                return;
            }
            match self
                .rest
                .react(session.place.channel, message, views::keycap(number))
                .await
            {
                Ok(()) => {}
                Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => return,
                Err(failure) => {
                    tracing::info!(game = %session.id, %failure, "could not add reactions; using buttons");
                    // If the store fails too, players can add the reactions themselves, or type their moves.
                    return drop(
                        self.lobby
                            .act_and_publish(session, Action::UseButtons)
                            .await,
                    );
                }
            }
        }
    }
}
