//! A board in text, with its numbering guide beside it.

use anstyle::{AnsiColor, Style};

use crate::game::{Cell, Side};
use crate::session::{Mark, Session};

const FAINT: Style = Style::new().dimmed();

pub fn mark(mark: Mark) -> String {
    painted(mark, ["X", "O"][mark as usize])
}

fn painted(mark: Mark, text: &str) -> String {
    let style = [AnsiColor::Red, AnsiColor::Cyan][mark as usize]
        .on_default()
        .bold();
    format!("{style}{text}{style:#}")
}

pub fn board(session: &Session) -> String {
    let rows = session.position().rows();
    // Ultimate has lines between its boards, and the others between their cells.
    let group = if session.position().board_of(rows[0][0]).is_some() {
        3
    } else {
        1
    };
    let row = |cells: &[Cell], draw: &dyn Fn(Cell) -> String| {
        cells
            .chunks(group)
            .map(|cells| cells.iter().map(|&cell| draw(cell)).collect::<String>())
            .collect::<Vec<_>>()
            .join("│")
    };
    let rule = vec!["───".repeat(group); rows.len() / group].join("┼");
    let line = |cells: &Vec<Cell>| {
        let (board, guide) = (
            row(cells, &|cell| face(session, cell, group > 1)),
            row(cells, &|cell| guide(session, cell, group > 1)),
        );
        format!("  {board}     {FAINT}{}{FAINT:#}\n", guide.trim_end())
    };
    let bands: Vec<String> = rows
        .chunks(group)
        .map(|band| band.iter().map(line).collect())
        .collect();
    format!(
        "\n{}",
        bands.join(&format!("  {rule}     {FAINT}{rule}{FAINT:#}\n"))
    )
}

/// Three columns wide. The winning line is in brackets, a fading mark in parentheses, and a won board is filled in.
fn face(session: &Session, cell: Cell, is_nested: bool) -> String {
    let position = session.position();
    let unit = position.board_of(cell).unwrap_or(cell);
    let winner = Side::BOTH
        .into_iter()
        .find(|&side| position.boards_won(side).contains(unit));
    let Some(side) = winner.or(position.mark_at(cell)) else {
        return match (is_nested, position.legal().contains(cell)) {
            (true, true) => " _ ".into(),
            (true, false) => format!("{FAINT} · {FAINT:#}"),
            (false, _) => "   ".into(),
        };
    };
    let mark = session.mark(session.seat(side));
    let letter = ["X", "O"][mark as usize];
    let face = match () {
        () if position.line().contains(unit) => format!("[{letter}]"),
        () if position.fading().contains(cell) => format!("({})", letter.to_lowercase()),
        () => format!(" {letter} "),
    };
    painted(mark, &face)
}

/// In Ultimate, only the cells that can be played are numbered.
fn guide(session: &Session, cell: Cell, is_nested: bool) -> String {
    let is_shown = !is_nested || session.position().legal().contains(cell);
    if is_shown {
        format!("{:>2} ", session.terms.number(cell))
    } else {
        "   ".into()
    }
}
