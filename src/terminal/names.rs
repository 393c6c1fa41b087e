//! Players' names, as they are typed.

use crate::support::text::{Lang, say};

pub const MAX_CHARS: usize = 32;

/// Returns a name with single spaces, and without escape codes or anything else that a terminal would
/// act on.
pub fn plain(typed: &str) -> String {
    let reorders_text = |c| matches!(c, '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut text = anstream::adapter::strip_str(typed).to_string();
    text.retain(|c| c.is_whitespace() || !(c.is_control() || reorders_text(c)));
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// Returns a new player's name, or why it will not do.
pub fn read(lang: Lang, typed: &str, taken: &str) -> Result<String, String> {
    let name = plain(typed);
    if name.is_empty() {
        Err(say!(lang, "terminal-name-empty"))
    } else if name.chars().count() > MAX_CHARS {
        Err(say!(lang, "terminal-name-long", limit = MAX_CHARS))
    } else if is_same(&name, taken) {
        Err(say!(lang, "terminal-name-taken"))
    } else {
        Ok(name)
    }
}
