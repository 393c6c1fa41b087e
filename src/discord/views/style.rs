//! A session with the language and the emoji in which it is rendered, and the lines that its views
//! share.

use std::sync::Arc;

use super::markup::{self, small_print};
use super::palette::{OwnSet, Palette};
use crate::discord::api::message::{MAX_ROWS, Message};
use crate::discord::settings::ChosenMarks;
use crate::game::{Position, Side, Variant};
use crate::session::{Cause, Mark, Origin, Play, Score, Seat, Session};
use crate::support::grid::{Face, Form, Grid};
use crate::support::text::{Lang, say};
use crate::support::words::{self, Teacher};

/// How a position is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Grid,
    /// Sentences take the place of the grid, for a screen reader.
    Words,
    /// Sentences come before the grid, on a board that others see too.
    Both,
}

impl Look {
    /// Returns the look of a message that only one player sees.
    pub fn in_private(wants_words: bool) -> Self {
        if wants_words { Self::Words } else { Self::Grid }
    }

    pub fn of_board(session: &Session) -> Self {
        match session.showing.in_words.contains(&true) {
            true if !session.terms.is_private => Self::Both,
            wants_words => Self::in_private(wants_words),
        }
    }

    pub(super) fn show(self, lang: Lang, palette: &Palette, grid: &Grid) -> String {
        let sentences = || words::position(lang, grid).join("\n");
        match self {
            Self::Grid => palette.grid(grid),
            Self::Words => sentences(),
            Self::Both => format!("{}\n\n{}", sentences(), palette.grid(grid)),
        }
    }
}

/// Returns a variant's name and its rule.
pub(super) fn title(lang: Lang, variant: Variant) -> String {
    let name = say!(lang, "variant-" + variant);
    format!("**{name}** · {}", say!(lang, "rules-" + variant))
}

pub struct Style<'a> {
    pub lang: Lang<'a>,
    pub session: &'a Session,
    pub palette: Palette,
    pub look: Look,
}

impl<'a> Style<'a> {
    /// Makes a style. Sentences call the marks X and O, so a grid beside them is in the standard emoji,
    /// whose names a screen reader knows and which leave the sentences room.
    pub fn new(
        lang: Lang<'a>,
        own_set: Option<Arc<OwnSet>>,
        chosen: ChosenMarks,
        session: &'a Session,
        look: Look,
    ) -> Self {
        let (own_set, chosen) = match look {
            Look::Grid => (own_set, chosen),
            Look::Words | Look::Both => Default::default(),
        };
        let palette = Palette::new(own_set, chosen, Position::new(session.terms.variant));
        Self {
            lang,
            session,
            palette,
            look,
        }
    }

    /// Shows a position, set apart from the lines around it.
    pub(super) fn position(&self, grid: &Grid) -> String {
        format!("\n{}\n", self.look.show(self.lang, &self.palette, grid))
    }

    /// Makes a message that shows the game. 5×5 has too many rows for a plain message, and Ultimate too
    /// much text.
    pub(super) fn message(&self, lines: impl IntoIterator<Item = String>) -> Message {
        let is_large = |size| usize::from(size) >= MAX_ROWS;
        Message {
            is_v2: self
                .session
                .play()
                .is_some_and(|play| is_large(play.position().size())),
            ..Message::lines(lines)
        }
    }

    pub(super) fn mark(&self, mark: Mark) -> &str {
        match self.look {
            Look::Grid => self.palette.show(Face::Mark(mark, Form::Plain)),
            Look::Words | Look::Both => mark.letter(),
        }
    }

    pub(super) fn teacher(&'a self, play: &'a Play, side: Side) -> Teacher<'a> {
        let [you, them] = [side, side.other()].map(|side| self.mark(play.mark_of_side(side)));
        Teacher {
            lang: self.lang,
            terms: &self.session.terms,
            game: &play.game,
            you,
            them,
        }
    }

    /// Names whoever is in a seat.
    pub(super) fn occupant(&self, seat: Seat) -> String {
        markup::occupant(self.lang, self.session.seats[seat])
    }

    /// Names a player as [`Self::occupant`] does, but tells two people on one account apart by their
    /// marks.
    pub(super) fn player(&self, seat: Seat) -> String {
        match self.session.play() {
            Some(play) if self.session.origin == Origin::Together => {
                format!("{} {}", self.occupant(seat), self.mark(play.mark(seat)))
            }
            _ => self.occupant(seat),
        }
    }

    pub(super) fn title(&self) -> String {
        title(self.lang, self.session.terms.variant)
    }

    /// Returns the score of a match, or of a run of rematches once there is one.
    pub(super) fn series(&self) -> Option<String> {
        let Session { terms, series, .. } = self.session;
        let score = self.session.score();
        let is_match = terms.match_of.is_some() && !self.session.is_offered();
        if !is_match && (series.is_none() || score == Score::default()) {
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
