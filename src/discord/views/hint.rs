//! A hint's two private messages.

use serenity::all::CreateButton;

use super::buttons::{Button, TypedAction};
use super::{Style, review};
use crate::coach::{Hint, Remark};
use crate::discord::api::Message;
use crate::session::{Play, Seat};
use crate::support::grid::Grid;
use crate::support::text::say;

/// Renders a turn's first hint. In a lost position it names the `mistake` that led there.
pub fn idea(style: &Style, play: &Play, hint: Hint, mistake: Option<&Remark>) -> Message {
    let Style { lang, session, .. } = *style;
    let side = play.side(Seat::Host);
    let again = Button::typed(session, TypedAction::Hint).labelled(say!(lang, "button-hint"));
    // The mistake may be some moves back, so its line begins with the mistake itself.
    let show_me = mistake.and_then(|remark| review::show_me(style, play, side, remark, 0));
    let said = style
        .teacher(play, side)
        .idea(hint, mistake, session.has_own_move());
    Message::lines(said).buttons([again].into_iter().chain(show_me).chain(undo(style, hint)))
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
