//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use reqwest::Url;
use sqlx::{AnyConnection, Connection};

use super::{Error, Result};

/// How long a query waits for one of the connections that are open.
pub const CONNECTION_WAIT: Duration = Duration::from_secs(2);

/// How long a new connection may take.
pub const CONNECT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// It displays without its password.
#[derive(Clone)]
pub struct Location {
    url: Url,
    file: Option<PathBuf>,
}

impl Location {
    pub fn sqlite(path: &Path) -> Option<Self> {
        let file = std::path::absolute(path).ok()?;
        let escaped = Url::from_file_path(&file).ok()?;
        Some(Self {
            url: format!("sqlite://{}?mode=rwc", escaped.path())
                .parse()
                .ok()?,
            file: Some(file),
        })
    }

    /// `None` for PostgreSQL.
    pub(super) fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(super) fn is_sqlite(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn url(&self) -> &str {
        self.url.as_str()
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection> {
        let connecting =
            tokio::time::timeout(CONNECT_TIME_LIMIT, AnyConnection::connect(self.url()));
        Ok(connecting.await.map_err(|_| Error::Timeout)??)
    }
}

impl FromStr for Location {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        let location = match scheme.to_lowercase().as_str() {
            "sqlite" => Self::sqlite(&with_home(rest.split('?').next().unwrap_or_default())),
            "postgres" | "postgresql" => text
                .parse()
                .ok()
                .filter(|url| !has_stray_password(url))
                .map(|url| Self { url, file: None }),
            _ => None,
        };
        location.ok_or("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE; in a password, write / \
             as %2F, ? as %3F, # as %23 and @ as %40")
    }
}

/// `~` is the home folder, unless there is a database in a folder of that name already.
fn with_home(path: &str) -> PathBuf {
    let path = Path::new(path);
    let rest = path.strip_prefix("~").ok().filter(|_| !path.exists());
    rest.and_then(|rest| Some(std::env::home_dir()?.join(rest)))
        .unwrap_or(path.into())
}

/// A `/`, `?` or `#` in a password ends the URL's host early, and the rest would pass for a name
/// that is safe to print.
fn has_stray_password(url: &Url) -> bool {
    let is_stray = |name: &str, value: &str| {
        name.contains('@') || (value.contains('@') && !matches!(name, "user" | "password" | "host"))
    };
    url.path().contains(['@', '='])
        || url
            .fragment()
            .is_some_and(|fragment| fragment.contains('@'))
        || url
            .query_pairs()
            .any(|(name, value)| is_stray(&name, &value))
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.file {
            Some(file) => file.display().fmt(f),
            None => write!(
                f,
                "postgres://{}{}",
                self.url.host_str().unwrap_or_default(),
                self.url.path()
            ),
        }
    }
}
