//! The buttons below a board.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{Button, Press};
use super::markup::emoji;
use super::palette::is_custom;
use super::{Look, Style};
use crate::contest::Match;
use crate::discord::api::Message;
use crate::game::Cell;
use crate::session::{Controls, Mark, Play};
use crate::support::grid::Grid;
use crate::support::grid::{Face, Form};
use crate::support::text::say;

pub fn add(message: Message, style: &Style, play: &Play, grid: &Grid) -> Message {
    let message = moves(message, style, play, grid);
    if style.session.is_over() {
        message.buttons(afterwards(style))
    } else {
        message.buttons(actions(style, play))
    }
}

/// Adds only the buttons that make a move.
pub fn moves(mut message: Message, style: &Style, play: &Play, grid: &Grid) -> Message {
    let session = style.session;
    if session.is_playing() && session.terms.controls == Controls::Buttons {
        for row in move_buttons(style, play, grid) {
            message = message.buttons(row);
        }
    } else if style.palette.has_custom_marks() {
        message = message.buttons(legend(style));
    }
    message.buttons(other_board(style, play, grid))
}

/// Returns two disabled buttons that show the marks. Discord refuses a deleted emoji on a button but
/// not in text, and that refusal is how the bot finds out.
fn legend(style: &Style) -> [CreateButton; 2] {
    Mark::BOTH.map(|mark| {
        let button = Button::Legend(mark.pick([0, 1])).blank();
        button.emoji(emoji(style.mark(mark))).disabled(true)
    })
}

fn afterwards(style: &Style) -> impl Iterator<Item = CreateButton> {
    let Style { lang, session, .. } = *style;
    let rematch = Button::Rematch(session.id).labelled(say!(lang, "button-rematch"));
    let review = Button::Review(session.id).labelled(say!(lang, "button-review"));
    let rematch = Match::offers_rematch(session).then(|| rematch.style(ButtonStyle::Primary));
    let next_level = session.end().and_then(|end| end.next_level).map(|_| {
        let button = Button::NextLevel(session.id).labelled(say!(lang, "button-next-level"));
        button.style(ButtonStyle::Success)
    });
    rematch.into_iter().chain([review]).chain(next_level)
}

fn other_board(style: &Style, play: &Play, grid: &Grid) -> Option<CreateButton> {
    let has_a_choice = grid.focus.is_some() && play.position().playable_boards().len() > 1;
    let label = || say!(style.lang, "button-other-board");
    has_a_choice.then(|| Button::game(style.session, Press::AllBoards).labelled(label()))
}

fn actions(style: &Style, play: &Play) -> Vec<CreateButton> {
    let Style { lang, session, .. } = *style;
    let button = |press, label| Button::game(session, press).labelled(label);
    let mut actions = Vec::new();
    if play.offering_a_draw().is_some() {
        let accept = button(Press::AcceptDraw, say!(lang, "button-accept-draw"));
        actions.push(accept.style(ButtonStyle::Success));
    } else if session.check_drawable().is_ok() {
        actions.push(button(Press::OfferDraw, say!(lang, "button-offer-draw")));
    }
    if session.computer().is_some() {
        actions.push(button(Press::Hint, say!(lang, "button-hint")));
        actions.push(button(Press::Undo, say!(lang, "button-undo")));
    }
    actions.push(button(Press::Resign, say!(lang, "button-resign")));
    actions
}

/// Lays the move buttons out like the board. Ultimate shows three rows at a time, which suits a phone:
/// its small boards, or one board's cells.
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

/// Returns the nine numbers after `base`, in rows.
fn three_by_three(base: u8) -> Vec<Vec<Cell>> {
    let cells: Vec<Cell> = (base + 1..=base + 9).filter_map(Cell::new).collect();
    cells.chunks(3).map(<[Cell]>::to_vec).collect()
}

/// Makes a cell's button. A label is wider than an emoji, so a board's buttons all have labels or all
/// have emoji.
fn cell_button(style: &Style, play: &Play, grid: &Grid, cell: Cell) -> CreateButton {
    let number = style.session.terms.number(cell);
    let mut button = Button::game(style.session, Press::Cell(number))
        .blank()
        .disabled(!play.position().legal().contains(cell));
    let face = grid.face(cell);
    if let Face::Mark(_, Form::Last) = face {
        button = button.style(ButtonStyle::Primary);
    }
    if style.look != Look::Grid {
        let mark = grid.mark_at(cell).map_or("", Mark::letter);
        return button.label(format!("{} {mark}", grid.number(cell)).trim_end());
    }
    let shown = style.palette.show(face);
    match face {
        _ if style.palette.has_numbers() || is_custom(shown) => button.emoji(emoji(shown)),
        Face::Number(_) => button.label(format!("{number:02}")),
        _ => button.label(shown),
    }
}

fn board_button(style: &Style, play: &Play, board: Cell) -> CreateButton {
    Button::game(style.session, Press::Board(board.number()))
        .labelled(say!(style.lang, "button-board", board = board.number()))
        .disabled(!play.position().playable_boards().contains(board))
}
