//! A session with the language and the marks in which it is drawn, and the lines that its views share.

use super::faces::{ChosenMarks, USUAL_MARKS, or_usual};
use super::markup::{self, small_print};
use crate::game::Position;
use crate::session::{Cause, Mark, Origin, Score, Seat, Session};
use crate::text::{Lang, say};
use crate::words;

/// A longer one, such as a server's own emoji, would not fit in a message 81 times.
const ULTIMATE_MARK_MAX_BYTES: usize = 16;

/// On a board with more cells than this, a server's own emoji fit only with their names cut short.
const MAX_CELLS_WITH_FULL_NAMES: u8 = 16;

pub struct Style<'a> {
    pub lang: Lang<'a>,
    pub session: &'a Session,
    marks: [String; 2],
}

impl<'a> Style<'a> {
    pub fn new(lang: Lang<'a>, chosen: &ChosenMarks, session: &'a Session) -> Self {
        let board = Position::new(session.terms.variant);
        let mut marks = or_usual(chosen);
        let is_long = |mark: &&str| mark.len() > ULTIMATE_MARK_MAX_BYTES;
        if board.has_boards() && marks.iter().any(is_long) {
            marks = USUAL_MARKS;
        }
        let marks = if board.size().pow(2) > MAX_CELLS_WITH_FULL_NAMES {
            marks.map(shortened)
        } else {
            marks.map(String::from)
        };
        Self {
            lang,
            session,
            marks,
        }
    }

    pub fn with_usual_marks(&self) -> Self {
        Self::new(self.lang, &ChosenMarks::default(), self.session)
    }

    /// Whether a mark is one of the server's own emoji.
    pub(super) fn has_own_marks(&self) -> bool {
        self.marks.iter().any(|mark| mark.starts_with('<'))
    }

    pub fn has_usual_marks(&self) -> bool {
        self.marks == USUAL_MARKS
    }

    pub(super) fn mark(&self, mark: Mark) -> &str {
        mark.pick(self.marks.each_ref()).as_str()
    }

    /// Whoever is in a seat.
    pub(super) fn occupant(&self, seat: Seat) -> String {
        markup::occupant(self.lang, self.session.seats[seat])
    }

    /// Like [`Self::occupant`], but two people on one account are told apart by their marks.
    pub(super) fn player(&self, seat: Seat) -> String {
        match self.session.play() {
            Some(play) if self.session.origin == Origin::Together => {
                format!("{} {}", self.occupant(seat), self.mark(play.mark(seat)))
            }
            _ => self.occupant(seat),
        }
    }

    pub(super) fn title(&self) -> String {
        let variant = self.session.terms.variant;
        let name = say!(self.lang, "variant-" + variant);
        format!("**{name}** · {}", say!(self.lang, "rules-" + variant))
    }

    /// The score of a run of rematches, once there is one.
    pub(super) fn series(&self) -> Option<String> {
        let score = self.session.score();
        if self.session.series.is_none() || score == Score::default() {
            return None;
        }
        let players = Seat::BOTH.map(|seat| self.player(seat));
        Some(words::score(self.lang, score, players))
    }

    pub(super) fn notes(&self) -> impl Iterator<Item = String> {
        let notes = self.session.showing.notes.iter();
        notes.map(|&note| small_print(say!(self.lang, "note-" + note)))
    }

    pub(super) fn called_off(&self, cause: Cause) -> String {
        let [host, guest] = Seat::BOTH.map(|seat| self.player(seat));
        say!(self.lang, "called-off-" + cause, host = host, guest = guest)
    }
}

/// Discord finds a server's emoji by its id, whatever its name.
fn shortened(mark: &str) -> String {
    match mark.split(':').collect::<Vec<_>>()[..] {
        [start, name, id] => format!("{start}:{name:.12}:{id}"),
        _ => mark.into(),
    }
}
