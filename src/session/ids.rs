//! Who and where.

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    /// A later session has a greater id.
    SessionId,
    PlayerId,
    ServerId,
    ChannelId,
    RoleId,
    /// A later message has a greater id.
    MessageId
);

impl From<SessionId> for u64 {
    fn from(id: SessionId) -> Self {
        id.0
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// False where the bot came with a user's account, and so can speak only when spoken to.
    pub joined: bool,
}

impl Place {
    pub const TERMINAL: Self = Self {
        server: None,
        channel: ChannelId(0),
        joined: false,
    };

    /// The server whose settings and records apply here.
    pub fn home(self) -> Option<ServerId> {
        self.server.filter(|_| self.joined)
    }
}
