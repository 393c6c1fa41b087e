//! The driver of delivery: it feeds each message's state machine, and carries out what that asks for.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use dashmap::DashMap;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use super::events::{Carrier, Effect, Event, Method, Obstacle, Outcome, Ticket};
use super::machine::Delivery;
use super::route::{EditToken, Lease, NoticeTokens, Route};
use super::subject::Subject;
use crate::discord::message::Audience;
use crate::discord::rest::{Failure, Rest, Token, code};
use crate::session::{MessageId, Moment};
use crate::support::time::Time;

/// How long an answer that links a new message waits for its id.
pub const POSTING_TIME: Duration = Duration::from_secs(1);

pub struct Courier<S: Subject> {
    pub subject: S,
    /// Boxed, as a map has up to twice the slots that it uses.
    parcels: DashMap<S::Id, Box<Parcel<S>>>,
    rest: Arc<Rest>,
    time: Time,
    began: Moment,
    answers: AtomicU32,
    /// The writes and notices that a shutdown waits for.
    tasks: TaskTracker,
}

/// One message's state machine, with what it takes to carry out its effects.
struct Parcel<S: Subject> {
    content: Arc<S::Content>,
    machine: Delivery<S::Notice>,
    edit_token: Option<EditToken>,
    follow_up_token: Option<Lease>,
    notice_tokens: NoticeTokens,
    /// Cancelled to withdraw the writes that have begun since it was made.
    withdrawal: Option<CancellationToken>,
}

impl<S: Subject> Parcel<S> {
    /// A private message must never take the place of a public one.
    fn offer_follow_ups(&mut self, token: &Token) {
        if token.speaks_publicly || S::audience(&self.content) == Audience::Asker {
            self.follow_up_token = Some(Lease::new(token));
        }
    }
}

/// One write: what it shows, and its way there.
pub struct Draft<S: Subject> {
    pub content: Arc<S::Content>,
    pub route: Route,
    /// A callback must be sent whatever happens, and has none.
    pub withdrawn: Option<CancellationToken>,
    ticket: Ticket,
}

impl<S: Subject> Courier<S> {
    pub fn new(subject: S, rest: Arc<Rest>, time: Time, tasks: TaskTracker) -> Self {
        Self {
            subject,
            parcels: DashMap::new(),
            rest,
            began: time.now(),
            time,
            answers: AtomicU32::new(0),
            tasks,
        }
    }

    /// The newest message that is known to show something.
    pub fn message(&self, id: S::Id) -> Option<MessageId> {
        self.parcels.get(&id)?.machine.message()
    }

    /// Whether nothing more will be written for something.
    pub fn is_done(&self, id: S::Id) -> bool {
        self.parcels
            .get(&id)
            .is_none_or(|parcel| parcel.machine.is_done())
    }

    /// Whether the message shows this very revision, or soon will.
    pub fn is_current(&self, content: &S::Content) -> bool {
        let parcel = self.parcels.get(&S::id(content));
        parcel.is_some_and(|parcel| parcel.machine.shows(S::revision(content).number))
    }

    /// Has the message show `content`, unless a newer revision is known, and tells it of `events`.
    pub fn show(self: &Arc<Self>, content: &Arc<S::Content>, events: Vec<Event<S::Notice>>) {
        self.hold(content, events);
        self.release(content, None);
    }

    /// Like [`Self::show`], but nothing is written until [`Self::release`].
    pub fn hold(self: &Arc<Self>, content: &Arc<S::Content>, events: Vec<Event<S::Notice>>) {
        let revision = S::revision(content);
        let mut parcel = self.parcels.entry(S::id(content)).or_insert_with(|| {
            Box::new(Parcel {
                content: content.clone(),
                machine: Delivery::new(revision, self.began),
                edit_token: None,
                follow_up_token: None,
                notice_tokens: NoticeTokens::default(),
                withdrawal: None,
            })
        });
        if revision.number >= S::revision(&parcel.content).number {
            parcel.content = content.clone();
        }
        for event in [Event::Held, Event::Revised(revision)]
            .into_iter()
            .chain(events)
        {
            self.feed(&mut parcel, event);
        }
    }

    /// `token` is that of an interaction that has been answered in the message's channel.
    pub fn release(self: &Arc<Self>, content: &S::Content, token: Option<&Token>) {
        self.with(S::id(content), |parcel| {
            if let Some(token) = token {
                parcel.offer_follow_ups(token);
            }
            self.feed(parcel, Event::Released);
        });
    }

    /// Like [`Self::show`], for an interaction whose answer is to make the write. It must be ended
    /// with [`Self::finish_answer`].
    pub fn begin_answer(
        self: &Arc<Self>,
        content: &Arc<S::Content>,
        mut events: Vec<Event<S::Notice>>,
        carrier: Carrier,
        clicked: Option<u32>,
    ) -> Draft<S> {
        let ticket = Ticket::Answer(self.answers.fetch_add(1, Ordering::Relaxed));
        events.push(Event::AnswerBegan {
            ticket,
            carrier,
            clicked,
        });
        self.hold(content, events);
        let draft = self.with(S::id(content), |parcel| {
            self.feed(parcel, Event::Released);
            self.draft(parcel, ticket, carrier)
        });
        draft.expect("a message that is held is not forgotten")
    }

    /// `landed` is the token for the message that the answer wrote, if it did.
    pub fn finish_answer(self: &Arc<Self>, draft: Draft<S>, landed: Option<EditToken>) {
        let outcome = match &landed {
            Some(token) => Outcome::Landed(token.message),
            None => Outcome::Refused(Obstacle::NoAccess),
        };
        self.finish(draft, outcome, landed);
    }

    /// Does nothing if the message has been forgotten.
    fn with<T>(&self, id: S::Id, work: impl FnOnce(&mut Parcel<S>) -> T) -> Option<T> {
        Some(work(&mut *self.parcels.get_mut(&id)?))
    }

    /// Passes on an event from a task in the background, which may be the message's last.
    fn report(self: &Arc<Self>, id: S::Id, event: Event<S::Notice>) {
        self.parcels
            .remove_if_mut(&id, |_, parcel| self.feed(parcel, event) == Fate::Forgotten);
    }

    fn feed(self: &Arc<Self>, parcel: &mut Parcel<S>, event: Event<S::Notice>) -> Fate {
        let id = S::id(&parcel.content);
        for effect in parcel.machine.handle(event, self.time.now()) {
            let courier = self.clone();
            match effect {
                Effect::Write(method) => {
                    let draft = self.draft(parcel, Ticket::Own, Carrier::Repeatable);
                    self.tasks.spawn(courier.write(draft, method));
                }
                Effect::Withdraw => parcel
                    .withdrawal
                    .take()
                    .iter()
                    .for_each(CancellationToken::cancel),
                Effect::Notify(notice) => {
                    let (content, route) = (parcel.content.clone(), self.route(parcel));
                    self.tasks.spawn(async move {
                        courier.subject.give_notice(notice, &content, route).await;
                        courier.report(id, Event::NoticeDone);
                    });
                }
                Effect::SetAlarm(alarm, wait) => {
                    tokio::spawn(async move {
                        tokio::time::sleep(wait).await;
                        courier.report(id, Event::Rang(alarm));
                    });
                }
                Effect::Report(progress) => {
                    if let Some(work) = self.subject.note_progress(&parcel.content, progress) {
                        self.tasks.spawn(work);
                    }
                }
                Effect::Forget => return Fate::Forgotten,
            }
        }
        Fate::Kept
    }

    async fn write(self: Arc<Self>, draft: Draft<S>, method: Method) {
        let Draft {
            content,
            route,
            withdrawn,
            ..
        } = &draft;
        let written = match method {
            Method::Edit => {
                let edit = |view| async move { route.edit(&view, withdrawn.as_ref()).await };
                let edited = self.subject.show(content, method, edit).await;
                edited.map(|message| (message, None))
            }
            Method::Post => {
                let post = |view| async move { route.post(&view).await };
                self.subject.show(content, method, post).await
            }
        };
        match written {
            Ok((message, token)) => self.finish(draft, Outcome::Landed(message), token),
            Err(failure) => {
                let outcome = self.judge(content, &failure);
                self.finish(draft, outcome, None);
            }
        }
    }

    fn judge(&self, content: &S::Content, failure: &Failure) -> Outcome {
        let id = S::id(content);
        if let Some(wait) = failure.retry_after() {
            tracing::warn!(%id, %failure, "could not update a message; trying again");
            return Outcome::Unsure(wait);
        }
        if let Failure::Refused { .. } = failure {
            tracing::warn!(%id, %failure, "could not update a message");
        }
        Outcome::Refused(if failure.ends_play() {
            Obstacle::ChannelGone
        } else if failure.is(code::UNKNOWN_MESSAGE) || self.subject.is_shut_out(content) {
            Obstacle::MessageGone
        } else {
            Obstacle::NoAccess
        })
    }

    fn finish(self: &Arc<Self>, draft: Draft<S>, outcome: Outcome, token: Option<EditToken>) {
        self.with(S::id(&draft.content), |parcel| {
            let known = parcel.machine.message();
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
                Outcome::Landed(message) if Some(message) > known => self.route(parcel),
                _ => draft.route.clone(),
            };
            if let Some(token) = token.filter(|token| Some(token.message) >= known) {
                if draft.ticket != Ticket::Own {
                    parcel.offer_follow_ups(token.token());
                }
                parcel.edit_token = Some(token);
            }
            if let Outcome::Landed(message) = outcome
                && Some(message) > draft.route.message
            {
                if let Some(greeting) = S::greeting(&parcel.content) {
                    self.feed(parcel, Event::NoticeWanted(greeting));
                }
                let newest = known.unwrap_or(message).max(message);
                self.tasks
                    .spawn(self.clone().move_on(draft.content, left_behind, newest));
            }
            self.feed(parcel, Event::Finished(draft.ticket, outcome));
        });
    }

    /// Takes leave of the message that `old` leads to, now that there is a newer one.
    async fn move_on(self: Arc<Self>, content: Arc<S::Content>, old: Route, newer: MessageId) {
        self.subject.note_message(&content, newer).await;
        if let Some(message) = old.message
            && old.delete(message).await.is_err()
        {
            // An old message that cannot be edited now is retired by the next click on it.
            let _ = old
                .edit(&self.subject.draw_retired(&content, newer), None)
                .await;
        }
    }

    fn draft(&self, parcel: &mut Parcel<S>, ticket: Ticket, carrier: Carrier) -> Draft<S> {
        let withdrawn = match carrier {
            Carrier::Callback => None,
            Carrier::Repeatable => Some(parcel.withdrawal.get_or_insert_default().clone()),
        };
        Draft {
            content: parcel.content.clone(),
            route: self.route(parcel),
            withdrawn,
            ticket,
        }
    }

    fn route(&self, parcel: &Parcel<S>) -> Route {
        Route {
            rest: self.rest.clone(),
            place: S::place(&parcel.content),
            audience: S::audience(&parcel.content),
            message: parcel.machine.message(),
            id: S::id(&parcel.content).into(),
            edit_token: parcel.edit_token.clone(),
            follow_up_token: parcel.follow_up_token.clone(),
            notice_tokens: parcel.notice_tokens.clone(),
        }
    }
}

#[derive(PartialEq, Eq)]
enum Fate {
    Kept,
    Forgotten,
}
