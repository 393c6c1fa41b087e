//! The ids of players, places and sessions.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::Moment;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(from = "NonZeroU64")]
        pub struct $name(pub u64);

        /// An id of 0 is never read from the store or from a button, as serenity panics on it.
        impl From<NonZeroU64> for $name {
            fn from(id: NonZeroU64) -> Self {
                Self(id.get())
            }
        }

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
    TournamentId,
    /// This is the id of one sharing of a daily puzzle.
    ShareId,
    PlayerId,
    ServerId,
    ChannelId,
    RoleId,
    /// A later message has a greater id.
    MessageId
);

impl SessionId {
    /// A new id is a multiple of this, which leaves room for the other games of its match.
    pub const STRIDE: u64 = 8;

    /// An id has the shape of one of Discord's, which sessions of format 1 have: the milliseconds since
    /// 2015, and then this many bits more.
    pub const SPARE_BITS: u32 = 22;

    /// Returns the least id that is made at a moment.
    pub fn first_at(moment: Moment) -> Self {
        const EPOCH: Moment = Moment(1_420_070_400_000);
        Self((moment.since(EPOCH).as_millis() as u64) << Self::SPARE_BITS)
    }

    /// Returns the id of the game that follows in a match. As it is known beforehand, no game starts
    /// twice.
    pub fn next_in_match(self) -> Self {
        Self(self.0 + 1)
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// This is false where the bot came with a user's account, and so can speak only when spoken to.
    pub joined: bool,
}

impl Place {
    pub const TERMINAL: Self = Self {
        server: None,
        channel: ChannelId(0),
        joined: false,
    };

    /// Makes the place for a channel of a server that the bot has joined.
    pub fn in_server(server: ServerId, channel: ChannelId) -> Self {
        Self {
            server: Some(server),
            channel,
            joined: true,
        }
    }

    /// Returns the server whose settings and records apply here.
    pub fn home(self) -> Option<ServerId> {
        self.server.filter(|_| self.joined)
    }
}
