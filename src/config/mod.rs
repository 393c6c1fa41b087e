//! The operator's settings: built-in defaults, then a file, then the environment.

mod environment;
mod mistakes;

use std::fmt::Display;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use directories::ProjectDirs;
use figment::Figment;
use figment::providers::{Format, Toml};
use figment::value::Value;
use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::discord::embed::Builder;
use crate::discord::{self, Rest};
use crate::hooks::webhook::{Address, Secret, Webhook};
use crate::session::Timeouts;
use crate::store::Location;
use crate::support::health::Health;
use crate::support::shards::{ShardRange, Shards};
use crate::support::text::{Texts, USUAL_COMMAND, read_text, typed_path};
use crate::support::time::Time;
use environment::Environment;

const DEFAULTS: &str = include_str!("../../config/default.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Config {
    pub discord: Discord,
    database: Database,
    game: Game,
    look: Look,
    text: Text,
    hooks: Hooks,
    pub metrics: Metrics,
    pub log: Log,
    #[serde(skip)]
    token: String,
    /// Whether `DATABASE_URL` is set, as hosting platforms do.
    #[serde(skip)]
    is_database_offered: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Discord {
    #[serde(deserialize_with = "api_url")]
    pub api_url: String,
    shard_count: Option<Parsed<NonZeroU16>>,
    shards: Option<Parsed<ShardRange>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Database {
    url: Option<Parsed<Location>>,
    folder: Option<Parsed<Folder>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Game {
    #[serde(deserialize_with = "timeout")]
    challenge_timeout: Duration,
    #[serde(deserialize_with = "timeout")]
    move_timeout: Duration,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Look {
    emoji: Parsed<EmojiSet>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Text {
    folder: Option<Parsed<Folder>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Hooks {
    url: Option<Parsed<Address>>,
    secret: Option<Parsed<Secret>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Metrics {
    pub listen: Option<Parsed<String>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Log {
    pub format: Parsed<LogFormat>,
    pub level: Parsed<tracing::Level>,
}

impl Config {
    /// Reads `file`, or else `tictactoe.toml` if there is one, and the environment.
    pub fn load(file: Option<&Path>) -> Result<Self> {
        let environment = Environment::read()?;
        let mut figment = Figment::from(Toml::string(DEFAULTS));
        let file = file.or(Some(Path::new("tictactoe.toml")).filter(|file| file.exists()));
        if let Some(file) = file {
            figment = figment.merge(Toml::string(&read_text(file)?));
        }
        let (token, is_database_offered) = (environment.token(), environment.has("DATABASE_URL"));
        let config: Self = figment
            .merge(environment)
            .extract()
            .map_err(|error| mistakes::explain(&error, file))?;
        if let Some(Parsed(part)) = config.discord.shards {
            let Some(Parsed(count)) = config.discord.shard_count else {
                bail!(
                    "discord.shards needs discord.shard_count, the number of shards over all processes"
                );
            };
            ensure!(
                part.last < count.get(),
                "discord.shards must be below discord.shard_count, as shards count from 0"
            );
        }
        ensure!(
            config.hooks.url.is_none() || config.hooks.secret.is_some(),
            "hooks.url needs hooks.secret, to sign with. Make one with: echo whsec_$(openssl rand -base64 32)"
        );
        Ok(Self {
            token,
            is_database_offered,
            ..config
        })
    }

    /// Says whether a token has been given, whether or not it is a good one.
    pub fn has_token(&self) -> bool {
        !self.token.is_empty()
    }

    /// Returns the bot's token, with no `Bot ` before it.
    pub fn token(&self) -> Result<&str> {
        const CURE: &str =
            "Copy it from Bot > Reset Token at https://discord.com/developers/applications";
        ensure!(
            self.has_token(),
            "DISCORD_TOKEN is not set. {CURE}, and put it in the environment or in .env."
        );
        ensure!(
            discord::is_token(&self.token),
            "DISCORD_TOKEN is not a token. {CURE}."
        );
        Ok(&self.token)
    }

    pub fn database(&self) -> Result<Location> {
        let folder = self.data_folder();
        let chosen = self.database.url.as_ref().map(|url| url.0.clone());
        let location = chosen
            .or_else(|| Location::sqlite(&folder.as_ref()?.join("tictactoe.db")))
            .context("this user has no data folder; set database.url to sqlite://PATH")?;
        Ok(match folder {
            Some(folder) => location.with_own_folder(&folder),
            None => location,
        })
    }

    fn data_folder(&self) -> Option<PathBuf> {
        match &self.database.folder {
            Some(Parsed(Folder(chosen))) => Some(chosen.clone()),
            None => ProjectDirs::from("", "", "tictactoe").map(|usual| usual.data_dir().into()),
        }
    }

    /// Returns what [`Self::database`] does, but refuses to guess between a new file and a platform's
    /// database. A platform erases its files at each deploy, and its database may be another program's.
    pub fn database_for_the_bot(&self) -> Result<Location> {
        let location = self.database()?;
        let is_new = location.file().is_some_and(|file| !file.exists());
        ensure!(
            !(self.is_database_offered && self.database.url.is_none() && is_new),
            "DATABASE_URL is set, but the bot's own setting is TTT_DATABASE__URL (database.url). Which \
             database is meant? For that one, set TTT_DATABASE__URL to the same value. For a file, which \
             many hosting platforms erase at each deploy, set it to sqlite://{location}"
        );
        Ok(location)
    }

    /// Returns a REST client for a few calls from outside the game.
    pub fn rest(&self) -> Result<Rest> {
        let health = Health::new(Time::system()).into();
        Ok(Rest::new(
            self.token()?,
            &self.discord.api_url,
            Shards::ONE,
            health,
            Default::default(),
        )?
        .for_checks())
    }

    pub fn webhook(&self) -> Result<Option<Webhook>> {
        let Hooks { url, secret } = &self.hooks;
        let both = url.clone().zip(secret.clone());
        let webhook = both.map(|(Parsed(address), Parsed(secret))| Webhook::new(address, secret));
        Ok(webhook.transpose()?)
    }

    pub fn has_own_emoji(&self) -> bool {
        self.look.emoji.0 == EmojiSet::Own
    }

    pub fn texts(&self) -> Result<Texts> {
        let folder = self.text.folder.as_ref();
        Texts::load(
            USUAL_COMMAND,
            folder.map(|Parsed(folder)| folder.0.as_path()),
        )
    }

    /// Returns the game's builder with all of these settings but the shards.
    pub fn game(&self) -> Result<Builder> {
        let mut game = Builder::new(self.token()?, Ok(self.database_for_the_bot()?))
            .api_url(&self.discord.api_url)
            .challenge_timeout(self.game.challenge_timeout)
            .move_timeout(self.game.move_timeout)
            .own_emoji(self.has_own_emoji());
        if let Some(Parsed(Folder(folder))) = &self.text.folder {
            game = game.text_folder(folder);
        }
        if let Some(webhook) = self.webhook()? {
            game = game.on_result(move |finished| webhook.clone().deliver(finished));
        }
        Ok(game)
    }

    /// Returns this process's shards, given how many Discord advises.
    pub fn shards(&self, advised: u16) -> Shards {
        let total = self
            .discord
            .shard_count
            .map_or(advised.max(1), |count| count.0.get());
        let part = self.discord.shards.map_or(
            ShardRange {
                first: 0,
                last: total - 1,
            },
            |part| part.0,
        );
        Shards {
            first: part.first,
            last: part.last,
            total,
        }
    }
}

/// A value that is read from its text, whether the file has it as a string or as a number.
#[derive(Clone, Copy)]
pub struct Parsed<T>(pub T);

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Parsed<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = match <Value as Deserialize>::deserialize(deserializer)? {
            Value::String(_, text) => text,
            other => other
                .to_i128()
                .ok_or_else(|| D::Error::custom("expected text or a whole number"))?
                .to_string(),
        };
        // In double quotes, `C:\bot\new` is read as a backspace and a line break.
        if text.trim().contains(char::is_control) {
            return Err(D::Error::custom(mistakes::BACKSLASH));
        }
        text.trim().parse().map(Self).map_err(D::Error::custom)
    }
}

struct Folder(PathBuf);

impl FromStr for Folder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        typed_path(text).map(Self)
    }
}

fn timeout<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Duration, D::Error> {
    let Parsed::<String>(text) = Parsed::deserialize(deserializer)?;
    let time = crate::session::typed_duration(&text);
    let time = time.filter(|time| Timeouts::ALLOWED.contains(time));
    time.ok_or_else(|| {
        D::Error::custom(r#"expected a time from "1s" to "30days", such as "90s" or "5m""#)
    })
}

fn api_url<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let Parsed::<String>(text) = Parsed::deserialize(deserializer)?;
    discord::api_url(&text).map_err(D::Error::custom)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogFormat {
    Text,
    Json,
}

impl FromStr for LogFormat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "text" => Ok(Self::Text),
            "json" => Ok(Self::Json),
            _ => Err(r#"expected "text" or "json""#),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EmojiSet {
    Own,
    Standard,
}

impl FromStr for EmojiSet {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "own" => Ok(Self::Own),
            "standard" => Ok(Self::Standard),
            _ => Err(r#"expected "own" or "standard""#),
        }
    }
}
