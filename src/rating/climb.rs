//! A player's way up and down the `adaptive` level's ladder, in one variant.

use crate::engine::Rung;
use crate::game::Variant;
use crate::session::{First, Seat, Session, Terms, Verdict};

/// Where perfect play draws, this many unhelped draws in a row count as a win.
const DRAWS_FOR_A_WIN: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Climb {
    pub rung: Rung,
    pub has_lost: bool,
    /// The player has drawn this many games in a row without help.
    pub draws: u8,
    /// This seat starts the next game.
    pub starter: Seat,
}

impl Climb {
    pub fn new(variant: Variant) -> Self {
        Self {
            rung: Rung::new(variant, 1),
            has_lost: false,
            draws: 0,
            starter: Seat::Host,
        }
    }

    /// Gives the player's next game its rung, and its starter unless they have chosen one.
    pub fn set_up(self, terms: &mut Terms) {
        terms.rung = self.rung.number();
        if !matches!(terms.first, First::Chosen(_)) {
            terms.first = First::Alternated(self.starter);
        }
    }

    /// Returns the climb after a game against `adaptive`, or nothing if the game is no such result.
    ///
    /// A step up counts from the game's own rung, so that many games that were begun at once on a low
    /// rung do not add up to a high one.
    pub fn after(self, game: &Session) -> Option<Self> {
        let (played, play) = (game.rung()?.number(), game.play()?);
        let (verdict, now) = (game.ending()?.verdict(Seat::Host)?, self.rung.number());
        let is_fair_draw = verdict == Verdict::Draw && !play.helped && played >= now;
        let draws = if is_fair_draw && draws_climb(self.rung.variant()) {
            self.draws.saturating_add(1)
        } else {
            0
        };
        let has_won = (verdict == Verdict::Win && !play.helped) || draws >= DRAWS_FOR_A_WIN;
        let number = match verdict {
            Verdict::Loss => now - 1,
            _ if has_won => now.max(played + if self.has_lost { 1 } else { 2 }),
            _ => now,
        };
        Some(Self {
            rung: Rung::new(self.rung.variant(), number),
            has_lost: self.has_lost || verdict == Verdict::Loss,
            draws: draws % DRAWS_FOR_A_WIN,
            starter: play.starter.other(),
        })
    }
}

/// Says whether draws can climb a rung, as they do where perfect play is known to draw.
pub fn draws_climb(variant: Variant) -> bool {
    !matches!(variant, Variant::Vanishing | Variant::Ultimate)
}
