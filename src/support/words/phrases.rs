//! Short phrases about cells, games and records.

use std::time::Duration;

use crate::coach::Lesson;
use crate::engine::{Level, Rung};
use crate::game::{Cell, Position};
use crate::rating::{Against, Profile, Progress, Tally, draws_climb};
use crate::session::{Ending, Refusal, Score, Seat, Session, Terms, Verdict};
use crate::support::text::{Lang, say};

/// Names a cell by its number, and in Ultimate also by its board.
pub fn cell(lang: Lang, terms: &Terms, cell: Cell) -> String {
    let number = terms.number(cell);
    match Position::new(terms.variant).board_of(cell) {
        Some(board) => say!(
            lang,
            "cell-on-board",
            number = number,
            board = board.number(),
            cell = number % 10
        ),
        None => number.to_string(),
    }
}

/// Names some of Ultimate's small boards. A grid shows no board's number, so each also has its place.
pub fn boards(lang: Lang, boards: impl IntoIterator<Item = Cell>) -> String {
    let name = |board: Cell| {
        let place = say!(lang, "board-place", board = board.number());
        format!("{board} ({place})")
    };
    Vec::from_iter(boards.into_iter().map(name)).join(", ")
}

/// Writes numbers in ascending order, with commas.
pub(super) fn list(numbers: impl Iterator<Item = u8>) -> String {
    let mut numbers: Vec<u8> = numbers.collect();
    numbers.sort_unstable();
    Vec::from_iter(numbers.iter().map(u8::to_string)).join(", ")
}

/// Says which line has ended a game, if one has. `mark` has made it.
pub fn line(lang: Lang, terms: &Terms, position: &Position, mark: &str) -> Option<String> {
    let line = position.line();
    if line.is_empty() {
        return None;
    }
    Some(if position.has_boards() {
        say!(
            lang,
            "line-of-boards",
            mark = mark,
            cells = boards(lang, line)
        )
    } else {
        let cells = list(line.map(|cell| terms.number(cell)));
        say!(lang, "line", mark = mark, cells = cells)
    })
}

pub fn lesson(lang: Lang, lesson: Lesson) -> String {
    say!(
        lang,
        "lesson",
        number = lesson.number(),
        name = say!(lang, "lesson-" + lesson)
    )
}

/// Says why a game was drawn in this position, if moves were still left.
pub fn early_draw(lang: Lang, position: &Position) -> Option<String> {
    match position.outcome() {
        Some(_) => None,
        None if position.is_dead() => Some(say!(lang, "draw-dead")),
        None => Some(say!(lang, "draw-agreed")),
    }
}

pub fn computer(lang: Lang, level: Level) -> String {
    say!(lang, "computer", level = say!(lang, "level-" + level))
}

pub fn rung(lang: Lang, rung: Rung) -> String {
    say!(
        lang,
        "rung",
        number = rung.number(),
        count = rung.top().number()
    )
}

/// Says where a game against `adaptive` has left its player on the ladder.
pub fn next_rung(lang: Lang, game: &Session) -> Option<String> {
    let (played, end) = (game.rung()?, game.end()?);
    let ([before, number], count) = (end.climbed?, played.top().number());
    Some(if number > before {
        say!(lang, "rung-up", number = number, count = count)
    } else if end.ending == Ending::Drawn && number < count && draws_climb(played.variant()) {
        say!(lang, "rung-draws")
    } else {
        say!(lang, "rung-next", number = number, count = count)
    })
}

/// Writes a line each for the stars, the rungs and the puzzle streak, of those that a player has.
pub fn progress(lang: Lang, progress: &Progress) -> Vec<String> {
    let Progress { stars, streak, .. } = *progress;
    let stars = (stars > 0).then(|| {
        say!(
            lang,
            "progress-stars",
            stars = stars,
            count = Lesson::ALL.len()
        )
    });
    let rungs = progress.rungs.iter().map(|&one| {
        let variant = say!(lang, "variant-" + one.variant());
        say!(
            lang,
            "progress-rung",
            variant = variant,
            number = one.number(),
            count = one.top().number()
        )
    });
    let streak = (streak > 0).then(|| say!(lang, "progress-streak", days = streak));
    stars.into_iter().chain(rungs).chain(streak).collect()
}

/// Writes a duration in the largest unit that is exact.
pub fn duration(lang: Lang, time: Duration) -> String {
    match time.as_secs() {
        seconds if seconds % 3600 == 0 => say!(lang, "hours", count = seconds / 3600),
        seconds if seconds % 60 == 0 => say!(lang, "minutes", count = seconds / 60),
        seconds => say!(lang, "seconds", count = seconds),
    }
}

pub fn score(lang: Lang, score: Score, [host, guest]: [String; 2]) -> String {
    let [left, right] = score.wins;
    say!(
        lang,
        "score",
        host = host,
        left = left,
        right = right,
        guest = guest,
        draws = score.draws
    )
}

pub fn tally(lang: Lang, tally: Tally) -> String {
    say!(
        lang,
        "tally",
        wins = tally.wins,
        draws = tally.draws,
        losses = tally.losses
    )
}

/// Writes a record as one line against people, one for streaks, and one for each level of the computer.
pub fn record(lang: Lang, profile: &Profile) -> Vec<String> {
    let mut lines = Vec::new();
    for &(against, games) in &profile.tallies {
        let tally = tally(lang, games);
        let Against::Computer { level, helped } = against else {
            let streaks = say!(
                lang,
                "record-streaks",
                now = games.streak,
                best = games.best_streak
            );
            lines.extend([say!(lang, "record-people", tally = tally), streaks]);
            continue;
        };
        let level = say!(lang, "level-" + level);
        lines.push(if helped {
            say!(lang, "record-computer-helped", level = level, tally = tally)
        } else {
            say!(lang, "record-computer", level = level, tally = tally)
        });
    }
    lines
}

/// Says how a past game went for one seat, against whom, and in what variant.
pub fn past_game(lang: Lang, game: &Session, seat: Seat, opponent: String) -> String {
    let ending = game.ending();
    let result = match (ending, ending.and_then(|ending| ending.verdict(seat))) {
        (Some(Ending::Resigned(_)), Some(Verdict::Win)) => say!(lang, "past-won-by-resignation"),
        (Some(Ending::TimedOut(_)), Some(Verdict::Win)) => say!(lang, "past-won-on-time"),
        (Some(Ending::Resigned(_)), _) => say!(lang, "past-resigned"),
        (Some(Ending::TimedOut(_)), _) => say!(lang, "past-lost-on-time"),
        (_, Some(Verdict::Win)) => say!(lang, "past-won"),
        (_, Some(Verdict::Loss)) => say!(lang, "past-lost"),
        (_, Some(Verdict::Draw)) => say!(lang, "past-draw"),
        (_, None) => say!(lang, "past-called-off"),
    };
    let mut parts = vec![
        result,
        opponent,
        say!(lang, "variant-" + game.terms.variant),
    ];
    if game.play().is_some_and(|play| play.helped) {
        parts.push(say!(lang, "past-helped"));
    }
    parts.join(" · ")
}

/// Says why the player to move cannot do as they asked. No other refusal can meet them on their turn.
pub fn refused_turn(lang: Lang, refusal: &Refusal) -> String {
    use Refusal::*;
    match refusal {
        NoSuchCell(board) if board.has_boards() => say!(lang, "refused-no-such-cell-ultimate"),
        NoSuchCell(board) => say!(lang, "refused-no-such-cell", cells = board.size().pow(2)),
        Taken => say!(lang, "refused-taken"),
        WrongBoard(open) => say!(lang, "refused-wrong-board", boards = boards(lang, *open)),
        OnlyAgainstComputer => say!(lang, "refused-only-against-computer"),
        NothingToUndo => say!(lang, "refused-nothing-to-undo"),
        NoHelpInExercise => say!(lang, "refused-no-help-in-exercise"),
        AlreadyAnswered => say!(lang, "refused-already-answered"),
        _ => say!(lang, "refused-bug"),
    }
}
