//! Pure functions from what is stored to what is shown, so that a move, a restart and `/ttt board` draw the same board.
//!
//! People appear only as mentions, which Discord fills in, so no name ever passes through here.

pub mod admin;
pub mod board;
mod challenge;
pub mod chart;
mod controls;
mod grid;
pub mod notices;
pub mod records;
pub mod refusals;
pub mod review;

#[cfg(test)]
mod tests;

use serenity::all::ReactionType;

pub use grid::is_fit_for_a_mark;

use super::message::Message;
use crate::game::Variant;
use crate::session::{Cause, MessageId, Moment, Opponent, Place, PlayerId, Seat, Session};
use crate::store::Settings;
use crate::text::{Lang, say};

/// For X and for O.
const USUAL_MARKS: [&str; 2] = ["❌", "⭕"];

/// A longer one, such as a server's own emoji, would not fit in a message 81 times.
const ULTIMATE_MARK_MAX_BYTES: usize = 16;

/// A session's own message: the challenge, and later the board. `picked` is a board chosen in Ultimate.
pub fn session(style: &Style, session: &Session, picked: Option<u8>) -> Message {
    if session.starter.is_some() {
        board::board(style, session, picked)
    } else {
        challenge::challenge(style, session)
    }
}

/// The language and the marks in which a session is drawn.
pub struct Style<'a> {
    pub lang: Lang<'a>,
    marks: [String; 2],
}

impl<'a> Style<'a> {
    pub fn new(lang: Lang<'a>, settings: &Settings, session: &Session) -> Self {
        let fits = |mark: &&str| {
            session.terms.variant != Variant::Ultimate || mark.len() <= ULTIMATE_MARK_MAX_BYTES
        };
        let chosen = or_usual(&settings.marks);
        let marks = if chosen.iter().all(fits) {
            chosen
        } else {
            USUAL_MARKS
        };
        Self {
            lang,
            marks: marks.map(|mark| {
                if session.position().size() == 5 {
                    shortened(mark)
                } else {
                    mark.into()
                }
            }),
        }
    }

    /// Whether a mark is one of the server's own emoji, which can be deleted.
    pub fn has_own_marks(&self) -> bool {
        self.marks.iter().any(|mark| is_own(mark))
    }

    fn mark(&self, session: &Session, seat: Seat) -> &str {
        &self.marks[session.mark(seat) as usize]
    }

    /// Two people on one account are told apart by their marks.
    fn player(&self, session: &Session, seat: Seat) -> String {
        let name = player(self.lang, session, seat);
        if session.terms.opponent == Opponent::Together {
            format!("{name} {}", self.mark(session, seat))
        } else {
            name
        }
    }
}

/// Discord finds a server's emoji by its id, and 25 of them with long names would not fit in a message.
fn shortened(mark: &str) -> String {
    match mark.split(':').collect::<Vec<_>>()[..] {
        [start, name, id] => format!("{start}:{name:.12}:{id}"),
        _ => mark.into(),
    }
}

/// The marks that a server has chosen, or else the usual ones.
pub fn or_usual(chosen: &[Option<String>; 2]) -> [&str; 2] {
    [0, 1].map(|mark| chosen[mark].as_deref().unwrap_or(USUAL_MARKS[mark]))
}

fn called_off(style: &Style, session: &Session, cause: Cause) -> String {
    let [host, guest] = Seat::BOTH.map(|seat| style.player(session, seat));
    say!(
        style.lang,
        format!("called-off-{}", <&str>::from(cause)),
        host = host,
        guest = guest
    )
}

fn is_own(mark: &str) -> bool {
    mark.starts_with('<')
}

fn player(lang: Lang, session: &Session, seat: Seat) -> String {
    match session.computer(seat) {
        Some(level) => crate::words::computer(lang, level),
        None if session.players[seat] == PlayerId::NOBODY => say!(lang, "former-player"),
        None => mention(session.players[seat]),
    }
}

pub fn mention(player: PlayerId) -> String {
    format!("<@{player}>")
}

/// To a message, or else to its channel.
pub fn link(place: Place, message: Option<MessageId>) -> String {
    let server = place
        .server
        .map_or("@me".into(), |server| server.to_string());
    let message = message
        .map(|message| format!("/{message}"))
        .unwrap_or_default();
    format!(
        "https://discord.com/channels/{server}/{}{message}",
        place.channel
    )
}

/// Such as "in 3 minutes", kept current by Discord in each reader's language.
fn relative(moment: Moment) -> String {
    format!("<t:{}:R>", moment.0 / 1000)
}

/// The emoji for 1 to 10.
pub fn keycap(number: u8) -> &'static str {
    const KEYCAPS: [&str; 10] = ["1️⃣", "2️⃣", "3️⃣", "4️⃣", "5️⃣", "6️⃣", "7️⃣", "8️⃣", "9️⃣", "🔟"];
    KEYCAPS[usize::from(number.clamp(1, 10) - 1)]
}

/// For a button or a menu.
fn emoji(written: &str) -> ReactionType {
    written
        .try_into()
        .unwrap_or_else(|_| ReactionType::Unicode(written.into()))
}

fn title(lang: Lang, session: &Session) -> String {
    let variant = session.terms.variant;
    format!(
        "**{}** · {}",
        lang.name("variant", variant),
        lang.name("rules", variant)
    )
}

/// The score of a run of rematches, once there is one.
fn series(style: &Style, session: &Session) -> Option<String> {
    let score = session
        .series
        .map(|_| session.score())
        .filter(|&score| score != Default::default())?;
    Some(crate::words::score(
        style.lang,
        score,
        Seat::BOTH.map(|seat| style.player(session, seat)),
    ))
}

/// In small print.
fn notes(lang: Lang, session: &Session) -> impl Iterator<Item = String> {
    session
        .notes
        .iter()
        .map(move |&note| format!("-# {}", lang.name("note", note)))
}
