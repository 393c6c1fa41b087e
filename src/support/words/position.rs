//! A position in short sentences, for someone who uses a screen reader.

use super::phrases;
use crate::game::{Cell, Cells};
use crate::session::Mark;
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};

/// Says all that a grid shows of its position. Ultimate has a line for each small board, with those in
/// play first.
pub fn position(lang: Lang, grid: &Grid) -> Vec<String> {
    let rows = grid.position.rows();
    let all = rows.concat();
    if grid.position.has_boards() {
        let mut boards: Vec<Cell> = (1..=9).filter_map(Cell::new).collect();
        boards.sort_by_key(|&board| !is_in_play(grid, board));
        let line = |board| small_board(lang, grid, &all, board);
        return boards.into_iter().map(line).collect();
    }
    let top_row = numbers(grid, rows[0].iter().copied().collect());
    let mut lines = vec![say!(lang, "position-top-row", cells = top_row)];
    lines.extend(contents(lang, grid, &all, true));
    for cell in grid.position.fading() {
        lines.extend(grid.mark_at(cell).map(|mark| {
            let (mark, cell) = (mark.letter(), grid.terms.number(cell));
            say!(lang, "position-fading", mark = mark, cell = cell)
        }));
    }
    lines
}

fn is_in_play(grid: &Grid, board: Cell) -> bool {
    let mut playable = grid
        .playable
        .filter_map(|cell| grid.position.board_of(cell));
    grid.focus.is_none_or(|focus| focus == board) && playable.any(|one| one == board)
}

fn small_board(lang: Lang, grid: &Grid, all: &[Cell], board: Cell) -> String {
    let position = grid.position;
    let mut cells = all.to_vec();
    cells.retain(|&cell| position.board_of(cell) == Some(board));
    let (name, is_in_play) = (phrases::boards(lang, [board]), is_in_play(grid, board));
    let mut sentences = vec![if is_in_play {
        say!(lang, "position-board-in-play", board = name)
    } else {
        say!(lang, "position-board", board = name)
    }];
    if let Some(mark) = grid.winner_of_board(board) {
        sentences.push(say!(lang, "position-won", mark = mark.letter()));
    } else if cells.iter().all(|&cell| position.mark_at(cell).is_some()) {
        sentences.push(say!(lang, "position-full"));
    } else {
        sentences.extend(contents(lang, grid, &cells, is_in_play));
    }
    sentences.join(" ")
}

/// Says which of these cells each mark has, and which can be played if they are `in_play`.
fn contents(lang: Lang, grid: &Grid, cells: &[Cell], in_play: bool) -> Vec<String> {
    let those = |is_it: &dyn Fn(Cell) -> bool| {
        let found: Cells = cells.iter().copied().filter(|&cell| is_it(cell)).collect();
        (!found.is_empty()).then(|| numbers(grid, found))
    };
    let mut sentences = Vec::new();
    for mark in Mark::BOTH {
        let own = those(&|cell| grid.mark_at(cell) == Some(mark));
        sentences
            .extend(own.map(|own| say!(lang, "position-marks", mark = mark.letter(), cells = own)));
    }
    if sentences.is_empty() {
        return vec![say!(lang, "position-empty")];
    }
    let free = those(&|cell| in_play && grid.playable.contains(cell));
    sentences.extend(free.map(|free| say!(lang, "position-free", cells = free)));
    sentences
}

fn numbers(grid: &Grid, cells: Cells) -> String {
    phrases::list(cells.map(|cell| grid.number(cell)))
}
