//! Why the game could not start.

/// Why [`Builder::start`](super::Builder::start) failed. Its text names the cause and, where there is
/// one, the cure. It never holds the token or a password.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Something that the builder was given cannot be used, so starting again will not help.
    #[error("{0}")]
    Setting(String),
    /// The database could not be opened. It may be down, be too new, or have another program's tables.
    #[error("{0}")]
    Database(String),
    /// The game could not get a thread of its own, or that thread ended at once.
    #[error("cannot run the game's thread")]
    Thread(#[from] std::io::Error),
}
