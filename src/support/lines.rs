//! Reading input a line at a time, within a limit.

use std::io::{self, BufRead, Read};

/// This is ten times the length of the longest game.
pub const LINE_MAX_BYTES: usize = 4096;

pub enum Line {
    /// The text has no byte order mark, but keeps any line end.
    Text(String),
    TooLong,
    NotText,
    End,
}

pub fn read_line(input: &mut impl BufRead) -> io::Result<Line> {
    let mut bytes = Vec::new();
    if input
        .take(LINE_MAX_BYTES as u64 + 1)
        .read_until(b'\n', &mut bytes)?
        == 0
    {
        return Ok(Line::End);
    }
    if bytes.len() > LINE_MAX_BYTES && !bytes.ends_with(b"\n") {
        return input.skip_until(b'\n').map(|_| Line::TooLong);
    }
    Ok(String::from_utf8(bytes).map_or(Line::NotText, |text| {
        Line::Text(text.trim_start_matches('\u{feff}').into())
    }))
}
