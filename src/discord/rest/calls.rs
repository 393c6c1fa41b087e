//! The REST calls that the bot makes.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    self as discord, ApplicationId, BotGateway, EmojiId, InteractionId, MessageFlags, ReactionType,
};
use serenity::http::LightMethod::{Get, Patch, Post, Put};
use serenity::http::{Request, Route};
use tokio_util::sync::CancellationToken;

use super::{Failure, Rest, request};
use crate::discord::message::{Audience, Message};
use crate::session::{ChannelId, MessageId, ServerId};

/// A minute short of Discord's fifteen.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);

/// An interaction's token. It is a secret, and so has no `Debug`.
#[derive(Clone)]
pub struct Token {
    pub application_id: ApplicationId,
    secret: Arc<str>,
    issued: Instant,
}

impl Token {
    pub fn new(application_id: ApplicationId, secret: &str) -> Self {
        Self {
            application_id,
            secret: secret.into(),
            issued: Instant::now(),
        }
    }

    pub fn age(&self) -> Duration {
        self.issued.elapsed()
    }

    pub fn is_live(&self) -> bool {
        self.age() < TOKEN_LIFE
    }

    fn original(&self) -> Route<'_> {
        Route::WebhookOriginalInteractionResponse {
            application_id: self.application_id,
            token: &self.secret,
        }
    }
}

/// An interaction's first answer.
pub enum Callback<'a> {
    Post(&'a Message, Audience),
    /// Edits the message that was clicked.
    Update(&'a Message),
    /// Shows the asker alone that the bot is thinking.
    DeferPrivately,
    /// Acknowledges a click, and shows nothing.
    DeferUpdate,
    /// Names and values, for autocompletion.
    Choices(&'a [(String, String)]),
}

/// A way to a message, for editing it.
pub enum Address<'a> {
    Answer(&'a Token),
    FollowUp(&'a Token, MessageId),
    Channel(ChannelId, MessageId),
}

#[derive(Serialize)]
struct Typed<Data> {
    r#type: u8,
    data: Data,
}

#[derive(Deserialize)]
pub struct ServerEmoji {
    pub id: EmojiId,
    pub name: String,
    #[serde(default)]
    pub animated: bool,
}

fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    let unsure = |error| Failure::Unsure {
        cause: format!("the answer cannot be read ({error})"),
        wait: Duration::ZERO,
    };
    serde_json::from_slice(body).map_err(unsure)
}

fn message_id(body: &[u8], pointer: &str) -> Result<MessageId, Failure> {
    let id = read::<Value>(body)?
        .pointer(pointer)
        .unwrap_or_default()
        .to_string();
    read::<discord::MessageId>(id.as_bytes()).map(|id| MessageId(id.get()))
}

impl Rest {
    pub async fn gateway(&self) -> Result<BotGateway, Failure> {
        read(&self.send(Request::new(Route::GatewayBot, Get)).await?)
    }

    pub async fn register(
        &self,
        application_id: ApplicationId,
        commands: &Value,
    ) -> Result<(), Failure> {
        self.send(request(
            Put,
            Route::Commands { application_id },
            commands,
            None,
        ))
        .await
        .map(drop)
    }

    pub async fn emojis(&self, server: ServerId) -> Result<Vec<ServerEmoji>, Failure> {
        read(
            &self
                .send(Request::new(
                    Route::GuildEmojis {
                        guild_id: server.0.into(),
                    },
                    Get,
                ))
                .await?,
        )
    }

    pub async fn answer(
        &self,
        id: InteractionId,
        token: &Token,
        callback: Callback<'_>,
    ) -> Result<(), Failure> {
        self.send(Self::callback(id, token, callback))
            .await
            .map(drop)
    }

    /// Answers with a public message, and finds out its id even if the answer to that is lost.
    pub async fn answer_with(
        &self,
        id: InteractionId,
        token: &Token,
        message: &Message,
    ) -> Result<MessageId, Failure> {
        let callback = Self::callback(id, token, Callback::Post(message, Audience::Everyone));
        let answer = self
            .send(callback.params(Some(vec![("with_response", "true".into())])))
            .await;
        match answer.and_then(|body| message_id(&body, "/interaction/response_message_id")) {
            Err(Failure::Unsure { .. }) => message_id(
                &self.send(Request::new(token.original(), Get)).await?,
                "/id",
            ),
            known => known,
        }
    }

    fn callback<'a>(
        interaction_id: InteractionId,
        token: &'a Token,
        callback: Callback,
    ) -> Request<'a> {
        let route = Route::InteractionResponse {
            interaction_id,
            token: &token.secret,
        };
        let (r#type, message, audience) = match callback {
            Callback::Post(message, audience) => (4, message, audience),
            Callback::Update(message) => (7, message, Audience::Everyone),
            Callback::DeferPrivately => {
                return request(
                    Post,
                    route,
                    &json!({ "type": 5, "data": { "flags": MessageFlags::EPHEMERAL } }),
                    None,
                );
            }
            Callback::DeferUpdate => return request(Post, route, &json!({ "type": 6 }), None),
            Callback::Choices(choices) => {
                let choices: Vec<_> = choices
                    .iter()
                    .map(|(name, value)| json!({ "name": name, "value": value }))
                    .collect();
                return request(
                    Post,
                    route,
                    &json!({ "type": 8, "data": { "choices": choices } }),
                    None,
                );
            }
        };
        request(
            Post,
            route,
            &Typed {
                r#type,
                data: message.body().to(audience),
            },
            message.file.as_ref(),
        )
    }

    pub async fn follow_up(
        &self,
        token: &Token,
        message: &Message,
        audience: Audience,
    ) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: token.application_id,
            token: &token.secret,
        };
        message_id(
            &self
                .send(request(
                    Post,
                    route,
                    &message.body().to(audience),
                    message.file.as_ref(),
                ))
                .await?,
            "/id",
        )
    }

    /// Edits the message that a token answered with or updated.
    pub async fn edit_answer(&self, token: &Token, new: &Message) -> Result<(), Failure> {
        self.edit(Address::Answer(token), new, None).await
    }

    pub async fn edit(
        &self,
        at: Address<'_>,
        new: &Message,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<(), Failure> {
        let route = match at {
            Address::Answer(token) => token.original(),
            Address::FollowUp(
                Token {
                    application_id,
                    secret,
                    ..
                },
                message,
            ) => Route::WebhookFollowupMessage {
                application_id: *application_id,
                token: secret,
                message_id: message.0.into(),
            },
            Address::Channel(channel, message) => Route::ChannelMessage {
                channel_id: channel.0.into(),
                message_id: message.0.into(),
            },
        };
        self.send_unless(
            withdrawn,
            request(Patch, route, &new.body(), new.file.as_ref()),
        )
        .await
        .map(drop)
    }

    /// `nonce` has at most 25 characters.
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let route = Route::ChannelMessages {
            channel_id: channel.0.into(),
        };
        message_id(
            &self
                .send(request(
                    Post,
                    route,
                    &message.body().once(nonce),
                    message.file.as_ref(),
                ))
                .await?,
            "/id",
        )
    }

    pub async fn react(
        &self,
        channel: ChannelId,
        message: MessageId,
        emoji: &str,
    ) -> Result<(), Failure> {
        let reaction = &ReactionType::Unicode(emoji.into()).as_data();
        let route = Route::ChannelMessageReactionMe {
            channel_id: channel.0.into(),
            message_id: message.0.into(),
            reaction,
        };
        self.send(Request::new(route, Put)).await.map(drop)
    }
}
