//! A hint's two private messages.

use serenity::all::CreateButton;

use super::Style;
use super::buttons::{Button, TypedAction};
use crate::coach::Hint;
use crate::discord::api::Message;
use crate::session::{Play, Seat};
use crate::support::grid::Grid;
use crate::support::text::say;

pub fn idea(style: &Style, play: &Play, hint: Hint) -> Message {
    let Style { lang, session, .. } = *style;
    let teacher = style.teacher(play, play.side(Seat::Host));
    let again = Button::typed(session, TypedAction::Hint).labelled(say!(lang, "button-hint"));
    let message = Message::lines(teacher.idea(hint, session.has_own_move()));
    message.buttons([again].into_iter().chain(undo(style, hint)))
}

pub fn cell(style: &Style, play: &Play, hint: Hint) -> Message {
    let mut grid = Grid::at(&style.session.terms, play, &play.game);
    grid.better = Some(hint.cell);
    let said = style.teacher(play, play.side(Seat::Host)).hint(hint);
    style
        .message([said, style.position(&grid)])
        .buttons(undo(style, hint))
}

fn undo(style: &Style, hint: Hint) -> Option<CreateButton> {
    let button = || {
        Button::typed(style.session, TypedAction::Undo).labelled(say!(style.lang, "button-undo"))
    };
    (hint.is_lost && style.session.has_own_move()).then(button)
}
