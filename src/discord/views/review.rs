//! One move of a game, with what one side can learn from it.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{Button, TypedAction};
use super::markup::small_print;
use super::{Look, Style, board};
use crate::coach::{Remark, Review, Summary};
use crate::discord::api::Message;
use crate::game::Side;
use crate::session::Play;
use crate::support::grid::Grid;
use crate::support::text::say;

/// Renders the board after `ply` moves. That number comes from a button, and so may be too large. An
/// onlooker may `change_sides`.
pub fn page(
    style: &Style,
    play: &Play,
    review: &Review,
    ply: usize,
    change_sides: bool,
) -> Message {
    let page = page_in(style, play, review, ply, change_sides);
    if page.has_room_for_its_text() {
        return page;
    }
    // An emoji of the bot's own or of a server's takes many characters, and a mistake's words have many.
    let plain = Style::new(
        style.lang,
        None,
        Default::default(),
        style.session,
        style.look,
    );
    page_in(&plain, play, review, ply, change_sides)
}

fn page_in(style: &Style, play: &Play, review: &Review, ply: usize, change_sides: bool) -> Message {
    let (lang, ply) = (style.lang, ply.min(play.game.moves().len()));
    let teacher = style.teacher(play, review.side);
    let so_far = play.game.until(ply);
    let mut grid = Grid::at(&style.session.terms, play, &so_far);
    let remark = review.remark_on(ply);
    grid.point_out(remark);

    let mover = style.mark(play.mark_of_side(Side::after(ply + 1)));
    let mut lines = vec![
        style.title(),
        board::players(style, play),
        style.position(&grid),
        format!("**{}**", teacher.caption(ply, mover)),
    ];
    if let Some(remark) = remark {
        // Each sign is the one that marks those cells on the board.
        let signed = |face, text| {
            let mut cells = grid.dangers.chain(grid.better);
            if style.look == Look::Words || cells.all(|cell| grid.face(cell) != face) {
                return text;
            }
            format!("{} {text}", style.palette.show(face))
        };
        let said = teacher.remark(remark).into_iter();
        lines.extend(said.map(|(face, text)| signed(face, text)));
        lines.extend(teacher.certainty(remark).map(small_print));
    }
    let starred = |line| format!("⭐ {line}");
    lines.extend(teacher.praise(review).map(starred));
    lines.extend(teacher.summary(review).map(|line| match review.summary {
        Some(Summary::Faultless) => starred(line),
        _ => line,
    }));
    let side = say!(lang, "review-side", you = teacher.you);
    lines.push(small_print(format!(
        "{side} {}",
        teacher.key_moves(review).unwrap_or_default()
    )));

    let to = |side, target: Option<usize>, slot, label| {
        let page = Button::Page(
            style.session.id,
            play.mark_of_side(side),
            target.map(|ply| ply as u8),
            slot,
        );
        page.labelled(label).disabled(target == Some(ply))
    };
    let step = |target, slot, label| to(review.side, Some(target), slot, label);
    let last = play.game.moves().len();
    let key_move = review
        .next_key_ply(ply)
        .map(|key| step(key, 4, say!(lang, "button-key-move")));
    let other_side = change_sides.then(|| {
        to(
            review.side.other(),
            None,
            5,
            say!(lang, "button-other-side"),
        )
    });
    let show_me = remark.and_then(|remark| show_me(style, play, review.side, remark, 1));
    style
        .message(lines)
        .buttons(show_me.into_iter().chain(retry(style, review, ply)))
        .buttons([
            step(ply.saturating_sub(1), 0, say!(lang, "button-previous")),
            step(last.min(ply + 1), 1, say!(lang, "button-next")),
        ])
        .buttons(
            [
                step(0, 2, say!(lang, "button-start")),
                step(last, 3, say!(lang, "button-end")),
            ]
            .into_iter()
            .chain(key_move),
        )
        .buttons(other_side)
}

/// Renders a mistake after so many moves of its punishment. That number too comes from a button.
pub fn punishment(style: &Style, play: &Play, side: Side, remark: &Remark, step: usize) -> Message {
    let Style { lang, session, .. } = *style;
    let steps = remark.line_to_show().map_or(0, <[_]>::len);
    let (teacher, step) = (style.teacher(play, side), step.min(steps));
    let so_far = remark.played_out(&play.game, step);
    let [caption, said] = teacher.step(remark, step);
    let mut lines = vec![
        style.title(),
        style.position(&Grid::at(&session.terms, play, &so_far)),
        format!("**{caption}**"),
        said,
    ];
    lines.extend(teacher.caution(remark).map(small_print));

    let (mark, ply) = (play.mark_of_side(side), remark.ply as u8);
    let to = |target: usize, label| {
        let button = Button::Show(session.id, mark, ply, target as u8);
        button.labelled(label).disabled(target == step)
    };
    let way_back = if session.is_over() {
        Button::Page(session.id, mark, Some(ply), 0).labelled(say!(lang, "button-review"))
    } else {
        Button::typed(session, TypedAction::Undo).labelled(say!(lang, "button-undo"))
    };
    style.message(lines).buttons([
        to(step.saturating_sub(1), say!(lang, "button-previous")),
        to(steps.min(step + 1), say!(lang, "button-next")).style(ButtonStyle::Primary),
        way_back,
    ])
}

/// Returns "Show me", which opens at this step, if a mistake's punishment takes several moves.
pub(super) fn show_me(
    style: &Style,
    play: &Play,
    side: Side,
    remark: &Remark,
    step: u8,
) -> Option<CreateButton> {
    remark.line_to_show()?;
    let button = Button::Show(
        style.session.id,
        play.mark_of_side(side),
        remark.ply as u8,
        step,
    );
    let label = say!(style.lang, "button-show-me");
    Some(button.labelled(label).style(ButtonStyle::Success))
}

fn retry(style: &Style, review: &Review, shown: usize) -> Option<CreateButton> {
    let retry = Button::Retry(style.session.id, review.ply_to_retry(shown)? as u8);
    Some(
        retry
            .labelled(say!(style.lang, "button-try-again"))
            .style(ButtonStyle::Primary),
    )
}
