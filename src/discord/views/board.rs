//! The text of a board, while it is played and once it is over.

use super::markup::{channels, link, relative, small_print};
use super::{Look, Style, controls};
use crate::contest::Match;
use crate::discord::api::Message;
use crate::game::{Cell, Side};
use crate::rating::{RATED_GAMES_A_DAY, SETTLED_STEP};
use crate::session::{
    Cause, Controls, End, Ending, Fixture, Mark, MessageId, Origin, Play, Rating, Seat,
};
use crate::support::grid::Grid;
use crate::support::grid::{Face, Form};
use crate::support::text::say;
use crate::support::words;

pub(super) fn board(style: &Style, play: &Play, picked: Option<Cell>) -> Message {
    let session = style.session;
    let grid = if session.is_playing() {
        Grid::to_play(&session.terms, play, picked)
    } else {
        Grid::at(&session.terms, play, &play.game)
    };
    let mut lines = vec![style.title(), players(style, play)];
    lines.extend(occasion(style));
    lines.extend(session.rung().map(|rung| words::rung(style.lang, rung)));
    lines.extend(style.series());
    lines.push(style.position(&grid));
    if style.look != Look::Words {
        lines.extend(boards_won(style, play));
    }
    lines.extend(last_move(style, play));
    match session.end() {
        Some(end) => lines.extend(ending(style, play, end)),
        None => lines.extend(prompt(style, play, &grid)),
    }
    controls::add(style.message(lines), style, play, &grid)
}

/// Returns what is left of a message once its session has moved to a newer one.
pub fn retired(style: &Style, newer: MessageId) -> Message {
    let link = link(style.session.place, Some(newer));
    style.message([say!(style.lang, "board-moved", link = link)])
}

/// Returns the line that says which game of its match or pairing this is.
fn occasion(style: &Style) -> Option<String> {
    let Style { lang, session, .. } = *style;
    let Some(fixture) = session.terms.fixture else {
        return Some(say!(
            lang,
            "match-game",
            number = session.number_in_series(),
            games = session.terms.match_of?
        ));
    };
    let (games, hall) = (Fixture::GAMES, channels(&[fixture.channel]));
    Some(if fixture.is_tie_break() {
        say!(
            lang,
            "tie-break-game",
            number = fixture.game - games,
            games = games,
            hall = hall
        )
    } else {
        say!(
            lang,
            "tournament-game",
            number = fixture.game,
            games = games,
            hall = hall
        )
    })
}

/// Returns the line that says who plays which mark, with X first.
pub(super) fn players(style: &Style, play: &Play) -> String {
    let [x, o] = Mark::BOTH.map(|mark| style.mark(mark));
    let seat_of_x = play.hosts_mark.pick(Seat::BOTH);
    let player_of_x = style.occupant(seat_of_x);
    if style.session.origin == Origin::Together {
        say!(
            style.lang,
            "players-together",
            player = player_of_x,
            x = x,
            o = o
        )
    } else {
        let player_of_o = style.occupant(seat_of_x.other());
        format!("{x} {player_of_x}  ·  {o} {player_of_o}")
    }
}

pub(super) fn last_move(style: &Style, play: &Play) -> Option<String> {
    let cell = words::cell(style.lang, &style.session.terms, *play.game.moves().last()?);
    Some(say!(
        style.lang,
        "last-move",
        mark = style.mark(play.last_mark()),
        cell = cell
    ))
}

fn boards_won(style: &Style, play: &Play) -> Vec<String> {
    let mut lines = Vec::new();
    for side in Side::BOTH {
        let boards = play.position().boards_won(side);
        let mark = play.mark_of_side(side);
        if !boards.is_empty() {
            lines.push(say!(
                style.lang,
                "boards-won",
                fill = style.palette.show(Face::Mark(mark, Form::Tile)),
                mark = style.mark(mark),
                boards = words::boards(style.lang, boards)
            ));
        }
    }
    lines
}

/// Returns the lines that say what to do next, which end with the player to move.
pub(super) fn prompt(style: &Style, play: &Play, grid: &Grid) -> Vec<String> {
    let Style { lang, session, .. } = *style;
    let position = play.position();
    let mut lines = Vec::new();
    for cell in position.fading().filter(|_| style.look != Look::Words) {
        if let Some(side) = position.mark_at(cell) {
            lines.push(say!(
                lang,
                "fading",
                face = style.palette.show(grid.face(cell)),
                mark = style.mark(play.mark_of_side(side)),
                cell = session.terms.number(cell)
            ));
        }
    }
    match grid.focus {
        Some(board) => lines.push(say!(
            lang,
            "play-on-board",
            board = words::boards(lang, [board])
        )),
        None if position.has_boards() => lines.push(say!(lang, "choose-board")),
        None => {}
    }
    if session.terms.controls == Controls::Reactions {
        lines.push(small_print(say!(lang, "how-to-react")));
    }
    lines.extend(style.notes());
    lines.extend(refused_reactions(style, play));
    if let Some(seat) = play.offering_a_draw() {
        lines.push(say!(lang, "draw-offered", player = style.player(seat)));
    }
    if let Some(deadline) = session.deadline().filter(|_| session.origin.has_clock()) {
        lines.push(say!(lang, "deadline", when = relative(deadline)));
    }
    let player = style.occupant(play.turn());
    let mark = style.mark(play.mark(play.turn()));
    lines.push(match session.seats[play.turn()].computer() {
        Some(_) => say!(lang, "turn-computer", player = player, mark = mark),
        None => say!(lang, "turn", player = player, mark = mark),
    });
    lines
}

/// Says why a reaction played nothing. If its cell is free, it can only have come too early.
fn refused_reactions(style: &Style, play: &Play) -> impl Iterator<Item = String> {
    Seat::BOTH.into_iter().filter_map(|seat| {
        let (cell, player) = (play.refused_reactions[seat]?, style.player(seat));
        let is_taken = play
            .position()
            .mark_at(style.session.terms.cell(cell)?)
            .is_some();
        Some(if is_taken {
            say!(style.lang, "reaction-taken", player = player, cell = cell)
        } else {
            say!(
                style.lang,
                "reaction-too-early",
                player = player,
                cell = cell
            )
        })
    })
}

fn ending(style: &Style, play: &Play, end: End) -> Vec<String> {
    let Style { lang, session, .. } = *style;
    let mut lines = Vec::new();
    if end.ending == Ending::Drawn {
        lines.extend(words::early_draw(lang, play.position()));
    }
    lines.push(reason(style, play, end.ending));
    if let Some(winner) = end.ending.winner() {
        lines.push(match session.seats[winner].computer() {
            Some(_) => say!(lang, "computer-wins"),
            None => say!(lang, "congratulations", player = style.player(winner)),
        });
    }
    lines.extend(what_follows(style, end.ending));
    lines.extend(end.next_level.map(|_| say!(lang, "next-level")));
    lines.extend(words::next_rung(lang, session));
    if end.ending.has_result() {
        lines.push(small_print(what_it_counts_for(style, play, end.rating)));
    }
    lines
}

/// Returns the line that says what the end of a game means for its match or tournament.
fn what_follows(style: &Style, ending: Ending) -> Option<String> {
    let Style { lang, session, .. } = *style;
    if let Some(fixture) = session.terms.fixture {
        return Some(after_pairings_game(style, ending, fixture));
    }
    Some(match Match::after(session)? {
        Match::GoesOn => say!(lang, "match-goes-on"),
        Match::Won(seat) => say!(lang, "match-won", player = style.player(seat)),
        Match::Drawn => say!(lang, "match-drawn"),
        Match::CalledOff => say!(lang, "match-called-off"),
    })
}

fn after_pairings_game(style: &Style, ending: Ending, fixture: Fixture) -> String {
    let Style { lang, session, .. } = *style;
    let hall = channels(&[fixture.channel]);
    if let Some(seat) = session.withdrawn_seat() {
        let player = style.player(seat);
        return if fixture.may_rejoin[seat] && session.seats[seat].person().is_some() {
            say!(lang, "pairing-withdrawn", player = player, hall = hall)
        } else {
            say!(lang, "pairing-out", player = player, hall = hall)
        };
    }
    let is_still_level = fixture.game == 2 * Fixture::GAMES && session.score().leader().is_none();
    match ending {
        Ending::Won(_) | Ending::Drawn if fixture.game % Fixture::GAMES == 1 => {
            say!(lang, "match-goes-on")
        }
        // The host of a knockout's pairing is its higher seed.
        Ending::Won(_) | Ending::Drawn if is_still_level => {
            say!(lang, "pairing-level", player = style.player(Seat::Host))
        }
        _ => say!(lang, "pairing-next", hall = hall),
    }
}

fn reason(style: &Style, play: &Play, ending: Ending) -> String {
    let lang = style.lang;
    match ending {
        Ending::Won(_) => {
            let mark = style.mark(play.last_mark());
            words::line(lang, &style.session.terms, play.position(), mark).unwrap_or_default()
        }
        Ending::Drawn => say!(lang, "draw"),
        Ending::Resigned(seat) => say!(lang, "resigned", player = style.player(seat)),
        Ending::TimedOut(seat) => say!(lang, "timed-out", player = style.player(seat)),
        Ending::CalledOff(cause) => match style.session.end().and_then(|end| end.match_left_by) {
            Some(seat) if cause == Cause::NoMove => {
                say!(lang, "timed-out", player = style.player(seat))
            }
            Some(seat) => say!(lang, "match-left", player = style.player(seat)),
            None => style.called_off(cause),
        },
    }
}

fn what_it_counts_for(style: &Style, play: &Play, rating: Option<Rating>) -> String {
    let lang = style.lang;
    match rating {
        Some(Rating::Changed(ratings)) => {
            let [host, guest] = Seat::BOTH.map(|seat| {
                let (before, after) = ratings[seat];
                let player = style.player(seat);
                let change = format!("{player} {before} → {after} ({:+})", after - before);
                if before.abs_diff(after) < SETTLED_STEP {
                    return change;
                }
                say!(lang, "rating-settling", change = change)
            });
            say!(lang, "ratings", host = host, guest = guest)
        }
        Some(Rating::Unrated(why)) => say!(lang, "unrated-" + why, limit = RATED_GAMES_A_DAY),
        None if style.session.is_forfeit() => say!(lang, "unrated-forfeit"),
        None if style.session.origin == Origin::Together => say!(lang, "unrated-together"),
        None if style.session.origin == Origin::Retry => say!(lang, "unrated-retry"),
        None if play.helped => say!(lang, "unrated-helped"),
        None => say!(lang, "unrated-computer"),
    }
}
