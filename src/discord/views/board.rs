//! The text of a board, while it is played and once it is over.

use super::grid::Grid;
use super::{Style, called_off, controls, link, notes, player, relative, series, title};
use crate::discord::message::Message;
use crate::game::{Cells, Side};
use crate::session::{Controls, End, Ending, MessageId, Opponent, Rating, Seat, Session};
use crate::store::RATED_GAMES_A_DAY;
use crate::text::{Lang, say};
use crate::words;

pub fn board(style: &Style, session: &Session, picked: Option<u8>) -> Message {
    let (lang, grid) = (style.lang, Grid::of(style, session, picked));
    let mut lines = vec![title(lang, session), players(style, session)];
    lines.extend(series(style, session));
    lines.push(format!("\n{}\n", grid.text()));
    lines.extend(boards_won(style, session, &grid));
    if let Some(&cell) = session.game.moves().last() {
        let mark = style.mark(session, session.turn().other());
        lines.push(say!(
            lang,
            "last-move",
            mark = mark,
            cell = words::cell(lang, session, cell)
        ));
    }
    match session.end {
        Some(end) => lines.extend(ending(style, session, end)),
        None => lines.extend(prompt(style, session, &grid)),
    }
    controls::add(Message::lines(lines), style, session, &grid)
}

/// What is left of a message once its session has moved to a newer one.
pub fn retired(lang: Lang, session: &Session, newer: MessageId) -> Message {
    say!(lang, "board-moved", link = link(session.place, Some(newer))).into()
}

/// Who plays which mark, X first.
pub(super) fn players(style: &Style, session: &Session) -> String {
    let mut seats = Seat::BOTH;
    seats.sort_by_key(|&seat| session.mark(seat) as usize);
    let [x, o] = seats.map(|seat| style.mark(session, seat));
    let [first, second] = seats.map(|seat| player(style.lang, session, seat));
    if session.terms.opponent == Opponent::Together {
        say!(style.lang, "players-together", player = first, x = x, o = o)
    } else {
        format!("{x} {first}  ·  {o} {second}")
    }
}

fn numbers(session: &Session, cells: Cells) -> String {
    let mut numbers: Vec<u8> = cells.map(|cell| session.terms.number(cell)).collect();
    numbers.sort_unstable();
    numbers
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(", ")
}

fn boards_won(style: &Style, session: &Session, grid: &Grid) -> Vec<String> {
    let won = Side::BOTH
        .into_iter()
        .map(|side| (side, session.position().boards_won(side)));
    let line = |(side, boards)| {
        let (fill, mark) = (
            grid.won_board(side),
            style.mark(session, session.seat(side)),
        );
        say!(
            style.lang,
            "boards-won",
            fill = fill,
            mark = mark,
            boards = numbers(session, boards)
        )
    };
    won.filter(|&(_, boards)| !boards.is_empty())
        .map(line)
        .collect()
}

/// What to do next, ending with the player to move.
fn prompt(style: &Style, session: &Session, grid: &Grid) -> Vec<String> {
    let (lang, position, seat) = (style.lang, session.position(), session.turn());
    let mut lines = Vec::new();
    for cell in position.fading() {
        let mark = position
            .mark_at(cell)
            .map_or("", |side| style.mark(session, session.seat(side)));
        lines.push(say!(
            lang,
            "fading",
            face = grid.face(cell),
            mark = mark,
            cell = session.terms.number(cell)
        ));
    }
    match grid.focus {
        Some(board) => lines.push(say!(lang, "play-on-board", board = board.number())),
        None if !position.playable_boards().is_empty() => lines.push(say!(lang, "choose-board")),
        None => {}
    }
    if session.terms.controls == Controls::Reactions {
        lines.push(format!("-# {}", say!(lang, "how-to-react")));
    }
    if !controls::has_spare_row(session) {
        let key = if session.computer(Seat::Guest).is_some() {
            "how-to-type-solo"
        } else {
            "how-to-resign"
        };
        lines.push(format!("-# {}", say!(lang, key)));
    }
    lines.extend(notes(lang, session));
    if !session.terms.is_casual() {
        lines.push(say!(lang, "deadline", when = relative(session.deadline)));
    }
    let key = if session.thinking().is_some() {
        "turn-computer"
    } else {
        "turn"
    };
    lines.push(say!(
        lang,
        key,
        player = player(lang, session, seat),
        mark = style.mark(session, seat)
    ));
    lines
}

fn ending(style: &Style, session: &Session, end: End) -> Vec<String> {
    let (lang, name) = (style.lang, |seat| style.player(session, seat));
    let line = session.position().line();
    let mut lines = vec![match end.ending {
        Ending::Won(_) => {
            let key = if session.position().size() == 9 {
                "line-of-boards"
            } else {
                "line"
            };
            say!(
                lang,
                key,
                mark = style.mark(session, session.turn().other()),
                cells = numbers(session, line)
            )
        }
        Ending::Drawn => say!(lang, "draw"),
        Ending::Resigned(seat) => say!(lang, "resigned", player = name(seat)),
        Ending::TimedOut(seat) => say!(lang, "timed-out", player = name(seat)),
        Ending::CalledOff(cause) => called_off(style, session, cause),
    }];
    lines.extend(
        end.ending
            .winner()
            .map(|winner| match session.computer(winner) {
                Some(_) => say!(lang, "computer-wins"),
                None => say!(lang, "congratulations", player = name(winner)),
            }),
    );
    let footnote = match end.rating {
        Some(Rating::Changed(ratings)) => {
            let change = |seat: Seat| {
                format!(
                    "{} {}",
                    name(seat),
                    super::records::rating_change(ratings[seat])
                )
            };
            Some(say!(
                lang,
                "ratings",
                host = change(Seat::Host),
                guest = change(Seat::Guest)
            ))
        }
        Some(Rating::Unrated(why)) => Some(say!(
            lang,
            format!("unrated-{}", <&str>::from(why)),
            limit = RATED_GAMES_A_DAY
        )),
        None if matches!(end.ending, Ending::CalledOff(_)) => None,
        None if session.terms.opponent == Opponent::Together => {
            Some(say!(lang, "unrated-together"))
        }
        None => Some(say!(
            lang,
            if session.helped {
                "unrated-helped"
            } else {
                "unrated-computer"
            }
        )),
    };
    lines.extend(footnote.map(|footnote| format!("-# {footnote}")));
    lines
}
