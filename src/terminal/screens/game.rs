//! A game, a lesson or a puzzle, while it is played and once it is over.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

use super::board::{self, Places};
use super::input::Input;
use super::review::ReviewScreen;
use super::screen::{GOOD, Next, Screen, WARNING, write};
use super::shared::{LEVEL, Shared};
use super::show_me::{self, ShowMe};
use crate::coach::{Hint, Remark};
use crate::game::{Cell, Cells};
use crate::session::{
    Action, Occupant, Play, PlayerId, Proposal, Seat, Session, Task, typed_number,
};
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};
use crate::support::words;
use crate::terminal::render;

pub struct Game {
    /// The proposal is kept for playing again.
    proposal: Proposal,
    session: Session,
    names: [String; 2],
    /// The cursor is at this row and column.
    cursor: [usize; 2],
    /// The start of a cell's number has been typed.
    typed: String,
    /// This is the turn's hint, and whether its cell is shown yet.
    hint: Option<(Hint, bool)>,
    /// If that hint finds the game lost, this mistake has led there.
    mistake: Option<Remark>,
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
        // A past game can be tried again by someone who has not sat down.
        let players = shared.players();
        let names = Seat::BOTH.map(|seat| match session.seats[seat] {
            Occupant::Computer(level) => words::computer(shared.lang, level),
            occupant => match players.iter().find(|it| occupant.person() == Some(it.id)) {
                Some(player) => player.name.clone(),
                None => shared.name(seat),
            },
        });
        let mut game = Self {
            proposal,
            session,
            names,
            cursor: [middle; 2],
            typed: String::new(),
            hint: None,
            mistake: None,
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
        self.hint = self.hint.filter(|_| {
            next.fingerprint() == self.session.fingerprint()
                && next.exercise == self.session.exercise
        });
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
            Input::Letter('h') => self.take_hint(shared, by),
            _ => {}
        }
    }

    fn take_hint(&mut self, shared: &mut Shared, by: PlayerId) {
        self.act(shared, Action::TakeHint { by });
        if self.refusal.is_some() {
            return;
        }
        if let Some((_, is_shown)) = &mut self.hint {
            *is_shown = true;
            return;
        }
        let (hint, play) = (shared.local.hint(&self.session), self.play());
        self.mistake = hint.filter(|hint| hint.is_lost).and_then(|_| {
            let survey = shared.local.survey(&self.session, play);
            survey
                .review(play.side(Seat::Host))
                .turning_point()
                .cloned()
        });
        self.hint = hint.map(|hint| (hint, false));
    }

    /// Returns the mistake that the hint on show names, if it names one.
    fn named_mistake(&self) -> Option<&Remark> {
        self.mistake
            .as_ref()
            .filter(|_| matches!(self.hint, Some((_, false))))
    }

    /// Takes a key once the game is over, or once a lesson's task has been answered.
    fn carry_on(&mut self, shared: &mut Shared, input: Input) -> Next {
        let (task, host) = (
            self.session.exercise.as_ref().map(|exercise| exercise.task),
            self.proposal.host,
        );
        let terms = self.session.terms;
        let next_level = self.session.end().and_then(|end| end.next_level);
        match (input, task, next_level) {
            (Input::Enter | Input::Click(_), Some(task), _) if self.session.is_playing() => {
                let (task, from) =
                    shared
                        .local
                        .set(task, terms.variant, Some(self.play().position()));
                let next = Action::NextTask {
                    by: host,
                    seen: self.session.as_seen(),
                    task,
                    from: from.into(),
                };
                self.act(shared, next);
            }
            (Input::Enter, Some(Task::Lesson(lesson, _)), _) if let Some(next) = lesson.next() => {
                let (task, from) = shared
                    .local
                    .set(Task::Lesson(next, 0), next.variant(), None);
                let next = Proposal::exercise(task, self.session.place, host, &from, terms.layout);
                *self = Self::new(shared, next);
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
                shared.set_preference(host, &LEVEL, level);
                *self = Self::new(
                    shared,
                    Proposal {
                        guest: Occupant::Computer(level),
                        series: None,
                        ..self.proposal.clone()
                    },
                );
            }
            (Input::Letter('r'), None, _) => {
                return ReviewScreen::open(shared, &self.session, None);
            }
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
            // A hint that names a mistake needs all of the room.
            None if self.named_mistake().is_some() => {}
            None => lines.extend(self.state(lang)),
        }
        lines.extend(render::next_puzzle(lang, session, shared.local.time.now()).map(Line::from));
        match self.hint {
            Some((hint, true)) => lines.push(Line::styled(teacher.hint(hint), GOOD)),
            Some((hint, false)) => {
                let idea = teacher.idea(hint, self.named_mistake(), session.has_own_move());
                lines.push(Line::styled(idea.join(" "), GOOD));
                lines.extend(show_me::offer(lang, self.named_mistake()));
            }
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
            None => {}
        }
        lines.extend(self.refusal.clone().map(|why| Line::styled(why, WARNING)));
        let needs_rule = match session.exercise.as_ref().map(|exercise| exercise.task) {
            Some(task) => !matches!(task, Task::Lesson(..)),
            None => play.game.moves().len() < 2,
        };
        if needs_rule && self.mover().is_some() {
            lines.push(say!(lang, "rules-" + session.terms.variant).dim().into());
        }
        lines
    }

    /// Says who plays, and whose turn it is or how the game ended.
    fn state(&self, lang: Lang) -> Vec<Line<'static>> {
        let (session, play, names) = (&self.session, self.play(), &self.names);
        let score = |seat| {
            format!(
                "{}  {}: {}",
                play.mark(seat).letter(),
                names[seat],
                session.score().wins[seat]
            )
        };
        let mut lines: Vec<Line> = Seat::BOTH.map(|seat| score(seat).into()).into();
        lines.extend(session.rung().map(|rung| words::rung(lang, rung).into()));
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
            None => render::result(lang, session, names).join(" "),
        };
        lines.push(now.bold().into());
        lines.extend(
            session
                .end()
                .and_then(|end| end.next_level)
                .map(|_| Line::styled(say!(lang, "screen-next-level"), GOOD)),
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
        match &self.session.exercise {
            Some(_) if self.mover().is_none() => say!(lang, "keys-next"),
            Some(exercise) if exercise.has_hints() => say!(lang, "keys-practice"),
            None if self.session.is_over() => say!(lang, "keys-over"),
            None if self.session.computer().is_some() => say!(lang, "keys-play-helped"),
            _ => say!(lang, "keys-play"),
        }
    }

    fn draw(&self, shared: &Shared, area: Rect, buffer: &mut Buffer) {
        let play = self.play();
        let exercise = self.session.exercise.as_ref();
        let shown = exercise.map(|exercise| exercise.shown(&play.game));
        let mut grid = Grid::at(
            &self.session.terms,
            play,
            shown.as_ref().unwrap_or(&play.game),
        );
        grid.playable = self.playable();
        grid.better = match self.hint {
            _ if self.mover().is_none() => exercise.and_then(|it| it.missed(&play.game)),
            Some((hint, true)) => Some(hint.cell),
            _ => None,
        };
        let places = Places::of(play.position(), area);
        let cursor = self.mover().map(|_| self.cell_at_cursor());
        board::draw(grid, cursor, &places, buffer);
        write(self.panel(shared), places.panel, buffer);
    }

    fn handle(&mut self, shared: &mut Shared, input: Input, area: Rect) -> Next {
        self.refusal = None;
        match (input, self.mover()) {
            (Input::Back, _) if self.typed.is_empty() => return Next::Back,
            (Input::Letter('m'), _) if let Some(mistake) = self.named_mistake() => {
                let side = self.play().side(Seat::Host);
                return ShowMe::open(&self.session, side, mistake, 0);
            }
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
