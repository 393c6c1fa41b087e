//! Interactions that cannot be read, even once repaired. Each that has an id and a token is still answered.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;
use serenity::all::{ApplicationId, InteractionId, InteractionType};

use crate::discord::bot::Bot;
use crate::discord::message::Audience;
use crate::discord::rest::{Callback, Token};
use crate::discord::views::refusals;
use crate::session::Refusal;

/// The least that it takes to answer an interaction.
#[derive(Deserialize)]
pub struct Stub {
    pub id: InteractionId,
    token: String,
    #[serde(default)]
    r#type: Value,
    #[serde(default)]
    locale: Value,
}

pub async fn answer(bot: Arc<Bot>, stub: Stub) {
    tracing::warn!(kind = %stub.r#type, "could not read an interaction");
    bot.metrics.count_refusal(Refusal::Unreadable.into());
    let lang = bot.texts.lang(stub.locale.as_str().unwrap_or_default());
    let refusal = refusals::explain(lang, &Refusal::Unreadable);
    let callback = if stub.r#type == u8::from(InteractionType::Autocomplete) {
        Callback::Suggest(&[])
    } else {
        Callback::Post(&refusal, Audience::Asker)
    };
    // A callback's route does not name the application.
    let token = Token::new(ApplicationId::default(), &stub.token);
    if let Err(failure) = bot.rest.answer(stub.id, &token, callback).await {
        tracing::warn!(%failure, "could not answer an interaction");
    }
}
