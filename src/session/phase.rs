//! The stages of a session's life, and what each one holds.

use super::{End, Mark, Moment, Seat};
use crate::game::{Game, Position, Side};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phase {
    Offered {
        expires: Moment,
    },
    Playing {
        play: Play,
        timer: Timer,
    },
    /// A challenge that was never accepted has no `play`.
    Ended {
        play: Option<Play>,
        end: End,
    },
}

/// A game between two seats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Play {
    pub game: Game,
    /// This seat has the side that moves first.
    pub starter: Seat,
    pub hosts_mark: Mark,
    /// Whether Hint or Undo was used.
    pub helped: bool,
    /// Whether a hint has given its idea for this turn, so that the next gives the cell.
    pub has_idea: bool,
    /// The board had this many moves when each seat last offered a draw.
    pub draw_offers: [Option<usize>; 2],
    /// Each seat's first reaction that was refused in this turn had this number.
    pub refused_reactions: [Option<u8>; 2],
}

impl Play {
    /// Begins a game. Without a chosen mark for the host, whoever starts is X.
    pub fn new(game: Game, starter: Seat, hosts_mark: Option<Mark>) -> Self {
        let by_start = match starter {
            Seat::Host => Mark::X,
            Seat::Guest => Mark::O,
        };
        Self {
            game,
            starter,
            hosts_mark: hosts_mark.unwrap_or(by_start),
            helped: false,
            has_idea: false,
            draw_offers: [None; 2],
            refused_reactions: [None; 2],
        }
    }

    /// Forgets what held only for the turn that has just ended.
    pub(super) fn begin_turn(&mut self) {
        (self.has_idea, self.refused_reactions) = (false, [None; 2]);
    }

    pub fn position(&self) -> &Position {
        self.game.position()
    }

    /// Returns the seat that plays a side.
    pub fn seat(&self, side: Side) -> Seat {
        match side {
            Side::First => self.starter,
            Side::Second => self.starter.other(),
        }
    }

    pub fn side(&self, seat: Seat) -> Side {
        if seat == self.starter {
            Side::First
        } else {
            Side::Second
        }
    }

    /// Returns the seat to move.
    pub fn turn(&self) -> Seat {
        self.seat(self.position().turn())
    }

    /// Returns how many moves a seat has made since the board had `ply` of them.
    pub fn moves_since(&self, ply: usize, seat: Seat) -> usize {
        let plies = ply..self.game.moves().len();
        plies
            .filter(|&ply| self.seat(Side::after(ply)) == seat)
            .count()
    }

    pub fn mark(&self, seat: Seat) -> Mark {
        match seat {
            Seat::Host => self.hosts_mark,
            Seat::Guest => self.hosts_mark.other(),
        }
    }

    /// Returns the mark that made the last move.
    pub fn last_mark(&self) -> Mark {
        self.mark(self.turn().other())
    }

    pub fn mark_of_side(&self, side: Side) -> Mark {
        self.mark(self.seat(side))
    }

    pub fn side_of_mark(&self, mark: Mark) -> Side {
        if mark == self.mark(self.starter) {
            Side::First
        } else {
            Side::Second
        }
    }
}

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub deadline: Moment,
    pub reminded: bool,
}

impl Timer {
    pub fn until(deadline: Moment) -> Self {
        Self {
            deadline,
            reminded: false,
        }
    }
}
