//! One move of a finished game, with what one side can learn from it.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::Button;
use super::markup::small_print;
use super::{Look, Style, board};
use crate::coach::Review;
use crate::discord::api::Message;
use crate::game::Side;
use crate::session::Play;
use crate::support::grid::Face;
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
    let (lang, ply) = (style.lang, ply.min(play.game.moves().len()));
    let teacher = style.teacher(play, review.side);
    let so_far = play.game.until(ply);
    let mut grid = Grid::at(&style.session.terms, play, &so_far);
    let remark = review.remark_on(ply);
    (grid.better, grid.dangers) = remark
        .map(|remark| (remark.better, remark.dangers))
        .unwrap_or_default();

    let mover = style.mark(play.mark_of_side(Side::after(ply + 1)));
    let mut lines = vec![
        style.title(),
        board::players(style, play),
        style.position(&grid),
        format!("**{}**", teacher.caption(ply, mover)),
    ];
    if let Some(remark) = remark {
        // Each sign is the one that marks those cells on the board.
        let signed = |face, text| match style.look {
            Look::Words => text,
            Look::Grid | Look::Both => format!("{} {text}", style.palette.show(face)),
        };
        let [harm, cure] = teacher.remark(review, remark);
        lines.extend(harm.map(|text| {
            if remark.dangers.is_empty() {
                text
            } else {
                signed(Face::Danger, text)
            }
        }));
        lines.extend(cure.map(|text| signed(Face::Better, text)));
        lines.extend(
            remark
                .would
                .map(|_| small_print(say!(lang, "review-proven"))),
        );
    }
    lines.extend(
        teacher
            .praise(review)
            .iter()
            .map(|line| format!("⭐ {line}")),
    );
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
    style
        .message(lines)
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
        .buttons(retry(style, review, ply).into_iter().chain(other_side))
}

fn retry(style: &Style, review: &Review, shown: usize) -> Option<CreateButton> {
    let retry = Button::Retry(style.session.id, review.ply_to_retry(shown)? as u8);
    Some(
        retry
            .labelled(say!(style.lang, "button-try-again"))
            .style(ButtonStyle::Primary),
    )
}
