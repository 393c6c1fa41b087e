//! One step of a finished game, with the move that changed its result.

use serenity::all::CreateButton;

use super::faces::Face;
use super::grid::Grid;
use super::{Style, board};
use crate::coach::Finding;
use crate::discord::buttons::Button;
use crate::discord::message::Message;
use crate::game::Side;
use crate::session::Play;
use crate::text::say;
use crate::words;

/// The board after `plies` moves. Both that and `finding` come from a button, and so are not
/// trusted to fit the game.
pub fn step(style: &Style, play: &Play, plies: u8, finding: Finding) -> Message {
    let length = play.game.moves().len() as u8;
    let plies = plies.min(length);
    let so_far = play.game.until(plies.into());
    let mut grid = Grid::at(style, play, &so_far);
    if let Finding::Turned { ply, better, .. } = finding
        && ply == plies
    {
        grid.better = Some(better);
    }
    let caption = match played(style, play, plies) {
        Some((mark, cell)) => say!(
            style.lang,
            "review-move",
            ply = plies,
            plies = length,
            mark = mark,
            cell = cell
        ),
        None => say!(style.lang, "review-start"),
    };
    let lines = [
        style.title(),
        board::players(style, play),
        format!("\n{}\n", grid.text()),
        caption,
        verdict(style, play, finding, plies),
    ];
    let mut steps = steps(style, finding, plies, length);
    let jumps = steps.split_off(2);
    style.message(lines).buttons(steps).buttons(jumps)
}

/// The mark and the cell of a move, counted from 1.
fn played<'a>(style: &'a Style, play: &Play, ply: u8) -> Option<(&'a str, String)> {
    let index = usize::from(ply.checked_sub(1)?);
    let cell = *play.game.moves().get(index)?;
    let mark = style.mark(play.mark_of_side(Side::after(index)));
    Some((mark, words::cell(style.lang, &style.session.terms, cell)))
}

fn verdict(style: &Style, play: &Play, finding: Finding, shown: u8) -> String {
    let lang = style.lang;
    match finding {
        _ if play.game.moves().is_empty() => say!(lang, "review-empty"),
        Finding::Flawless => say!(lang, "review-flawless"),
        Finding::Unclear => say!(lang, "review-unclear"),
        Finding::Turned {
            ply,
            better,
            proven,
        } => {
            let (mark, cell) = played(style, play, ply).unwrap_or_default();
            let mut better = words::cell(lang, &style.session.terms, better);
            if ply == shown {
                better = format!("{better} {}", style.palette.show(Face::Better));
            }
            if proven {
                say!(
                    lang,
                    "review-turned",
                    ply = ply,
                    mark = mark,
                    cell = cell,
                    better = better
                )
            } else {
                say!(
                    lang,
                    "review-turned-unproven",
                    ply = ply,
                    mark = mark,
                    cell = cell,
                    better = better
                )
            }
        }
    }
}

fn steps(style: &Style, finding: Finding, shown: u8, length: u8) -> Vec<CreateButton> {
    let lang = style.lang;
    let mut targets = vec![
        (shown.saturating_sub(1), say!(lang, "button-previous")),
        (length.min(shown + 1), say!(lang, "button-next")),
        (0, say!(lang, "button-start")),
        (length, say!(lang, "button-end")),
    ];
    if let Finding::Turned { ply, .. } = finding {
        targets.push((ply, say!(lang, "button-key-move")));
    }
    let button = |(slot, (target, label))| {
        let step = Button::Step(style.session.id, target, finding, slot);
        step.labelled(label).disabled(target == shown)
    };
    (0..).zip(targets).map(button).collect()
}
