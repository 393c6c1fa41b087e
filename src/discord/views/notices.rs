//! The short messages around a game.

use std::sync::Arc;

use serenity::all::{ButtonStyle, CreateAttachment};
use strum::VariantArray;

use super::Style;
use super::markup::{emoji, keycap, link, occupant, relative};
use crate::discord::buttons::{Button, TypedAction};
use crate::discord::message::{MAX_BUTTONS_IN_A_ROW, Message};
use crate::game::Variant;
use crate::session::{Ending, MessageId, PlayerId, Seat, Session};
use crate::text::{Key, Lang, key, say};

/// An edit notifies no one, so this new message tells the starter, and the challenger who may have
/// looked away. There is none once the game is over.
pub fn start(style: &Style, board: Option<MessageId>) -> Option<Message> {
    let session = style.session;
    let play = session.play().filter(|_| session.is_playing())?;
    let text = say!(
        style.lang,
        "start",
        starter = style.player(play.starter),
        mark = style.mark(play.mark(play.starter)),
        other = style.player(play.starter.other()),
        link = link(session.place, board),
    );
    let told = [play.starter, Seat::Host].map(|seat| session.seats[seat].person());
    Some(Message::from(text).notifying(told.into_iter().flatten()))
}

/// There is none once the game is over.
pub fn reminder(style: &Style, board: Option<MessageId>) -> Option<Message> {
    let Style { lang, session, .. } = *style;
    let to_move = session.to_move()?;
    let text = say!(
        lang,
        "reminder",
        player = occupant(lang, to_move),
        when = relative(session.deadline()?),
        link = link(session.place, board)
    );
    Some(Message::from(text).notifying(to_move.person()))
}

pub fn tune(style: &Style, wav: Vec<u8>) -> Message {
    let name = match style.session.ending() {
        Some(Ending::Drawn) => "draw.wav",
        _ => "win.wav",
    };
    let mut message = Message::from(say!(style.lang, "tune"));
    message.file = Some(CreateAttachment::bytes(wav, name));
    message
}

/// A question about something that cannot be undone, with the one button that does it.
pub fn confirm(lang: Lang, question: Key, label: Key, yes: Button) -> Message {
    let yes = yes.labelled(lang.say(label)).style(ButtonStyle::Danger);
    Message::from(lang.say(question)).buttons([yes])
}

pub fn confirm_resign(lang: Lang, session: &Session) -> Message {
    let question = if session.can_be_lost() {
        key!("confirm-resign")
    } else {
        key!("confirm-call-off")
    };
    let yes = Button::typed(session, TypedAction::Resign);
    confirm(lang, question, key!("button-yes-resign"), yes)
}

/// The private answer to a typed command that worked.
pub fn done(lang: Lang, session: &Session, action: TypedAction, link: String) -> String {
    match (action, session.ending()) {
        (TypedAction::Move(Some(number)), _) => say!(lang, "done-move", cell = number, link = link),
        (TypedAction::Draw, None) => say!(lang, "done-offer-draw", link = link),
        (TypedAction::Draw, Some(_)) => say!(lang, "done-accept-draw", link = link),
        (_, Some(Ending::CalledOff(_))) => say!(lang, "done-call-off"),
        (_, Some(_)) => say!(lang, "done-resign"),
        (_, None) => say!(lang, "done-undo", link = link),
    }
}

pub fn which_game(
    lang: Lang,
    asker: PlayerId,
    games: &[Arc<Session>],
    action: TypedAction,
    link: impl Fn(&Session) -> String,
) -> Message {
    let mut lines = vec![say!(lang, "which-game")];
    let mut buttons = Vec::new();
    for (number, game) in (1..).map(keycap).zip(games).take(MAX_BUTTONS_IN_A_ROW) {
        lines.push(format!(
            "{number} {} · {}",
            own_game(lang, asker, game),
            link(game)
        ));
        buttons.push(Button::typed(game, action).blank().emoji(emoji(number)));
    }
    Message::lines(lines).buttons(buttons)
}

/// One of a player's games, by its opponent and its variant.
pub(super) fn own_game(lang: Lang, player: PlayerId, game: &Session) -> String {
    let other_seat = game.seat_of(player).map_or(Seat::Guest, Seat::other);
    let opponent = occupant(lang, game.seats[other_seat]);
    format!(
        "{opponent} · {}",
        say!(lang, "variant-" + game.terms.variant)
    )
}

/// The links to a command with a long name would not fit a plain message.
pub fn help(lang: Lang) -> Message {
    let mut lines = vec![say!(lang, "help")];
    for &variant in Variant::VARIANTS {
        lines.push(format!("- `{variant}` {}", say!(lang, "rules-" + variant)));
    }
    Message {
        is_v2: true,
        ..Message::lines(lines)
    }
}

/// `missing` has the message that names each permission and says what it is for.
pub fn missing_permissions(lang: Lang, missing: &[Key]) -> Message {
    if missing.is_empty() {
        return say!(lang, "admin-check-fine").into();
    }
    let mut lines = vec![say!(lang, "admin-check-missing")];
    lines.extend(missing.iter().map(|&key| format!("- {}", lang.say(key))));
    Message::lines(lines)
}
