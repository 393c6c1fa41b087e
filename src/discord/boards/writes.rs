//! Writing a board, by an interaction's answer or by a call of our own, and reporting how that went.

use std::future::ready;
use std::sync::Arc;

use super::BoardSync;
use super::events::{Event, Method, Notice, Obstacle, Outcome, Ticket};
use super::route::Route;
use super::sync::Draft;
use crate::discord::api::{Compose, EditToken, Failure, Message, Responder, code};
use crate::discord::views;
use crate::game::Cell;
use crate::lobby::Update;
use crate::session::{Action, MessageId, Occupant, Origin, Phase, PlayerId, RoleId, Seat, Session};

/// Where a write goes.
#[derive(Clone, Copy)]
enum Destination<'a> {
    /// An answer replaces the message that was clicked, with this small board picked in Ultimate.
    Clicked(&'a Responder<'a>, Option<Cell>),
    /// An answer is a new message, which calls this role if it is an open challenge.
    NewAnswer(&'a Responder<'a>, Option<RoleId>),
    Own(Method),
    /// An edit of our own is tried only once, to find out whether Discord takes it.
    Probe,
}

/// The message that was written, and any new token that can edit it.
type Written = Result<(MessageId, Option<EditToken>), Failure>;

impl BoardSync {
    /// Answers a click by showing an update on the message that was clicked. For a move, that is
    /// its one REST call.
    pub async fn answer_in_place(
        self: &Arc<Self>,
        responder: &Responder<'_>,
        update: &Update,
        picked: Option<Cell>,
    ) -> Result<(), Failure> {
        let draft = self.begin_answer(update, responder.is_deferred());
        let picked = picked.filter(|_| draft.session.as_seen() == update.session.as_seen());
        let written = self
            .send(&draft, Destination::Clicked(responder, picked))
            .await;
        self.finish_answer(draft, written)
    }

    /// Answers by showing an update in a new message.
    pub async fn answer_afresh(
        self: &Arc<Self>,
        responder: &Responder<'_>,
        update: &Update,
        calls: Option<RoleId>,
    ) -> Result<(), Failure> {
        let draft = self.begin_answer(update, responder.is_deferred());
        let written = self
            .send(&draft, Destination::NewAnswer(responder, calls))
            .await;
        self.finish_answer(draft, written)?;
        if update.session.pair().is_some() && update.session.is_playing() {
            // Only an edit can name the opponent without notifying them.
            self.verify(&update.session);
        }
        Ok(())
    }

    /// Makes a write that a board's state has asked for.
    pub(super) async fn write(self: Arc<Self>, draft: Draft, method: Method) {
        match self.send(&draft, Destination::Own(method)).await {
            Ok((message, token)) => self.finish(draft, Outcome::Landed(message), token),
            Err(failure) => {
                self.extend_turn_after(&draft.session, &failure);
                let outcome = self.outcome_of(&draft.session, &failure);
                self.finish(draft, outcome, None);
            }
        }
    }

    /// Writes a board whose time is up, and says whether that lets the time-out count. If it does not,
    /// the player has a full move's time again, and the board's state repairs the message or finds
    /// that its place is gone.
    pub(super) async fn probe(self: &Arc<Self>, session: Arc<Session>) -> bool {
        let was_behind = self
            .boards
            .get(&session.id)
            .is_some_and(|board| board.state.has_given_up());
        let draft = self.begin_answer(&Update::unchanged(session.clone()), true);
        let written = self.send(&draft, Destination::Probe).await;
        let (counts, outcome) = match written {
            // A board that was given up has only now shown the turn.
            Ok((message, _)) => (!was_behind, Outcome::Landed(message)),
            Err(failure) => {
                let is_extended = self.extend_turn_after(&session, &failure);
                let is_gone = failure.ends_play() || self.has_left(&session);
                match draft.route.message {
                    // The bot has no way to write, and the state is to try no other before the game ends.
                    Some(message)
                        if failure.retry_after().is_none() && !is_extended && !is_gone =>
                    {
                        (true, Outcome::Landed(message))
                    }
                    _ => (false, self.outcome_of(&session, &failure)),
                }
            }
        };
        if !counts {
            self.lobby.give_full_time(&session);
        }
        // A write that has made way for a newer one may not have been tried, so the check is made again.
        let was_withdrawn = draft.withdrawn.as_ref().is_some_and(|it| it.is_cancelled());
        self.finish(draft, outcome, None);
        counts && !was_withdrawn
    }

    /// Gives the player a full move's time again if the board's thread was archived or the board deleted,
    /// and says whether it did. A player can do either themselves, so it is only once in a turn.
    fn extend_turn_after(&self, session: &Session, failure: &Failure) -> bool {
        let is_out_of_use = failure.is(code::THREAD_ARCHIVED) || failure.is(code::UNKNOWN_MESSAGE);
        let turn = session.fingerprint();
        let is_extended = is_out_of_use
            && session.is_playing()
            && self
                .boards
                .get_mut(&session.id)
                .is_some_and(|mut board| board.extended_at.replace(turn) != Some(turn));
        if is_extended {
            self.lobby.give_full_time(session);
        }
        is_extended
    }

    /// Returns a message about a session, which is not sent once one of its players has been erased.
    pub(super) fn unless_erased<'a>(
        &'a self,
        session: &'a Session,
        message: &'a Message,
    ) -> impl Compose + 'a {
        move || {
            let newest = self
                .boards
                .get(&session.id)
                .map(|board| board.session.seats);
            let has_lost_a_player = newest.is_some_and(|seats| {
                seats != session.seats && seats.contains(&Occupant::Forgotten)
            });
            ready(Ok((!has_lost_a_player).then(|| message.clone())))
        }
    }

    fn has_left(&self, session: &Session) -> bool {
        let server = session.place.home();
        server.is_some_and(|server| self.styles.servers.has_left(server))
    }

    /// Renders a board and sends it, and again with plainer emoji if Discord refuses what is in it.
    async fn send(&self, draft: &Draft, destination: Destination<'_>) -> Written {
        let Draft {
            session,
            route,
            withdrawn,
            ..
        } = draft;
        let by_token = |token: EditToken| (token.message, Some(token));
        let mut style = self.styles.of_board(session);
        let chosen_marks = style.palette.chosen.clone();
        loop {
            // All but a move's call are boxed, which keeps the task of a move small.
            let written = match destination {
                Destination::Clicked(responder, picked) => {
                    let view = views::session(&style, picked);
                    responder
                        .update(view, withdrawn.as_ref())
                        .await
                        .map(by_token)
                }
                Destination::NewAnswer(responder, calls) => {
                    let is_new_challenge = session.is_offered() && route.message.is_none();
                    let guest = session.seats[Seat::Guest]
                        .person()
                        .filter(|_| is_new_challenge);
                    let view = views::session(&style, None).notifying(guest);
                    let view = view.calling(calls.filter(|_| session.is_open()));
                    Box::pin(responder.publish(&self.unless_erased(session, &view), route.audience))
                        .await
                        .map(by_token)
                }
                Destination::Own(Method::Edit) | Destination::Probe => {
                    let view = views::session(&style, None);
                    let rest = match destination {
                        Destination::Probe => &self.rest.without_retries(),
                        _ => &self.rest,
                    };
                    let edited = Box::pin(route.edit(rest, &view, withdrawn.as_ref())).await;
                    edited.map(|message| (message, None))
                }
                Destination::Own(Method::Post) => {
                    let view = views::session(&style, None).notifying(awaited(session));
                    Box::pin(route.post(&self.rest, &self.unless_erased(session, &view))).await
                }
            };
            match &written {
                Err(failure) if failure.blames_body() && self.styles.make_plainer(&mut style) => {
                    tracing::warn!(game = %session.id, %failure, "a view was refused; using plainer emoji");
                }
                Ok(_) if style.palette.chosen != chosen_marks => {
                    Box::pin(self.styles.reset_marks(session.place, chosen_marks)).await;
                    return written;
                }
                _ => return written,
            }
        }
    }

    fn finish_answer(self: &Arc<Self>, draft: Draft, written: Written) -> Result<(), Failure> {
        match written {
            Ok((message, token)) => self.finish(draft, Outcome::Landed(message), token),
            Err(failure) => {
                self.finish(draft, Outcome::Refused(Obstacle::NoAccess), None);
                return Err(failure);
            }
        }
        Ok(())
    }

    fn outcome_of(&self, session: &Session, failure: &Failure) -> Outcome {
        let id = session.id;
        if let Some(wait) = failure.retry_after() {
            tracing::warn!(%id, %failure, "could not update a message; trying again");
            return Outcome::Unsure(wait);
        }
        if let Failure::Refused { .. } = failure {
            tracing::warn!(%id, %failure, "could not update a message");
        }
        Outcome::Refused(if failure.ends_play() {
            Obstacle::ChannelGone
        } else if failure.is(code::UNKNOWN_MESSAGE) || self.has_left(session) {
            Obstacle::MessageGone
        } else {
            Obstacle::NoAccess
        })
    }

    /// Tells a board's state how a write went, and keeps the token that came with it.
    fn finish(self: &Arc<Self>, draft: Draft, outcome: Outcome, token: Option<EditToken>) {
        let Some(mut board) = self.boards.get_mut(&draft.session.id) else {
            return;
        };
        let known = board.state.message();
        // A message that was replaced meanwhile is deleted, so its refusal says nothing of the new one.
        let outcome = match (outcome, draft.route.message) {
            (Outcome::Refused(_), Some(old)) if Some(old) < known => Outcome::Landed(old),
            _ => outcome,
        };
        // Of two posts that overlap, the earlier is left behind, whichever lands first.
        let left_behind = match outcome {
            Outcome::Landed(message) if Some(message) < known => Route {
                message: Some(message),
                edit_token: token.clone(),
                ..draft.route.clone()
            },
            Outcome::Landed(message) if Some(message) > known => board.route(),
            _ => draft.route.clone(),
        };
        if let Some(token) = token.filter(|token| Some(token.message) >= known) {
            if draft.ticket != Ticket::Own {
                board.offer_follow_ups(token.token());
            }
            board.edit_token = Some(token);
        }
        if let Outcome::Landed(message) = outcome
            && Some(message) > draft.route.message
        {
            if let Some(notice) = Notice::for_new_message(&board.session) {
                self.tell(&mut board, Event::NoticeWanted(notice));
            }
            let newest = known.unwrap_or(message).max(message);
            self.tasks.spawn(
                self.clone()
                    .replace_message(draft.session, left_behind, newest),
            );
        }
        self.tell(&mut board, Event::Finished(draft.ticket, outcome));
    }

    /// Stores that a session has a newer message, and removes the one that `old` leads to.
    async fn replace_message(self: Arc<Self>, session: Arc<Session>, old: Route, newer: MessageId) {
        // If this is not stored, a click on the message tells it again.
        let _ = self.lobby.act(&session, Action::Posted(newer)).await;
        if let Some(message) = old.message
            && old.delete(&self.rest, message).await.is_err()
        {
            let retired = views::board::retired(&self.styles.of_board(&session), newer);
            // An old message that cannot be edited now is retired by the next click on it.
            let _ = old.edit(&self.rest, &retired, None).await;
        }
    }
}

/// Returns whom a board notifies if it is posted now: both players of a game that has started by itself, and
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
