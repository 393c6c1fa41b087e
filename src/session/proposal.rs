//! What it takes to ask for a session.

use super::{Note, Occupant, Origin, Place, PlayerId, Score, Terms};
use crate::game::Cell;

#[derive(Clone, Debug)]
pub struct Proposal {
    pub origin: Origin,
    pub place: Place,
    /// The language of the place.
    pub locale: String,
    pub host: PlayerId,
    pub guest: Occupant,
    pub terms: Terms,
    /// Moves that are on the board before the players' own.
    pub opening: Vec<Cell>,
    pub notes: Vec<Note>,
    /// In a match or a rematch, the score before this game.
    pub series: Option<Score>,
}

impl Proposal {
    /// A first game from the empty board.
    pub fn new(
        origin: Origin,
        place: Place,
        host: PlayerId,
        guest: Occupant,
        terms: Terms,
    ) -> Self {
        Self {
            origin,
            place,
            locale: String::new(),
            host,
            guest,
            terms,
            opening: Vec::new(),
            notes: Vec::new(),
            series: None,
        }
    }
}
