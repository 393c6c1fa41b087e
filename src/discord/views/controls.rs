//! The buttons below a board.

use serenity::all::{ButtonStyle, CreateButton};

use super::grid::Grid;
use super::{Style, emoji};
use crate::discord::buttons::{Button, Press};
use crate::discord::message::{MAX_ROWS, Message};
use crate::game::{Cell, Side};
use crate::session::{Controls, Seat, Session};
use crate::text::say;

/// Whether the cells leave a row for Resign.
pub fn has_spare_row(session: &Session) -> bool {
    usize::from(session.position().size()) != MAX_ROWS
}

pub fn add(mut message: Message, style: &Style, session: &Session, grid: &Grid) -> Message {
    let has_cells = session.is_playing() && session.terms.controls == Controls::Buttons;
    if has_cells {
        message = cells(style, session, grid)
            .into_iter()
            .fold(message, Message::buttons);
    } else if style.has_own_marks() {
        // Discord refuses a deleted emoji on a button but not in text, and a refusal is how the bot finds out.
        let legend = |(index, mark): (u8, &String)| {
            Button::Legend(index)
                .blank()
                .emoji(emoji(mark))
                .disabled(true)
        };
        message = message.buttons((0..).zip(&style.marks).map(legend));
    }

    let lang = style.lang;
    let mut actions = Vec::new();
    if session.end.is_some() {
        actions.push(
            Button::Rematch(session.id)
                .labelled(say!(lang, "button-rematch"))
                .style(ButtonStyle::Primary),
        );
        actions.push(Button::Review(session.id).labelled(say!(lang, "button-review")));
    } else if has_spare_row(session) {
        let mut offer =
            |press, key: &str| actions.push(Button::game(session, press).labelled(say!(lang, key)));
        if grid.focus.is_some() && session.position().playable_boards().len() > 1 {
            offer(Press::Board(0), "button-other-board");
        }
        if session.computer(Seat::Guest).is_some() {
            offer(Press::Hint, "button-hint");
            offer(Press::Undo, "button-undo");
        }
        offer(Press::Resign, "button-resign");
    }
    message.buttons(actions)
}

/// Laid out like the board. Ultimate shows three rows at a time, which suits a phone: its boards, or one board's cells.
fn cells(style: &Style, session: &Session, grid: &Grid) -> Vec<Vec<CreateButton>> {
    let (position, legal) = (session.position(), session.position().legal());
    let cell_button = |cell: Cell| {
        let number = session.terms.number(cell);
        let button = Button::game(session, Press::Cell(number))
            .blank()
            .disabled(!legal.contains(cell));
        let is_last = session.game.moves().last() == Some(&cell);
        match position.size() {
            4 | 5 if legal.contains(cell) => button.label(number.to_string()),
            _ if is_last => button
                .emoji(emoji(grid.face(cell)))
                .style(ButtonStyle::Primary),
            _ => button.emoji(emoji(grid.face(cell))),
        }
    };
    let board_button = |board: Cell| {
        let button = Button::game(session, Press::Board(board.number())).blank();
        let button = button.disabled(!position.playable_boards().contains(board));
        match Side::BOTH
            .into_iter()
            .find(|&side| position.boards_won(side).contains(board))
        {
            Some(side) => button.emoji(emoji(style.mark(session, session.seat(side)))),
            None => button.label(say!(style.lang, "button-board", board = board.number())),
        }
    };
    let nine = |from: u8| {
        [1, 4, 7]
            .map(|row| {
                (row..row + 3)
                    .filter_map(|number| Cell::new(from + number))
                    .collect()
            })
            .into()
    };
    let (rows, button): (Vec<Vec<Cell>>, &dyn Fn(Cell) -> CreateButton) = match grid.focus {
        Some(board) => (nine(board.number() * 10), &cell_button),
        None if position.playable_boards().is_empty() => (position.rows(), &cell_button),
        None => (nine(0), &board_button),
    };
    rows.into_iter()
        .map(|row| row.into_iter().map(button).collect())
        .collect()
}
