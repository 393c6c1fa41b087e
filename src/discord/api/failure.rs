//! How a REST call can fail.

use std::time::Duration;

use crate::jobs::Retry;
use crate::session::HOUR;
use crate::store;

/// Discord's error codes, from <https://discord.com/developers/docs/topics/opcodes-and-status-codes>.
pub mod code {
    pub const UNKNOWN_CHANNEL: u32 = 10003;
    pub const UNKNOWN_MEMBER: u32 = 10007;
    pub const UNKNOWN_MESSAGE: u32 = 10008;
    pub const UNKNOWN_ROLE: u32 = 10011;
    pub const UNKNOWN_USER: u32 = 10013;
    pub const UNKNOWN_EMOJI: u32 = 10014;
    pub const UNKNOWN_INTERACTION: u32 = 10062;
    pub const ALREADY_ANSWERED: u32 = 40060;
    pub const MISSING_ACCESS: u32 = 50001;
    pub const EXPIRED_TOKEN: u32 = 50027;
    pub const INVALID_BODY: u32 = 50035;
    pub const THREAD_ARCHIVED: u32 = 50083;
    pub const THREAD_LOCKED: u32 = 160_005;
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum Failure {
    /// The call did not happen, and asking again will not help.
    #[error("Discord answered {status} ({code}: {message})")]
    Refused {
        status: u16,
        code: u32,
        message: String,
    },
    /// The call may or may not have happened. It should not be tried again for `wait`.
    #[error("{cause}")]
    Unsure { cause: String, wait: Duration },
    /// The call did not happen, and none will until Discord takes the bot's token again.
    #[error("Discord refuses the bot's token (401)")]
    TokenRefused,
    /// The call did not happen. The next one waits until the ban is over.
    #[error("Discord has banned this machine's address for now (429)")]
    Banned,
    /// The bot has neither a live token nor access to the channel.
    #[error("there is no way to reach the channel")]
    NoRoute,
    /// By the time of the call's turn, there was no longer anything to send.
    #[error("there was nothing left to send")]
    Outdated,
}

const RATE_LIMITED: &str = "Discord asked the bot to slow down (429)";

impl Failure {
    pub(super) fn rate_limited(wait: Duration) -> Self {
        let cause = RATE_LIMITED.into();
        Self::Unsure { cause, wait }
    }

    #[cfg(feature = "cli")]
    pub fn is_rate_limit(&self) -> bool {
        matches!(self, Self::Unsure { cause, .. } if cause == RATE_LIMITED)
    }

    pub fn is(&self, wanted: u32) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    /// Returns how long to wait, if the same call may work later.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Unsure { wait, .. } => Some(*wait),
            Self::TokenRefused | Self::Banned | Self::Outdated => Some(Duration::ZERO),
            Self::Refused { .. } | Self::NoRoute => None,
        }
    }

    /// Has a job try again if that may help. If Discord has refused, the job is logged and given up.
    pub fn retry_unless_refused(self, what: &str) -> Result<(), Retry> {
        if self.retry_after().is_some() {
            return Err(self.into());
        }
        tracing::warn!(failure = %self, "could not {what}");
        Ok(())
    }

    /// Says whether it is what was sent that Discord refused, and not where or how.
    pub fn blames_body(&self) -> bool {
        self.is(code::INVALID_BODY) || self.is(code::UNKNOWN_EMOJI)
    }

    /// Says whether the call certainly did not happen, and the same body might get through by another
    /// way.
    pub fn blames_route(&self) -> bool {
        self.retry_after().is_none() && !self.blames_body()
    }

    /// Says whether an interaction can still be given another answer than the one that was refused.
    pub fn leaves_unanswered(&self) -> bool {
        matches!(self, Self::Refused { code, .. } if ![code::UNKNOWN_INTERACTION, code::ALREADY_ANSWERED, code::EXPIRED_TOKEN].contains(code))
    }

    /// Says whether no one can play in the channel any more.
    pub fn ends_play(&self) -> bool {
        self.is(code::UNKNOWN_CHANNEL) || self.is(code::THREAD_LOCKED)
    }
}

/// The store has failed while a call was being made ready.
impl From<store::Error> for Failure {
    fn from(error: store::Error) -> Self {
        Self::Unsure {
            cause: error.to_string(),
            wait: Duration::ZERO,
        }
    }
}

/// A job that Discord has refused waits an hour, as Discord bans an address that is refused often.
impl From<Failure> for Retry {
    fn from(failure: Failure) -> Self {
        Self {
            wait: failure.retry_after().unwrap_or(HOUR),
            ..Self::because(failure)
        }
    }
}
