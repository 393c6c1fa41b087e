//! Reading a text file as any editor or shell may have saved it.

use std::path::Path;

use anyhow::{Context, Result};

/// The file is UTF-8, unless a byte order mark says otherwise.
pub fn read_text(file: &Path) -> Result<String> {
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
