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
            "sqlite" => Self::sqlite(Path::new(rest.split('?').next().unwrap_or_default())),
            "postgres" | "postgresql" => text.parse().ok().map(|url| Self { url, file: None }),
            _ => None,
        };
        location.ok_or("expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE")
    }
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
