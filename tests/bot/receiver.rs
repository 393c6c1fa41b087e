//! A receiver for the results that the bot sends to `hooks.url`.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use axum::http::{HeaderMap, StatusCode, Uri, header};
use fake::{Database, Discord, Launch, eventually};
use serde_json::Value;
use tokio::net::TcpListener;
use tokio::time::sleep;

use crate::scene::{Scene, launch};

pub const KEY: &str = "c2lnbmVkIGJ5IHRoZSB0ZXN0cyBvZiB0aWN0YWN0b2U=";

#[derive(Clone, Copy, Default)]
pub enum Mood {
    #[default]
    Well,
    Answers(StatusCode),
    /// Answers 503, with this in `Retry-After`.
    Rests(&'static str),
    Stalls,
    /// Keeps each request waiting until its mood is another.
    Holds,
    /// Takes this many results, and then holds.
    HoldsAfter(usize),
}

/// It keeps the id and the body of each request whose path, sender and signature are right.
#[derive(Clone, Default)]
pub struct Receiver {
    url: String,
    mood: Arc<Mutex<Mood>>,
    got: Arc<Mutex<Vec<(String, Value)>>>,
    strays: Arc<Mutex<Vec<String>>>,
}

impl Receiver {
    pub async fn start(mood: Mood) -> (Self, Scene) {
        Self::start_with(mood, &[]).await
    }

    pub async fn start_with(mood: Mood, settings: &[(&str, &str)]) -> (Self, Scene) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let address = listener.local_addr().unwrap();
        let receiver = Self {
            url: format!("http://{address}/results?key=in-the-url"),
            ..Self::default()
        };
        receiver.turn(mood);
        let serving = receiver.clone();
        let serve = async move |uri, headers, body| {
            let rest = match *serving.mood.lock().unwrap() {
                Mood::Rests(time) => Some([(header::RETRY_AFTER, time)]),
                _ => None,
            };
            let status = serving.take(uri, headers, body).await;
            (status, rest, [(header::LOCATION, "/elsewhere")])
        };
        tokio::spawn(axum::serve(listener, axum::Router::new().fallback(serve)).into_future());
        let (discord, database) = (Discord::start().await, Database::fresh().await);
        let bot = receiver.named_in(launch(&discord, &database, settings));
        (
            receiver,
            Scene::around(discord, database, bot.start().await),
        )
    }

    pub fn named_in(&self, launch: Launch) -> Launch {
        let launch = launch.env("TTT_HOOKS__URL", &self.url);
        launch.env("TTT_HOOKS__SECRET", format!("whsec_{KEY}"))
    }

    async fn take(&self, uri: Uri, headers: HeaderMap, body: String) -> StatusCode {
        let verifier = standardwebhooks::Webhook::new(&format!("whsec_{KEY}")).unwrap();
        let agent = headers.get(header::USER_AGENT);
        let is_named = agent.is_some_and(|it| it.as_bytes().starts_with(b"tictactoe/"));
        if uri.path() != "/results"
            || !is_named
            || verifier.verify(body.as_bytes(), &headers).is_err()
        {
            self.strays
                .lock()
                .unwrap()
                .push(format!("{uri} {headers:?}"));
            return StatusCode::BAD_REQUEST;
        }
        let mut mood = *self.mood.lock().unwrap();
        let id = headers["webhook-id"].to_str().unwrap().into();
        self.got.lock().unwrap().push((id, body.parse().unwrap()));
        let number = self.ids().len();
        loop {
            match mood {
                Mood::Well => return StatusCode::NO_CONTENT,
                Mood::HoldsAfter(taken) if number <= taken => return StatusCode::NO_CONTENT,
                Mood::Answers(status) => return status,
                Mood::Rests(_) => return StatusCode::SERVICE_UNAVAILABLE,
                Mood::Stalls => std::future::pending().await,
                Mood::Holds | Mood::HoldsAfter(_) => sleep(Duration::from_millis(20)).await,
            }
            mood = *self.mood.lock().unwrap();
        }
    }

    pub fn ids(&self) -> HashSet<String> {
        self.got
            .lock()
            .unwrap()
            .iter()
            .map(|(id, _)| id.clone())
            .collect()
    }

    pub fn turn(&self, mood: Mood) {
        *self.mood.lock().unwrap() = mood;
    }

    pub async fn until_got(&self, count: usize) -> Vec<(String, Value)> {
        eventually("a result", || self.got.lock().unwrap().len() >= count).await;
        assert_eq!(*self.strays.lock().unwrap(), [""; 0]);
        self.got.lock().unwrap().clone()
    }
}
