//! Sending each result to the operator's address, as <https://www.standardwebhooks.com> describes.

use std::str::FromStr;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use anyhow::Context;
use base64::prelude::{BASE64_STANDARD, BASE64_STANDARD_NO_PAD, Engine};
use hmac::{Hmac, KeyInit, Mac};
use jiff::Timestamp;
use parking_lot::Mutex;
use reqwest::{Client, Response, StatusCode, Url, header, redirect};
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::net::TcpStream;
use tokio::time::{Instant, timeout};

use super::{
    Error, Finished, FinishedGame, FinishedTournament, Player, RatingChange, SolvedPuzzle, Standing,
};

const GIVE_UP_AFTER: Duration = Duration::from_hours(3 * 24);

/// The standard allows no shorter secret.
const SECRET_MIN_BYTES: usize = 24;

/// The receiver's address. It may hold a password or a key, and so is never logged.
#[derive(Clone)]
pub struct Address(Url);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let url = Url::parse(text)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"));
        url.map(Self)
            .ok_or("expected a URL that begins with https:// or http://")
    }
}

#[derive(Clone)]
pub struct Secret(Hmac<Sha256>);

impl FromStr for Secret {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = || {
            let written = text.strip_prefix("whsec_")?.trim_end_matches('=');
            let key = BASE64_STANDARD_NO_PAD
                .decode(written)
                .ok()
                .filter(|key| key.len() >= SECRET_MIN_BYTES)?;
            Hmac::new_from_slice(&key).ok()
        };
        read()
            .map(Self)
            .ok_or("expected whsec_ and then at least 24 bytes in base64. Make one with: echo whsec_$(openssl rand -base64 32)")
    }
}

#[derive(Clone)]
pub struct Webhook {
    client: Client,
    address: Address,
    secret: Secret,
    /// Nothing is sent before this, as the receiver has asked by `Retry-After`.
    resumes: Arc<Mutex<Instant>>,
}

impl Webhook {
    pub fn new(address: Address, secret: Secret) -> reqwest::Result<Self> {
        let client = Client::builder()
            .user_agent(concat!("tictactoe/", env!("CARGO_PKG_VERSION")))
            .no_proxy()
            .redirect(redirect::Policy::none())
            .build()?;
        Ok(Self {
            client,
            address,
            secret,
            resumes: Arc::new(Instant::now().into()),
        })
    }

    /// Tries once. An error asks for another try.
    pub async fn deliver(self, finished: Finished) -> Result<(), Error> {
        let wait = *self.resumes.lock() - Instant::now();
        if !wait.is_zero() {
            return Err(
                format!("hooks.url has asked for a pause, of which {wait:.0?} are left").into(),
            );
        }
        let (kind, id, ended, data) = match &finished {
            Finished::Game(it) => ("game.finished", it.id, it.ended, game_data(it)),
            Finished::Tournament(it) => {
                ("tournament.finished", it.id, it.ended, tournament_data(it))
            }
            Finished::Puzzle(it) => ("puzzle.solved", it.id, it.shared, puzzle_data(it)),
        };
        let (id, body) = event(kind, id, ended, data);
        let age = ended.elapsed().unwrap_or_default();
        let (error, is_final) = match self.post(&id, body, time_limit(age)).await {
            Ok(status) if status.is_success() => return Ok(()),
            Ok(status) => (format!("it answered {status}"), status == StatusCode::GONE),
            Err(error) => (format!("{error:#}"), false),
        };
        if is_final || age > GIVE_UP_AFTER {
            tracing::error!(id, error, "gave up on a result for hooks.url");
            return Ok(());
        }
        Err(format!("hooks.url did not take {id}: {error}").into())
    }

    /// Checks that something listens at the address, without sending it anything.
    pub async fn check(&self) -> anyhow::Result<()> {
        let Address(url) = &self.address;
        let (host, port) =
            (url.host_str().zip(url.port_or_known_default())).context("it names no host")?;
        let connecting = TcpStream::connect(format!("{host}:{port}"));
        let connected = timeout(time_limit(Duration::ZERO), connecting).await;
        connected.context("no answer in time")??;
        Ok(())
    }

    /// Sends a `ping`, once, and fails unless the receiver takes it.
    pub async fn ping(&self) -> anyhow::Result<()> {
        let (id, body) = event("ping", rand::random(), SystemTime::now(), json!({}));
        let status = self.post(&id, body, time_limit(Duration::ZERO)).await?;
        anyhow::ensure!(status.is_success(), "it answered {status}");
        Ok(())
    }

    async fn post(
        &self,
        id: &str,
        body: String,
        time_limit: Duration,
    ) -> anyhow::Result<StatusCode> {
        let now = SystemTime::UNIX_EPOCH.elapsed()?.as_secs();
        let signed = self
            .secret
            .0
            .clone()
            .chain_update(format!("{id}.{now}.{body}"));
        let signature = BASE64_STANDARD.encode(signed.finalize().into_bytes());
        let request = self
            .client
            .post(self.address.0.clone())
            .timeout(time_limit)
            .header(header::CONTENT_TYPE, "application/json")
            .header("webhook-id", id)
            .header("webhook-timestamp", now)
            .header("webhook-signature", format!("v1,{signature}"))
            .body(body);
        // The answer's body is never read, however long it is.
        let answer = request.send().await.map_err(reqwest::Error::without_url)?;
        if let Some(wait) = retry_after(&answer).filter(|_| !answer.status().is_success()) {
            let mut resumes = self.resumes.lock();
            *resumes = (Instant::now() + wait.min(GIVE_UP_AFTER)).max(*resumes);
        }
        Ok(answer.status())
    }
}

/// Returns an event's `webhook-id`, such as `game_123`, and its body.
fn event(kind: &str, id: u64, at: SystemTime, data: Value) -> (String, String) {
    let subject = kind.split('.').next().unwrap_or(kind);
    let timestamp = format!("{:.3}", Timestamp::try_from(at).unwrap_or(Timestamp::MAX));
    let body = json!({ "type": kind, "timestamp": timestamp, "data": data });
    (format!("{subject}_{id}"), body.to_string())
}

/// Reads `Retry-After`, which has a number of seconds or a date.
fn retry_after(answer: &Response) -> Option<Duration> {
    let text = answer.headers().get(header::RETRY_AFTER)?.to_str().ok()?;
    match text.parse() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => httpdate::parse_http_date(text)
            .ok()?
            .duration_since(SystemTime::now())
            .ok(),
    }
}

/// Returns how long to wait for an answer. That is short at first, so that even a receiver that hangs
/// gets three retries within 30 seconds. One that is only slow gets through later.
fn time_limit(age: Duration) -> Duration {
    (age / 3).clamp(Duration::from_secs(7), Duration::from_secs(30))
}

fn game_data(game: &FinishedGame) -> Value {
    let named = |player| match player {
        Player::Person(id) => id.to_string(),
        Player::Computer => "computer".into(),
    };
    let change = |RatingChange { before, after }| json!({ "before": before, "after": after });
    json!({
        "id": game.id.to_string(),
        "server": game.server.map(|id| id.to_string()),
        "channel": game.channel.to_string(),
        "variant": game.variant,
        "players": game.players.map(named),
        "winner": game.winner.map(named),
        "reason": game.reason.name(),
        "moves": game.moves,
        "rated": game.rated,
        "helped": game.helped,
        "level": game.level.map(|level| level.to_string()),
        "tournament": game.tournament.map(|id| id.to_string()),
        "ratings": game.ratings.map(|ratings| ratings.map(change)),
    })
}

fn tournament_data(tournament: &FinishedTournament) -> Value {
    let standing = |it: &Standing| json!({ "player": it.player.to_string(), "place": it.place, "points": it.points });
    json!({
        "id": tournament.id.to_string(),
        "server": tournament.server.to_string(),
        "channel": tournament.channel.to_string(),
        "variant": tournament.variant,
        "standings": Value::from_iter(tournament.standings.iter().map(standing)),
    })
}

fn puzzle_data(puzzle: &SolvedPuzzle) -> Value {
    json!({
        "id": puzzle.id.to_string(),
        "server": puzzle.server.map(|id| id.to_string()),
        "player": puzzle.player.to_string(),
        "date": puzzle.date,
        "tries": puzzle.tries,
        "streak": puzzle.streak,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_receiver_that_hangs_is_retried_thrice_in_30_seconds_and_later_given_longer() {
        let retry = |age, wait| age + time_limit(age) + Duration::from_secs(wait);
        let third = [1, 2, 4].into_iter().fold(Duration::ZERO, retry);
        assert!(third < Duration::from_secs(30));
        assert_eq!(time_limit(GIVE_UP_AFTER), Duration::from_secs(30));
    }
}
