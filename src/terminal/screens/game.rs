//! A game, a lesson or a puzzle, while it is played and once it is over.

use rand::Rng;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::{Board, Places};
use super::input::Input;
use super::screen::{Next, Screen, Shared, write};
use crate::coach::Hint;
use crate::game::{Cell, Cells};
use crate::session::{
    Action, Occupant, Play, PlayerId, Proposal, Seat, Session, Task, typed_number,
};
use crate::support::text::{Lang, say};
use crate::support::words;
use crate::terminal::render;

pub struct Game {
    /// The proposal is kept for playing again.
    proposal: Proposal,
    session: Session,
    /// The cursor is at this row and column.
    cursor: [usize; 2],
    /// The start of a cell's number has been typed.
    typed: String,
    /// This is the turn's hint, and whether its cell is shown yet.
    hint: Option<(Hint, bool)>,
    /// This says why the last key did nothing.
    refusal: Option<String>,
}

impl Game {
    pub fn new(shared: &mut Shared, proposal: Proposal) -> Self {
        let starter = Seat::random(&mut shared.local.rng);
        let session = shared.local.begin(proposal.clone(), starter);
        let middle = session
            .play()
            .map_or(0, |play| usize::from(play.position().size() - 1) / 2);
        let mut game = Self {
            proposal,
            session,
            cursor: [middle; 2],
            typed: String::new(),
            hint: None,
            refusal: None,
        };
        game.follow_the_play();
        game
    }

    fn play(&self) -> &Play {
        self.session
            .play()
            .expect("a game at one keyboard needs no accepting")
    }

    /// Returns the person who may pick a cell now.
    fn mover(&self) -> Option<PlayerId> {
        let is_answered = self
            .session
            .exercise
            .as_ref()
            .is_some_and(|exercise| exercise.is_answered());
        self.session.to_move()?.person().filter(|_| !is_answered)
    }

    /// Returns the cells that can be picked. After the first digit of an Ultimate move, those are only
    /// that board's.
    fn playable(&self) -> Cells {
        let legal = self
            .play()
            .position()
            .legal()
            .filter(|_| self.mover().is_some());
        legal
            .filter(|&cell| {
                self.session
                    .terms
                    .number(cell)
                    .to_string()
                    .starts_with(&self.typed)
            })
            .collect()
    }

    fn cell_at_cursor(&self) -> Cell {
        self.play().position().rows()[self.cursor[0]][self.cursor[1]]
    }

    /// In Ultimate, takes the cursor to a board that can be played.
    fn follow_the_play(&mut self) {
        let (position, playable) = (self.play().position(), self.playable());
        let index = position
            .rows()
            .concat()
            .into_iter()
            .position(|cell| playable.contains(cell));
        if let Some(index) =
            index.filter(|_| position.has_boards() && !playable.contains(self.cell_at_cursor()))
        {
            self.cursor = [index / 9, index % 9];
        }
    }

    fn act(&mut self, shared: &mut Shared, action: Action) {
        match shared.local.act(&self.session, action) {
            Ok(next) => self.adopt(next),
            Err(refusal) => self.refusal = Some(words::refused_turn(shared.lang, &refusal)),
        }
    }

    fn adopt(&mut self, next: Session) {
        self.hint = self
            .hint
            .filter(|_| next.fingerprint() == self.session.fingerprint());
        self.session = next;
        self.follow_the_play();
    }

    fn take_turn(&mut self, shared: &mut Shared, by: PlayerId, input: Input, area: Rect) {
        let (terms, last) = (
            self.session.terms,
            usize::from(self.play().position().size()) - 1,
        );
        let typed = std::mem::take(&mut self.typed);
        let play = |number| Action::Play {
            by,
            number,
            seen: None,
        };
        let [row, column] = &mut self.cursor;
        match input {
            Input::Up => *row = row.saturating_sub(1),
            Input::Down => *row = last.min(*row + 1),
            Input::Left => *column = column.saturating_sub(1),
            Input::Right => *column = last.min(*column + 1),
            Input::Enter if typed.is_empty() => {
                self.act(shared, play(Some(terms.number(self.cell_at_cursor()))))
            }
            Input::Enter => self.act(shared, play(typed_number(&typed, terms.variant))),
            Input::Click(point) => {
                if let Some(cell) = Places::of(self.play().position(), area).cell_at(point) {
                    self.act(shared, play(Some(terms.number(cell))));
                }
            }
            Input::Letter(digit @ '0'..='9') => {
                self.typed = format!("{typed}{digit}");
                let number = typed_number(&self.typed, terms.variant);
                // A number is played as soon as no longer one begins with it.
                let may_go_on =
                    typed.is_empty() && self.playable().any(|cell| terms.number(cell) > 9);
                if may_go_on {
                    return self.follow_the_play();
                }
                self.typed.clear();
                self.act(shared, play(number));
            }
            Input::Letter('u') => self.act(shared, Action::Undo { by, seen: None }),
            Input::Letter('h') => {
                self.act(shared, Action::TakeHint { by });
                if self.refusal.is_none() {
                    let first = || Some((shared.local.hint(&self.session)?, false));
                    self.hint = self.hint.map(|(hint, _)| (hint, true)).or_else(first);
                }
            }
            _ => {}
        }
    }

    /// Takes a key once the game is over, or once a lesson's task has been answered.
    fn carry_on(&mut self, shared: &mut Shared, input: Input) -> Next {
        let (task, host) = (
            self.session.exercise.as_ref().map(|exercise| exercise.task),
            self.proposal.host,
        );
        let next_level = self.session.end().and_then(|end| end.next_level);
        match (input, task, next_level) {
            (Input::Enter | Input::Click(_), Some(Task::Lesson(..)), _)
                if self.session.is_playing() =>
            {
                let dice = shared.local.rng.next_u64();
                self.act(
                    shared,
                    Action::NextTask {
                        by: host,
                        seen: None,
                        dice,
                    },
                );
            }
            (Input::Enter, Some(Task::Lesson(lesson, _)), _) if let Some(next) = lesson.next() => {
                let (from, layout) = (
                    next.task(None, &mut shared.local.rng),
                    self.session.terms.layout,
                );
                *self = Self::new(
                    shared,
                    Proposal::exercise(
                        Task::Lesson(next, 0),
                        self.session.place,
                        host,
                        &from,
                        layout,
                    ),
                );
            }
            (Input::Enter, Some(_), _) => return Next::Back,
            (Input::Enter, None, _) => {
                *self = Self::new(
                    shared,
                    Proposal {
                        series: Some(self.session.score()),
                        ..self.proposal.clone()
                    },
                )
            }
            (Input::Letter('n'), _, Some(level)) => {
                *self = Self::new(
                    shared,
                    Proposal {
                        guest: Occupant::Computer(level),
                        series: None,
                        ..self.proposal.clone()
                    },
                );
            }
            (Input::Letter('r'), None, _) => return Next::Review(self.session.clone().into()),
            _ => {}
        }
        Next::Stay
    }

    /// Returns the words beside the board.
    fn panel(&self, shared: &Shared) -> Vec<Line<'static>> {
        let (lang, session, play) = (shared.lang, &self.session, self.play());
        let teacher = render::teacher(lang, &session.terms, play, play.side(Seat::Host));
        let mut lines: Vec<Line> = Vec::new();
        match &session.exercise {
            Some(exercise) => lines.extend(teacher.exercise(exercise).into_iter().map(Line::from)),
            None => lines.extend(self.state(shared)),
        }
        match self.hint {
            Some((hint, true)) => lines.push(teacher.hint(hint).green().into()),
            Some((hint, false)) => lines.push(
                teacher
                    .idea(hint, session.has_own_move())
                    .join(" ")
                    .green()
                    .into(),
            ),
            None if self.mover().is_none() => {}
            None if !self.typed.is_empty() => lines.push(
                say!(lang, "screen-typed", digits = &self.typed)
                    .bold()
                    .into(),
            ),
            None if !play.position().fading().is_empty() => {
                lines.push(say!(lang, "terminal-fading").dim().into())
            }
            None if play.position().playable_boards().len() > 1 => {
                lines.push(say!(lang, "choose-board").into())
            }
            None if play.game.moves().len() < 2 => {
                lines.push(say!(lang, "rules-" + session.terms.variant).dim().into())
            }
            None => {}
        }
        lines.extend(self.refusal.clone().map(|why| why.yellow().into()));
        lines
    }

    /// Says who plays, and whose turn it is or how the game ended.
    fn state(&self, shared: &Shared) -> Vec<Line<'static>> {
        let (lang, session, play) = (shared.lang, &self.session, self.play());
        let names = Seat::BOTH.map(|seat| match session.seats[seat] {
            Occupant::Computer(level) => words::computer(lang, level),
            _ => shared.names[seat].clone(),
        });
        let score = |seat| {
            format!(
                "{}  {}: {}",
                play.mark(seat).letter(),
                names[seat],
                session.score().wins[seat]
            )
        };
        let mut lines: Vec<Line> = Seat::BOTH.map(|seat| score(seat).into()).into();
        lines.extend(play.game.moves().last().map(|&cell| {
            let (mark, cell) = (
                play.last_mark().letter(),
                words::cell(lang, &session.terms, cell),
            );
            say!(lang, "last-move", mark = mark, cell = cell).into()
        }));
        let now = match session.to_move() {
            Some(Occupant::Computer(_)) => say!(lang, "screen-thinking"),
            Some(_) => say!(
                lang,
                "screen-turn",
                name = &names[play.turn()],
                mark = play.mark(play.turn()).letter()
            ),
            None => render::result(lang, session, &names).join(" "),
        };
        lines.push(now.bold().into());
        lines.extend(
            session
                .end()
                .and_then(|end| end.next_level)
                .map(|_| say!(lang, "screen-next-level").green().into()),
        );
        lines
    }
}

impl Screen for Game {
    fn title(&self, lang: Lang) -> String {
        let (play, terms) = (self.play(), &self.session.terms);
        let variant = say!(lang, "variant-" + terms.variant);
        match &self.session.exercise {
            Some(exercise) => format!(
                "{} · {variant}",
                render::teacher(lang, terms, play, play.side(Seat::Host)).title(exercise.task)
            ),
            None => format!("{} · {variant}", say!(lang, "screen-title")),
        }
    }

    fn keys(&self, lang: Lang) -> String {
        match self.session.exercise {
            Some(_) if self.mover().is_none() => say!(lang, "keys-next"),
            None if self.session.is_over() => say!(lang, "keys-over"),
            None if self.session.computer().is_some() => say!(lang, "keys-play-helped"),
            _ => say!(lang, "keys-play"),
        }
    }

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let play = self.play();
        let shown = self
            .session
            .exercise
            .as_ref()
            .map(|exercise| exercise.shown(&play.game));
        let places = Places::of(play.position(), area);
        let board = Board {
            terms: &self.session.terms,
            play,
            game: shown.as_ref().unwrap_or(&play.game),
            playable: self.playable(),
            cursor: self.mover().map(|_| self.cell_at_cursor()),
            better: self
                .hint
                .and_then(|(hint, is_shown)| is_shown.then_some(hint.cell)),
            dangers: Cells::default(),
        };
        board.draw(&places, buffer);
        write(self.panel(shared), places.panel, buffer);
    }

    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next {
        self.refusal = None;
        match (input, self.mover()) {
            (Input::Back, _) if self.typed.is_empty() => return Next::Back,
            (Input::Letter('s'), _) => shared.local.speaker.toggle(),
            (_, Some(player)) => self.take_turn(shared, player, input, area),
            (_, None) => return self.carry_on(shared, input),
        }
        Next::Stay
    }

    fn go_on(&mut self, shared: &mut Shared) -> bool {
        shared
            .local
            .computers_move(&self.session)
            .map(|next| self.adopt(next))
            .is_some()
    }
}
