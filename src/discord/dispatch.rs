//! Giving every interaction exactly one answer, in time. A handler returns the answer, and only this module sends it.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::asker::Asker;
use super::boards::{Carrier, Handle};
use super::handlers::{self, Objection, Request};
use super::message::{Audience, Message};
use super::rest::{Address, Callback, Failure};
use super::{Bot, views};
use crate::lobby::Update;
use crate::session::{MessageId, Seat};
use crate::text::say;

/// Of Discord's three seconds, this leaves time for the event's way here and the deferral's way back.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

pub enum Answer {
    /// A new message.
    Say(Message, Audience),
    /// Takes the place of the message that was clicked, which is not a board.
    Replace(Message),
    /// A plain answer, after which the update is shown on its own board.
    Elsewhere(Box<Answer>, Update),
    /// An answer, and then a private word.
    Aside(Box<Answer>, Message),
    /// The session, as a new message.
    Post(Update),
    /// The session, on the message that was clicked, which showed the revision `clicked`.
    Redraw {
        update: Update,
        clicked: u32,
        picked: Option<u8>,
    },
    Choices(Vec<(String, String)>),
}

impl Answer {
    pub fn private(message: impl Into<Message>) -> Self {
        Self::Say(message.into(), Audience::Asker)
    }

    pub fn showing(self, update: Update) -> Self {
        Self::Elsewhere(self.into(), update)
    }

    pub fn with_aside(self, aside: impl Into<Message>) -> Self {
        Self::Aside(self.into(), aside.into())
    }
}

/// The way back to an asker.
struct Line<'a> {
    bot: &'a Arc<Bot>,
    asker: &'a Asker,
    is_deferred: bool,
}

impl Bot {
    pub(super) async fn dispatch(self: Arc<Self>, asker: Asker, request: Request) {
        let (asker, can_defer) = (Arc::new(asker), !matches!(request, Request::Complete(_)));
        // In a task of its own, a handler is not held up by the deferral, and its panic stops there.
        let mut handler = tokio::spawn(handlers::handle(self.clone(), asker.clone(), request));
        let mut line = Line {
            bot: &self,
            asker: &asker,
            is_deferred: false,
        };
        let handled = match tokio::time::timeout(DEFER_AFTER, &mut handler).await {
            Ok(handled) => handled,
            Err(_) if can_defer => {
                line.defer().await;
                handler.await
            }
            Err(_) => handler.await,
        };
        let answer =
            handled.unwrap_or_else(|_| Answer::private(self.explain(&asker, &Objection::Bug)));
        if let Err(failure) = line.send(answer).await {
            tracing::warn!(%failure, "could not answer an interaction");
        }
        self.metrics
            .answer_seconds
            .observe(asker.token.age().as_secs_f64());
    }

    pub(super) fn explain(&self, asker: &Asker, objection: &Objection) -> Message {
        self.metrics
            .refusals
            .get_or_create(&[("reason", objection.name())])
            .inc();
        views::refusals::explain(self.texts.lang(&asker.locale), objection, |session| {
            self.boards.message(session)
        })
    }
}

impl Line<'_> {
    /// A deferral fixes who sees the answer, so it is always private; what is public then goes as a follow-up.
    async fn defer(&mut self) {
        self.is_deferred = true;
        let deferral = if self.asker.message.is_some() {
            Callback::DeferUpdate
        } else {
            Callback::DeferPrivately
        };
        if let Err(failure) = self.call_back(deferral).await {
            tracing::warn!(%failure, "could not defer an interaction");
        }
    }

    fn carrier(&self) -> Carrier {
        if self.is_deferred {
            Carrier::Other
        } else {
            Carrier::Callback
        }
    }

    async fn call_back(&self, callback: Callback<'_>) -> Result<(), Failure> {
        self.bot
            .rest
            .answer(self.asker.interaction, &self.asker.token, callback)
            .await
    }

    async fn send(&self, answer: Answer) -> Result<(), Failure> {
        let (bot, token) = (self.bot, &self.asker.token);
        match answer {
            Answer::Say(message, audience) => self.say(&message, audience).await,
            Answer::Replace(message) => self.replace(message, None).await,
            Answer::Choices(choices) => self.call_back(Callback::Choices(&choices)).await,
            Answer::Elsewhere(answer, update) => {
                bot.boards.expect_answer(&update);
                let sent = Box::pin(self.send(*answer)).await;
                bot.answered(&update, sent.is_ok().then(|| token.clone()));
                sent
            }
            Answer::Aside(answer, aside) => {
                Box::pin(self.send(*answer)).await?;
                bot.rest
                    .follow_up(token, &aside, Audience::Asker)
                    .await
                    .map(drop)
            }
            Answer::Post(update) => Box::pin(self.post(&update)).await,
            Answer::Redraw {
                update,
                clicked,
                picked,
            } => {
                let draft = bot.boards.begin(&update, self.carrier(), Some(clicked));
                let picked = picked.filter(|_| draft.session.revision == clicked);
                let sent = bot
                    .draw(&draft.session, picked, |view| {
                        self.replace(view, draft.withdrawn.as_ref())
                    })
                    .await;
                let handle = |message| Handle {
                    token: token.clone(),
                    message,
                    is_follow_up: false,
                };
                bot.written(
                    &draft,
                    self.asker.message.filter(|_| sent.is_ok()).map(handle),
                )
                .await;
                sent
            }
        }
    }

    async fn post(&self, update: &Update) -> Result<(), Failure> {
        let draft = self.bot.boards.begin(update, self.carrier(), None);
        let (session, is_new) = (&draft.session, draft.message.is_none());
        let guest = (is_new && session.is_challenge()).then_some(session.players[Seat::Guest]);
        let posted = self
            .bot
            .draw(session, None, |view| self.publish(view.notifying(guest)))
            .await;
        if posted.is_err() && is_new {
            self.bot.lobby.call_off(vec![session.clone()]).await;
        }
        let handle = |&message| Handle {
            token: self.asker.token.clone(),
            message,
            is_follow_up: self.is_deferred,
        };
        self.bot
            .written(&draft, posted.as_ref().ok().map(handle))
            .await;
        posted.map(drop)
    }

    async fn say(&self, message: &Message, audience: Audience) -> Result<(), Failure> {
        match (self.is_deferred, audience, self.asker.message) {
            (false, ..) => self.call_back(Callback::Post(message, audience)).await,
            (true, Audience::Everyone, _) => self.publish(message.clone()).await.map(drop),
            (true, Audience::Asker, None) => {
                self.bot.rest.edit_answer(&self.asker.token, message).await
            }
            (true, Audience::Asker, Some(_)) => self
                .bot
                .rest
                .follow_up(&self.asker.token, message, audience)
                .await
                .map(drop),
        }
    }

    /// Sends a new public message, which notifies those whom it names as an edit would not.
    async fn publish(&self, message: Message) -> Result<MessageId, Failure> {
        let (rest, asker) = (&self.bot.rest, self.asker);
        if !self.is_deferred {
            return rest
                .answer_with(asker.interaction, &asker.token, &message)
                .await;
        }
        if asker.message.is_none() {
            let done = say!(self.bot.texts.lang(&asker.locale), "posted-below");
            rest.edit_answer(&asker.token, &done.into()).await?;
        }
        rest.follow_up(&asker.token, &message, Audience::Everyone)
            .await
    }

    async fn replace(
        &self,
        message: Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<(), Failure> {
        if self.is_deferred {
            self.bot
                .rest
                .edit(Address::Answer(&self.asker.token), &message, withdrawn)
                .await
        } else {
            self.call_back(Callback::Update(&message)).await
        }
    }
}
