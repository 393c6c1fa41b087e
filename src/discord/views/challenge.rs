//! A challenge, and what is left of one that never became a game.

use serenity::all::ButtonStyle;

use super::Style;
use super::buttons::{Button, Press};
use super::markup::relative;
use crate::discord::api::Message;
use crate::session::{Controls, Ending, First, Occupant, Seat};
use crate::support::text::say;
use crate::support::words;

pub fn challenge(style: &Style) -> Message {
    let Style { lang, session, .. } = *style;
    if let Some(Ending::CalledOff(cause)) = session.ending() {
        return style.called_off(cause).into();
    }
    let mut lines = vec![invitation(style), style.title()];
    lines.extend(style.series());
    lines.extend(conditions(style).iter().map(|line| format!("- {line}")));
    lines.extend(style.notes());
    if let Some(expiry) = session.deadline() {
        lines.push(say!(lang, "challenge-expires", when = relative(expiry)));
    }
    let accept = Button::game(session, Press::Accept).labelled(say!(lang, "button-accept"));
    let decline = Button::game(session, Press::Decline).labelled(say!(lang, "button-decline"));
    Message::lines(lines).buttons([accept.style(ButtonStyle::Success), decline])
}

fn invitation(style: &Style) -> String {
    let Style { lang, session, .. } = *style;
    let [host, guest] = Seat::BOTH.map(|seat| style.player(seat));
    if session.seats[Seat::Guest] == Occupant::Open {
        say!(lang, "challenge-open", host = host)
    } else if session.series.is_some() {
        say!(lang, "challenge-rematch", host = host, guest = guest)
    } else {
        say!(lang, "challenge", host = host, guest = guest)
    }
}

fn conditions(style: &Style) -> Vec<String> {
    let Style { lang, session, .. } = *style;
    let terms = session.terms;
    let mut conditions = vec![match terms.first {
        First::Random => say!(lang, "terms-first-random"),
        First::Chosen(seat) | First::Alternated(seat) => {
            say!(lang, "terms-first", player = style.player(seat))
        }
    }];
    conditions.extend(
        terms
            .match_of
            .map(|games| say!(lang, "terms-match", games = games)),
    );
    if let Some(mark) = terms.mark {
        let host = style.player(Seat::Host);
        conditions.push(say!(
            lang,
            "terms-mark",
            player = host,
            mark = style.mark(mark)
        ));
    }
    let time = words::duration(lang, session.time_for_a_move());
    conditions.push(say!(lang, "terms-time", time = time));
    if terms.controls == Controls::Reactions {
        conditions.push(say!(lang, "terms-reactions"));
    }
    if terms.is_numpad() {
        conditions.push(say!(lang, "terms-numpad"));
    }
    conditions
}
