//! Offers of a draw. One stands until the opponent moves, so a move needs to know nothing of it.

use super::{Play, Refusal, Seat};

/// A player offers at most once in this many of their own moves.
pub const MOVES_BETWEEN_OFFERS: usize = 3;

impl Play {
    /// Returns the seat whose offer can be accepted now.
    pub fn offering_a_draw(&self) -> Option<Seat> {
        let stands = |seat: &Seat| {
            self.draw_offers[*seat].is_some_and(|ply| self.moves_since(ply, seat.other()) == 0)
        };
        Seat::BOTH.into_iter().find(stands)
    }

    pub(super) fn offer_draw(&mut self, seat: Seat) -> Result<(), Refusal> {
        if self.offering_a_draw() == Some(seat) {
            return Err(Refusal::OwnDrawOffer);
        }
        let is_recent = |ply| self.moves_since(ply, seat) < MOVES_BETWEEN_OFFERS;
        if self.draw_offers[seat].is_some_and(is_recent) {
            return Err(Refusal::DrawOfferedLately);
        }
        self.draw_offers[seat] = Some(self.game.moves().len());
        Ok(())
    }

    /// Checks that the opponent's offer stands, and was there when the board had `seen` moves.
    pub(super) fn check_draw_offer(&self, seat: Seat, seen: usize) -> Result<(), Refusal> {
        match self.offering_a_draw() {
            Some(offerer) if offerer == seat => Err(Refusal::OwnDrawOffer),
            Some(offerer) if self.draw_offers[offerer] <= Some(seen) => Ok(()),
            _ => Err(Refusal::DrawOfferLapsed),
        }
    }

    /// Returns how many offers have been made since the last move.
    pub fn fresh_draw_offers(&self) -> u32 {
        let now = Some(self.game.moves().len());
        self.draw_offers
            .iter()
            .map(|&ply| u32::from(ply == now))
            .sum()
    }
}
