//! The phrases that Discord and the terminal share.

use std::time::Duration;

use crate::coach::Hint;
use crate::engine::Level;
use crate::game::Cell;
use crate::session::{Ending, Refusal, Score, Seat, Session, Verdict};
use crate::store::{Profile, Tally};
use crate::text::{Lang, say};

/// A cell by its number, and in Ultimate also by its board.
pub fn cell(lang: Lang, session: &Session, cell: Cell) -> String {
    let number = session.terms.number(cell);
    match session.position().board_of(cell) {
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

pub fn hint(lang: Lang, session: &Session, hint: Hint) -> String {
    say!(
        lang,
        "hint",
        cell = cell(lang, session, hint.cell),
        reason = lang.name("reason", hint.reason)
    )
}

pub fn computer(lang: Lang, level: Level) -> String {
    say!(lang, "computer", level = lang.name("level", level))
}

/// In the largest unit that is exact.
pub fn duration(lang: Lang, time: Duration) -> String {
    let seconds = time.as_secs();
    let units = [("hours", 3600), ("minutes", 60)];
    let (unit, size) = units
        .into_iter()
        .find(|(_, size)| seconds.is_multiple_of(*size))
        .unwrap_or(("seconds", 1));
    say!(lang, unit, count = seconds / size)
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

/// A line against people, one for streaks, and one for each level of the computer.
pub fn record(lang: Lang, profile: &Profile) -> Vec<String> {
    let people = profile.against_people().into_iter().flat_map(|people| {
        let streaks = say!(
            lang,
            "record-streaks",
            now = people.streak,
            best = people.best_streak
        );
        [
            say!(lang, "record-people", tally = tally(lang, people)),
            streaks,
        ]
    });
    let computer = profile.against_computer().map(|(level, helped, games)| {
        let key = if helped {
            "record-computer-helped"
        } else {
            "record-computer"
        };
        say!(
            lang,
            key,
            level = lang.name("level", level),
            tally = tally(lang, games)
        )
    });
    people.chain(computer).collect()
}

/// How a past game went for one seat, against whom, and in what variant.
pub fn past_game(lang: Lang, game: &Session, seat: Seat, opponent: String) -> String {
    let result = match game.ending().map(|ending| (ending, ending.verdict(seat))) {
        Some((Ending::Resigned(_), Some(Verdict::Win))) => "past-won-by-resignation",
        Some((Ending::TimedOut(_), Some(Verdict::Win))) => "past-won-on-time",
        Some((Ending::Resigned(_), _)) => "past-resigned",
        Some((Ending::TimedOut(_), _)) => "past-lost-on-time",
        Some((_, Some(Verdict::Win))) => "past-won",
        Some((_, Some(Verdict::Loss))) => "past-lost",
        Some((_, Some(Verdict::Draw))) => "past-draw",
        _ => "past-called-off",
    };
    let mut parts = vec![
        say!(lang, result),
        opponent,
        lang.name("variant", game.terms.variant),
    ];
    parts.extend(game.helped.then(|| say!(lang, "past-helped")));
    parts.join(" · ")
}

pub fn refusal(lang: Lang, session: &Session, refusal: Refusal) -> String {
    let position = session.position();
    let boards: Vec<String> = position
        .playable_boards()
        .map(|board| board.to_string())
        .collect();
    match refusal {
        Refusal::NoSuchCell if !boards.is_empty() => say!(lang, "refused-no-such-cell-ultimate"),
        Refusal::NoSuchCell => say!(
            lang,
            "refused-no-such-cell",
            cells = position.size() * position.size()
        ),
        Refusal::WrongBoard => say!(lang, "refused-wrong-board", boards = boards.join(", ")),
        _ => lang.name("refused", refusal),
    }
}
