//! What an embedding bot can choose before the game starts.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{anyhow, ensure};

use super::handle::TicTacToe;
use super::instance::Setup;
use super::start_error::StartError;
use crate::discord::api::{self, Rest};
use crate::discord::interactions::NAME_MAX_CHARS;
use crate::hooks::{self, Callback, Error, Finished, Hook, Request, Veto};
use crate::session::{MINUTE, Timeouts};
use crate::store::Location;
use crate::support::health::Health;
use crate::support::metrics::Metrics;
use crate::support::shards::Shards;
use crate::support::text::{Texts, USUAL_COMMAND};
use crate::support::time::Time;

/// The game's settings, from [`TicTacToe::builder`]. They are checked by [`Self::start`].
#[must_use = "nothing happens until it is started"]
pub struct Builder {
    token: String,
    database: Result<Location, String>,
    name: String,
    api_url: String,
    timeouts: Timeouts,
    has_own_emoji: bool,
    text_folder: Option<PathBuf>,
    shards: Shards,
    veto: Option<Callback<Request, Option<String>>>,
    on_result: Option<Callback<Finished, Result<(), Error>>>,
    /// The program gives its own, for `/healthz` and `/metrics`, which also answer while it waits to
    /// start.
    pub(crate) health: Arc<Health>,
    pub(crate) metrics: Arc<Metrics>,
}

impl TicTacToe {
    /// Takes the bot's token, and where to keep the games: `sqlite://PATH`, which is created if it is
    /// missing, or `postgres://USER:PASSWORD@HOST/DATABASE`.
    pub fn builder(token: &str, database_url: &str) -> Builder {
        Builder::new(token, database_url.trim().parse())
    }
}

impl Builder {
    pub(crate) fn new(token: &str, database: Result<Location, String>) -> Self {
        Self {
            token: token.trim().trim_start_matches("Bot ").into(),
            database,
            name: USUAL_COMMAND.into(),
            api_url: "https://discord.com".into(),
            timeouts: Timeouts {
                to_accept: 5 * MINUTE,
                to_move: 3 * MINUTE,
            },
            has_own_emoji: true,
            text_folder: None,
            shards: Shards::ONE,
            veto: None,
            on_result: None,
            health: Arc::new(Health::new(Time::system())),
            metrics: Arc::default(),
        }
    }

    /// Names the game's command, in place of `ttt`. The admins' command has `-admin` after it.
    pub fn name(mut self, name: &str) -> Self {
        self.name = name.trim().trim_start_matches('/').to_lowercase();
        self
    }

    /// Sets where the game's REST calls go, in place of `https://discord.com`.
    pub fn api_url(mut self, url: &str) -> Self {
        self.api_url = url.into();
        self
    }

    /// Sets how long a challenge waits, in place of five minutes. A server's admin can choose another
    /// time.
    pub fn challenge_timeout(mut self, time: Duration) -> Self {
        self.timeouts.to_accept = time;
        self
    }

    /// Sets the time for a move, in place of three minutes. A server's admin can choose another time.
    pub fn move_timeout(mut self, time: Duration) -> Self {
        self.timeouts.to_move = time;
        self
    }

    /// With `false`, boards use Discord's emoji and the game uploads none to the application.
    pub fn own_emoji(mut self, uses: bool) -> Self {
        self.has_own_emoji = uses;
        self
    }

    /// Names a folder of Fluent files, such as `en.ftl`, that replace messages or add languages.
    pub fn text_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.text_folder = Some(folder.into());
        self
    }

    /// Names the shards that this process connects, out of `total`. Without this, the game takes every
    /// server to be this process's.
    pub fn shards(mut self, own: RangeInclusive<u16>, total: u16) -> Self {
        let (first, last) = own.into_inner();
        self.shards = Shards { first, last, total };
        self
    }

    /// Asks `veto` before anyone starts or accepts a game, or joins a tournament. `Some(reason)`
    /// refuses, and the player is shown the reason's first 1,000 characters.
    ///
    /// A panic is consent, and so is a second of silence, after which the call is cancelled. A game
    /// that it allows may still not start. Lessons and puzzles are never asked about.
    pub fn veto<Call>(mut self, veto: impl Fn(Request) -> Call + Send + Sync + 'static) -> Self
    where
        Call: Future<Output = Option<String>> + Send + 'static,
    {
        self.veto = Some(hooks::callback(veto));
        self
    }

    /// Gives `on_result` every result but a private game's at least once, across restarts. Tell a
    /// repeat by its id.
    ///
    /// After an error or a panic it gets the same result again, with waits that double from a second
    /// up to ten minutes, and that server's later results wait. No game ever does. A call is cancelled
    /// after a minute and by [`TicTacToe::stop`], so store the id no sooner than the reward.
    pub fn on_result<Call>(
        mut self,
        on_result: impl Fn(Finished) -> Call + Send + Sync + 'static,
    ) -> Self
    where
        Call: Future<Output = Result<(), Error>> + Send + 'static,
    {
        self.on_result = Some(hooks::callback(on_result));
        self
    }

    /// Opens the database, and loads its games on a thread of their own. If another process has
    /// them, this waits until it ends. The functions that it was given will run on the caller's runtime.
    ///
    /// # Errors
    ///
    /// [`StartError`] says whether a setting or the database is at fault. Discord is not asked yet.
    pub async fn start(self) -> Result<TicTacToe, StartError> {
        let setup = self.check();
        TicTacToe::start(setup.map_err(|error| StartError::Setting(format!("{error:#}")))?).await
    }

    pub(super) fn check(self) -> anyhow::Result<Setup> {
        let Self {
            token,
            name,
            timeouts,
            shards,
            ..
        } = self;
        ensure!(
            api::is_token(&token),
            "the bot's token is empty, or is no token"
        );
        let fits_a_name = |letter: char| letter.is_alphanumeric() || "-_".contains(letter);
        ensure!(
            (1..=NAME_MAX_CHARS).contains(&name.chars().count()) && name.chars().all(fits_a_name),
            "the command's name must be 1 to {NAME_MAX_CHARS} letters, digits, - or _"
        );
        ensure!(
            [timeouts.to_accept, timeouts.to_move]
                .iter()
                .all(|time| Timeouts::ALLOWED.contains(time)),
            "a timeout must be from a second to 30 days"
        );
        ensure!(
            shards.first <= shards.last && shards.last < shards.total,
            "the shards must be one or more of those below their total"
        );
        let api_url = api::api_url(&self.api_url).map_err(|why| anyhow!("bad API URL: {why}"))?;
        let rest = Rest::new(
            &token,
            &api_url,
            shards,
            self.health.clone(),
            self.metrics.clone(),
        )?;
        Ok(Setup {
            location: self
                .database
                .map_err(|why| anyhow!("bad database URL: {why}"))?,
            token,
            rest,
            shards,
            health: self.health,
            metrics: self.metrics,
            texts: Texts::load(&name, self.text_folder.as_deref())?,
            timeouts,
            has_own_emoji: self.has_own_emoji,
            veto: Veto(self.veto.map(Hook::on_this_runtime)),
            on_result: self.on_result.map(Hook::on_this_runtime),
        })
    }
}
