//! How the store can fail.

use std::io::ErrorKind;
use std::sync::Arc;

use sqlx::error::DatabaseError;

#[derive(Clone, Debug, thiserror::Error)]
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
    /// The write panicked, or the game is stopping.
    #[error("the write was interrupted")]
    Interrupted,
    /// The error is shared by all the writes of a commit that failed.
    #[error("{0}")]
    Sql(Arc<sqlx::Error>),
}

impl Error {
    /// Returns the error's text, with what an operator can do about it.
    pub fn with_cure(&self) -> String {
        match self.cure() {
            Some(cure) => format!("{self}; {cure}"),
            None => self.to_string(),
        }
    }

    fn cure(&self) -> Option<&'static str> {
        const REACH: &str =
            "check that the database is running, and its host and port in database.url";
        const LOCKED: &str =
            "check that the database can be reached, and that no other program has it locked";
        let error = match self {
            Self::Conflict | Self::Newer(_) | Self::OlderRunning | Self::Interrupted => {
                return None;
            }
            Self::Timeout => return Some(LOCKED),
            Self::Sql(error) => &**error,
        };
        Some(match error {
            sqlx::Error::PoolTimedOut => LOCKED,
            sqlx::Error::Io(error) => match error.kind() {
                ErrorKind::PermissionDenied
                | ErrorKind::ReadOnlyFilesystem
                | ErrorKind::NotADirectory
                | ErrorKind::IsADirectory
                | ErrorKind::AlreadyExists => FILE_ACCESS,
                ErrorKind::StorageFull => DISK_SPACE,
                ErrorKind::InvalidData => TLS,
                ErrorKind::NotFound => {
                    "check that the database is running, and that each file that database.url names is there"
                }
                _ => REACH,
            },
            sqlx::Error::Tls(_) | sqlx::Error::Configuration(_) => TLS,
            other => return cure_for(other.as_database_error()?),
        })
    }
}

const FILE_ACCESS: &str = "the bot's user must be able to write to that file and its folder; change their owner, or set \
     database.url";
const DISK_SPACE: &str = "free some space on the database's disk";
const TLS: &str = "PostgreSQL's certificate must name its host and come from a known authority. Add \
     sslrootcert=FILE to database.url to name its authority's file. On a network that you trust, \
     sslmode=verify-ca skips the name, sslmode=require without that file skips the certificate, and \
     sslmode=disable uses no TLS";

/// Returns the cure for an error, by its code. PostgreSQL's codes have five characters. SQLite's are
/// numbers, whose lowest byte is their kind.
fn cure_for(error: &dyn DatabaseError) -> Option<&'static str> {
    let (code, message) = (error.code()?, error.message());
    // SQLite has no code of its own for this.
    let is_name_taken =
        code == "1" && (message.contains("already exists") || message.contains("is already"));
    Some(match &*code {
        _ if is_name_taken || code == "42P07" => {
            "another program uses that name in this database, so nothing was changed; give the game \
             a database of its own"
        }
        // sqlx sends that parameter whatever the URL says.
        "08P01" if message.contains("extra_float_digits") => {
            "add `ignore_startup_parameters = extra_float_digits` to pgbouncer.ini, and keep its \
             pool_mode at session"
        }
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
        Self::Sql(error.into())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        sqlx::Error::from(error).into()
    }
}

pub type Result<T> = std::result::Result<T, Error>;
