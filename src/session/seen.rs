//! What a player was looking at when they clicked.

use crate::game::Game;

/// A short name for a game's moves so far. Posted buttons carry it, so its sum must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint {
    pub moves: u8,
    pub digest: u32,
}

impl Fingerprint {
    pub const NO_MOVES: Self = Self {
        moves: 0,
        digest: 0x811c_9dc5,
    };

    /// The digest is 32-bit FNV-1a.
    pub fn of(game: &Game) -> Self {
        game.moves()
            .iter()
            .fold(Self::NO_MOVES, |so_far, cell| Self {
                moves: so_far.moves + 1,
                digest: (so_far.digest ^ u32::from(cell.number())).wrapping_mul(0x0100_0193),
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// The revision tells whether the message is behind.
    pub revision: u32,
    /// The position decides whether the click is outdated.
    pub position: Fingerprint,
}
