//! Every reason for which a player is told no.

use strum::{IntoStaticStr, VariantArray, VariantNames};

use super::{ChannelId, MessageId, Moment, Place, PlayerId, RoleId, SessionId};
use crate::game::{Cells, IllegalMove, Position, Variant};

/// It is explained privately, and counted in the metrics under its name.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    // By the rules of a session.
    NotYourChallenge,
    OwnChallenge,
    AlreadyAccepted,
    ChallengeOver,
    NotStarted,
    NotYourGame,
    NotYourTurn,
    /// The game has moved on from what the player saw.
    Outdated,
    NoSuchCell(Position),
    Taken,
    /// With the small boards that can be played.
    WrongBoard(Cells),
    GameOver,
    NotOver,
    OpponentGone,
    OnlyAgainstComputer,
    NothingToUndo,
    NoHelpInExercise,
    /// A lesson waits for Next.
    AlreadyAnswered,
    NothingToShare,
    DrawNeedsTwoPeople,
    DrawTooEarly,
    OwnDrawOffer,
    DrawOfferedLately,
    DrawOfferLapsed,

    // By the rules of a tournament.
    TournamentOver,
    TournamentStarted,
    TournamentFull,
    TooFewPlayers,
    AlreadyIn,
    NotIn,
    WithdrawnTooOften,
    /// With the other's channel.
    InOtherTournament(ChannelId),
    /// With the message of the one that is there.
    ChannelHasTournament(Place, Option<MessageId>),

    // By a limit. A moment says when to try again.
    Busy(InTheWay),
    TooManySlow(InTheWay),
    ChannelFull(usize),
    /// Too many challenges.
    TooFast(Moment),
    /// Too many challenges that this person did not accept.
    Unwanted(PlayerId, Moment),
    RepostTooSoon(Moment),
    /// Too many requests that cost more than a move.
    TooMuch(Moment),

    // For who asks, whom, or where.
    Yourself,
    OtherBot,
    ChallengesOff(PlayerId),
    CannotPlayHere(PlayerId),
    /// No one else could see a challenge here, so the computer is offered.
    NoAudience(Variant),
    /// With the channels that are allowed.
    WrongChannel(Vec<ChannelId>),
    /// With the roles that are allowed.
    WrongRole(Vec<RoleId>),
    /// Every channel or role that was allowed has been deleted.
    NothingAllowed,
    /// The asker's messages would be private, so a game that others play cannot move to one.
    WouldBePrivate,
    NotAdmin,
    NotOrganiser,
    /// The bot cannot post here by itself, as a tournament needs.
    CannotHost,
    NoMatchHere,
    OnlyInServer,
    PrivateRecords,
    /// With the reason that the host's code gave.
    Vetoed(String),

    // For what is asked.
    NoGame,
    UnknownGame,
    Unreadable,
    BadEmoji,
    SameMarks,
    BadStart,
    BadLength,
    BadClock,
    BadRole(Unfit),

    // Through no fault of the player's. The cause has been logged.
    /// Discord has refused the real answer.
    NotShown,
    /// Discord has not answered a question.
    NoAnswer,
    StoreFailed,
    Bug,
}

impl Refusal {
    pub fn of_move(illegal: IllegalMove, position: &Position) -> Self {
        match illegal {
            IllegalMove::NoSuchCell => Self::NoSuchCell(*position),
            IllegalMove::Taken => Self::Taken,
            IllegalMove::WrongBoard => Self::WrongBoard(position.playable_boards()),
            IllegalMove::GameOver => Self::GameOver,
        }
    }
}

/// Why a role cannot go to a winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Unfit {
    /// It is `@everyone`, belongs to an app, or has been deleted.
    Special,
    Powerful,
    BeyondAsker,
    BeyondBot,
}

/// A session that keeps its player from starting another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct InTheWay {
    pub id: SessionId,
    pub place: Place,
    pub message: Option<MessageId>,
}
