//! One step of a finished game, with the move that changed its result.

use super::grid::{BETTER, Grid};
use super::{Style, board, title};
use crate::coach::Finding;
use crate::discord::buttons::Button;
use crate::discord::message::Message;
use crate::game::Side;
use crate::session::Session;
use crate::text::say;
use crate::words;

/// The board after `plies` moves. Both that and `finding` come from a button, and so are not trusted to fit the game.
pub fn step(style: &Style, session: &Session, plies: usize, finding: Finding) -> Message {
    let (lang, moves) = (style.lang, session.game.moves());
    let (plies, so_far) = (plies.min(moves.len()), session.game.until(plies));
    let mover = |ply: usize| style.mark(session, session.seat(Side::after(ply + 1)));
    let played = |ply: usize| {
        moves
            .get(ply.checked_sub(1)?)
            .map(|&cell| words::cell(lang, session, cell))
    };
    let mut grid = Grid::at(style, session, so_far.position());

    let mut key_ply = None;
    let verdict = match finding {
        _ if moves.is_empty() => say!(lang, "review-empty"),
        Finding::Flawless => say!(lang, "review-flawless"),
        Finding::Unclear => say!(lang, "review-unclear"),
        Finding::Turned {
            ply,
            better,
            proven,
        } => {
            let ply = usize::from(ply);
            (key_ply, grid.better) = (Some(ply), (ply == plies).then_some(better));
            let better = words::cell(lang, session, better)
                + &grid
                    .better
                    .map(|_| format!(" {BETTER}"))
                    .unwrap_or_default();
            let key = if proven {
                "review-turned"
            } else {
                "review-turned-unproven"
            };
            say!(
                lang,
                key,
                ply = ply,
                mark = mover(ply),
                cell = played(ply).unwrap_or_default(),
                better = better
            )
        }
    };
    let caption = played(plies).map_or_else(
        || say!(lang, "review-start"),
        |cell| {
            say!(
                lang,
                "review-move",
                ply = plies,
                plies = moves.len(),
                mark = mover(plies),
                cell = cell
            )
        },
    );
    let lines = [
        title(lang, session),
        board::players(style, session),
        format!("\n{}\n", grid.text()),
        caption,
        verdict,
    ];

    let targets = [
        (Some(0), "button-start"),
        (Some(plies.saturating_sub(1)), "button-previous"),
        (Some(moves.len().min(plies + 1)), "button-next"),
        (Some(moves.len()), "button-end"),
        (key_ply, "button-key-move"),
    ];
    Message::lines(lines).buttons((0..).zip(targets).filter_map(|(slot, (target, label))| {
        let button = Button::Step(session.id, target? as u8, finding, slot);
        Some(
            button
                .labelled(say!(lang, label))
                .disabled(target == Some(plies)),
        )
    }))
}
