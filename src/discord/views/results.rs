//! The line that the results channel gets for a game or a match.

use crate::contest::Match;
use crate::session::{Cause, Ending, Seat, Session};
use crate::support::text::{Lang, say};

pub fn game(lang: Lang, game: &Session, names: [String; 2], link: String) -> String {
    let stands = Match::after(game);
    let winner = match stands {
        Some(Match::Won(seat)) => Some(seat),
        Some(_) => None,
        None => game.ending().and_then(|ending| ending.winner()),
    };
    let first = winner.unwrap_or(Seat::Host);
    let [one, other] = [first, first.other()].map(|seat| names[seat].as_str());
    let mut parts = vec![match winner {
        Some(_) => say!(lang, "result-won", winner = one, loser = other),
        None if stands == Some(Match::CalledOff) => {
            say!(lang, "result-stopped", one = one, other = other)
        }
        None => say!(lang, "result-drawn", one = one, other = other),
    }];
    let score = game.score();
    parts.extend(stands.map(|_| {
        say!(
            lang,
            "result-match",
            left = score.wins[first],
            right = score.wins[first.other()]
        )
    }));
    // The score alone does not explain a match that was lost in one of these ways.
    if let (Some(Match::Won(_)), Some(end)) = (stands, game.end()) {
        if let Ending::TimedOut(_) | Ending::CalledOff(Cause::NoMove) = end.ending {
            parts.push(say!(lang, "result-timed-out", player = other));
        } else if end.match_left_by.is_some() {
            parts.push(say!(lang, "result-left", player = other));
        }
    }
    parts.extend([say!(lang, "variant-" + game.terms.variant), link]);
    parts.join(" · ")
}
