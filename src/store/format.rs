//! A session as it is stored: JSON with its terms and moves, and never a position or a player's id.
//!
//! These types are the format, so no name in them may change, and a new field needs a default.
//! Variants, levels and the other choices that players type are stored under the names that they type.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sqlx::Row;
use sqlx::any::AnyRow;

use super::columns::Bigint;
use super::rows::Parsed;
use crate::engine::Level;
use crate::game::{Game, Variant};
use crate::session::{
    self, ChannelId, Controls, Exercise, Fixture, Layout, Mark, MessageId, Moment, Occupant, Pace,
    Phase, Play, PlayerId, Score, ServerId, Session, SessionId, Showing, Timeouts, Timer,
};

pub fn write(session: &Session) -> String {
    serde_json::to_string(&State::from(session)).expect("a state has no map to fail on")
}

/// Reads a session from a row whose first column is the game's id. The players have columns of their
/// own, so that forgetting one is one statement.
pub fn read_row(row: &AnyRow) -> Parsed<Session> {
    let player = |column| {
        let id: i64 = row.try_get(column)?;
        Parsed::Ok((id != 0).then_some(PlayerId(id.try_into()?)))
    };
    let session = read(row.try_get("state")?, [player("host")?, player("guest")?])?;
    if row.try_get::<i64, _>(0)? != session.id.sql() {
        return Err("its state is another game's".into());
    }
    Ok(session)
}

fn read(json: &str, players: [Option<PlayerId>; 2]) -> Parsed<Session> {
    serde_json::from_str::<State>(json)?.into_session(players)
}

#[derive(Serialize, Deserialize)]
struct State {
    id: u64,
    /// Format 1 has no origin, and `terms.opponent` tells it.
    origin: Option<Origin>,
    place: Place,
    message: Option<MessageId>,
    locale: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    shared_locale: String,
    terms: Terms,
    notes: Vec<Note>,
    series: Option<Score>,
    revision: u32,
    /// The revision last rose at this time.
    #[serde(default)]
    changed: u64,
    #[serde(default)]
    awaits_post: bool,
    #[serde(default)]
    notices: Vec<MessageId>,
    #[serde(default, skip_serializing_if = "is_default")]
    in_words: [bool; 2],
    /// There is no starter until the challenge is accepted.
    starter: Option<Seat>,
    /// The game is its variant, and its moves in the notation.
    game: (Variant, String),
    /// This many of those moves were there from the start.
    #[serde(default)]
    opening: usize,
    deadline: u64,
    reminded: bool,
    helped: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    has_idea: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    exercise: Option<Exercise>,
    #[serde(default)]
    draw_offers: [Option<usize>; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    refused_reactions: [Option<u8>; 2],
    end: Option<End>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize, Deserialize)]
struct Place {
    server: Option<ServerId>,
    channel: u64,
    joined: bool,
}

#[derive(Serialize, Deserialize)]
struct Terms {
    variant: Variant,
    opponent: Opponent,
    mark: Option<Mark>,
    first: First,
    controls: Controls,
    layout: Layout,
    pace: Pace,
    challenge_time: Duration,
    move_time: Duration,
    #[serde(default)]
    private: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    match_of: Option<u8>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fixture: Option<Fixture>,
    #[serde(default, skip_serializing_if = "is_default")]
    rung: u8,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Opponent {
    Person,
    Computer(Level),
    Together,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct End {
    ending: Ending,
    at: Moment,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    match_left_by: Option<Seat>,
    rating: Option<Rating>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    next_level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    climbed: Option<[u8; 2]>,
}

/// Declares the stored twin of one of `session`'s enums, with the conversions both ways. Each
/// variant is `OwnName = "stored name"`, so that the first can change while the second does not.
macro_rules! stored_enums {
    ($($name:ident { $($variant:ident $(($inner:ident: $held:ty))? = $stored:literal),* $(,)? })*) => {$(
        #[derive(Clone, Copy, Serialize, Deserialize)]
        enum $name {
            $(#[serde(rename = $stored)] $variant $(($held))?),*
        }

        impl From<session::$name> for $name {
            fn from(own: session::$name) -> Self {
                match own {
                    $(session::$name::$variant $(($inner))? => Self::$variant $(($inner.into()))?),*
                }
            }
        }

        impl From<$name> for session::$name {
            fn from(stored: $name) -> Self {
                match stored {
                    $($name::$variant $(($inner))? => Self::$variant $(($inner.into()))?),*
                }
            }
        }
    )*};
}

stored_enums! {
    Origin {
        Challenge = "challenge",
        Solo = "solo",
        Together = "together",
        Pairing = "pairing",
        Puzzle = "puzzle",
        Lesson = "lesson",
        Retry = "retry",
    }
    Seat {
        Host = "host",
        Guest = "guest",
    }
    First {
        Random = "drawn",
        Chosen(seat: Seat) = "chosen",
        Alternated(seat: Seat) = "alternated",
    }
    Note {
        NoReactionsInVariant = "no-reactions-in-variant",
        NoReactionsHere = "no-reactions-here",
        ReactionsFailed = "reactions-failed",
        NoReactionsInPrivate = "no-reactions-in-private",
        NoSlowPaceHere = "no-slow-pace-here",
    }
    Ending {
        Won(seat: Seat) = "won",
        Drawn = "drawn",
        Resigned(seat: Seat) = "resigned",
        TimedOut(seat: Seat) = "timed-out",
        CalledOff(cause: Cause) = "called-off",
    }
    Cause {
        Declined = "declined",
        Withdrawn = "withdrawn",
        Expired = "expired",
        Left = "left",
        NoMove = "no-move",
        Idle = "idle",
        Replaced = "replaced",
        Admin = "admin",
        Unreachable = "unreachable",
    }
    Rating {
        Changed(ratings: [(i32, i32); 2]) = "changed",
        Unrated(why: Unrated) = "unrated",
    }
    Unrated {
        OutsideServer = "outside-server",
        StarterChosen = "starter-chosen",
        DailyLimit = "daily-limit",
        TieBreak = "tie-break",
        Erased = "erased",
    }
}

impl From<&Session> for State {
    fn from(session: &Session) -> Self {
        let (place, showing, play) = (session.place, &session.showing, session.play());
        let moves = play.map_or(&session.opening[..], |play| play.game.moves());
        let moves: Vec<String> = moves.iter().map(ToString::to_string).collect();
        Self {
            id: session.id.0,
            origin: Some(session.origin.into()),
            place: Place {
                server: place.server,
                channel: place.channel.0,
                joined: place.joined,
            },
            message: showing.message,
            locale: showing.locale.clone(),
            shared_locale: showing.shared_locale.clone(),
            terms: Terms::of(session),
            notes: showing.notes.iter().map(|&note| note.into()).collect(),
            series: session.series,
            revision: showing.revision,
            changed: showing.revised_at.0,
            awaits_post: showing.awaits_post,
            notices: showing.notices.clone(),
            in_words: showing.in_words,
            starter: play.map(|play| play.starter.into()),
            game: (session.terms.variant, moves.join(" ")),
            opening: session.opening.len(),
            deadline: session.deadline().unwrap_or(Moment::LONG_AGO).0,
            reminded: matches!(session.phase, Phase::Playing { timer, .. } if timer.reminded),
            helped: play.is_some_and(|play| play.helped),
            has_idea: play.is_some_and(|play| play.has_idea),
            exercise: session.exercise.as_deref().copied(),
            draw_offers: play.map(|play| play.draw_offers).unwrap_or_default(),
            refused_reactions: play.map(|play| play.refused_reactions).unwrap_or_default(),
            end: session.end().map(|end| End {
                ending: end.ending.into(),
                at: end.at,
                match_left_by: end.match_left_by.map(Into::into),
                rating: end.rating.map(Into::into),
                next_level: end.next_level,
                climbed: end.climbed,
            }),
        }
    }
}

impl State {
    fn into_session(self, players: [Option<PlayerId>; 2]) -> Parsed<Session> {
        let game = Game::parse(self.terms.variant, &self.game.1)?;
        let opening = game
            .moves()
            .get(..self.opening)
            .ok_or("the opening is longer than the game")?;
        let origin = self.origin.unwrap_or(match self.terms.opponent {
            Opponent::Person => Origin::Challenge,
            Opponent::Computer(_) => Origin::Solo,
            Opponent::Together => Origin::Together,
        });
        let place = session::Place {
            server: self.place.server,
            channel: ChannelId(self.place.channel),
            joined: self.place.joined,
        };
        if self.place.channel == 0 && place != session::Place::TERMINAL {
            return Err("it has no channel".into());
        }
        Ok(Session {
            id: SessionId(self.id),
            origin: origin.into(),
            place,
            seats: self.seats(players),
            terms: self.terms.own(),
            opening: opening.to_vec(),
            phase: self.phase(game),
            series: self.series,
            exercise: self.exercise.map(Box::new),
            showing: Showing {
                message: self.message,
                locale: self.locale,
                shared_locale: self.shared_locale,
                notes: self.notes.into_iter().map(Into::into).collect(),
                revision: self.revision,
                revised_at: Moment(self.changed),
                awaits_post: self.awaits_post,
                notices: self.notices,
                in_words: self.in_words,
            },
        })
    }

    fn seats(&self, [host, guest]: [Option<PlayerId>; 2]) -> [Occupant; 2] {
        let ending = self.end.map(|end| end.ending);
        let is_declined = matches!(ending, Some(Ending::CalledOff(Cause::Declined)));
        let guest = match (guest, self.terms.opponent) {
            (Some(player), _) => Occupant::Person(player),
            (None, Opponent::Computer(level)) => Occupant::Computer(level),
            (None, _) if self.starter.is_none() && !is_declined => Occupant::Open,
            (None, _) => Occupant::Forgotten,
        };
        [host.map_or(Occupant::Forgotten, Occupant::Person), guest]
    }

    fn phase(&self, game: Game) -> Phase {
        let play = self.starter.map(|starter| Play {
            helped: self.helped,
            has_idea: self.has_idea,
            draw_offers: self.draw_offers,
            refused_reactions: self.refused_reactions,
            ..Play::new(game, starter.into(), self.terms.mark)
        });
        let deadline = Moment(self.deadline);
        match (play, self.end) {
            (None, None) => Phase::Offered { expires: deadline },
            (Some(play), None) => Phase::Playing {
                play,
                timer: Timer {
                    deadline,
                    reminded: self.reminded,
                },
            },
            (play, Some(end)) => {
                let end = session::End {
                    ending: end.ending.into(),
                    at: end.at,
                    match_left_by: end.match_left_by.map(Into::into),
                    rating: end.rating.map(Into::into),
                    next_level: end.next_level,
                    climbed: end.climbed,
                };
                Phase::Ended { play, end }
            }
        }
    }
}

impl Terms {
    fn of(session: &Session) -> Self {
        let terms = session.terms;
        let opponent = match session.computer() {
            Some(level) => Opponent::Computer(level),
            None if session.origin == session::Origin::Together => Opponent::Together,
            None => Opponent::Person,
        };
        Self {
            variant: terms.variant,
            opponent,
            mark: terms.mark,
            first: terms.first.into(),
            controls: terms.controls,
            layout: terms.layout,
            pace: terms.pace,
            challenge_time: terms.timeouts.to_accept,
            move_time: terms.timeouts.to_move,
            private: terms.is_private,
            match_of: terms.match_of,
            fixture: terms.fixture,
            rung: terms.rung,
        }
    }

    fn own(&self) -> session::Terms {
        session::Terms {
            variant: self.variant,
            mark: self.mark,
            first: self.first.into(),
            controls: self.controls,
            layout: self.layout,
            pace: self.pace,
            timeouts: Timeouts {
                to_accept: self.challenge_time,
                to_move: self.move_time,
            },
            is_private: self.private,
            match_of: self.match_of,
            fixture: self.fixture,
            rung: self.rung,
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::game::Cell;
    use crate::session::Proposal;
    use crate::session::tests::{any_life, opened, proposal, seeded, terms};

    fn read_back(session: &Session) -> Session {
        read(&write(session), session.seats.map(Occupant::person)).unwrap()
    }

    #[test]
    fn an_opening_is_kept_before_and_after_the_start() {
        let opening = vec![Cell::new(5).unwrap()];
        let offer = opened(Proposal {
            opening,
            ..proposal(session::Origin::Challenge, terms())
        });
        for session in [offer.started().after(&[1]), offer] {
            assert_eq!(read_back(&session), session);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn every_session_is_read_back_as_it_was_written(life in any_life()) {
            for step in life {
                prop_assert_eq!(read_back(&step.after), step.after);
            }
        }
    }
}
