//! The REST calls about the application and its messages.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::{
    self as discord, ApplicationId, BotGateway, CreateAttachment, CreateCommand, EmojiId,
    InteractionId, MessageFlags, ReactionType,
};
use serenity::http::LightMethod::{self, Delete, Get, Patch, Post, Put};
use serenity::http::{Multipart, MultipartUpload, Request, Route};
use tokio_util::sync::CancellationToken;

use super::message::{Audience, Body, Message, Suggestion};
use super::send::Call;
use super::{Application, Compose, EditToken, Failure, Rest, Token, code};
use crate::session::{MessageId, Place, ServerId};

/// An interaction's first answer.
pub enum Callback<'a> {
    Post(&'a Message, Audience),
    /// Shows the asker alone that the bot is thinking.
    DeferPrivately,
    /// Acknowledges a click, and shows nothing.
    DeferUpdate,
    /// Edits the message that was clicked.
    Update(&'a Message),
    Suggest(&'a [Suggestion]),
}

impl Callback<'_> {
    /// Returns the callback's type, from
    /// <https://discord.com/developers/docs/interactions/receiving-and-responding>.
    fn kind(&self) -> u8 {
        match self {
            Self::Post(..) => 4,
            Self::DeferPrivately => 5,
            Self::DeferUpdate => 6,
            Self::Update(_) => 7,
            Self::Suggest(_) => 8,
        }
    }

    fn request<'a>(self, interaction_id: InteractionId, token: &'a Token) -> Request<'a> {
        let route = Route::InteractionResponse {
            interaction_id,
            token: &token.secret,
        };
        let r#type = self.kind();
        let plain = |body: Value| request(Post, route, &body, None);
        let with = |message: &Message, data| {
            request(Post, route, &Typed { r#type, data }, message.file.as_ref())
        };
        match self {
            Self::Post(message, audience) => with(message, message.body().to(audience)),
            Self::Update(message) => with(message, message.body().for_edit()),
            Self::DeferPrivately => {
                plain(json!({ "type": r#type, "data": { "flags": MessageFlags::EPHEMERAL } }))
            }
            Self::DeferUpdate => plain(json!({ "type": r#type })),
            Self::Suggest(lines) => plain(json!({ "type": r#type, "data": { "choices": lines } })),
        }
    }
}

#[derive(Serialize)]
struct Typed<Data> {
    r#type: u8,
    data: Data,
}

/// A way to a message, for editing or deleting it.
pub enum Address<'a> {
    /// This is the message that a token answered with, or updated.
    Answer(&'a Token),
    FollowUp(&'a Token, MessageId),
    Channel(Place, MessageId),
}

impl<'a> Address<'a> {
    /// Returns the way that a token gives to its message, unless it is no longer usable.
    pub fn of(edit: &'a EditToken) -> Option<Self> {
        let token = edit.shared.token()?;
        Some(if edit.is_follow_up {
            Self::FollowUp(token, edit.message)
        } else {
            Self::Answer(token)
        })
    }

    /// Returns the route, and the server whose turn at the global limit the call takes.
    fn route(self) -> (Route<'a>, Option<ServerId>) {
        match self {
            Self::Answer(token) => (original(token), None),
            Self::FollowUp(token, message) => {
                let route = Route::WebhookFollowupMessage {
                    application_id: token.application_id,
                    token: &token.secret,
                    message_id: message.0.into(),
                };
                (route, None)
            }
            Self::Channel(place, message) => {
                let route = Route::ChannelMessage {
                    channel_id: place.channel.0.into(),
                    message_id: message.0.into(),
                };
                (route, place.server)
            }
        }
    }
}

/// A server's own emoji, or the application's.
#[derive(Deserialize)]
pub struct CustomEmoji {
    pub id: EmojiId,
    pub name: String,
    #[serde(default)]
    pub animated: bool,
}

impl CustomEmoji {
    /// Returns the emoji as it is written in a message.
    pub fn written(&self) -> String {
        let kind = if self.animated { "a" } else { "" };
        format!("<{kind}:{}:{}>", self.name, self.id)
    }
}

#[derive(Deserialize)]
pub struct Registered {
    pub id: discord::CommandId,
    pub name: String,
}

impl Rest {
    /// While Discord refuses the token or the address, this finds out when it no longer does. It
    /// never returns.
    pub async fn watch_access(self) {
        loop {
            tokio::time::sleep(Duration::from_secs(1)).await;
            if self.health.is_token_refused() || self.is_banned() {
                // Any answer tells `send` what it needs to know.
                let _ = self.application().await;
            }
        }
    }

    pub async fn application(&self) -> Result<Application, Failure> {
        read(
            &self
                .send(Request::new(Route::Oauth2ApplicationCurrent, Get))
                .await?,
        )
    }

    pub async fn commands(&self, application_id: ApplicationId) -> Result<Vec<Value>, Failure> {
        read(
            &self
                .send(Request::new(Route::Commands { application_id }, Get))
                .await?,
        )
    }

    pub async fn gateway(&self) -> Result<BotGateway, Failure> {
        match self.send(Request::new(Route::GatewayBot, Get)).await {
            // Another route tells whether it is a ban, and if so waits for its end.
            Err(Failure::Banned) if !self.is_for_checks => {
                self.application().await?;
                Err(Failure::rate_limited(Duration::ZERO))
            }
            answer => read(&answer?),
        }
    }

    /// Adds a command, or replaces the one of its name. The application's others stay as they are.
    pub async fn register(
        &self,
        application_id: ApplicationId,
        command: &CreateCommand,
    ) -> Result<Registered, Failure> {
        let route = Route::Commands { application_id };
        read(&self.send(request(Post, route, command, None)).await?)
    }

    pub async fn own_emoji(
        &self,
        application_id: ApplicationId,
    ) -> Result<Vec<CustomEmoji>, Failure> {
        #[derive(Deserialize)]
        struct List {
            items: Vec<CustomEmoji>,
        }
        let route = Route::Emojis { application_id };
        read(&self.send(Request::new(route, Get)).await?).map(|list: List| list.items)
    }

    pub async fn upload_emoji(
        &self,
        application_id: ApplicationId,
        name: &str,
        png: &[u8],
    ) -> Result<CustomEmoji, Failure> {
        let body = json!({ "name": name, "image": CreateAttachment::bytes(png, name).to_base64() });
        let route = Route::Emojis { application_id };
        read(&self.send(request(Post, route, &body, None)).await?)
    }

    pub async fn server_emoji(&self, server: ServerId) -> Result<Vec<CustomEmoji>, Failure> {
        let route = Route::GuildEmojis {
            guild_id: server.0.into(),
        };
        read(&self.send(Request::new(route, Get)).await?)
    }

    pub async fn answer(
        &self,
        id: InteractionId,
        token: &Token,
        callback: Callback<'_>,
    ) -> Result<(), Failure> {
        self.send(callback.request(id, token)).await?;
        Ok(())
    }

    /// Answers with a new message, and finds out its id even if the answer to that is lost.
    pub async fn answer_with(
        &self,
        id: InteractionId,
        token: &Token,
        message: &Message,
        audience: Audience,
    ) -> Result<MessageId, Failure> {
        let callback = Callback::Post(message, audience).request(id, token);
        let callback = callback.params(Some(vec![("with_response", "true".into())]));
        let answer = self.send(callback).await;
        match answer.and_then(|body| message_id(&body, "/interaction/response_message_id")) {
            Err(Failure::Unsure { .. }) => {
                let posted = self.send(Request::new(original(token), Get)).await?;
                message_id(&posted, "/id")
            }
            known => known,
        }
    }

    pub async fn follow_up(
        &self,
        token: &Token,
        message: &impl Compose,
        audience: Audience,
    ) -> Result<MessageId, Failure> {
        let route = Route::WebhookFollowupMessages {
            application_id: token.application_id,
            token: &token.secret,
        };
        let posted = self.send_message(Post, (route, None), None, message, |message| {
            message.body().to(audience)
        });
        message_id(&posted.await?, "/id")
    }

    pub async fn edit(
        &self,
        at: Address<'_>,
        new: &impl Compose,
        withdrawn: Option<&CancellationToken>,
    ) -> Result<(), Failure> {
        self.send_message(Patch, at.route(), withdrawn, new, |new| {
            new.body().for_edit()
        })
        .await?;
        Ok(())
    }

    /// Deletes a message. One that is gone already counts as deleted.
    pub async fn delete(&self, at: Address<'_>) -> Result<(), Failure> {
        let (route, server) = at.route();
        match self
            .send(Call {
                server,
                ..Request::new(route, Delete).into()
            })
            .await
        {
            Err(failure) if !failure.is(code::UNKNOWN_MESSAGE) => Err(failure),
            _ => Ok(()),
        }
    }

    /// Posts a message in a channel, once for each `nonce`, which has at most 25 characters.
    pub async fn post(
        &self,
        place: Place,
        message: &impl Compose,
        nonce: &str,
    ) -> Result<MessageId, Failure> {
        let route = Route::ChannelMessages {
            channel_id: place.channel.0.into(),
        };
        let posted = self.send_message(Post, (route, place.server), None, message, |message| {
            message.body().once(nonce)
        });
        message_id(&posted.await?, "/id")
    }

    /// Makes a call with the `body` of a message, as that is composed for each attempt.
    async fn send_message(
        &self,
        method: LightMethod,
        (route, server): (Route<'_>, Option<ServerId>),
        withdrawn: Option<&CancellationToken>,
        message: &impl Compose,
        body: impl Fn(&Message) -> Body<'_> + Sync,
    ) -> Result<Vec<u8>, Failure> {
        let call = Call {
            request: Request::new(route, method),
            server,
            withdrawn,
        };
        let body = &body;
        let rebuild = move || async move {
            let message = message.compose().await?.ok_or(Failure::Outdated)?;
            Ok(Some(request(
                method,
                route,
                &body(&message),
                message.file.as_ref(),
            )))
        };
        self.send_rebuilt(call, rebuild).await
    }

    pub async fn react(
        &self,
        place: Place,
        message: MessageId,
        emoji: &str,
    ) -> Result<(), Failure> {
        let route = Route::ChannelMessageReactionMe {
            channel_id: place.channel.0.into(),
            message_id: message.0.into(),
            reaction: &ReactionType::Unicode(emoji.into()).as_data(),
        };
        self.send(at(place, Request::new(route, Put))).await?;
        Ok(())
    }
}

pub(super) fn at(place: Place, request: Request) -> Call {
    Call {
        server: place.server,
        ..request.into()
    }
}

fn original(token: &Token) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse {
        application_id: token.application_id,
        token: &token.secret,
    }
}

pub(super) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl Serialize,
    file: Option<&CreateAttachment>,
) -> Request<'a> {
    let request = Request::new(route, method);
    let json = serde_json::to_string(body).expect("a body's keys are strings");
    let Some(file) = file else {
        return request.body(Some(json.into()));
    };
    request.multipart(Some(Multipart {
        upload: MultipartUpload::Attachments(vec![file.clone()]),
        fields: Vec::new(),
        payload_json: Some(json),
    }))
}

pub(super) fn read<T: DeserializeOwned>(body: &[u8]) -> Result<T, Failure> {
    serde_json::from_slice(body).map_err(|error| Failure::Unsure {
        cause: format!("the answer cannot be read ({error})"),
        wait: Duration::ZERO,
    })
}

fn message_id(body: &[u8], pointer: &str) -> Result<MessageId, Failure> {
    let body: Value = read(body)?;
    let id = body.pointer(pointer).unwrap_or_default().to_string();
    read::<discord::MessageId>(id.as_bytes()).map(|id| MessageId(id.get()))
}
