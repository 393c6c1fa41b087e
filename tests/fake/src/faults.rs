//! The ways in which a request can go wrong through no fault of the bot's.

use std::io;
use std::sync::{MutexGuard, PoisonError};
use std::time::Duration;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use serde_json::json;

use super::error::Error;
use super::{Discord, Request};

pub type Rule = Box<dyn FnMut(&Request) -> Option<Fault> + Send>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    /// Answers 429, without acting.
    RateLimit { retry_after: Duration, global: bool },
    /// The 429 of a banned address, which has no header of Discord's, without acting.
    Ban { retry_after: Option<Duration> },
    /// 502 with a body that is not JSON, without acting.
    ServerError,
    /// One of Discord's errors, without acting.
    Refuse { status: u16, code: u32 },
    /// Acts, then drops the connection.
    LoseAnswer,
    /// Waits, then acts and answers, so that later requests can overtake it.
    Delay(Duration),
    /// Acts at once, so that people see the result before the bot has its answer.
    LateAnswer(Duration),
    /// Neither acts nor answers, ever.
    Stall,
}

impl Fault {
    /// The answer to give instead of acting.
    pub(super) fn refusal(self) -> Option<Response> {
        match self {
            Self::RateLimit {
                retry_after,
                global,
            } => Some(rate_limited(retry_after.as_secs_f64(), global)),
            Self::Ban { retry_after } => {
                let header = retry_after.map(|wait| [("retry-after", wait.as_secs().to_string())]);
                Some((StatusCode::TOO_MANY_REQUESTS, header, "error code: 1015").into_response())
            }
            Self::ServerError => {
                Some((StatusCode::BAD_GATEWAY, "upstream connect error").into_response())
            }
            Self::Refuse { status, code } => {
                Some(Error::new(status, code, "Refused by the test").into_response())
            }
            Self::LoseAnswer | Self::Delay(_) | Self::LateAnswer(_) | Self::Stall => None,
        }
    }
}

pub fn rate_limited(seconds: f64, global: bool) -> Response {
    let headers = [
        ("retry-after", seconds.to_string()),
        ("x-ratelimit-reset-after", seconds.to_string()),
    ];
    let scope: &[_] = if global {
        &[
            ("x-ratelimit-scope", "global"),
            ("x-ratelimit-global", "true"),
        ]
    } else {
        &[
            ("x-ratelimit-scope", "user"),
            ("x-ratelimit-limit", "5"),
            ("x-ratelimit-remaining", "0"),
        ]
    };
    let body = json!({ "message": "You are being rate limited.", "retry_after": seconds, "global": global });
    let mut response = (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response();
    for &(name, value) in scope {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A body that fails at once makes the server hang up before it has flushed the head.
pub fn broken_connection() -> Response {
    Body::from_stream(stream::iter([Err::<Bytes, _>(io::Error::other(
        "the answer is lost",
    ))]))
    .into_response()
}

impl Discord {
    /// Asks `rule` about every request until [`Self::heal`]. Of several rules, the first to name a fault wins.
    pub fn inject(&self, rule: impl FnMut(&Request) -> Option<Fault> + Send + 'static) {
        self.rules().push(Box::new(rule));
    }

    /// Lets `fault` hit the next request that matches.
    pub fn inject_once(
        &self,
        mut matches: impl FnMut(&Request) -> bool + Send + 'static,
        fault: Fault,
    ) {
        let mut fault = Some(fault);
        self.inject(move |request| fault.take_if(|_| matches(request)));
    }

    /// Removes all rules. Requests already stalled stay so.
    pub fn heal(&self) {
        self.rules().clear();
    }

    pub(super) fn fault_for(&self, request: &Request) -> Option<Fault> {
        self.rules().iter_mut().find_map(|rule| rule(request))
    }

    fn rules(&self) -> MutexGuard<'_, Vec<Rule>> {
        self.faults.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
