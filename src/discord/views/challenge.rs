//! A challenge, what its sender is told while it waits, and what is left of one that never became a game.

use serenity::all::ButtonStyle;

use super::buttons::{Button, Press};
use super::markup::{Listed, occupant, relative};
use super::{Style, home};
use crate::discord::api::Message;
use crate::session::{Cause, Controls, Ending, First, Occupant, Seat, Session};
use crate::support::text::{Lang, say};
use crate::support::words;

/// Each has a link, and these are the oldest.
const OTHERS_LISTED: usize = 5;

pub(super) fn challenge(style: &Style) -> Message {
    let Style { lang, session, .. } = *style;
    if let Some(Ending::CalledOff(cause)) = session.ending() {
        let found_no_one = cause == Cause::Expired && session.seats[Seat::Guest] == Occupant::Open;
        let computer = found_no_one.then(|| home::computer_instead(lang, session.terms.variant));
        return Message::from(style.called_off(cause)).buttons(computer);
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

/// Offers the computer to someone whose open challenge waits, and links the `others` that do.
pub fn while_waiting(lang: Lang, own: &Session, others: &[(&Session, String)]) -> Message {
    let mut lines = vec![say!(lang, "waiting")];
    lines.extend((!others.is_empty()).then(|| say!(lang, "waiting-others")));
    for (Session { seats, terms, .. }, link) in others.iter().take(OTHERS_LISTED) {
        let (variant, pace) = (terms.variant.label(lang), terms.pace.label(lang));
        let host = occupant(lang, seats[Seat::Host]);
        lines.push(format!("- {host} · {variant} · {pace} · {link}"));
    }
    Message::lines(lines).buttons([home::computer_instead(lang, own.terms.variant)])
}

fn invitation(style: &Style) -> String {
    let Style { lang, session, .. } = *style;
    let [host, guest] = Seat::BOTH.map(|seat| style.player(seat));
    if session.is_open() {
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
    if let First::Chosen(_) = terms.first {
        conditions.push(say!(lang, "unrated-starter-chosen"));
    }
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
