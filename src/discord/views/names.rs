//! Players' names in a list, as plain text.

use super::markup::mention;
use crate::session::PlayerId;
use crate::store::Names;

/// A name of 32 signs takes this many UTF-16 units once it is escaped. With a username, it gets no more.
const MAX_LENGTH: usize = 64;

/// Returns a player's name, or else their mention. One that is blank, or looks like another of the
/// `names`, comes with the username.
pub fn name(names: &Names, player: PlayerId) -> String {
    let Some(name) = names.get(&player) else {
        return mention(player);
    };
    let looks = letters(&name.shown);
    let mut others = names.iter().filter(|&(&other, _)| other != player);
    let is_unclear = looks.is_empty() || others.any(|(_, other)| letters(&other.shown) == looks);
    if !is_unclear || name.username.is_empty() || name.username == name.shown {
        return plain(&name.shown, MAX_LENGTH);
    }
    let username = format!("({})", plain(&name.username, MAX_LENGTH));
    let room = MAX_LENGTH.saturating_sub(length(&username) + 1);
    format!("{} {username}", plain(name.shown.trim(), room))
        .trim_start()
        .into()
}

/// Returns what a reader tells a name by.
fn letters(name: &str) -> String {
    const BLANK_LETTERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
    let is_seen = |letter: &char| letter.is_alphanumeric() && !BLANK_LETTERS.contains(letter);
    name.to_lowercase().chars().filter(is_seen).collect()
}

/// Escapes as much of a name as fits in `room`. Unless it is ASCII, it is set between two invisible marks,
/// so that a name that is written from right to left does not turn its line.
fn plain(name: &str, room: usize) -> String {
    // These characters would undo the marks.
    let is_kept =
        |letter: &char| !matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut plain = String::new();
    for letter in name.chars().filter(is_kept) {
        let escape = if letter.is_ascii_punctuation() {
            "\\"
        } else {
            ""
        };
        if length(&plain) + escape.len() + letter.len_utf16() > room {
            break;
        }
        plain.push_str(escape);
        plain.push(letter);
    }
    if plain.is_ascii() {
        plain
    } else {
        format!("\u{2068}{plain}\u{2069}")
    }
}

/// Returns a text's length as Discord counts it.
pub(super) fn length(text: &str) -> usize {
    text.encode_utf16().count()
}
