//! The way back to someone who has clicked or typed.

use tokio_util::sync::CancellationToken;

use super::{Address, Asker, Audience, Callback, Compose, EditToken, Failure, Message, Rest};
use crate::support::text::{Texts, say};

/// A responder knows whether its interaction has been deferred, and so which call carries an answer.
pub struct Responder<'a> {
    rest: &'a Rest,
    texts: &'a Texts,
    asker: &'a Asker,
    is_deferred: bool,
}

impl<'a> Responder<'a> {
    pub fn new(rest: &'a Rest, texts: &'a Texts, asker: &'a Asker) -> Self {
        Self {
            rest,
            texts,
            asker,
            is_deferred: false,
        }
    }

    pub fn is_deferred(&self) -> bool {
        self.is_deferred
    }

    /// Tells Discord that the answer will be late. A deferral fixes who sees the answer, so it is
    /// always private. What is public then goes as a follow-up.
    pub async fn defer(&mut self) {
        self.is_deferred = true;
        let deferral = match self.asker.clicked {
            Some(_) => Callback::DeferUpdate,
            None => Callback::DeferPrivately,
        };
        if let Err(failure) = self.call_back(deferral).await {
            tracing::warn!(%failure, "could not defer an interaction");
            self.is_deferred = !failure.leaves_unanswered();
        }
    }

    pub async fn call_back(&self, callback: Callback<'_>) -> Result<(), Failure> {
        let Self { rest, asker, .. } = self;
        rest.answer(asker.interaction, &asker.token, callback).await
    }

    /// Answers with a new message that the bot will not edit.
    pub async fn say(&self, message: Message, audience: Audience) -> Result<(), Failure> {
        let Self { rest, asker, .. } = self;
        if !self.is_deferred {
            self.call_back(Callback::Post(&message, audience)).await?;
        } else if audience == Audience::Everyone {
            self.publish(&message, audience).await?;
        } else if asker.clicked.is_some() {
            rest.follow_up(&asker.token, &message, audience).await?;
        } else {
            self.replace(message, None).await?;
        }
        Ok(())
    }

    /// Sends a new message, which notifies those whom it names as an edit would not.
    pub async fn publish(
        &self,
        message: &impl Compose,
        audience: Audience,
    ) -> Result<EditToken, Failure> {
        let Self { rest, asker, .. } = self;
        if !self.is_deferred {
            let message = message.compose().await?.ok_or(Failure::Outdated)?;
            let posted = rest.answer_with(asker.interaction, &asker.token, &message, audience);
            return Ok(EditToken::of_answer(&asker.token, posted.await?));
        }
        if asker.clicked.is_none() {
            self.replace(
                say!(self.texts.lang(&asker.locale), "posted-below").into(),
                None,
            )
            .await?;
        }
        let posted = rest.follow_up(&asker.token, message, audience);
        Ok(EditToken::of_follow_up(&asker.token, posted.await?))
    }

    /// Writes over the message that was clicked, and returns the token that can edit it again.
    pub async fn update(
        &self,
        message: Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<EditToken, Failure> {
        let clicked = self.asker.clicked.ok_or(Failure::NoRoute)?;
        self.replace(message, withdrawn).await?;
        Ok(EditToken::of_answer(&self.asker.token, clicked.message))
    }

    /// Writes over the message that was clicked, or else over a deferred command's placeholder.
    async fn replace(
        &self,
        message: Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<(), Failure> {
        if self.is_deferred {
            self.rest
                .edit(Address::Answer(&self.asker.token), &message, withdrawn)
                .await
        } else {
            self.call_back(Callback::Update(&message)).await
        }
    }
}
