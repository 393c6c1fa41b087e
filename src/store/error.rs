//! How the store can fail.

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
