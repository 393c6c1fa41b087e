//! `tictactoe languages`: what each translation lacks.

use std::io::{self, Write};

use crate::support::text::Texts;

pub fn run(texts: &Texts) -> io::Result<()> {
    let mut output = io::stdout().lock();
    for lang in texts.all() {
        let missing = lang.missing();
        if missing.is_empty() {
            writeln!(output, "{}: complete", lang.tag())?;
        } else {
            writeln!(output, "{}: lacks {}", lang.tag(), missing.join(" "))?;
        }
    }
    Ok(())
}
