//! A person's turn in the line game.

use super::club::Club;
use super::console::{Console, Stop};
use super::drawing;
use crate::session::{Action, Play, PlayerId, Session};
use crate::text::{key, say};
use crate::words;

/// Draws the board, and asks until the player moves or takes a move back.
pub fn ask(
    console: Console,
    club: &mut Club,
    game: &Session,
    play: &Play,
    by: PlayerId,
    question: &str,
) -> Result<Session, Stop> {
    let lang = console.lang;
    console.say(&drawing::board(&game.terms, play))?;
    if !play.position().fading().is_empty() {
        console.say(&say!(lang, "terminal-fading"))?;
    }
    let mut game = game.clone();
    // An error is said, and the same question follows it. So is a hint.
    let next = console.ask(question, |answer| {
        let action = if console.is_word(key!("words-quit"), answer) {
            return Ok(None);
        } else if console.is_word(key!("words-help"), answer) {
            return Err(help(console, &game, play));
        } else if console.is_word(key!("words-hint"), answer) {
            Action::TakeHint { by }
        } else if console.is_word(key!("words-undo"), answer) {
            Action::Undo { by, seen: None }
        } else {
            Action::Play {
                by,
                number: drawing::number_meant(answer, &game.terms, play),
                seen: None,
            }
        };
        let next = club
            .act(&game, action)
            .map_err(|refusal| words::refused_turn(lang, &refusal))?;
        let Action::TakeHint { .. } = action else {
            return Ok(Some(next));
        };
        game = next;
        let teacher = drawing::teacher(lang, &game.terms, play, play.position().turn());
        Err(club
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
