//! Files as people name them, and as any editor or shell may have saved them.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

/// Shells write the home folder in these ways.
const HOME: [&str; 4] = ["~", "$HOME", "${HOME}", "%USERPROFILE%"];

/// Reads a file as UTF-8, unless a byte order mark says otherwise.
pub fn read_text(file: &Path) -> Result<String> {
    let name = file.display();
    let bytes = std::fs::read(file).with_context(|| format!("cannot read {name}"))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // The first character stands for bytes that do not decode, and UTF-16 without its mark is full of
    // the second.
    let is_garbled = |line: &str| line.contains([char::REPLACEMENT_CHARACTER, '\0']);
    if let Some(index) = text.lines().position(is_garbled) {
        let line = index + 1;
        bail!(
            "line {line} of {name} is not UTF-8 text; open the file in an editor, and save it as UTF-8"
        );
    }
    Ok(text)
}

/// Reads a path that no shell has expanded. It may begin with the home folder, and any other variable
/// is refused, so that no folder is made under a variable's name. A path that exists is taken as it is.
pub fn typed_path(text: &str) -> Result<PathBuf, &'static str> {
    let path = Path::new(text);
    if path.exists() {
        return Ok(path.into());
    }
    let in_home = HOME.iter().find_map(|home| path.strip_prefix(home).ok());
    let is_variable = |part: Component| {
        let part = part.as_os_str().to_string_lossy();
        part.starts_with(['$', '~', '%', '`']) || part.contains("${")
    };
    if in_home.unwrap_or(path).components().any(is_variable) {
        return Err("variables are not filled in here; write the whole path, or begin it with ~/");
    }
    match in_home {
        Some(rest) => Ok(std::env::home_dir()
            .ok_or("this user has no home folder; write the whole path")?
            .join(rest)),
        None => Ok(path.into()),
    }
}
