//! The REST front door: reads a request, lets faults at it, routes it and records it.

use std::future::pending;

use axum::Json;
use axum::body::Bytes;
use axum::extract::{self, FromRequest, Multipart, Path, State};
use axum::http::StatusCode;
use axum::http::header::{AUTHORIZATION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::error::Error;
use super::interactions::owner_of;
use super::posting::Draft;
use super::world::World;
use super::{BOT_ID, Channel, Discord, Fault, File, TOKEN, faults, payloads};

/// A route's JSON, or `None` for 204.
pub type Answer = Result<Option<Value>, Error>;

/// A request that the bot made.
#[derive(Clone, Debug)]
pub struct Request {
    pub method: String,
    /// The path is decoded, and has neither `/api/v10` nor the query.
    pub path: String,
    /// The JSON, which for an upload is its `payload_json`; null if there is none.
    pub body: Value,
    /// The size of its files.
    pub upload_bytes: usize,
    /// 0 while it has no answer. A lost answer keeps its status.
    pub status: u16,
    /// The channel that it names, or that its interaction came from.
    pub channel: Option<Channel>,
    pub at: Instant,
}

impl Request {
    pub fn is_callback(&self) -> bool {
        self.path.starts_with("/interactions/")
    }

    pub fn is_edit(&self) -> bool {
        self.method == "PATCH"
    }

    pub fn is_emoji_upload(&self) -> bool {
        self.method == "POST" && self.path.ends_with("/emojis")
    }

    pub(super) fn segments(&self) -> Vec<&str> {
        self.path.split('/').skip(1).collect()
    }

    fn interaction(&self) -> Option<u64> {
        self.path.split('/').find_map(owner_of)
    }
}

/// A request, with the parts that are not worth recording.
struct Call {
    request: Request,
    uploads: Vec<File>,
    is_authorized: bool,
    wants_response: bool,
}

pub async fn serve(
    State(discord): State<Discord>,
    Path(path): Path<String>,
    http: extract::Request,
) -> Response {
    let Some(path) = path.strip_prefix("api/v10") else {
        discord
            .world()
            .violations
            .push(format!("/{path} is not under /api/v10"));
        return Error::UNKNOWN_ROUTE.into_response();
    };
    let method = http.method().to_string();
    let is_authorized = http
        .headers()
        .get(AUTHORIZATION)
        .is_some_and(|token| *token == format!("Bot {TOKEN}"));
    let wants_response = http
        .uri()
        .query()
        .is_some_and(|query| query.split('&').any(|it| it == "with_response=true"));
    // A body breaks off when the bot is killed, which is no violation.
    let Some((json, uploads)) = read_body(http).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let body = serde_json::from_slice(&json).unwrap_or_default();
    let mut request = Request {
        method,
        path: path.into(),
        body,
        upload_bytes: uploads.iter().map(|file| file.bytes.len()).sum(),
        status: 0,
        channel: None,
        at: Instant::now(),
    };
    let index = discord.world().record(&mut request);
    let call = Call {
        request,
        uploads,
        is_authorized,
        wants_response,
    };

    let fault = discord.fault_for(&call.request);
    if let Some(fault) = fault {
        discord.world().excuse(&call.request, fault);
    }
    let loses_answer = fault == Some(Fault::LoseAnswer);
    let finish = async move {
        if let Some(Fault::Delay(delay)) = fault {
            discord.world().delayed_requests += 1;
            sleep(delay).await;
            discord.world().delayed_requests -= 1;
        }
        let response = {
            let mut world = discord.world();
            let response = fault
                .and_then(Fault::refusal)
                .unwrap_or_else(|| world.within_limit(&call.request, |world| world.respond(&call)));
            world.last_request = Some(Instant::now());
            if let Some(request) = world.requests.get_mut(index) {
                request.status = response.status().as_u16();
            }
            response
        };
        if let Some(Fault::LateAnswer(delay)) = fault {
            sleep(delay).await;
        }
        if loses_answer {
            faults::broken_connection()
        } else {
            response
        }
    };
    match fault {
        Some(Fault::Stall) => pending().await,
        // A task of its own takes effect even if the bot has stopped waiting.
        Some(Fault::Delay(_)) => tokio::spawn(finish)
            .await
            .unwrap_or_else(|_| faults::broken_connection()),
        _ => finish.await,
    }
}

/// Returns the JSON and the files.
async fn read_body(http: extract::Request) -> Option<(Bytes, Vec<File>)> {
    if !http
        .headers()
        .get(CONTENT_TYPE)
        .is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/"))
    {
        return Some((Bytes::from_request(http, &()).await.ok()?, Vec::new()));
    }
    let mut parts = Multipart::from_request(http, &()).await.ok()?;
    let (mut json, mut files) = (Bytes::new(), Vec::new());
    while let Some(part) = parts.next_field().await.ok()? {
        if part.name()? == "payload_json" {
            json = part.bytes().await.ok()?;
        } else {
            let id = part
                .name()?
                .strip_prefix("files[")?
                .strip_suffix(']')?
                .parse()
                .ok()?;
            files.push(File {
                id,
                name: part.file_name()?.into(),
                alt_text: String::new(),
                bytes: part.bytes().await.ok()?,
            });
        }
    }
    Some((json, files))
}

impl World {
    /// Fills in the request's channel, and returns its place in the log.
    fn record(&mut self, request: &mut Request) -> usize {
        request.channel = match request.segments()[..] {
            ["channels", id, ..] => id
                .parse()
                .ok()
                .and_then(|id| self.places.get(&id))
                .map(|place| place.channel),
            _ => request
                .interaction()
                .and_then(|id| self.interactions.get(&id))
                .map(|it| it.channel),
        };
        if self.keeps_requests {
            self.requests.push(request.clone());
        }
        self.last_request = Some(request.at);
        self.request_count += 1;
        self.request_count - 1
    }

    fn excuse(&mut self, request: &Request, fault: Fault) {
        if let Some(interaction) = request
            .interaction()
            .and_then(|id| self.interactions.get_mut(&id))
        {
            interaction.was_hindered = true;
            interaction.is_in_doubt |=
                request.is_callback() && matches!(fault, Fault::LoseAnswer | Fault::Delay(_));
        }
    }

    fn respond(&mut self, call: &Call) -> Response {
        match self.route(call) {
            Ok(Some(json)) => Json(json).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(error) => {
                if error.is_bots_fault {
                    let Request {
                        method, path, body, ..
                    } = &call.request;
                    self.violations.push(format!(
                        "{method} {path}: {} {}\n{body}",
                        error.code, error.message
                    ));
                }
                error.into_response()
            }
        }
    }

    fn route(&mut self, call: &Call) -> Answer {
        let (method, body) = (call.request.method.as_str(), &call.request.body);
        let draft = Draft {
            body,
            uploads: &call.uploads,
        };
        let is_ours = |application: &str| application.parse() == Ok(BOT_ID);
        match (method, &call.request.segments()[..]) {
            ("POST" | "PATCH", _) if !body.is_object() => {
                Err(Error::invalid_body("not a JSON object"))
            }
            ("POST", ["interactions", id, token, "callback"]) => self
                .callback(id, token, draft)
                .map(|response| call.wants_response.then_some(response)),
            (_, ["webhooks", app, token, rest @ ..]) if is_ours(app) => {
                self.webhook_route(method, token, rest, draft)
            }
            ("GET", ["gateway"]) => Ok(Some(json!({ "url": self.gateway.url }))),
            _ if !call.is_authorized || self.refuses_token => Err(Error::UNAUTHORIZED),
            ("GET", ["gateway", "bot"]) => Ok(Some(payloads::gateway(self))),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(payloads::application(self)))
            }
            ("PUT", ["applications", app, "commands"]) if is_ours(app) => self.register(body),
            ("POST", ["applications", app, "commands"]) if is_ours(app) => self.register_one(body),
            ("GET", ["applications", app, "commands"]) if is_ours(app) => {
                Ok(Some(self.commands.clone().into()))
            }
            ("GET", ["applications", app, "emojis"]) if is_ours(app) => {
                Ok(Some(json!({ "items": payloads::emojis(self, BOT_ID) })))
            }
            ("POST", ["applications", app, "emojis"]) if is_ours(app) => self.upload_emoji(body),
            ("GET", ["guilds", server, "members", user]) => self.member(server, user),
            ("GET", ["channels", thread, "thread-members", _]) => self.bot_in_thread(thread),
            ("PUT" | "DELETE", ["guilds", server, "members", user, "roles", role]) => {
                self.set_role(server, user, role, method == "PUT")
            }
            ("GET", ["guilds", id]) => {
                let mut server = payloads::server(self, self.joined_server(id)?);
                server["channels"].take();
                Ok(Some(server))
            }
            ("GET", ["guilds", id, "emojis"]) => {
                Ok(Some(payloads::emojis(self, self.joined_server(id)?)))
            }
            ("GET", ["guilds", id, "channels"]) => self.visible_channels(id),
            ("GET", ["guilds", server, "roles", role]) => self.one_role(server, role),
            ("GET", ["channels", id]) => self.one_channel(id),
            ("POST", ["channels", parent, "threads"]) => self.make_thread(parent, body),
            ("PATCH", ["channels", thread]) => self.change_thread(thread, body),
            (_, ["channels", channel, "messages", rest @ ..]) => {
                self.channel_route(method, channel, rest, draft)
            }
            _ => Err(Error::UNKNOWN_ROUTE.blame()),
        }
    }
}
