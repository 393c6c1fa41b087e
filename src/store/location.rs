//! Where the database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use reqwest::Url;
use sqlx::{AnyConnection, Connection};

use super::{Error, Result, postgres_url, private};
use crate::support::text::typed_path;

/// A new connection may take this long.
pub const CONNECT_TIME_LIMIT: Duration = Duration::from_secs(10);

/// The address of a database. It displays without its password.
#[derive(Clone)]
pub struct Location {
    url: Url,
    file: Option<PathBuf>,
    /// Whether the file's folder is the game's alone.
    is_in_own_folder: bool,
}

impl Location {
    pub fn sqlite(path: &Path) -> Option<Self> {
        let file = std::path::absolute(path).ok()?;
        let escaped = Url::from_file_path(&file).ok()?;
        // On Windows a folder can be on another machine, as `\\server\share` is.
        let server = escaped.host().map(|host| format!("//{host}"));
        let server = server.unwrap_or_default();
        Some(Self {
            url: format!("sqlite://{server}{}?mode=rwc", escaped.path())
                .parse()
                .ok()?,
            file: Some(file),
            is_in_own_folder: false,
        })
    }

    /// Names the game's own data folder. A database that is there is made private when it is opened.
    pub fn with_own_folder(mut self, folder: &Path) -> Self {
        let real = |path: &Path| path.canonicalize().ok();
        let parent = self.file().and_then(Path::parent).and_then(real);
        self.is_in_own_folder = parent.is_some() && parent == real(folder);
        self
    }

    /// Returns SQLite's file, or `None` for PostgreSQL.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(super) fn is_sqlite(&self) -> bool {
        self.file.is_some()
    }

    pub(super) fn url(&self) -> &str {
        self.url.as_str()
    }

    /// Creates a missing SQLite file and its folder, for their owner's eyes only. One that exists
    /// outside the game's own folder keeps the rights that the operator gave it.
    pub(super) fn prepare_file(&self) -> Result<()> {
        let Some((file, folder)) = self.file().zip(self.file().and_then(Path::parent)) else {
            return Ok(());
        };
        // Closing a file that SQLite has open in this process would drop SQLite's locks on it.
        if !file.exists() {
            private::create_folder(folder)?;
            private::create_file(file)?;
        }
        if self.is_in_own_folder {
            let files = ["", "-wal", "-shm", ".lock"].map(|ending| {
                let mut name = file.as_os_str().to_owned();
                name.push(ending);
                PathBuf::from(name)
            });
            for path in files.iter().map(PathBuf::as_path).chain([folder]) {
                // A volume can be writable by the bot and yet belong to another user.
                if let Err(error) = private::restrict(path) {
                    tracing::warn!(%error, "could not make {} private", path.display());
                }
            }
        }
        Ok(())
    }

    pub(super) async fn connect(&self) -> Result<AnyConnection> {
        let connecting =
            tokio::time::timeout(CONNECT_TIME_LIMIT, AnyConnection::connect(self.url()));
        Ok(connecting.await.map_err(|_| Error::Timeout)??)
    }
}

impl FromStr for Location {
    type Err = String;

    fn from_str(text: &str) -> std::result::Result<Self, String> {
        const SHAPE: &str = "expected sqlite://PATH or postgres://USER:PASSWORD@HOST/DATABASE";
        let (scheme, rest) = text.split_once("://").unwrap_or_default();
        match scheme.to_lowercase().as_str() {
            "sqlite" => {
                let path = typed_path(rest.split('?').next().unwrap_or_default())?;
                Self::sqlite(&path).ok_or(SHAPE.into())
            }
            "postgres" | "postgresql" => Ok(Self {
                url: postgres_url::parse(text)?,
                file: None,
                is_in_own_folder: false,
            }),
            _ if text.starts_with('$') => Err(format!(
                "{SHAPE}; a variable is not filled in here, so write its value"
            )),
            _ => Err(SHAPE.into()),
        }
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
