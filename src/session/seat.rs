//! A session's two seats, and who is in them.

use std::ops::{Index, IndexMut};

use super::PlayerId;
use crate::engine::Level;

/// One of a session's two seats. It can index any array of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// The challenger has this seat.
    Host,
    Guest,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }

    /// Returns the number by which a terminal calls the seat's player.
    pub fn number(self) -> u8 {
        [1, 2][self]
    }

    /// Picks either seat, with even chances.
    pub fn random(rng: &mut impl rand::RngExt) -> Self {
        if rng.random() {
            Self::Guest
        } else {
            Self::Host
        }
    }
}

impl<T> Index<Seat> for [T; 2] {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self[seat as usize]
    }
}

impl<T> IndexMut<Seat> for [T; 2] {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self[seat as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Person(PlayerId),
    Computer(Level),
    /// The seat is for whoever accepts the challenge.
    Open,
    /// A person whose data has been erased.
    Forgotten,
}

impl Occupant {
    pub fn person(self) -> Option<PlayerId> {
        match self {
            Self::Person(player) => Some(player),
            _ => None,
        }
    }

    pub fn computer(self) -> Option<Level> {
        match self {
            Self::Computer(level) => Some(level),
            _ => None,
        }
    }
}
