//! The one function through which every REST call goes.
//!
//! serenity builds the requests but does not send them, as its limiter cannot use another URL,
//! retries without end and keeps a bucket for every interaction. Nothing here logs a URL or a
//! reqwest error whole: they hold tokens.

use std::future::ready;
use std::sync::Arc;
use std::time::{Duration, Instant};

use reqwest::StatusCode;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::http::{Http, HttpBuilder, LightMethod, Request, Route};
use tokio_util::sync::CancellationToken;

use super::ban::{self, Ban};
use super::pace::{self, Bucket, Pacer, Priority, Turn};
use super::{Failure, code};
use crate::session::ServerId;
use crate::session::clock::{Reason, Scope};
use crate::support::backoff::Backoff;
use crate::support::health::Health;
use crate::support::metrics::Metrics;
use crate::support::shards::Shards;

const ATTEMPTS: u32 = 4;
const BACKOFF: Backoff = Backoff {
    first: Duration::from_millis(250),
    longest: Duration::from_secs(1),
};
pub const ATTEMPT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// An attempt has one more second for each of these that it uploads, which a slow home line can do.
const UPLOAD_BYTES_A_SECOND: u64 = 64 << 10;

/// An interaction's first answer is worthless after three seconds.
const CALLBACK_PATIENCE: Duration = Duration::from_millis(2700);
const PATIENCE: Duration = Duration::from_secs(30);

/// The bot's own routes rest this long after its token is refused. Discord bans an address for many
/// such refusals.
const REFUSED_TOKEN_WAIT: Duration = Duration::from_secs(2);

/// The log keeps this much of a refusal's details.
const DETAILS_MAX_CHARS: usize = 500;

/// The REST client. Its clones share their limits.
#[derive(Clone)]
pub struct Rest {
    client: reqwest::Client,
    authorization: Arc<str>,
    api_url: Arc<str>,
    pacer: Arc<Pacer>,
    ban: Arc<Ban>,
    priority: Priority,
    attempts: u32,
    /// Whether a call that meets a ban reports it. The game's calls wait for its end instead.
    pub(super) is_for_checks: bool,
    pub(super) health: Arc<Health>,
    metrics: Arc<Metrics>,
}

/// A request, and how it is to wait for its turn.
pub struct Call<'a> {
    pub request: Request<'a>,
    /// Servers take turns at the limit that they all share.
    pub server: Option<ServerId>,
    /// Once this is cancelled, the call counts as done. An attempt that is under way is still seen
    /// through, so that its fate is known.
    pub withdrawn: Option<&'a CancellationToken>,
}

impl<'a> From<Request<'a>> for Call<'a> {
    fn from(request: Request<'a>) -> Self {
        Self {
            request,
            server: None,
            withdrawn: None,
        }
    }
}

impl Call<'_> {
    fn is_callback(&self) -> bool {
        matches!(self.request.route_ref(), Route::InteractionResponse { .. })
    }
}

/// The right to make one attempt.
struct Permit {
    /// The routes of an interaction's token take no turns.
    turn: Option<Turn>,
    /// Whether the attempt is to find out if a ban is over.
    is_trial: bool,
}

/// Why one attempt failed.
enum AttemptError {
    Final(Failure),
    /// The call did not happen, and may be tried again after this long.
    SlowDown(Duration),
    /// The call did not happen, and none will until the ban is over.
    Banned,
    /// The call did not happen.
    NoConnection(String),
    /// The call may have happened.
    NoAnswer(String),
}

/// The body of an error.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    /// Discord names each field that is at fault here.
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    pub fn new(
        token: &str,
        api_url: &str,
        shards: Shards,
        health: Arc<Health>,
        metrics: Arc<Metrics>,
    ) -> reqwest::Result<Self> {
        Ok(Self {
            client: client()?,
            authorization: format!("Bot {token}").into(),
            api_url: api_url.into(),
            pacer: Pacer::new(shards).into(),
            ban: Ban::new(health.clone()).into(),
            priority: Priority::Player,
            attempts: ATTEMPTS,
            is_for_checks: false,
            health,
            metrics,
        })
    }

    /// Returns a handle for a few calls from outside the game, which report a ban and do not wait for
    /// its end.
    pub fn for_checks(self) -> Self {
        Self {
            is_for_checks: true,
            ..self
        }
    }

    /// Returns a handle for the calls that no player is waiting for, which let the others go first.
    pub fn in_background(&self) -> Self {
        Self {
            priority: Priority::Background,
            ..self.clone()
        }
    }

    /// Returns a handle whose calls are tried only once, so that every failure is seen.
    pub fn without_retries(&self) -> Self {
        Self {
            attempts: 1,
            ..self.clone()
        }
    }

    /// Returns where the calls go, without any password or path.
    pub fn origin(&self) -> String {
        let url = reqwest::Url::parse(&self.api_url);
        url.map(|url| url.origin().ascii_serialization())
            .unwrap_or_default()
    }

    pub fn is_banned(&self) -> bool {
        self.ban.is_on()
    }

    pub fn sweep(&self) {
        self.pacer.sweep();
    }

    /// Returns the HTTP client that serenity's gateway client needs. With its limiter on, it would
    /// ignore the URL.
    pub fn for_serenity(&self) -> reqwest::Result<Http> {
        let builder = HttpBuilder::new(&self.authorization).client(client()?);
        Ok(builder
            .proxy(&*self.api_url)
            .ratelimiter_disabled(true)
            .build())
    }

    /// Returns the answer's body, which is empty if it was lost but the call is known to have worked.
    pub(super) async fn send(&self, call: impl Into<Call<'_>>) -> Result<Vec<u8>, Failure> {
        self.send_rebuilt(call.into(), || ready(Ok(None))).await
    }

    /// Does what [`Self::send`] does, but first asks `rebuild` before each attempt. That can give a newer
    /// request, or an error that ends the call.
    pub(super) async fn send_rebuilt<'a, Rebuilt>(
        &self,
        mut call: Call<'a>,
        rebuild: impl Fn() -> Rebuilt,
    ) -> Result<Vec<u8>, Failure>
    where
        Rebuilt: Future<Output = Result<Option<Request<'a>>, Failure>>,
    {
        let route = *call.request.route_ref();

        // These have no nonce, so sending one again could do it twice.
        let is_repeatable = !matches!(
            (call.request.method_ref(), route),
            (
                LightMethod::Post,
                Route::WebhookFollowupMessages { .. }
                    | Route::Emojis { .. }
                    | Route::ChannelThreads { .. }
            )
        );
        let mut patience = if call.is_callback() {
            CALLBACK_PATIENCE
        } else {
            PATIENCE
        };

        let mut attempt = 0;
        loop {
            attempt += 1;
            let Some(permit) = unless_withdrawn(&call, self.wait_for_permit(&call)).await else {
                return Ok(Vec::new());
            };
            if let Some(newer) = rebuild().await? {
                call.request = newer;
            }
            let start = Instant::now();
            let backoff = BACKOFF.after(attempt);
            let unsure = |cause| Failure::Unsure {
                cause,
                wait: backoff,
            };
            let (failure, wait, may_repeat) = match self.attempt(&call.request, permit?).await {
                Ok(body) => return Ok(body),
                Err(AttemptError::Final(failure))
                    if failure.is(code::ALREADY_ANSWERED) && attempt > 1 =>
                {
                    return Ok(Vec::new());
                }
                Err(AttemptError::Final(failure)) => return Err(failure),
                Err(AttemptError::Banned) if self.is_for_checks || call.is_callback() => {
                    return Err(Failure::Banned);
                }
                Err(AttemptError::Banned) => {
                    attempt -= 1;
                    continue;
                }
                Err(AttemptError::SlowDown(_))
                    if call.withdrawn.is_some_and(|it| it.is_cancelled()) =>
                {
                    return Ok(Vec::new());
                }
                Err(AttemptError::SlowDown(wait)) => (Failure::rate_limited(wait), wait, true),
                Err(AttemptError::NoConnection(cause)) => (unsure(cause), backoff, true),
                Err(AttemptError::NoAnswer(cause)) => (unsure(cause), backoff, is_repeatable),
            };
            patience = patience.saturating_sub(start.elapsed() + wait);
            if attempt == self.attempts || patience.is_zero() || !may_repeat {
                return Err(failure);
            }
            unless_withdrawn(&call, tokio::time::sleep(wait)).await;
        }
    }

    /// Waits until a call may be attempted. Any call but a callback, which is soon worthless, waits out
    /// a ban.
    async fn wait_for_permit(&self, call: &Call<'_>) -> Result<Permit, Failure> {
        loop {
            let is_trial = if call.is_callback() {
                let waited = tokio::time::timeout(CALLBACK_PATIENCE, self.ban.wait());
                waited.await.or(Err(Failure::Banned))?
            } else {
                self.ban.wait().await
            };
            let turn = match Bucket::of(*call.request.route_ref()) {
                Some(bucket) => Some(
                    self.pacer
                        .take_turn(bucket, call.server, self.priority)
                        .await,
                ),
                None => None,
            };
            // A ban may have begun while the call waited for its turn.
            if is_trial || !self.ban.is_on() {
                return Ok(Permit { turn, is_trial });
            }
        }
    }

    async fn attempt(
        &self,
        request: &Request<'_>,
        permit: Permit,
    ) -> Result<Vec<u8>, AttemptError> {
        let Permit { mut turn, is_trial } = permit;
        let (status, headers, body) = self.exchange(request.clone()).await.map_err(|error| {
            self.metrics.count_rest_error(None);
            if error.is_connect() {
                AttemptError::NoConnection(root_cause(&error))
            } else {
                AttemptError::NoAnswer(root_cause(&error))
            }
        })?;
        if let Some(wait) = ban::wait_asked(status, &headers) {
            self.metrics.count_rest_error(Some(status.as_u16()));
            // Discord can refuse this one route in the same way for hours, while games can be played.
            if let (Route::GatewayBot, Some(turn)) = (request.route_ref(), &mut turn)
                && !self.is_for_checks
            {
                turn.pause(wait);
                return Err(AttemptError::Final(Failure::Banned));
            }
            self.ban.note(wait);
            return Err(AttemptError::Banned);
        }
        if is_trial {
            self.ban.end();
        }
        if let Some(turn) = &mut turn {
            turn.learn(&headers);
        }
        if status.is_success() {
            if turn.is_some() && self.health.resume(Scope::Process, Reason::TokenRefused) {
                tracing::info!("Discord takes the bot's token again");
            }
            return Ok(body);
        }
        self.metrics.count_rest_error(Some(status.as_u16()));
        let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        Err(match status {
            StatusCode::TOO_MANY_REQUESTS => {
                let wait = pace::retry_after(error.retry_after, &headers);
                match &mut turn {
                    Some(_) if error.global => self.pacer.pause(wait),
                    Some(turn) => turn.pause(wait),
                    None => {}
                }
                AttemptError::SlowDown(wait)
            }
            StatusCode::UNAUTHORIZED if error.code != code::EXPIRED_TOKEN => {
                self.pacer.pause(REFUSED_TOKEN_WAIT);
                if self.health.pause(Scope::Process, Reason::TokenRefused) {
                    tracing::error!("Discord refuses the bot's token; clocks wait");
                }
                AttemptError::Final(Failure::TokenRefused)
            }
            _ if status.is_server_error() => {
                AttemptError::NoAnswer(format!("Discord answered {}", status.as_u16()))
            }
            _ => AttemptError::Final(error.into_failure(status)),
        })
    }

    async fn exchange(
        &self,
        request: Request<'_>,
    ) -> reqwest::Result<(StatusCode, HeaderMap, Vec<u8>)> {
        let mut request = request
            .build(&self.client, &self.authorization, Some(&self.api_url))
            .expect("the token and the URL were checked with the settings")
            .build()?;
        let bytes = pace::number(request.headers(), "content-length").unwrap_or_default();
        let upload_time = Duration::from_secs(bytes as u64 / UPLOAD_BYTES_A_SECOND);
        *request.timeout_mut() = Some(ATTEMPT_TIME_LIMIT + upload_time);
        let mut response = self.client.execute(request).await?;
        let headers = std::mem::take(response.headers_mut());
        Ok((response.status(), headers, response.bytes().await?.into()))
    }
}

impl ErrorBody {
    fn into_failure(self, status: StatusCode) -> Failure {
        let message = match self.errors {
            Some(errors) => format!(
                "{} {:.DETAILS_MAX_CHARS$}",
                self.message,
                errors.to_string()
            ),
            None => self.message,
        };
        Failure::Refused {
            status: status.as_u16(),
            code: self.code,
            message,
        }
    }
}

/// Waits for something, and returns `None` if the call is withdrawn first.
async fn unless_withdrawn<T>(call: &Call<'_>, wait: impl Future<Output = T>) -> Option<T> {
    match call.withdrawn {
        Some(withdrawn) => withdrawn.run_until_cancelled(wait).await,
        None => Some(wait.await),
    }
}

fn client() -> reqwest::Result<reqwest::Client> {
    reqwest::Client::builder()
        .timeout(ATTEMPT_TIME_LIMIT)
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .build()
}

/// Returns an error's cause, such as "Connection refused", without the URL that reqwest's own message
/// has.
fn root_cause(error: &reqwest::Error) -> String {
    let causes = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
    match causes.last() {
        Some(cause) if !error.is_timeout() => cause.to_string(),
        _ => "no answer in time".into(),
    }
}
