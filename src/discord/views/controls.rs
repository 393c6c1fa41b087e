//! The buttons below a board.

use serenity::all::{ButtonStyle, CreateButton};

use super::Style;
use super::grid::Grid;
use super::markup::emoji;
use crate::discord::buttons::{Button, Press};
use crate::discord::message::{MAX_ROWS, Message};
use crate::game::{Cell, Position};
use crate::session::{Controls, Mark, Play};
use crate::text::say;

/// Whether the cells leave a row for Resign.
pub fn has_spare_row(position: &Position) -> bool {
    position.has_boards() || usize::from(position.size()) < MAX_ROWS
}

pub fn add(mut message: Message, style: &Style, play: &Play, grid: &Grid) -> Message {
    let session = style.session;
    if session.is_playing() && session.terms.controls == Controls::Buttons {
        for row in move_buttons(style, play, grid) {
            message = message.buttons(row);
        }
    } else if style.has_own_marks() {
        message = message.buttons(legend(style));
    }
    if session.is_over() {
        message.buttons(afterwards(style))
    } else if has_spare_row(play.position()) {
        message.buttons(actions(style, play, grid))
    } else {
        message
    }
}

/// Discord refuses a deleted emoji on a button but not in text, and a refusal is how the bot finds out.
fn legend(style: &Style) -> [CreateButton; 2] {
    Mark::BOTH.map(|mark| {
        let button = Button::Legend(mark.pick([0, 1])).blank();
        button.emoji(emoji(style.mark(mark))).disabled(true)
    })
}

fn afterwards(style: &Style) -> [CreateButton; 2] {
    let Style { lang, session, .. } = *style;
    let rematch = Button::Rematch(session.id).labelled(say!(lang, "button-rematch"));
    let review = Button::Review(session.id).labelled(say!(lang, "button-review"));
    [rematch.style(ButtonStyle::Primary), review]
}

fn actions(style: &Style, play: &Play, grid: &Grid) -> Vec<CreateButton> {
    let Style { lang, session, .. } = *style;
    let button = |press, label| Button::game(session, press).labelled(label);
    let mut actions = Vec::new();
    if grid.focus.is_some() && play.position().playable_boards().len() > 1 {
        actions.push(button(Press::AllBoards, say!(lang, "button-other-board")));
    }
    if session.computer().is_some() {
        actions.push(button(Press::Hint, say!(lang, "button-hint")));
        actions.push(button(Press::Undo, say!(lang, "button-undo")));
    }
    actions.push(button(Press::Resign, say!(lang, "button-resign")));
    actions
}

/// Laid out like the board. Ultimate shows three rows at a time, which suits a phone: its small
/// boards, or one board's cells.
fn move_buttons(style: &Style, play: &Play, grid: &Grid) -> Vec<Vec<CreateButton>> {
    let position = play.position();
    let picks_a_board = position.has_boards() && grid.focus.is_none();
    let rows = match grid.focus {
        Some(board) => three_by_three(board.number() * 10),
        None if picks_a_board => three_by_three(0),
        None => position.rows(),
    };
    let button = |cell| {
        if picks_a_board {
            board_button(style, play, cell)
        } else {
            cell_button(style, play, grid, cell)
        }
    };
    let row = |cells: Vec<Cell>| cells.into_iter().map(button).collect();
    rows.into_iter().map(row).collect()
}

/// The nine numbers after `base`, in rows.
fn three_by_three(base: u8) -> Vec<Vec<Cell>> {
    let cells: Vec<Cell> = (base + 1..=base + 9).filter_map(Cell::new).collect();
    cells.chunks(3).map(<[Cell]>::to_vec).collect()
}

fn cell_button(style: &Style, play: &Play, grid: &Grid, cell: Cell) -> CreateButton {
    let position = play.position();
    let number = style.session.terms.number(cell);
    let is_legal = position.legal().contains(cell);
    let has_keycaps = position.is_three_by_three() || position.has_boards();
    let button = Button::game(style.session, Press::Cell(number))
        .blank()
        .disabled(!is_legal);
    if is_legal && !has_keycaps {
        return button.label(number.to_string());
    }
    let button = button.emoji(emoji(grid.face(cell)));
    if play.game.moves().last() == Some(&cell) {
        button.style(ButtonStyle::Primary)
    } else {
        button
    }
}

fn board_button(style: &Style, play: &Play, board: Cell) -> CreateButton {
    let position = play.position();
    let button = Button::game(style.session, Press::Board(board.number()))
        .blank()
        .disabled(!position.playable_boards().contains(board));
    match position.winner_of_board(board) {
        Some(side) => button.emoji(emoji(style.mark(play.mark_of_side(side)))),
        None => button.label(say!(style.lang, "button-board", board = board.number())),
    }
}
