//! The coach's hints and reviews, in a child's words.

use super::phrases;
use crate::coach::{Better, Effect, Hint, Outlook, Point, Remark, Review};
use crate::engine::Value;
use crate::game::{Cell, Game, Position};
use crate::session::Terms;
use crate::support::grid::Face;
use crate::support::text::{Lang, say};

/// Speaks to one side of one game.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    pub lang: Lang<'a>,
    pub terms: &'a Terms,
    pub game: &'a Game,
    /// These are that side's mark and the other's, as they are shown.
    pub you: &'a str,
    pub them: &'a str,
}

impl Teacher<'_> {
    /// Gives a turn's first hint, which has only the idea. In a lost position it first names the
    /// `mistake` that led there.
    pub fn idea(self, hint: Hint, mistake: Option<&Remark>, can_undo: bool) -> Vec<String> {
        let lang = self.lang;
        let mut lines = Vec::from_iter(hint.is_lost.then(|| say!(lang, "hint-lost")));
        lines.extend(mistake.map(|remark| {
            let (ply, cell) = (remark.ply, self.played(remark.ply));
            let said = say!(lang, "hint-mistake", ply = ply, cell = cell);
            let caution = self.certainty(remark).filter(|_| remark.is_estimate());
            followed_by(followed_by(said, self.punishment(remark)), caution)
        }));
        lines.push(say!(lang, "idea-" + hint.reason));
        lines.push(if hint.is_lost && can_undo {
            say!(lang, "hint-undo")
        } else {
            say!(lang, "hint-again")
        });
        lines
    }

    /// Gives a turn's second hint, which names the cell.
    pub fn hint(self, hint: Hint) -> String {
        let reason = say!(self.lang, "reason-" + hint.reason, them = self.them);
        say!(
            self.lang,
            "hint",
            cell = self.cell(hint.cell),
            reason = reason
        )
    }

    /// Says which move of a review is shown. `mark` made it.
    pub fn caption(self, ply: usize, mark: &str) -> String {
        let plies = self.game.moves().len();
        match ply {
            _ if plies == 0 => say!(self.lang, "review-empty"),
            0 => say!(self.lang, "review-start"),
            _ => say!(
                self.lang,
                "review-step",
                ply = ply,
                plies = plies,
                mark = mark,
                cell = self.played(ply)
            ),
        }
    }

    /// Says what went wrong and how it is punished, and what the better move would have done. Each
    /// paragraph comes with the face of the cells that it is about.
    pub fn remark(self, remark: &Remark) -> Vec<(Face, String)> {
        let played = self.game.moves().get(remark.ply - 1);
        let point = say!(
            self.lang,
            "point-" + remark.point,
            // The caption has just named this cell in full.
            cell = played
                .map(|&cell| self.terms.number(cell))
                .unwrap_or_default(),
            better = self.cells(remark.better.map(|better| better.cell)),
            them = self.them,
            dangers = self.cells(remark.dangers)
        );
        let punishment = self.punishment(remark);
        let paragraphs = match (remark.point, punishment) {
            (Point::MissedWin, then) => [(Face::Better, Some(point)), (Face::Danger, then)],
            (_, then) => [
                (Face::Danger, Some(followed_by(point, then))),
                (Face::Better, remark.better.map(|better| self.cure(better))),
            ],
        };
        let said = paragraphs.into_iter();
        said.filter_map(|(face, text)| Some((face, text?)))
            .collect()
    }

    /// Says whether what is said of a mistake is proven, or only an estimate.
    pub fn certainty(self, remark: &Remark) -> Option<String> {
        remark.better?;
        Some(if remark.is_estimate() {
            say!(self.lang, "review-estimate")
        } else {
            say!(self.lang, "review-proven")
        })
    }

    /// Says that the moves of a mistake's punishment are only an estimate, if they are.
    pub fn caution(self, remark: &Remark) -> Option<String> {
        let is_estimate = remark.punishment.as_ref()?.is_estimate();
        is_estimate.then(|| say!(self.lang, "review-estimate"))
    }

    /// Gives the caption and the words for a mistake after so many moves of its punishment, which may
    /// be none.
    pub fn step(self, remark: &Remark, step: usize) -> [String; 2] {
        let line = remark.line_to_show().unwrap_or_default();
        let Some(&cell) = line.get(step.wrapping_sub(1)) else {
            let caption = self.caption(remark.ply, self.you);
            return [caption, say!(self.lang, "show-start")];
        };
        let mover = [self.you, self.them][step % 2];
        let before = remark.played_out(self.game, step - 1);
        [
            say!(self.lang, "show-step", step = step, steps = line.len()),
            self.effect(before.position(), cell, mover),
        ]
    }

    /// Praises the side's best move.
    pub fn praise(self, review: &Review) -> Option<String> {
        let (ply, reason) = review.praise?;
        Some(say!(
            self.lang,
            "review-praise",
            ply = ply,
            cell = self.played(ply),
            reason = say!(self.lang, "reason-" + reason, them = self.them)
        ))
    }

    pub fn summary(self, review: &Review) -> Option<String> {
        Some(say!(
            self.lang,
            "review-" + review.summary?,
            them = self.them
        ))
    }

    pub fn key_moves(self, review: &Review) -> Option<String> {
        let plies: Vec<_> = review.key_plies().iter().map(usize::to_string).collect();
        (plies.len() > 1).then(|| say!(self.lang, "review-key-moves", plies = plies.join(", ")))
    }

    fn cure(self, better: Better) -> String {
        let (lang, them, cell) = (self.lang, self.them, self.cell(better.cell));
        let would = match better.value {
            Some(Value::Win) => say!(lang, "would-win", better = cell, them = them),
            Some(Value::Draw) => say!(lang, "would-draw", better = cell),
            Some(Value::Loss) => say!(lang, "would-lose", better = cell, them = them),
            None => say!(lang, "would-maybe", better = cell),
        };
        let reason = better
            .reason
            .map(|it| say!(lang, "reason-" + it, them = them));
        followed_by(would, reason)
    }

    fn punishment(self, remark: &Remark) -> Option<String> {
        let (punishment, after) = (remark.punishment.as_ref()?, self.game.until(remark.ply));
        let (outlook, moves) = (Some(punishment.outlook), punishment.more_moves());
        Some(self.reply(after.position(), *punishment.line.first()?, outlook, moves))
    }

    /// Says what the opponent's reply does, and what follows from it unless that is plain. They then
    /// need so many more `moves` to win.
    pub(super) fn reply(
        self,
        position: &Position,
        reply: Cell,
        outlook: Option<Outlook>,
        moves: usize,
    ) -> String {
        let outlook = outlook
            .filter(|_| !Effect::of(position, reply).decides())
            .map(|it| say!(self.lang, "outlook-" + it, them = self.them, moves = moves));
        followed_by(self.effect(position, reply, self.them), outlook)
    }

    /// Says that `mover` plays a cell next, and what that does.
    fn effect(self, position: &Position, cell: Cell, mover: &str) -> String {
        let sent_to = Cell::new(cell.number() % 10);
        say!(
            self.lang,
            "punishment-" + Effect::of(position, cell),
            them = mover,
            other = if mover == self.you {
                self.them
            } else {
                self.you
            },
            reply = self.cell(cell),
            board = phrases::boards(self.lang, sent_to)
        )
    }

    fn played(self, ply: usize) -> String {
        self.cells(self.game.moves().get(ply.wrapping_sub(1)).copied())
    }

    pub(super) fn cell(self, cell: Cell) -> String {
        phrases::cell(self.lang, self.terms, cell)
    }

    pub(super) fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        let names: Vec<_> = cells.into_iter().map(|cell| self.cell(cell)).collect();
        names.join(" & ")
    }
}

fn followed_by(sentence: String, next: Option<String>) -> String {
    next.map_or(sentence.clone(), |next| format!("{sentence} {next}"))
}
