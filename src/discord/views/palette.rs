//! The emoji that show each face of a cell. They tell everything by shape as well as by colour.

use std::collections::HashMap;
use std::sync::Arc;

use strum::VariantArray;

use super::markup::keycap;
use crate::discord::settings::ChosenMarks;
use crate::game::{Position, Variant};
use crate::session::Mark;
use crate::support::grid::{Face, Form, Grid};

pub const USUAL_MARKS: [&str; 2] = ["❌", "⭕"];

/// This stands in for a highlighted mark, where a server's own mark has no second form.
const STAR: &str = "✨";

/// The largest board that numbers all of its cells has this many.
const MAX_NUMBER: u8 = 25;

impl Face {
    pub fn all() -> impl Iterator<Item = Self> {
        let forms = |mark| {
            Form::VARIANTS
                .iter()
                .map(move |&form| Self::Mark(mark, form))
        };
        let marks = Mark::BOTH.into_iter().flat_map(forms);
        marks.chain((1..=MAX_NUMBER).map(Self::Number)).chain([
            Self::Empty,
            Self::Open,
            Self::Better,
            Self::Danger,
        ])
    }

    /// Returns Discord's own emoji for a face. In each pair X's comes first. The two differ in shape,
    /// and show on both of Discord's themes.
    fn standard(self) -> &'static str {
        match self {
            Self::Mark(mark, Form::Plain) => mark.pick(USUAL_MARKS),
            Self::Mark(mark, Form::Last | Form::InLine) => mark.pick(["❎", "🅾️"]),
            Self::Mark(mark, Form::Fading) => mark.pick(["⚔️", "🔘"]),
            Self::Mark(mark, Form::Tile) => mark.pick(["🟨", "🔵"]),
            Self::Number(number) => keycap(number),
            Self::Empty => "▫️",
            Self::Open => "🔲",
            Self::Better => "✅",
            Self::Danger => "⚠️",
        }
    }
}

/// This shows a free cell on a board that has more cells than there are keycaps.
const UNNUMBERED: &str = "⬜";

/// The bot's own emoji for every face, as it is written in a message.
pub type OwnSet = HashMap<Face, String>;

/// The emoji in which one board is rendered.
#[derive(Clone)]
pub struct Palette {
    pub own_set: Option<Arc<OwnSet>>,
    pub chosen: ChosenMarks,
    board: Position,
}

impl Palette {
    /// Makes a board's palette. A server's own emoji would not fit in a message 81 times, so Ultimate
    /// does without them.
    pub fn new(own_set: Option<Arc<OwnSet>>, chosen: ChosenMarks, board: Position) -> Self {
        let chosen = Mark::BOTH.map(|mark| {
            let emoji = mark.pick(chosen.each_ref()).as_deref();
            emoji
                .filter(|&emoji| emoji != mark.pick(USUAL_MARKS))
                .map(String::from)
        });
        let mut palette = Self {
            own_set,
            chosen,
            board,
        };
        if board.has_boards() && palette.has_custom_marks() {
            palette.chosen = ChosenMarks::default();
        }
        palette
    }

    pub fn show(&self, face: Face) -> &str {
        if let Face::Mark(mark, form) = face
            && let Some(chosen) = mark.pick(self.chosen.each_ref())
        {
            match form {
                Form::InLine => return STAR,
                Form::Last if self.board.has_boards() => return STAR,
                Form::Plain | Form::Last | Form::Tile => return chosen,
                Form::Fading => {}
            }
        }
        match self.own_set.as_ref().and_then(|own| own.get(&face)) {
            Some(own) => own,
            None if matches!(face, Face::Number(_)) && !self.has_numbers() => UNNUMBERED,
            None => face.standard(),
        }
    }

    /// Writes a grid as rows of emoji, with gaps between Ultimate's small boards.
    pub fn grid(&self, grid: &Grid) -> String {
        let begins_a_board = |index| grid.position.has_boards() && matches!(index, 3 | 6);
        let mut text = String::new();
        for (row, cells) in grid.position.rows().into_iter().enumerate() {
            if row > 0 {
                text += if begins_a_board(row) { "\n\n" } else { "\n" };
            }
            for (column, cell) in cells.into_iter().enumerate() {
                if begins_a_board(column) {
                    text += "   ";
                }
                text += self.show(grid.face(cell));
            }
        }
        text
    }

    /// Says whether there is an emoji for the number of every cell.
    pub fn has_numbers(&self) -> bool {
        self.own_set.is_some() || self.board.is_three_by_three() || self.board.has_boards()
    }

    /// Says whether a mark is one of a server's own emoji, which can be deleted.
    pub fn has_custom_marks(&self) -> bool {
        self.chosen.iter().flatten().any(|mark| is_custom(mark))
    }
}

pub fn is_custom(emoji: &str) -> bool {
    emoji.starts_with('<')
}

pub fn or_usual(chosen: &ChosenMarks) -> [&str; 2] {
    Mark::BOTH.map(|mark| {
        let emoji = mark.pick(chosen.each_ref()).as_deref();
        emoji.unwrap_or(mark.pick(USUAL_MARKS))
    })
}

/// Says whether an emoji can be a mark, which it cannot if the grid has another use for it.
pub fn can_be_a_mark(emoji: &str) -> bool {
    let is_kept = |face: &Face| !matches!(face, Face::Mark(_, form) if *form != Form::Fading);
    let mut kept = Face::all()
        .filter(is_kept)
        .map(Face::standard)
        .chain([UNNUMBERED, STAR]);
    kept.all(|face| face != emoji)
}

/// Says whether one side's mark is also a form of the other's.
pub fn can_be_confused(chosen: &ChosenMarks) -> bool {
    let palette = Palette::new(None, chosen.clone(), Position::new(Variant::Classic));
    Face::all().any(|face| match face {
        Face::Mark(mark, _) => palette.show(face) == mark.other().pick(or_usual(chosen)),
        _ => false,
    })
}

/// Returns the name of the bot's own emoji for a face, which is also that of its file.
pub fn own_name(face: Face) -> String {
    let shows = match face {
        Face::Mark(mark, form) => {
            let form = match form {
                Form::Plain => "",
                Form::Last => "_last",
                Form::InLine => "_win",
                Form::Fading => "_fading",
                Form::Tile => "_tile",
            };
            [mark.into(), form].concat()
        }
        Face::Number(number) => number.to_string(),
        Face::Empty => "empty".into(),
        Face::Open => "open".into(),
        Face::Better => "better".into(),
        Face::Danger => "danger".into(),
    };
    format!("ttt_{shows}")
}
