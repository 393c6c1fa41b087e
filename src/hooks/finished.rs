//! A result, as an embedding bot or a webhook is told of it.

use std::time::SystemTime;

use crate::coach::Attempt;
use crate::contest::Rank;
use crate::engine::Level;
use crate::game::Variant;
use crate::session::{Ending, Occupant, Rating, Session};
use crate::store::{Share, StoredTournament};

/// Something that has ended with a result.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Finished {
    /// A game that counts in its players' records: no lesson, puzzle or `together` game, and none
    /// that was called off. A private game is its player's alone, and is left out too.
    Game(FinishedGame),
    /// A tournament that has a winner.
    Tournament(FinishedTournament),
    /// A daily puzzle that a player has solved and then shared. It comes once for a player, a server
    /// and a day.
    Puzzle(SolvedPuzzle),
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
    /// The game was part of the tournament with this id, if of any.
    pub tournament: Option<u64>,
    /// A rated game has each player's rating, in the order of `players`.
    pub ratings: Option<[RatingChange; 2]>,
}

/// What a game did to a player's rating in its variant, rounded as players see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    /// The player had this rating before the game.
    pub before: i32,
    /// The game left them with this rating.
    pub after: i32,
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
    /// The tournament's message is in this channel.
    pub channel: u64,
    /// Its games were played by these rules.
    pub variant: Variant,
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
    /// A win is 2 points, and a draw 1.
    pub points: u32,
}

/// A daily puzzle that was solved and shared.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct SolvedPuzzle {
    /// The id is the same each time that this result is delivered. It fits in an `i64`.
    pub id: u64,
    /// The player pressed Share at this time.
    pub shared: SystemTime,
    /// It was shared in this server, which is `None` in a DM or a group.
    pub server: Option<u64>,
    /// This is the player's user id.
    pub player: u64,
    /// This is the puzzle's day in UTC, such as `"2027-01-31"`.
    pub date: String,
    /// It was solved on this try, counted from 1.
    pub tries: u8,
    /// The player's streak had this many days on the puzzle's day.
    pub streak: u32,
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
        let seats = [play.starter, play.starter.other()];
        Some(Self {
            id: game.id.0,
            ended: end.at.into(),
            server: game.place.server.map(|server| server.0),
            channel: game.place.channel.0,
            variant: game.terms.variant,
            players: [player(seats[0])?, player(seats[1])?],
            winner: end.ending.winner().and_then(player),
            reason: Reason::of(end.ending)?,
            moves: play.game.to_string(),
            rated: end.is_rated(),
            helped: play.helped,
            level: game.computer(),
            tournament: game.terms.fixture.map(|fixture| fixture.tournament.0),
            ratings: match end.rating {
                Some(Rating::Changed(changes)) => Some(seats.map(|seat| {
                    let (before, after) = changes[seat];
                    RatingChange { before, after }
                })),
                _ => None,
            },
        })
    }
}

impl FinishedTournament {
    pub(super) fn of(stored: &StoredTournament) -> Self {
        let tournament = &stored.tournament;
        let standing = |Rank { number, place }| {
            let entrant = &tournament.entrants[number];
            Some(Standing {
                player: entrant.player?.0,
                place,
                points: entrant.points(),
            })
        };
        Self {
            id: tournament.id.0,
            ended: stored.revised_at.into(),
            server: tournament.plan.server.0,
            channel: tournament.plan.channel.0,
            variant: tournament.plan.variant,
            standings: tournament
                .ranking()
                .into_iter()
                .filter_map(standing)
                .collect(),
        }
    }
}

impl SolvedPuzzle {
    pub(super) fn of(share: Share, attempt: Attempt) -> Option<Self> {
        attempt.is_solved.then(|| Self {
            id: share.id.0,
            shared: share.at.into(),
            server: share.server.map(|server| server.0),
            player: share.player.0,
            date: share.day.to_string(),
            tries: attempt.misses + 1,
            streak: attempt.streak,
        })
    }
}
