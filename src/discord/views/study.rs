//! Lessons, practice and puzzles: their boards, the list of lessons, and what is said of a puzzle in public.

use serenity::all::{ButtonStyle, CreateButton};

use super::buttons::{Button, Home, Press};
use super::markup::{emoji, keycap, relative};
use super::names::name;
use super::{Look, Style, board, controls, home};
use crate::coach::{Attempt, Day, Lesson, Puzzle, RIGHT_FOR_A_STAR, TRIES};
use crate::discord::api::Message;
use crate::game::{Cell, Variant};
use crate::session::{Ending, Exercise, Play, PlayerId, Seat, Task};
use crate::store::Names;
use crate::support::grid::Grid;
use crate::support::text::{Lang, say};
use crate::support::words;

pub const SHARERS_NAMED: usize = 20;
const LESSONS_IN_A_ROW: usize = 4;

pub(super) fn board(
    style: &Style,
    play: &Play,
    exercise: &Exercise,
    picked: Option<Cell>,
) -> Message {
    let Style { lang, session, .. } = *style;
    let teacher = style.teacher(play, play.side(Seat::Host));
    let (shown, is_open) = (
        exercise.shown(&play.game),
        session.is_playing() && !exercise.is_answered(),
    );
    let mut grid = if is_open {
        Grid::to_play(&style.session.terms, play, picked)
    } else {
        Grid::at(&style.session.terms, play, &shown)
    };
    let mut lines = vec![format!("**{}**", teacher.title(exercise.task))];
    grid.better = exercise.missed(&play.game);
    if !matches!(exercise.task, Task::Lesson(..)) {
        lines.push(style.title());
    }
    lines.push(style.position(&grid));
    if let Some(Ending::CalledOff(_)) = session.ending() {
        lines.push(say!(lang, "exercise-stopped"));
        let ways_on = home::buttons(lang, &[Home::Lessons, Home::Puzzle]);
        return style.message(lines).buttons(ways_on);
    }
    // A grid marks the last move by itself.
    lines.extend(board::last_move(style, play).filter(|_| is_open && style.look == Look::Words));
    lines.extend(teacher.exercise(exercise));
    if is_open {
        lines.extend(board::prompt(style, play, &grid));
        let hint = Button::game(session, Press::Hint).labelled(say!(lang, "button-hint"));
        let message = controls::moves(style.message(lines), style, play, &grid);
        return message.buttons(exercise.has_hints().then_some(hint));
    }
    if let (Some(Ending::Won(Seat::Host)), Some(last)) = (session.ending(), lines.last_mut()) {
        *last += if exercise.is_answered() {
            " ⭐"
        } else {
            " 🎉"
        };
    }
    lines.extend(words::next_puzzle(lang, session, relative));
    style
        .message(lines)
        .buttons(afterwards(style, exercise.task))
}

fn afterwards(style: &Style, task: Task) -> Vec<CreateButton> {
    let Style { lang, session, .. } = *style;
    let first = match task {
        Task::Puzzle(day, _) => {
            return vec![primary(Button::Share(day), say!(lang, "button-share"))];
        }
        _ if session.is_playing() => Some(primary(
            Button::game(session, Press::NextTask),
            say!(lang, "button-next"),
        )),
        Task::Lesson(lesson, _) => lesson
            .next()
            .map(|next| primary(Button::Lesson(next), say!(lang, "button-next-lesson"))),
        Task::Practice(_) => None,
    };
    let ladder = session
        .is_over()
        .then(|| Button::Lessons.labelled(say!(lang, "button-lessons")));
    first.into_iter().chain(ladder).collect()
}

/// Renders the list of lessons, and offers practice in a variant.
pub fn ladder(lang: Lang, stars: &[Lesson], variant: Variant) -> Message {
    let to_do = Lesson::to_do(stars);
    let mut lines = vec![
        format!("**{}**", say!(lang, "lessons")),
        match to_do {
            Some(_) => say!(lang, "lessons-about", count = RIGHT_FOR_A_STAR),
            None => say!(lang, "lessons-done"),
        },
    ];
    lines.extend(Lesson::ALL.iter().map(|lesson| {
        let star = if stars.contains(lesson) {
            "⭐"
        } else {
            "▫️"
        };
        format!("{star} {}", words::lesson(lang, *lesson))
    }));
    let variant = say!(lang, "variant-" + variant);
    lines.push(say!(lang, "practice-about", variant = variant));
    let button = |&lesson: &Lesson| {
        let button = Button::Lesson(lesson)
            .blank()
            .emoji(emoji(keycap(lesson.number() as u8)));
        if to_do == Some(lesson) {
            button.style(ButtonStyle::Primary)
        } else {
            button
        }
    };
    let rows = Lesson::ALL.chunks(LESSONS_IN_A_ROW);
    let message = rows.fold(Message::lines(lines), |message, row| {
        message.buttons(row.iter().map(button))
    });
    message.buttons([Button::Practice.labelled(say!(lang, "practice"))])
}

/// Renders a player's public result for a puzzle, which gives away no move.
pub fn share(lang: Lang, player: String, day: Day, attempt: Attempt) -> Message {
    let day = day.to_string();
    let text = if attempt.is_solved {
        say!(
            lang,
            "share-solved",
            player = player,
            day = day,
            number = attempt.misses + 1,
            tries = TRIES,
            days = attempt.streak
        )
    } else {
        say!(
            lang,
            "share-failed",
            player = player,
            day = day,
            tries = TRIES
        )
    };
    with_puzzle(lang, vec![text])
}

/// Renders the day's post for the results channel, with those who shared yesterday's puzzle.
pub fn daily(lang: Lang, day: Day, sharers: &[PlayerId], names: &Names) -> Message {
    let puzzle = Puzzle::of(day);
    let variant = say!(lang, "variant-" + puzzle.game.variant());
    let moves = puzzle.moves_left(&puzzle.game);
    let mut lines = vec![say!(
        lang,
        "puzzle-posted",
        day = day.to_string(),
        variant = variant,
        moves = moves
    )];
    if !sharers.is_empty() {
        let mut named: Vec<_> = sharers
            .iter()
            .take(SHARERS_NAMED)
            .map(|&one| name(names, one))
            .collect();
        named.extend((sharers.len() > SHARERS_NAMED).then(|| "…".into()));
        lines.push(say!(lang, "puzzle-sharers", names = named.join(", ")));
    }
    with_puzzle(lang, lines)
}

fn with_puzzle(lang: Lang, lines: Vec<String>) -> Message {
    Message::lines(lines).buttons([primary(Button::Puzzle, say!(lang, "button-puzzle"))])
}

fn primary(button: Button, label: String) -> CreateButton {
    button.labelled(label).style(ButtonStyle::Primary)
}
