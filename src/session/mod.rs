//! One challenge or game between two players, as a state machine. It does no I/O: the time and the dice are passed in.
//!
//! The serialised form of a [`Session`] is the stored format. Its names must not change, and a new field needs a
//! default.

mod action;
mod ending;
mod ids;
mod terms;

#[cfg(test)]
pub mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use action::{Action, Change, Refusal};
pub use ending::{Cause, End, Ending, Rating, Score, Unrated, Verdict};
pub use ids::{ChannelId, MessageId, Moment, Place, PlayerId, Seat, ServerId, SessionId};
pub use terms::{Controls, DAY, First, Layout, Mark, Note, Opponent, Pace, Terms, typed_number};

use crate::engine::Level;
use crate::game::{Game, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Session {
    pub id: SessionId,
    /// Stored apart from the rest, so that forgetting a player is one statement.
    #[serde(skip)]
    pub players: [PlayerId; 2],
    pub place: Place,
    /// The message that shows the session, once there is one.
    pub message: Option<MessageId>,
    /// The language of the place.
    pub locale: String,
    pub terms: Terms,
    pub notes: Vec<Note>,
    /// For a rematch, the score before it.
    pub series: Option<Score>,
    /// Counts the changes that show on the board.
    pub revision: u32,
    /// When the revision last rose.
    #[serde(default)]
    pub changed: Moment,
    /// A slow game's turn has begun, and its board has not been posted afresh yet.
    #[serde(default)]
    pub awaits_post: bool,
    /// `None` until the challenge is accepted.
    pub starter: Option<Seat>,
    #[serde(with = "notation")]
    pub game: Game,
    pub deadline: Moment,
    pub reminded: bool,
    /// Whether Hint or Undo was used.
    pub helped: bool,
    pub end: Option<End>,
}

impl Session {
    /// A challenge. The guest of an open one is [`PlayerId::NOBODY`].
    pub fn new(
        id: SessionId,
        place: Place,
        players: [PlayerId; 2],
        terms: Terms,
        now: Moment,
    ) -> Self {
        Self {
            id,
            players,
            place,
            message: None,
            locale: String::new(),
            terms,
            notes: Vec::new(),
            series: None,
            revision: 0,
            changed: now,
            awaits_post: false,
            starter: None,
            game: Game::new(terms.variant),
            deadline: now + terms.challenge_time,
            reminded: false,
            helped: false,
            end: None,
        }
    }

    /// The game, begun by the seat that the terms name, or else by `drawn`.
    pub fn started(mut self, drawn: Seat, now: Moment) -> Self {
        self.starter = Some(match self.terms.first {
            First::Drawn => drawn,
            First::Chosen(seat) | First::Alternated(seat) => seat,
        });
        self.deadline = now + self.terms.patience();
        self
    }

    /// The challenge with which `by` asks for another game on the same terms. The other player starts, unless this
    /// game was called off.
    pub fn rematch(&self, id: SessionId, by: PlayerId, now: Moment) -> Result<Self, Refusal> {
        let seat = self.seat_of(by)?;
        let (Some(starter), Some(ending)) = (self.starter, self.ending()) else {
            return Err(Refusal::NotOver);
        };
        if self.terms.opponent == Opponent::Person && self.players.contains(&PlayerId::NOBODY) {
            return Err(Refusal::OpponentGone);
        }
        let first = match self.terms.first {
            _ if ending.verdict(seat).is_some() => First::Alternated(starter.other()),
            First::Chosen(_) => First::Chosen(starter),
            First::Drawn | First::Alternated(_) => First::Alternated(starter),
        };
        // Two people on one account know themselves only by their marks, so those stay.
        let mark = if self.terms.opponent == Opponent::Together {
            Some(self.mark(Seat::Host))
        } else {
            self.terms.mark
        };
        let (terms, score) = (
            Terms {
                first,
                mark,
                ..self.terms
            },
            self.score(),
        );
        let (terms, score) = if seat == Seat::Host {
            (terms, score)
        } else {
            (terms.mirrored(), score.mirrored())
        };
        let fresh = Self::new(id, self.place, [by, self.players[seat.other()]], terms, now);
        Ok(Self {
            locale: self.locale.clone(),
            series: Some(score),
            ..fresh
        })
    }

    /// The host's seat, if one account holds both.
    pub fn seat_of(&self, player: PlayerId) -> Result<Seat, Refusal> {
        Seat::BOTH
            .into_iter()
            .find(|&seat| self.players[seat] == player)
            .ok_or(Refusal::NotYourGame)
    }

    /// Whether the session occupies a player. Being challenged does not.
    pub fn holds(&self, player: PlayerId) -> bool {
        self.end.is_none()
            && self
                .seat_of(player)
                .is_ok_and(|seat| seat == Seat::Host || self.starter.is_some())
    }

    /// Whether this challenge asks for the very game that `offer` offers.
    pub fn answers(&self, offer: &Self) -> bool {
        let [host, guest] = self.players;
        let offered = offer.players == [guest, host] || offer.players == [guest, PlayerId::NOBODY];
        offered
            && self.is_challenge()
            && offer.is_challenge()
            && self.terms == offer.terms.mirrored()
    }

    pub fn is_challenge(&self) -> bool {
        self.starter.is_none() && self.end.is_none()
    }

    pub fn is_playing(&self) -> bool {
        self.starter.is_some() && self.end.is_none()
    }

    pub fn ending(&self) -> Option<Ending> {
        self.end.map(|end| end.ending)
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// The seat that plays a side.
    pub fn seat(&self, side: Side) -> Seat {
        let starter = self.starter.unwrap_or(Seat::Host);
        if side == Side::First {
            starter
        } else {
            starter.other()
        }
    }

    /// The seat to move.
    pub fn turn(&self) -> Seat {
        self.seat(self.position().turn())
    }

    pub fn mark(&self, seat: Seat) -> Mark {
        let hosts = self
            .terms
            .mark
            .unwrap_or(if self.starter == Some(Seat::Guest) {
                Mark::O
            } else {
                Mark::X
            });
        [hosts, hosts.other()][seat]
    }

    /// The computer's level, if it sits in this seat.
    pub fn computer(&self, seat: Seat) -> Option<Level> {
        match self.terms.opponent {
            Opponent::Computer(level) if seat == Seat::Guest => Some(level),
            _ => None,
        }
    }

    /// The computer's level, if the game is waiting for it.
    pub fn thinking(&self) -> Option<Level> {
        self.computer(self.turn()).filter(|_| self.is_playing())
    }

    /// Until both have moved, leaving calls the game off.
    pub fn both_moved(&self) -> bool {
        self.game.moves().len() >= 2
    }

    /// The score of the run of rematches, with this game's result.
    pub fn score(&self) -> Score {
        let before = self.series.unwrap_or_default();
        self.ending().map_or(before, |ending| before.after(ending))
    }

    /// The player who must start the pair's next game, since this one was given up after the draw.
    pub fn kept_starter(&self) -> Option<PlayerId> {
        let given_up = matches!(
            self.ending(),
            Some(Ending::CalledOff(Cause::Left | Cause::NoMove))
        );
        let starter = self
            .starter
            .filter(|_| given_up && !matches!(self.terms.first, First::Chosen(_)))?;
        Some(self.players[starter])
    }

    /// When [`Action::CheckClock`] next has something to do.
    pub fn wake(&self) -> Moment {
        let reminds = self.is_playing() && !self.terms.is_casual() && !self.reminded;
        self.deadline
            - if reminds {
                self.terms.patience() / 3
            } else {
                Duration::ZERO
            }
    }

    /// The session with its full time again from `since`, if that is more than it has.
    pub fn renewed(&self, since: Moment) -> Option<Self> {
        let deadline = since
            + if self.is_challenge() {
                self.terms.challenge_time
            } else {
                self.terms.patience()
            };
        (deadline > self.deadline && !self.terms.is_casual()).then(|| Self {
            deadline,
            ..self.clone()
        })
    }
}

/// A game is stored as its variant and its moves, and replayed.
mod notation {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::game::{Game, Variant};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        (game.variant(), game.to_string()).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        let (variant, moves) = <(Variant, String)>::deserialize(deserializer)?;
        Game::parse(variant, &moves).map_err(D::Error::custom)
    }
}
