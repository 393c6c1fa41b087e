//! A challenge, and what is left of one that never became a game.

use serenity::all::ButtonStyle;

use super::{Style, called_off, notes, relative, series, title};
use crate::discord::buttons::{Button, Press};
use crate::discord::message::Message;
use crate::session::{Controls, Ending, First, Layout, PlayerId, Seat, Session};
use crate::text::say;
use crate::words;

pub fn challenge(style: &Style, session: &Session) -> Message {
    let (lang, terms) = (style.lang, session.terms);
    let is_open = session.players[Seat::Guest] == PlayerId::NOBODY;
    let [host, guest] = Seat::BOTH.map(|seat| style.player(session, seat));
    let name = |seat| {
        if seat == Seat::Guest && is_open {
            say!(lang, "whoever-accepts")
        } else {
            style.player(session, seat)
        }
    };

    if let Some(Ending::CalledOff(cause)) = session.ending() {
        return called_off(style, session, cause).into();
    }
    let mut lines = vec![match session.series {
        _ if is_open => say!(lang, "challenge-open", host = host.as_str()),
        Some(_) => say!(
            lang,
            "challenge-rematch",
            host = host.as_str(),
            guest = guest
        ),
        None => say!(lang, "challenge", host = host.as_str(), guest = guest),
    }];
    lines.push(title(lang, session));
    lines.extend(series(style, session));

    let mut conditions = vec![match terms.first {
        First::Drawn => say!(lang, "terms-first-random"),
        First::Chosen(seat) | First::Alternated(seat) => {
            say!(lang, "terms-first", player = name(seat))
        }
    }];
    conditions.extend(terms.mark.map(|_| {
        say!(
            lang,
            "terms-mark",
            player = host,
            mark = style.mark(session, Seat::Host)
        )
    }));
    conditions.push(say!(
        lang,
        "terms-time",
        time = words::duration(lang, terms.patience())
    ));
    conditions
        .extend((terms.controls == Controls::Reactions).then(|| say!(lang, "terms-reactions")));
    conditions.extend(
        (terms.layout == Layout::Numpad && session.position().size() == 3)
            .then(|| say!(lang, "terms-numpad")),
    );
    lines.extend(conditions.iter().map(|condition| format!("- {condition}")));
    lines.extend(notes(lang, session));
    lines.push(say!(
        lang,
        "challenge-expires",
        when = relative(session.deadline)
    ));

    Message::lines(lines).buttons([
        Button::game(session, Press::Accept)
            .labelled(say!(lang, "button-accept"))
            .style(ButtonStyle::Success),
        Button::game(session, Press::Decline).labelled(say!(lang, "button-decline")),
    ])
}
