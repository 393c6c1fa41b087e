//! The English messages, as the compiler sees them.

/// `build.rs` lists each message's key and variables here.
pub const MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/english.rs"));

/// Says whether the message named `prefix` and then `rest` exists, and needs only the variables
/// `given`.
pub const fn can_say(prefix: &str, rest: &str, given: &[&str]) -> bool {
    let mut index = 0;
    while index < MESSAGES.len() {
        let (key, needed) = MESSAGES[index];
        if key.len() == prefix.len() + rest.len() {
            let (start, end) = key.split_at(prefix.len());
            if is_same(start, prefix) && is_same(end, rest) {
                return are_among(needed, given);
            }
        }
        index += 1;
    }
    false
}

/// Says whether [`can_say`] holds for each of `rests`.
pub const fn can_say_each(prefix: &str, rests: &[&str], given: &[&str]) -> bool {
    match rests {
        [] => true,
        [first, others @ ..] => {
            can_say(prefix, first, given) && can_say_each(prefix, others, given)
        }
    }
}

const fn are_among(needed: &[&str], given: &[&str]) -> bool {
    match needed {
        [] => true,
        [first, others @ ..] => is_among(first, given) && are_among(others, given),
    }
}

const fn is_among(word: &str, words: &[&str]) -> bool {
    match words {
        [] => false,
        [first, others @ ..] => is_same(word, first) || is_among(word, others),
    }
}

/// Compares two texts, since `==` cannot be used on them while compiling.
const fn is_same(one: &str, other: &str) -> bool {
    let (one, other) = (one.as_bytes(), other.as_bytes());
    let mut index = 0;
    while index < one.len() && index < other.len() && one[index] == other[index] {
        index += 1;
    }
    index == one.len() && index == other.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_needs_its_exact_key_and_all_its_variables() {
        assert!(can_say("last-move", "", &["cell", "mark"]));
        assert!(!can_say("last-move", "", &["cell", "marks"]));
        assert!(!can_say("last-mova", "", &["cell", "mark"]));
        assert!(can_say_each("level-", &["easy", "hard"], &[]));
        assert!(!can_say_each("level-", &["easy", "brutal"], &[]));
    }

    #[test]
    fn a_message_needs_the_variables_of_one_that_it_quotes() {
        assert!(!can_say("standing-provisional", "", &["rating"]));
        assert!(can_say("standing-provisional", "", &["rating", "games"]));
    }
}
