//! How values are written in number columns.

use crate::rating::Month;
use crate::session::{
    ChannelId, Moment, Place, PlayerId, RoleId, ServerId, SessionId, ShareId, TournamentId,
};

/// Whose records a game counts in, as the `scope` columns have it: one server's, those of games
/// outside any server, or the terminal's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordScope(i64);

impl RecordScope {
    const OUTSIDE: Self = Self(0);
    pub const TERMINAL: Self = Self(-1);
}

impl From<ServerId> for RecordScope {
    fn from(server: ServerId) -> Self {
        Self(server.sql())
    }
}

impl From<Place> for RecordScope {
    fn from(place: Place) -> Self {
        match place.home() {
            Some(server) => server.into(),
            None if place == Place::TERMINAL => Self::TERMINAL,
            None => Self::OUTSIDE,
        }
    }
}

/// A value that is stored as a `BIGINT`.
pub trait Bigint {
    fn sql(self) -> i64;
}

macro_rules! bigints {
    ($($name:ty),*) => {$(
        impl Bigint for $name {
            fn sql(self) -> i64 {
                self.0 as _
            }
        }
    )*};
}

bigints!(
    ChannelId,
    RecordScope,
    Moment,
    Month,
    PlayerId,
    RoleId,
    ServerId,
    SessionId,
    ShareId,
    TournamentId
);

/// 0 stands for no one.
impl Bigint for Option<PlayerId> {
    fn sql(self) -> i64 {
        self.map_or(0, Bigint::sql)
    }
}

impl Bigint for bool {
    fn sql(self) -> i64 {
        self.into()
    }
}

/// Writes ids as a list for `IN`. SQL has no empty list, so it also has 0, which is no player's id.
pub fn sql_list(players: &[PlayerId]) -> String {
    let ids: String = players
        .iter()
        .map(|player| format!(", {}", player.sql()))
        .collect();
    format!("(0{ids})")
}
