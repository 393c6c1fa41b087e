//! The line that the results channel gets for a game or a match.

use crate::contest::Match;
use crate::session::{Seat, Session};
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
    parts.extend([say!(lang, "variant-" + game.terms.variant), link]);
    parts.join(" · ")
}
