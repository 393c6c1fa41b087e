//! Who, where and when.

use std::ops::{Add, Index, IndexMut, Sub};
use std::time::{Duration, SystemTime};

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        pub struct $name(pub u64);

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }
    )*};
}

ids!(
    /// In Discord, the id of the interaction that asked for the game, so that a repeated event cannot make two.
    SessionId,
    PlayerId,
    ServerId,
    ChannelId,
    /// A later message has a greater id.
    MessageId
);

impl PlayerId {
    /// Holds the seat of the computer, of an open challenge's guest, and of a player who was forgotten.
    pub const NOBODY: Self = Self(0);
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// False where the bot came with a user's account, and so can speak only when spoken to.
    pub joined: bool,
}

impl Place {
    /// The server whose settings and records apply here.
    pub fn home(self) -> Option<ServerId> {
        self.server.filter(|_| self.joined)
    }
}

/// One of a session's two seats. It indexes any pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// The challenger's.
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        [Self::Guest, Self::Host][self]
    }

    /// A fair draw.
    pub fn drawn(rng: &mut impl rand::RngExt) -> Self {
        Self::BOTH[usize::from(rng.random::<bool>())]
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

/// A time on the wall clock, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub u64);

impl Moment {
    pub fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    /// Zero if `earlier` is not earlier.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(time.as_millis() as u64))
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, time: Duration) -> Self {
        Self(self.0.saturating_sub(time.as_millis() as u64))
    }
}
