//! A Discord on loopback, for the tests, the benchmarks and the sandbox.
//!
//! It speaks the real gateway and REST protocols, and refuses what Discord refuses, with Discord's error codes. What a
//! bot should never even try is also noted as a *violation*, which fails [`Discord::assert_clean`]. Of Components V2,
//! only text, pictures and rows are modelled, and modals not at all.
//!
//! ```ignore
//! let discord = Discord::start().await;
//! let _bot = Bot::launch(program, &discord).start().await;
//! let (ada, ben) = (discord.user("ada"), discord.user("ben"));
//! let challenge = ada.types("/ttt play opponent:ben").await.public();
//! let board = ben.clicks(&challenge, "Accept").await.updated();
//! discord.assert_clean();
//! ```

mod application;
mod bot;
mod buckets;
#[cfg(target_os = "linux")]
pub mod calendar;
mod channels;
mod database;
pub mod disk;
mod error;
mod faults;
mod gateway;
mod interactions;
pub mod limits;
mod looking;
mod members;
mod message;
mod payloads;
pub mod permission;
mod places;
mod posting;
mod preload;
mod reading;
mod reply;
mod rest;
mod roles;
pub mod schema;
mod threads;
mod typing;
mod user;
mod world;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::routing::{any, get};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

#[cfg(unix)]
pub use self::bot::Signal;
pub use self::bot::{Bot, Launch, environment};
pub use self::buckets::Rate;
pub use self::database::{Database, connect};
pub use self::faults::Fault;
pub use self::gateway::{Dial, Identify};
pub use self::looking::{eventually, poll};
pub use self::message::{
    Button, File, Menu, Message, Reaction, Row, Select, SelectOption, custom_emoji,
};
pub use self::places::Channel;
pub use self::reply::{PendingReply, Reply};
pub use self::rest::Request;
pub use self::roles::{BOT_ROLE, Role};
pub use self::user::User;
use self::world::World;

/// The only bot token that the fake accepts.
pub const TOKEN: &str = "MTAwMDAwMDAwMDAwMDAwMDAwMA.fake.not-a-real-bot-token";
/// The id of both the bot's user and its application.
pub const BOT_ID: u64 = 1_000_000_000_000_000_000;
/// How every interaction token starts, so that a test can look for leaks.
pub const INTERACTION_TOKEN_PREFIX: &str = "fake-interaction-token-";

/// How long to wait for something that should happen. Generous, since only a failing test waits it out.
const PATIENCE: Duration = Duration::from_secs(20);
const REQUEST_MAX_BYTES: usize = 25 << 20;

/// A handle on one fake Discord, which serves until its Tokio runtime ends.
#[derive(Clone)]
pub struct Discord {
    url: Arc<str>,
    world: Arc<Mutex<World>>,
    /// The rules are locked apart from the world, so that a rule may look at it.
    faults: Arc<Mutex<Vec<faults::Rule>>>,
}

impl Discord {
    /// Starts with one server, which has one channel and has added the bot.
    pub async fn start() -> Self {
        Self::serve(true).await
    }

    /// Does what [`Self::start`] does, but keeps no requests, and so checks none against the OpenAPI
    /// file.
    pub async fn start_for_load() -> Self {
        Self::serve(false).await
    }

    /// The base URL, without `/api/v10`.
    pub fn url(&self) -> String {
        self.url.to_string()
    }

    async fn serve(keeps_requests: bool) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0")
            .await
            .expect("loopback has a free port");
        let address = listener.local_addr().expect("the listener is bound");
        let world = World::new(format!("ws://{address}"), keeps_requests);
        let discord = Self {
            url: format!("http://{address}").into(),
            world: Arc::new(world.into()),
            faults: Arc::default(),
        };
        let router = Router::new()
            .route("/", get(gateway::connect))
            .route(gateway::RESUME_PATH, get(gateway::connect_to_resume))
            .route("/{*path}", any(rest::serve))
            .layer(DefaultBodyLimit::max(REQUEST_MAX_BYTES))
            .with_state(discord.clone());
        // Nagle's algorithm would hold back an event that closely follows another.
        let listener = listener.tap_io(|stream| _ = stream.set_nodelay(true));
        tokio::spawn(axum::serve(listener, router).into_future());
        discord
    }

    fn world(&self) -> MutexGuard<'_, World> {
        // One failed assertion should not be buried under a panic from every later request.
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
