//! Everything that a player reads, from the Fluent files in `config/locales`.
//!
//! A key that English lacks, or a variable that its message needs and is not given, fails the
//! build. Only English is required: a message that a translation lacks is said in English.

pub mod english;
mod file;
mod languages;
mod macros;
mod own_words;

pub use file::{read_text, typed_path};
pub use languages::{Key, Lang, Texts, USUAL_COMMAND};
pub(crate) use macros::{key, say};
