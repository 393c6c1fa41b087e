//! Results as CSV. Its headings and values are English in every language, since scripts read them.

use crate::hooks::Reason;
use crate::session::{Occupant, Session};
use crate::store::Names;

/// Without this mark, Excel does not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

const HEADINGS: &str =
    "game,ended,variant,first_id,first_name,second_id,second_name,winner,reason,rated,moves\r\n";

/// A spreadsheet reads one of these words with a number beside it as a date.
const MONTHS: &str = "jan feb mar apr may jun jul aug sep oct nov dec";

pub fn heading() -> Vec<u8> {
    [BYTE_ORDER_MARK, HEADINGS].concat().into()
}

/// Returns a game's row. There is none for a game with no result, or for one that only its player may
/// see.
pub fn row(game: &Session, names: &Names) -> Option<Vec<u8>> {
    let (play, end) = (game.play()?, game.end().filter(|_| !game.terms.is_private)?);
    let reason = Reason::of(end.ending)?;
    let player = |seat| match game.seats[seat] {
        Occupant::Person(id) => [
            as_text(&id.to_string()),
            names
                .get(&id)
                .map(|name| as_text(&name.shown))
                .unwrap_or_default(),
        ],
        Occupant::Computer(level) => ["computer".into(), level.to_string()],
        Occupant::Open | Occupant::Forgotten => Default::default(),
    };
    let winner = match end.ending.winner() {
        Some(seat) if seat == play.starter => "first",
        Some(_) => "second",
        None => "",
    };
    let cells = [
        as_text(&game.id.to_string()),
        format!("{:.0}", end.at.timestamp()),
        game.terms.variant.to_string(),
    ]
    .into_iter()
    .chain(
        [play.starter, play.starter.other()]
            .into_iter()
            .flat_map(player),
    )
    .chain([
        winner.into(),
        reason.name().into(),
        end.is_rated().to_string(),
        play.game.to_string(),
    ]);
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(256)
        .from_writer(Vec::new());
    writer.write_record(cells).ok()?;
    writer.into_inner().ok()
}

/// Writes a name so that a spreadsheet takes it as text. An apostrophe keeps it from rounding an id,
/// and from taking a name for a formula, a number, a date or a truth value. Some spreadsheets begin a
/// new cell after each semicolon.
fn as_text(name: &str) -> String {
    let lower = name.to_lowercase();
    let is_date = lower.contains(|letter: char| letter.is_ascii_digit())
        && MONTHS.split(' ').any(|month| lower.starts_with(month));
    let is_plain = name.starts_with(char::is_alphabetic)
        && !is_date
        && !matches!(lower.trim(), "true" | "false");
    format!(
        "{}{}",
        if is_plain { "" } else { "'" },
        name.replace(';', ";'")
    )
}

#[test]
fn only_a_name_that_could_be_taken_for_something_else_gets_an_apostrophe() {
    for name in ["ada", "Zoë 7", "花子", "Mary", "a, \"b\""] {
        assert_eq!(as_text(name), name);
    }
    for name in [
        "=1+1", "+44", "-x", "@SUM(A1)", " =1", "007", "1/2", "TRUE", "May 5", "＝1",
    ] {
        assert_eq!(as_text(name), format!("'{name}"));
    }
    assert_eq!(as_text("a;=1"), "a;'=1");
}
