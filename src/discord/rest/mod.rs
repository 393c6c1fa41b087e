//! The one function through which every REST call goes: time limits, rate limits and retries.
//!
//! serenity builds the requests but does not send them, as its limiter cannot use another URL, retries without end and
//! keeps a bucket for every interaction. Nothing here logs a URL or a reqwest error whole: they hold tokens.

mod calls;
mod pace;

use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::OptionFuture;
use reqwest::header::HeaderMap;
use serde::Deserialize;
use serenity::http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route};
use tokio_util::sync::CancellationToken;

pub use calls::{Address, Callback, Token};

use crate::metrics::Metrics;
use pace::Pace;

const ATTEMPTS: u32 = 4;
pub const ATTEMPT_TIME_LIMIT: Duration = Duration::from_secs(5);

/// An interaction's first answer is worthless after three seconds.
const CALLBACK_PATIENCE: Duration = Duration::from_millis(2700);
const PATIENCE: Duration = Duration::from_secs(30);

/// From <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_EMOJI: u32 = 10014;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const INVALID_BODY: u32 = 50035;
    pub const THREAD_LOCKED: u32 = 160_005;
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// It did not happen, and asking again will not help.
    #[error("Discord answered {status} ({code}: {message})")]
    Refused {
        status: u16,
        code: u32,
        message: String,
    },
    /// It may or may not have happened. It should not be tried again for `wait`.
    #[error("{cause}")]
    Unsure { cause: String, wait: Duration },
    /// The bot has neither a live token nor access to the channel.
    #[error("there is no way to reach the channel")]
    NoRoute,
}

impl Failure {
    pub fn is(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Whether it is what was sent that Discord refused, and not where or how.
    pub fn blames_body(&self) -> bool {
        self.is(code::INVALID_BODY) || self.is(code::UNKNOWN_EMOJI)
    }

    /// Whether no one can play in the channel any more.
    pub fn ends_play(&self) -> bool {
        self.is(code::UNKNOWN_CHANNEL) || self.is(code::THREAD_LOCKED)
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    api_url: String,
    pace: Pace,
    metrics: Arc<Metrics>,
}

impl Rest {
    pub fn new(token: &str, api_url: &str, metrics: Arc<Metrics>) -> reqwest::Result<Self> {
        let client = client()?;
        Ok(Self {
            client,
            authorization: format!("Bot {token}"),
            api_url: api_url.into(),
            pace: Pace::new(),
            metrics,
        })
    }

    /// Limits this process to its part of the bot's requests.
    pub fn share_limit(&mut self, shards: crate::shards::Shards) {
        self.pace.share(shards.own().len(), shards.total);
    }

    pub(super) fn sweep(&self) {
        self.pace.sweep();
    }

    /// What serenity's gateway client needs. With its limiter on, it would ignore the URL.
    pub(super) fn for_serenity(&self) -> reqwest::Result<Http> {
        let builder = HttpBuilder::new(&self.authorization).client(client()?);
        Ok(builder
            .proxy(&self.api_url)
            .ratelimiter_disabled(true)
            .build())
    }

    async fn send(&self, request: Request<'_>) -> Result<Vec<u8>, Failure> {
        self.send_unless(None, request).await
    }

    /// Returns the answer's body, which is empty if it was lost but the call is known to have worked. Once `withdrawn`
    /// it counts as done, but an attempt that is under way is seen through, so that its fate is known.
    async fn send_unless(
        &self,
        withdrawn: Option<&CancellationToken>,
        request: Request<'_>,
    ) -> Result<Vec<u8>, Failure> {
        let route = *request.route_ref();
        let is_callback = matches!(route, Route::InteractionResponse { .. });
        let is_follow_up = matches!(route, Route::WebhookFollowupMessages { .. });
        let by_token = is_callback
            || is_follow_up
            || matches!(
                route,
                Route::WebhookOriginalInteractionResponse { .. }
                    | Route::WebhookFollowupMessage { .. }
            );
        let bucket = (!by_token).then(|| route.ratelimiting_bucket());
        let (mut spent, patience) = (
            Duration::ZERO,
            if is_callback {
                CALLBACK_PATIENCE
            } else {
                PATIENCE
            },
        );

        let mut attempt = 0;
        loop {
            attempt += 1;
            let turn = OptionFuture::from(bucket.map(|bucket| self.pace.take_turn(bucket)));
            match withdrawn {
                None => _ = turn.await,
                Some(withdrawn) => {
                    let Some(_) = withdrawn.run_until_cancelled(turn).await else {
                        return Ok(Vec::new());
                    };
                }
            }
            let (start, backoff) = (
                Instant::now(),
                Duration::from_millis(50 * 3_u64.pow(attempt)),
            );
            let (status, cause, wait, may_have_happened) = match self.attempt(request.clone()).await
            {
                Err(error) => (0, root_cause(&error), backoff, !error.is_connect()),
                Ok((status, headers, body)) => {
                    bucket.inspect(|&bucket| self.pace.learn(bucket, &headers));
                    if (200..300).contains(&status) {
                        return Ok(body);
                    }
                    let complaint: Complaint = serde_json::from_slice(&body).unwrap_or_default();
                    match status {
                        429 => {
                            let wait = pace::retry_after(complaint.retry_after, &headers);
                            bucket
                                .inspect(|&bucket| self.pace.pause(bucket, wait, complaint.global));
                            (
                                status,
                                "Discord asked the bot to slow down (429)".into(),
                                wait,
                                false,
                            )
                        }
                        500.. => (status, format!("Discord answered {status}"), backoff, true),
                        _ if complaint.code == code::ALREADY_ANSWERED && attempt > 1 => {
                            return Ok(Vec::new());
                        }
                        _ => {
                            self.count_error(status);
                            return Err(Failure::Refused {
                                status,
                                code: complaint.code,
                                message: complaint.message,
                            });
                        }
                    }
                }
            };
            self.count_error(status);
            spent += start.elapsed() + wait;
            // A bucket's 429 is waited out in its next turn.
            let wait = if status == 429 && bucket.is_some() {
                Duration::ZERO
            } else {
                wait
            };
            // A follow-up has no nonce, so sending it again could show it twice.
            if attempt == ATTEMPTS || spent > patience || (is_follow_up && may_have_happened) {
                return Err(Failure::Unsure { cause, wait });
            }
            tokio::time::sleep(wait).await;
        }
    }

    async fn attempt(&self, request: Request<'_>) -> reqwest::Result<(u16, HeaderMap, Vec<u8>)> {
        let request = request.build(&self.client, &self.authorization, Some(&self.api_url));
        let mut response = request
            .expect("the token and the URL were checked with the settings")
            .send()
            .await?;
        let (status, headers) = (
            response.status().as_u16(),
            std::mem::take(response.headers_mut()),
        );
        Ok((status, headers, response.bytes().await?.into()))
    }

    fn count_error(&self, status: u16) {
        self.metrics
            .rest_errors
            .get_or_create(&[("status", status)])
            .inc();
    }
}

fn client() -> reqwest::Result<reqwest::Client> {
    reqwest::Client::builder()
        .timeout(ATTEMPT_TIME_LIMIT)
        .no_proxy()
        .redirect(reqwest::redirect::Policy::none())
        .build()
}

fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &impl serde::Serialize,
    file: Option<&serenity::all::CreateAttachment>,
) -> Request<'a> {
    let (request, json) = (
        Request::new(route, method),
        serde_json::to_string(body).expect("a body's keys are strings"),
    );
    let Some(file) = file else {
        return request.body(Some(json.into()));
    };
    let upload = MultipartUpload::Attachments(vec![file.clone()]);
    request.multipart(Some(Multipart {
        upload,
        fields: Vec::new(),
        payload_json: Some(json),
    }))
}

/// Such as "Connection refused", without the URL that reqwest's own message has.
fn root_cause(error: &reqwest::Error) -> String {
    let causes = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
    causes
        .last()
        .filter(|_| !error.is_timeout())
        .map_or("no answer in time".into(), ToString::to_string)
}
