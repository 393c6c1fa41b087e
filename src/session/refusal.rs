//! The reasons for which a session refuses an action.

use strum::IntoStaticStr;

use crate::game::{Cells, IllegalMove, Position};

/// Why a session refuses an action. It is explained privately, and counted in the metrics under its
/// name.
#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumCount))]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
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
    /// Only these small boards can be played.
    WrongBoard(Cells),
    GameOver,
    NotOver,
    OpponentGone,
    OnlyAgainstComputer,
    NothingToUndo,
    NoHelpInExercise,
    /// A lesson waits for Next.
    AlreadyAnswered,
    DrawNeedsTwoPeople,
    DrawTooEarly,
    OwnDrawOffer,
    DrawOfferedLately,
    DrawOfferLapsed,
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
