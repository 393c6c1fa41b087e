//! How the store can fail.

use std::error::Error as _;
use std::io::ErrorKind;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The stored session is not the version that the change was made to.
    #[error("the game was changed by another process")]
    Conflict,
    #[error(
        "it was written by a newer release of tictactoe (format {0}); install that release, or \
         restore a backup"
    )]
    Newer(i64),
    #[error("an older release of tictactoe is running on it; stop that, and it will be upgraded")]
    OlderRunning,
    #[error("no answer in time")]
    Timeout,
    #[error("{0}")]
    Sql(sqlx::Error),
}

impl Error {
    /// The error, and what a host can do about it.
    pub fn with_cure(&self) -> String {
        match self.cure() {
            Some(cure) => format!("{self}; {cure}"),
            None => self.to_string(),
        }
    }

    fn cure(&self) -> Option<&'static str> {
        const REACH: &str =
            "check that the database is running, and its host and port in database.url";
        Some(match self {
            Self::Conflict | Self::Newer(_) | Self::OlderRunning => return None,
            Self::Timeout | Self::Sql(sqlx::Error::PoolTimedOut) => {
                "check that the database can be reached, and that no other program has it locked"
            }
            Self::Sql(sqlx::Error::Io(error)) => match error.kind() {
                ErrorKind::PermissionDenied
                | ErrorKind::ReadOnlyFilesystem
                | ErrorKind::NotADirectory
                | ErrorKind::IsADirectory
                | ErrorKind::AlreadyExists => FILE_ACCESS,
                ErrorKind::StorageFull => DISK_SPACE,
                ErrorKind::InvalidData => TLS,
                _ => REACH,
            },
            Self::Sql(sqlx::Error::Tls(_) | sqlx::Error::Configuration(_)) => TLS,
            Self::Sql(error) => {
                let error = match error {
                    sqlx::Error::Migrate(failed) => failed.source()?.downcast_ref()?,
                    other => other,
                };
                return cure_for(&error.as_database_error()?.code()?);
            }
        })
    }
}

const FILE_ACCESS: &str = "the bot's user must be able to write to that file and its folder; change their owner, or set \
     database.url";
const DISK_SPACE: &str = "free some space on the database's disk";
const TLS: &str = "check sslmode, sslrootcert and the other options in database.url";

/// PostgreSQL's codes have five characters. SQLite's are numbers, whose lowest byte is their kind.
fn cure_for(code: &str) -> Option<&'static str> {
    Some(match code {
        "28P01" | "28000" => "check the user and password in database.url, and pg_hba.conf",
        "3D000" => "create the database, with the bot's user as its owner",
        "42501" | "3F000" => "make the bot's user the owner of the database and of its tables",
        "25006" => "point database.url at a server that takes writes",
        "53100" => DISK_SPACE,
        "53300" => "raise max_connections; the bot needs 13 for each process",
        _ if code.len() == 5 => return None,
        _ => match code.parse::<u16>().ok()? as u8 {
            5 | 6 => "close the other program that has the file locked",
            3 | 8 | 14 => FILE_ACCESS,
            10 | 13 => DISK_SPACE,
            11 | 26 => "point database.url at the bot's own file, or restore a backup",
            _ => return None,
        },
    })
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Sql(error)
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Sql(error.into())
    }
}

pub type Result<T> = std::result::Result<T, Error>;
