//! A match of several games between two people. Each game carries the score so far, so a match needs
//! no state of its own.

use crate::session::{Ending, First, Origin, Proposal, Seat, Session, SessionId};

pub const LONGEST_MATCH: u8 = 7;

/// How a match stands after one of its games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Match {
    GoesOn,
    Won(Seat),
    Drawn,
    CalledOff,
}

impl Match {
    /// Returns how the match stands after this game, or `None` unless it is a match's game that has
    /// ended.
    pub fn after(game: &Session) -> Option<Self> {
        let score = game.score();
        let games_left = u32::from(game.terms.match_of?).saturating_sub(score.games());
        let can_be_caught = score.wins[0].abs_diff(score.wins[1]) <= games_left;
        if let Some(quitter) = game.end()?.match_left_by {
            return Some(Self::Won(quitter.other()));
        }
        Some(match game.ending()? {
            Ending::CalledOff(_) => Self::CalledOff,
            Ending::TimedOut(seat) => Self::Won(seat.other()),
            _ if games_left > 0 && can_be_caught => Self::GoesOn,
            _ => score.leader().map_or(Self::Drawn, Self::Won),
        })
    }

    /// Says whether an ended game's board offers a rematch, which it does not in mid-match or in a
    /// tournament.
    pub fn offers_rematch(ended: &Session) -> bool {
        ended.terms.fixture.is_none()
            && !ended.origin.is_exercise()
            && Self::after(ended) != Some(Self::GoesOn)
    }

    /// Returns the game that follows this one, if any does.
    pub fn next_game(ended: &Session) -> Option<(SessionId, Proposal)> {
        Self::after(ended).filter(|&stands| stands == Self::GoesOn)?;
        let [host, _] = ended.pair()?;
        let starter = ended.play()?.starter.other();
        let mut terms = ended.terms;
        terms.first = match terms.first {
            First::Chosen(_) => First::Chosen(starter),
            First::Random | First::Alternated(_) => First::Alternated(starter),
        };
        let proposal = Proposal {
            locale: ended.showing.locale.clone(),
            shared_locale: ended.showing.shared_locale.clone(),
            series: Some(ended.score()),
            ..Proposal::new(
                Origin::Pairing,
                ended.place,
                host,
                ended.seats[Seat::Guest],
                terms,
            )
        };
        Some((ended.id.next_in_match(), proposal))
    }
}
