//! A result, as an embedding bot or a webhook is told of it.

use std::time::SystemTime;

use crate::contest::Rank;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Ending, Occupant, Session};
use crate::store::StoredTournament;

/// Something that has ended with a result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Finished {
    /// A game that counts in its players' records: no lesson, puzzle or `together` game, and none
    /// that was called off. A private game is its player's alone, and is left out too.
    Game(FinishedGame),
    /// A tournament that has a winner.
    Tournament(FinishedTournament),
}

/// A game's result. The ids of users, servers and channels are Discord's.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FinishedGame {
    /// The id is the same each time that this result is delivered. It fits in an `i64`.
    pub id: u64,
    /// The game ended at this time.
    pub ended: SystemTime,
    /// The server is `None` in a DM or a group.
    pub server: Option<u64>,
    /// The game was played in this channel or thread.
    pub channel: u64,
    /// The game was played by these rules.
    pub variant: Variant,
    /// The starter comes first.
    pub players: [Player; 2],
    /// There is no winner in a draw.
    pub winner: Option<Player>,
    /// The game ended for this reason.
    pub reason: Reason,
    /// The moves are written as [`Game::parse`](crate::game::Game::parse) reads them, such as `"1 4 2 5
    /// 3"`.
    pub moves: String,
    /// Whether it changed the players' ratings. A pair has only a few rated games a day, so these
    /// are the ones to reward. A server's admin can reset that count, so keep each server's rewards apart.
    pub rated: bool,
    /// Whether Hint or Undo was used.
    pub helped: bool,
    /// The computer played at this level, if it played.
    pub level: Option<Level>,
}

/// One side of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Player {
    /// A person, by their user id.
    Person(u64),
    /// The game's own engine.
    Computer,
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// A line was made, which in misère loses.
    Line,
    /// The game was drawn, on the board or by agreement.
    Draw,
    /// The loser resigned.
    Resigned,
    /// The loser's time ran out.
    Time,
}

/// A tournament's result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FinishedTournament {
    /// The id is the same each time that this result is delivered. It fits in an `i64`.
    pub id: u64,
    /// The tournament ended at this time.
    pub ended: SystemTime,
    /// This is Discord's id of the tournament's server.
    pub server: u64,
    /// The winners come first. Someone who was banned, or whose data was erased, is left out.
    pub standings: Vec<Standing>,
}

/// Where a player finished in a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Standing {
    /// This is the player's user id.
    pub player: u64,
    /// A winner's place is 1. Those who are level share a place, the first too.
    pub place: usize,
}

impl Player {
    pub(crate) fn of(occupant: Occupant) -> Option<Self> {
        match occupant {
            Occupant::Person(id) => Some(Self::Person(id.0)),
            Occupant::Computer(_) => Some(Self::Computer),
            Occupant::Open | Occupant::Forgotten => None,
        }
    }
}

impl Reason {
    pub(crate) fn of(ending: Ending) -> Option<Self> {
        match ending {
            Ending::Won(_) => Some(Self::Line),
            Ending::Drawn => Some(Self::Draw),
            Ending::Resigned(_) => Some(Self::Resigned),
            Ending::TimedOut(_) => Some(Self::Time),
            Ending::CalledOff(_) => None,
        }
    }

    /// Returns the reason's name, as the webhook and the export write it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Line => "line",
            Self::Draw => "draw",
            Self::Resigned => "resigned",
            Self::Time => "time",
        }
    }
}

impl FinishedGame {
    pub(super) fn of(game: &Session) -> Option<Self> {
        let (play, end) = (game.play()?, game.end()?);
        let player = |seat| Player::of(game.seats[seat]);
        Some(Self {
            id: game.id.0,
            ended: end.at.into(),
            server: game.place.server.map(|server| server.0),
            channel: game.place.channel.0,
            variant: game.terms.variant,
            players: [player(play.starter)?, player(play.starter.other())?],
            winner: end.ending.winner().and_then(player),
            reason: Reason::of(end.ending)?,
            moves: play.game.to_string(),
            rated: end.is_rated(),
            helped: play.helped,
            level: game.computer(),
        })
    }
}

impl FinishedTournament {
    pub(super) fn of(stored: &StoredTournament) -> Self {
        let tournament = &stored.tournament;
        let standing = |Rank { number, place }| {
            let player = tournament.entrants[number].player?.0;
            Some(Standing { player, place })
        };
        Self {
            id: tournament.id.0,
            ended: stored.revised_at.into(),
            server: tournament.plan.server.0,
            standings: tournament
                .ranking()
                .into_iter()
                .filter_map(standing)
                .collect(),
        }
    }
}
