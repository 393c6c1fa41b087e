//! Values for an embedding bot's own tests. Their types can gain fields, so that bot cannot write them out.

use std::time::SystemTime;

use super::{FinishedGame, FinishedTournament, Player, Reason, Request, SolvedPuzzle, Standing};
use crate::game::Variant;

const ID: u64 = 1;
const SERVER: u64 = 1001;
const CHANNEL: u64 = 1002;
const PLAYERS: [u64; 2] = [2001, 2002];

impl FinishedGame {
    /// Returns an unrated classic game in server 1001, which user 2001 has won against 2002. Set its fields
    /// as your test needs them.
    pub fn example() -> Self {
        let players = PLAYERS.map(Player::Person);
        Self {
            id: ID,
            ended: SystemTime::UNIX_EPOCH,
            server: Some(SERVER),
            channel: CHANNEL,
            variant: Variant::Classic,
            players,
            winner: Some(players[0]),
            reason: Reason::Line,
            moves: "1 4 2 5 3".into(),
            rated: false,
            helped: false,
            level: None,
            tournament: None,
            ratings: None,
        }
    }
}

impl FinishedTournament {
    /// Returns a tournament in server 1001, which user 2001 has won ahead of 2002. Set its fields as your
    /// test needs them.
    pub fn example() -> Self {
        let second = Standing {
            player: PLAYERS[1],
            place: 2,
            points: 0,
        };
        Self {
            id: ID,
            ended: SystemTime::UNIX_EPOCH,
            server: SERVER,
            channel: CHANNEL,
            variant: Variant::Classic,
            standings: vec![Standing::example(), second],
        }
    }
}

impl Standing {
    /// Returns the first place of user 2001, with 4 points. Set its fields as your test needs them.
    pub fn example() -> Self {
        Self {
            player: PLAYERS[0],
            place: 1,
            points: 4,
        }
    }
}

impl SolvedPuzzle {
    /// Returns a puzzle that user 2001 has solved on the first try, and shared in server 1001. Set its
    /// fields as your test needs them.
    pub fn example() -> Self {
        Self {
            id: ID,
            shared: SystemTime::UNIX_EPOCH,
            server: Some(SERVER),
            player: PLAYERS[0],
            date: "1970-01-01".into(),
            tries: 1,
            streak: 1,
        }
    }
}

impl Request {
    /// Returns the wish of user 2001 to play a classic game against 2002, in server 1001. Set its fields as
    /// your test needs them.
    pub fn example() -> Self {
        Self {
            player: PLAYERS[0],
            opponent: Some(Player::Person(PLAYERS[1])),
            server: Some(SERVER),
            channel: CHANNEL,
            variant: Variant::Classic,
            locale: "en-US".into(),
        }
    }
}
