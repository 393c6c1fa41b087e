//! A person's turn in the line game.

use super::console::{Console, Stop};
use super::local_play::LocalPlay;
use super::render;
use crate::session::{Action, Play, PlayerId, Session, typed_number};
use crate::support::text::{key, say};
use crate::support::words;

/// Shows the board, and asks until the player moves or takes a move back.
pub fn ask(
    console: Console,
    local: &mut LocalPlay,
    game: &Session,
    play: &Play,
    by: PlayerId,
    question: &str,
) -> Result<Session, Stop> {
    let lang = console.lang;
    console.say(&render::board(console, &game.terms, play))?;
    let mut game = game.clone();
    // After an error or a hint, the same question is asked again.
    let next = console.ask(question, |answer| {
        let action = if console.is_word(key!("words-quit"), answer) {
            return Ok(None);
        } else if console.is_word(key!("words-help"), answer) {
            return Err(help(console, &game, play));
        } else if console.is_word(key!("words-board"), answer) {
            return Err(render::board(console, &game.terms, play));
        } else if console.is_word(key!("words-hint"), answer) {
            Action::TakeHint { by }
        } else if console.is_word(key!("words-undo"), answer) {
            Action::Undo { by, seen: None }
        } else {
            Action::Play {
                by,
                number: typed_number(answer, game.terms.variant),
                seen: None,
            }
        };
        let is_hint = matches!(action, Action::TakeHint { .. });
        let next = local
            .act(&game, action)
            .map_err(|refusal| words::refused_turn(lang, &refusal))?;
        if !is_hint {
            return Ok(Some(next));
        }
        game = next;
        let teacher = render::teacher(lang, &game.terms, play, play.position().turn());
        Err(local
            .hint(&game)
            .map(|hint| teacher.hint(hint))
            .unwrap_or_default())
    })?;
    next.ok_or(Stop::Quit)
}

fn help(console: Console, game: &Session, play: &Play) -> String {
    let lang = console.lang;
    let mut lines = vec![
        say!(lang, "rules-" + game.terms.variant),
        say!(lang, "terminal-help"),
    ];
    lines.extend(
        play.position()
            .has_boards()
            .then(|| say!(lang, "terminal-help-ultimate")),
    );
    let has_hints = game.computer().is_some() && game.exercise.is_none();
    lines.extend(has_hints.then(|| say!(lang, "terminal-help-words")));
    lines.join("\n")
}
