//! Questions and answers on standard input and output.

use std::io::{self, IsTerminal, Write};

use crate::support::lines::{Line, read_line};
use crate::support::text::{Key, Lang, key, say};

/// Why the game stops before anyone says no.
pub enum Stop {
    /// The input has ended, or a player has asked to stop.
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

#[derive(Clone, Copy)]
pub struct Console<'a> {
    pub lang: Lang<'a>,
    /// Whether a board is given in sentences, for a screen reader, and not drawn.
    pub in_words: bool,
}

impl Console<'_> {
    /// Prints a line. Colours are dropped in a pipe and under `NO_COLOR`.
    pub fn say(self, text: &str) -> io::Result<()> {
        writeln!(anstream::stdout(), "{text}")
    }

    /// Asks until `read` takes the answer, which is trimmed. Its error is the explanation.
    pub fn ask<T>(
        self,
        question: &str,
        mut read: impl FnMut(&str) -> Result<T, String>,
    ) -> Result<T, Stop> {
        loop {
            write!(anstream::stdout(), "{question} ")?;
            io::stdout().flush()?;
            let is_typed = io::stdin().is_terminal();
            let answer = match read_line(&mut io::stdin().lock())? {
                Line::Text(answer) if is_typed => read(after_backspaces(&answer).trim()),
                Line::Text(answer) => read(answer.trim()),
                Line::TooLong | Line::NotText => Err(say!(self.lang, "terminal-unreadable")),
                Line::End => {
                    self.say("")?;
                    return Err(Stop::Quit);
                }
            };
            // On a terminal, the player's Enter has ended the line.
            if !is_typed {
                self.say("")?;
            }
            match answer {
                Ok(answer) => return Ok(answer),
                Err(explanation) => self.say(&explanation)?,
            }
        }
    }

    pub fn confirm(self, question: &str) -> Result<bool, Stop> {
        self.ask(question, |answer| {
            if self.is_word(key!("words-yes"), answer) {
                Ok(true)
            } else if self.is_word(key!("words-no"), answer)
                || self.is_word(key!("words-quit"), answer)
            {
                Ok(false)
            } else {
                Err(say!(self.lang, "terminal-yes-or-no"))
            }
        })
    }

    /// Says whether an answer is among the words of a message, which in every language include the
    /// English ones.
    pub fn is_word(self, words: Key, answer: &str) -> bool {
        let answer = answer.trim_end_matches(['!', '.']).to_lowercase();
        self.lang.say(words).split(' ').any(|word| word == answer)
    }
}

/// Lets each Backspace erase a letter. A keyboard sends one of two codes for that key, and a terminal
/// that expects the other leaves them in the line.
fn after_backspaces(line: &str) -> String {
    let mut kept = String::new();
    for letter in line.chars() {
        match letter {
            '\x08' | '\x7f' => _ = kept.pop(),
            _ => kept.push(letter),
        }
    }
    kept
}
