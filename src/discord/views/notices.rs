//! The short messages around a game.

use std::sync::Arc;

use serenity::all::{ButtonStyle, CreateAttachment};
use strum::VariantArray;

use super::{Style, emoji, keycap, link, player, relative};
use crate::discord::buttons::{Button, Order};
use crate::discord::message::{MAX_BUTTONS_IN_A_ROW, Message};
use crate::game::{Side, Variant};
use crate::session::{Ending, MessageId, PlayerId, Seat, Session};
use crate::sound::Tune;
use crate::text::{Lang, say};

/// An edit notifies no one, so this new message tells the starter, and the challenger who may have looked away.
pub fn start(style: &Style, session: &Session, board: Option<MessageId>) -> Message {
    let starter = session.seat(Side::First);
    let [first, second] = [starter, starter.other()].map(|seat| style.player(session, seat));
    let (mark, link) = (style.mark(session, starter), link(session.place, board));
    let text = say!(
        style.lang,
        "start",
        starter = first,
        mark = mark,
        other = second,
        link = link
    );
    Message::from(text).notifying([session.players[starter], session.players[Seat::Host]])
}

pub fn reminder(style: &Style, session: &Session, board: Option<MessageId>) -> Message {
    let (player, link) = (
        style.player(session, session.turn()),
        link(session.place, board),
    );
    let text = say!(
        style.lang,
        "reminder",
        player = player,
        when = relative(session.deadline),
        link = link
    );
    Message::from(text).notifying([session.players[session.turn()]])
}

pub fn tune(lang: Lang, session: &Session) -> Message {
    let (tune, name) = if session.ending() == Some(Ending::Drawn) {
        (Tune::Draw, "draw")
    } else {
        (Tune::Win, "win")
    };
    let file = Some(CreateAttachment::bytes(tune.wav(), format!("{name}.wav")));
    Message {
        file,
        ..say!(lang, "tune").into()
    }
}

pub fn confirm_resign(lang: Lang, session: &Session) -> Message {
    let yes = Button::Order(session.id, session.revision, Order::Resign)
        .labelled(say!(lang, "button-yes-resign"));
    let question = say!(
        lang,
        if session.both_moved() {
            "confirm-resign"
        } else {
            "confirm-call-off"
        }
    );
    Message::from(question).buttons([yes.style(ButtonStyle::Danger)])
}

/// The private answer to a typed command that worked.
pub fn done(lang: Lang, session: &Session, order: Order, link: String) -> String {
    match (order, session.ending()) {
        (Order::Move(number), _) => say!(lang, "done-move", cell = number, link = link),
        (_, Some(Ending::CalledOff(_))) => say!(lang, "done-call-off"),
        (_, Some(_)) => say!(lang, "done-resign"),
        (_, None) => say!(lang, "done-undo", link = link),
    }
}

pub fn which_game(
    lang: Lang,
    asker: PlayerId,
    games: &[Arc<Session>],
    order: Order,
    message: impl Fn(&Session) -> Option<MessageId>,
) -> Message {
    let numbered = || (1..).map(keycap).zip(games).take(MAX_BUTTONS_IN_A_ROW);
    let line = |(number, game): (_, &Arc<Session>)| {
        let other = game.seat_of(asker).map_or(Seat::Guest, Seat::other);
        let is_open = game.is_challenge() && game.players[other] == PlayerId::NOBODY;
        let opponent = if is_open {
            say!(lang, "whoever-accepts")
        } else {
            player(lang, game, other)
        };
        format!(
            "{number} {opponent} · {} · {}",
            lang.name("variant", game.terms.variant),
            link(game.place, message(game))
        )
    };
    let button = |(number, game): (_, &Arc<Session>)| {
        Button::Order(game.id, game.revision, order)
            .blank()
            .emoji(emoji(number))
    };
    Message::lines(
        [say!(lang, "which-game")]
            .into_iter()
            .chain(numbered().map(line)),
    )
    .buttons(numbered().map(button))
}

pub fn help(lang: Lang) -> Message {
    let rules = Variant::VARIANTS
        .iter()
        .map(|&variant| format!("- `{variant}` {}", lang.name("rules", variant)));
    Message::lines([say!(lang, "help")].into_iter().chain(rules))
}
