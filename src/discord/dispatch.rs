//! Giving every interaction exactly one answer, in time. A handler returns the answer, and only
//! this module sends it.

use std::sync::Arc;
use std::time::Duration;

use tokio_util::sync::CancellationToken;

use super::answer::{Answer, Handled};
use super::context::Context;
use super::delivery::{Carrier, EditToken};
use super::message::{Audience, Message};
use super::rest::{Address, Callback, Failure, code};
use crate::session::Refusal;
use crate::support::text::say;

/// Of Discord's three seconds, this leaves time for the event's way here and the deferral's way back.
const DEFER_AFTER: Duration = Duration::from_millis(1800);

/// Whether Discord lets an interaction be acknowledged first and answered later.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Deferral {
    Allowed,
    /// As with autocompletion.
    Impossible,
}

pub async fn dispatch(
    cx: Arc<Context>,
    deferral: Deferral,
    handler: impl Future<Output = Handled> + Send + 'static,
) {
    // In a task of its own, a handler is not held up by the deferral, and its panic stops there.
    let mut handler = tokio::spawn(handler);
    let mut responder = Responder {
        cx: &cx,
        is_deferred: false,
    };
    let handled = match tokio::time::timeout(DEFER_AFTER, &mut handler).await {
        Ok(handled) => handled,
        Err(_) => {
            if deferral == Deferral::Allowed {
                responder.defer().await;
            }
            handler.await
        }
    };
    let answer = match handled.unwrap_or(Err(Refusal::Bug)) {
        Ok(answer) => answer,
        Err(_) if deferral == Deferral::Impossible => Answer::Suggest(Vec::new()),
        Err(refusal) => Answer::private(cx.explain(refusal)),
    };
    if answer.is_large() && !responder.is_deferred {
        responder.defer().await;
    }
    if let Err(failure) = responder.send(answer).await {
        tracing::warn!(%failure, "could not answer an interaction");
        if deferral == Deferral::Allowed && failure.leaves_unanswered() {
            let plain = responder.say(cx.explain(Refusal::NotShown), Audience::Asker);
            if let Err(failure) = Box::pin(plain).await {
                tracing::warn!(%failure, "could not answer an interaction plainly either");
            }
        }
    }
    cx.metrics
        .answer_seconds
        .observe(cx.asker.token.age().as_secs_f64());
}

/// The way back to an asker.
struct Responder<'a> {
    cx: &'a Context,
    is_deferred: bool,
}

impl Responder<'_> {
    /// A deferral fixes who sees the answer, so it is always private. What is public then goes as a
    /// follow-up.
    async fn defer(&mut self) {
        self.is_deferred = true;
        let deferral = match self.cx.asker.clicked {
            Some(_) => Callback::DeferUpdate,
            None => Callback::DeferPrivately,
        };
        if let Err(failure) = self.call_back(deferral).await {
            tracing::warn!(%failure, "could not defer an interaction");
            self.is_deferred = !failure.leaves_unanswered();
        }
    }

    async fn send(&self, answer: Answer) -> Result<(), Failure> {
        let Context { bot, asker } = self.cx;
        match answer {
            Answer::Say(message, audience) => self.say(message, audience).await,
            Answer::Replace(message) => self.replace(message, None).await.map(drop),
            Answer::Suggest(suggestions) => self.call_back(Callback::Suggest(&suggestions)).await,
            Answer::Elsewhere(answer, hold) => {
                Box::pin(self.send(*answer)).await?;
                hold.release(asker.place.channel, &asker.token);
                Ok(())
            }
            Answer::Aside(answer, aside) => {
                match Box::pin(self.send(*answer)).await {
                    Err(failure) if failure.is(code::UNKNOWN_MESSAGE) => {
                        return self.say(aside, Audience::Asker).await;
                    }
                    sent => sent?,
                }
                if let Err(failure) = bot
                    .rest
                    .follow_up(&asker.token, &aside, Audience::Asker)
                    .await
                {
                    tracing::warn!(%failure, "could not follow up an answer");
                }
                Ok(())
            }
            Answer::Post(update) => {
                let publish = |view, audience| self.publish(view, audience);
                Box::pin(bot.boards.post(&update, self.carrier(), publish)).await
            }
            Answer::Announce(news) => {
                let publish = |view| self.publish(view, Audience::Everyone);
                Box::pin(bot.steward.announce(news, self.carrier(), publish)).await
            }
            Answer::Redraw {
                update,
                clicked,
                picked,
            } => {
                let replace = |view, withdrawn| self.replace(view, withdrawn);
                bot.boards
                    .redraw(&update, self.carrier(), clicked, picked, replace)
                    .await
            }
        }
    }

    fn carrier(&self) -> Carrier {
        if self.is_deferred {
            Carrier::Repeatable
        } else {
            Carrier::Callback
        }
    }

    async fn call_back(&self, callback: Callback<'_>) -> Result<(), Failure> {
        let Context { bot, asker } = self.cx;
        bot.rest
            .answer(asker.interaction, &asker.token, callback)
            .await
    }

    async fn say(&self, message: Message, audience: Audience) -> Result<(), Failure> {
        let Context { bot, asker } = self.cx;
        if !self.is_deferred {
            self.call_back(Callback::Post(&message, audience)).await?;
        } else if audience == Audience::Everyone {
            self.publish(message, audience).await?;
        } else if asker.clicked.is_some() {
            bot.rest.follow_up(&asker.token, &message, audience).await?;
        } else {
            self.replace(message, None).await?;
        }
        Ok(())
    }

    /// Sends a new message, which notifies those whom it names as an edit would not.
    async fn publish(&self, message: Message, audience: Audience) -> Result<EditToken, Failure> {
        let Context { bot, asker } = self.cx;
        if !self.is_deferred {
            let posted = bot
                .rest
                .answer_with(asker.interaction, &asker.token, &message, audience);
            return Ok(EditToken::of_answer(&asker.token, posted.await?));
        }
        if asker.clicked.is_none() {
            self.replace(say!(self.cx.lang(), "posted-below").into(), None)
                .await?;
        }
        let posted = bot.rest.follow_up(&asker.token, &message, audience);
        Ok(EditToken::of_follow_up(&asker.token, posted.await?))
    }

    /// Writes over the message that was clicked, or else over a deferred command's placeholder.
    async fn replace(
        &self,
        mut message: Message,
        withdrawn: Option<CancellationToken>,
    ) -> Result<Option<EditToken>, Failure> {
        let Context { bot, asker } = self.cx;
        message.is_v2 |= asker.clicked.is_some_and(|clicked| clicked.is_v2);
        if self.is_deferred {
            bot.rest
                .edit(Address::Answer(&asker.token), &message, withdrawn.as_ref())
                .await?;
        } else {
            self.call_back(Callback::Update(&message)).await?;
        }
        Ok(asker
            .clicked
            .map(|clicked| EditToken::of_answer(&asker.token, clicked.message)))
    }
}
