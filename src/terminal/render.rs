//! A game in text: its board with the numbering guide beside it, and the words around that.

use anstyle::{Ansi256Color, Style};

use super::colours;
use super::console::Console;
use crate::game::{Cell, Side};
use crate::session::{HOUR, MINUTE, Mark, Moment, Play, Session, Terms};
use crate::support::grid::{Face, Form, Grid};
use crate::support::text::{Lang, say};
use crate::support::words::{self, Teacher};

const FAINT: Style = Style::new().dimmed();

pub fn mark(mark: Mark) -> String {
    painted(mark, mark.letter())
}

/// Returns the coach, speaking to one side and writing the marks as letters.
pub fn teacher<'a>(lang: Lang<'a>, terms: &'a Terms, play: &'a Play, side: Side) -> Teacher<'a> {
    let [you, them] = [side, side.other()].map(|side| play.mark_of_side(side).letter());
    Teacher {
        lang,
        terms,
        game: &play.game,
        you,
        them,
    }
}

/// Returns how a game has ended, if it has.
pub fn result(lang: Lang, game: &Session, names: &[String; 2]) -> Vec<String> {
    let (Some(play), Some(ending)) = (game.play(), game.ending()) else {
        return Vec::new();
    };
    let mut lines = match ending.winner() {
        Some(winner) if game.seats[winner].computer().is_some() => {
            vec![say!(lang, "terminal-computer-wins")]
        }
        Some(winner) => vec![say!(
            lang,
            "terminal-congratulations",
            name = &names[winner]
        )],
        None => words::early_draw(lang, play.position())
            .into_iter()
            .chain([say!(lang, "terminal-draw")])
            .collect(),
    };
    lines.extend(words::next_rung(lang, game));
    lines
}

/// Says when the next daily puzzle comes, once this one is over. The wait is rounded up to whole hours,
/// or to minutes in its last hour.
pub fn next_puzzle(lang: Lang, puzzle: &Session, now: Moment) -> Option<String> {
    words::next_puzzle(lang, puzzle, |next| {
        let wait = next.since(now);
        let unit = if wait > HOUR { HOUR } else { MINUTE };
        let units = wait.as_millis().div_ceil(unit.as_millis()) as u32;
        say!(
            lang,
            "suggest-wait",
            time = words::duration(lang, unit * units.max(1))
        )
    })
}

fn painted(mark: Mark, text: &str) -> String {
    let colour = Ansi256Color(mark.pick(colours::MARKS));
    let style = colour.on_default().bold();
    format!("{style}{text}{style:#}")
}

/// Renders the position, as a drawing or in words.
pub fn board(console: Console, terms: &Terms, play: &Play) -> String {
    let (lang, position) = (console.lang, play.position());
    if console.in_words {
        let mut lines = words::position(lang, &Grid::to_play(terms, play, None));
        let mover = play.last_mark().letter();
        lines.extend(words::line(lang, terms, position, mover));
        return lines.join("\n");
    }
    let mut text = drawing(terms, play);
    if !position.fading().is_empty() {
        text += &format!("\n{}", say!(lang, "terminal-fading"));
    }
    text
}

fn drawing(terms: &Terms, play: &Play) -> String {
    let mut grid = Grid::at(terms, play, &play.game);
    grid.playable = play.position().legal();
    let rows = play.position().rows();
    // Ultimate has lines between its boards, and the others between their cells.
    let group = if play.position().has_boards() { 3 } else { 1 };
    let line = |cells: &Vec<Cell>| {
        let board = row(cells, group, |cell| face(&grid, cell));
        let guide = row(cells, group, |cell| guide(terms, play, cell));
        format!("  {board}     {FAINT}{}{FAINT:#}\n", guide.trim_end())
    };
    let band = |rows: &[Vec<Cell>]| rows.iter().map(line).collect();
    let bands: Vec<String> = rows.chunks(group).map(band).collect();
    let rule = vec!["───".repeat(group); bands.len()].join("┼");
    let rule = format!("  {rule}     {FAINT}{rule}{FAINT:#}\n");
    format!("\n{}", bands.join(&rule))
}

fn row(cells: &[Cell], group: usize, draw: impl Fn(Cell) -> String) -> String {
    let draw_group = |cells: &[Cell]| cells.iter().map(|&cell| draw(cell)).collect();
    let groups: Vec<String> = cells.chunks(group).map(draw_group).collect();
    groups.join("│")
}

/// Renders a cell, three columns wide. The winning line is in brackets, a fading mark is in
/// parentheses, and a won board is filled in.
fn face(grid: &Grid, cell: Cell) -> String {
    match grid.face(cell) {
        Face::Mark(mark, Form::InLine) => painted(mark, &format!("[{}]", mark.letter())),
        Face::Mark(mark, Form::Fading) => {
            painted(mark, &format!("({})", mark.letter().to_lowercase()))
        }
        Face::Mark(mark, _) => painted(mark, &format!(" {} ", mark.letter())),
        Face::Open => " _ ".into(),
        Face::Empty => format!("{FAINT} · {FAINT:#}"),
        Face::Number(_) | Face::Better | Face::Danger => "   ".into(),
    }
}

/// Renders a cell of the numbering guide. In Ultimate, only the cells that can be played are numbered.
fn guide(terms: &Terms, play: &Play, cell: Cell) -> String {
    let position = play.position();
    if position.has_boards() && !position.legal().contains(cell) {
        return "   ".into();
    }
    format!("{:>2} ", terms.number(cell))
}
