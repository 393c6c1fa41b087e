//! The reasons for which a tournament refuses a player or an organiser.

use strum::IntoStaticStr;

use crate::session::{ChannelId, MessageId, Moment, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The start cannot be read, or is too near or too far.
    BadStart,
    /// The start is a time of day, and no time zone is known.
    NoZone,
    TournamentOver,
    TournamentStarted,
    TournamentFull,
    TooFewPlayers,
    AlreadyIn,
    NotIn,
    WithdrawnTooOften,
    /// The player's data was erased lately, so they cannot join until this moment.
    ErasedLately(Moment),
    /// The player is busy in the tournament of this channel.
    InOtherTournament(ChannelId),
    /// The channel has a tournament already, which this message shows.
    ChannelHasTournament(Place, Option<MessageId>),
}
